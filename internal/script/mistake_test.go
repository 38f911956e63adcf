package script_test

import (
	"errors"
	"runtime"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/script"
)

// table is the top of the small scripts in these tests. It has seven lines.
const table = `deck = Deck("deck", ["ace", "two", "three", "three"])
hand = Hand("hand")
pile = Pile("pile")
field = Grid("field", 2, 2, seen_by = OWNER)
score = Track("score", each = True)
Play = Action("play", card = hand)
Pass = Action("pass")
`

func load(source string) (*script.Script, error) {
	s, err := script.Load(strings.NewReader(source), "dir/game.star", "")
	if err == nil {
		err = s.Try()
	}
	return s, err
}

func rules(t testing.TB, source string) *match.Variant {
	t.Helper()
	s, err := load(source)
	if err != nil {
		t.Fatal(err)
	}
	return variant(t, s.Game(), nil)
}

// playing makes a script of these lines of play. The first is line 9.
func playing(lines ...string) string {
	return table + "def play():\n    " + strings.Join(lines, "\n    ") + "\n"
}

func TestAMistakeGivesItsLineAndCause(t *testing.T) {
	for _, tc := range []struct {
		source string
		line   int
		want   string
	}{
		{playing("tie() # \x00"), 9, "NUL"},
		{`pot = Track("pot")` + "\n" + playing("if pot == 0: pass"), 10, "what it shows is pot.value"},
		{`pot = Track("pot")` + "\n" + playing("x = 2 + pot"), 10, "what it shows is pot.value"},
		{playing("if 3 < score: pass"), 9, "as in score[seat]"},
		{playing("score += 1"), 9, "score[seat] += 1"},
		{playing(`if ask(0, Pass) == "pass": pass`), 9, "compare it with its Action"},
		{playing(`if ask(0, Pass) in ["pass"]: pass`), 9, "compare it with its Action"},
		{playing(`if field["a1"] == None: pass`), 9, "use its .top"},
		{playing(`hand[0].append("ace")`), 9, "a pile has add"},
		{playing(`field["a1"] = "ace"`), 9, `field["a1"].add(`},
		{playing(`say("got " + 6)`), 9, "str(...)"},
		{playing(`say("25% of %d" % 4)`), 9, "write %% for"},
		{playing("x = true"), 9, "True"},
		{playing("ask(0, Play(deck, where = lambda move: deck.shuffle()))"), 9, "may only look"},
		{playing("deck.shufle()"), 9, "did you mean .shuffle?"},
		{playing("deck.deal(hand)"), 9, "as in hand[seat]"},
		{playing("deck.deal(hand[2])"), 9, "a seat is 0 or 1, not 2"},
		{playing("deck.deal(hand[0], 5)"), 9, "deck is empty"},
		{playing(`hand[0].move("ace", pile)`), 9, `hand[0] has no "ace"`},
		{playing(`"Ace" in deck`), 9, `"Ace" is not one of the game's cards`},
		{playing("deck.top"), 9, "is shuffled"},
		{playing("ask(0, Play)"), 9, "seat 0 is asked to choose, but has no move"},
		{playing(`ask(0, ["left", "right"])`), 9, "ask offers actions"},
		{playing(`ask(0, Play("joker"))`), 9, `not "joker"`},
		{playing(`hand[0].move(ask(0, Play("ace")), pile)`), 9, "as in move.card"},
		{playing(`field["c1"]`), 9, `run from "a1" to "b2"`},
		{playing("score.value = 1"), 9, "as in score[seat]"},
		{playing("score[0] = 0.5"), 9, "a score is a whole number"},
		{playing(`why = "luck"`, "win(0, by = why)"), 10, "Game(endings="},
		{playing(`Deck("more")`), 9, "belongs at the top"},
		{playing("if True", "    pass"), 9, "end the line with a colon"},
		{playing(`say(f"{hand}")`), 9, "no f-strings"},
		{playing("draw(1)"), 9, "undefined: draw"},
		{"SEEN = []\n" + playing("SEEN.append(1)"), 10, "make it inside play()"},
		{"import random\n", 1, "imports nothing"},
		{`load("other.star", "x")`, 1, "one file"},
		{table + "deck.shuffle()\n", 8, "belongs in play()"},
		{table + `Pile("deck")`, 8, `named "deck"`},
		{table + `Card("who?")`, 8, "cannot be a name"},
		{table + `Card("Ace")`, 8, "spell it one way"},
		{table + `Action("bid", n = range(300), m = range(300))` + "\ndef play(): pass", 0, "over 65536 different moves"},
		{`Option("rounds", 3)`, 1, "needs a min and a max"},
		{`Preset("long", {"rounds": 9})`, 1, "comes after the options"},
		{`Game("Later", language = 2)` + "\nHologram()", 1, "needs a newer Foxfire"},
		{table, 0, `no "def play():"`},
		{"", 0, `no "def play():"`},
		{"def play():\n    if False: win(0)\n", 0, "nobody had won"},
		{strings.Repeat("#", 2<<20), 0, "at most 1 MB"},

		{playing("while len(deck) > 0: pass"), 9, "over 5,000,000 steps"},
		{"while True: pass", 1, "over 5,000,000 steps"},
		{playing("while True: ask(0, Pass)"), 9, "gone on for 2000 moves"},
		{playing(`while True: say("again")`), 9, "over 2000 things happened"},
		{playing(`while True: pile.add("ace")`), 9, "at most 1024"},
		{playing("play()"), 9, "over 500 deep"},
		{playing("(lambda f: f(f))(lambda f: f(f))"), 9, "over 500 deep"},
		{playing("x = [0] * 1000000000"), 9, "over 1,000,000 items"},
		{playing(`x = 1000000000 * "x"`), 9, "over 1,000,000 items"},
		{playing("x = list(range(1000000000))"), 9, "over 1,000,000 items"},
		{playing(`x = "x" * 99999`, `x.replace("x", x)`), 10, "over 1,000,000 items"},
		{playing(`x = "x" * 99999`, `x.join([""] * 99999)`), 10, "over 1,000,000 items"},
		{playing("x = 3", "while True: x *= x"), 10, "over 1024 binary digits"},
		{playing(`x = "x"`, "while True: x += x"), 10, "over 256 MB"},
		{playing("x = " + strings.Repeat("[", 5000)), 9, "nesting"},
	} {
		_, err := load(tc.source)
		mistake, ok := errors.AsType[*match.Mistake](err)
		if !ok || mistake.File != "dir/game.star" || mistake.Line != tc.line || !strings.Contains(mistake.Cause, tc.want) {
			t.Errorf("%.80q: got %.300v, want %q at line %d", strings.TrimPrefix(tc.source, table), err, tc.want, tc.line)
		}
	}
}

func TestAMistakeGivesTheMovesThatLedThereAndSpoilsNoOtherGame(t *testing.T) {
	s, err := script.Load(strings.NewReader(table+`def play():
    deck.deal(hand[1], 2)
    turn()

def turn():
    if ask(1, Play).card == "ace":
        score[0] += "one"
`), "game.star", "")
	if err != nil {
		t.Fatal(err)
	}
	m := variant(t, s, nil).Start()
	err = errors.Join(m.Play("deal two"), m.Play("deal ace"), m.Play("play ace"))
	want := `game.star:14: unknown binary op: int + string; put str(...) round what is not text, or give say its parts with commas between them
  14 | score[0] += "one"
  called from line 10
  after the moves: deal two, deal ace, play ace`
	if err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
	if err := m.Play("play two"); err != nil || m.Outcome().DecidedBy != "shared" {
		t.Errorf("the other move gives %v and %+v", err, m.Outcome())
	}
}

func TestAScriptIsTheSameHoweverItWasSaved(t *testing.T) {
	source := playing(`say("Café")`)
	wide := []byte("\xff\xfe")
	for _, unit := range utf16.Encode([]rune(source)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	want := match.StoredName(rules(t, source).Game)
	for _, saved := range []string{"\ufeff" + source, strings.ReplaceAll(source, "\n", "\r\n"), strings.ReplaceAll(source, "é", "\xe9"), string(wide)} {
		if got := match.StoredName(rules(t, saved).Game); got != want {
			t.Errorf("%.20q is %s, want %s", saved, got, want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(playing("deck.deal(hand[0], 2)", "hand[0].move(ask(0, Play).card, field['a1'])", "reveal(field)"))
	f.Add(table + "d = Dice('d', 2)\ndef play():\n  score[0] = d.roll()\n  deck.peek(1, 2)\n  ask_both(Pass)\n  deck.move_all(pile)\n")
	f.Fuzz(func(t *testing.T, source string) {
		s, err := load(source)
		if _, named := errors.AsType[*match.Mistake](err); err != nil && !named {
			t.Fatalf("got %v, want a mistake", err)
		} else if err == nil {
			story(variant(t, s, nil).Start().View(0))
		}
	})
}

func TestWhereNarrowsAnOfferAndLeavesNoTraceInAReplay(t *testing.T) {
	v := rules(t, `Bid = Action("bid", left = range(9), right = range(9))
score = Track("score", each = True)
def affordable(move):
    return move.left + move.right <= 2
def turn(seat):
    score[seat] += ask(seat, Bid(left = [0, 1], where = affordable)).right
def play():
    for seat in SEATS * 6:
        turn(seat)
`)
	const moves = "bid 0 2, bid 1 1, bid 0 1, bid 1 0"
	first, second := after(t, v, moves), after(t, v, moves)
	// Other games take over every interpreter, so these two must be replayed.
	for range 30 * runtime.GOMAXPROCS(0) {
		after(t, v, "bid 0 0")
	}
	for _, m := range []*match.Match{first, second} {
		if err := m.Play("bid 0 2"); err != nil || m.State().Result().Scores != [2]int{5, 1} {
			t.Errorf("got the scores %v (%v), want 5 and 1", m.State().Result().Scores, err)
		}
		if got := strings.Join(v.Names(m.Legal(1)), ", "); got != "bid 0 0, bid 0 1, bid 0 2, bid 1 0, bid 1 1" {
			t.Errorf("it offers %s", got)
		}
	}
}
