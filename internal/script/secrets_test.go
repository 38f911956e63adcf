package script_test

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

func after(t *testing.T, v *match.Variant, moves string) *match.Match {
	t.Helper()
	m := v.Start()
	for move := range strings.SplitSeq(moves, ", ") {
		if err := m.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

// story is a view's log.
func story(v game.View) string {
	var sentences []string
	for _, line := range v.(game.TabletopView).Tabletop().Log {
		sentences = append(sentences, line.Text)
	}
	return strings.Join(sentences, " ")
}

// sees lists the pieces in one owner's zone, as a viewer sees them.
func sees(v game.View, name string, owner game.Seat) string {
	var faces []string
	for _, zone := range v.(game.TabletopView).Tabletop().Zones {
		for _, p := range zone.Pieces {
			if zone.Name == name && zone.Owner == game.OwnerOf(owner) {
				faces = append(faces, strings.TrimSpace(p.Cell+" "+map[bool]string{true: "?", false: p.Face}[p.Face == ""]))
			}
		}
	}
	return strings.Join(faces, ", ")
}

func TestEachSeatIsToldOnlyWhatItSaw(t *testing.T) {
	v := open(t, "../../examples/candlewick.star", nil)
	m := after(t, v, "deal owl, deal flame, deal mirror, deal drip, deal spark, discard owl, deal drip, discard mirror, deal flame, give drip")
	for seat, want := range map[game.Seat][2]string{
		0: {
			"deal owl, deal flame, deal ?, deal ?, deal spark, discard owl shows owl shows drip mirror, deal ?, discard mirror shows mirror, deal flame, give ? shows drip",
			"{0} draws Owl and Flame. {1} draws 2 cards. {0} draws Spark. {0} discards Owl. {1} shows Drip and Mirror. " +
				"{1} draws a card. {1} discards Mirror. {1} takes Flame from {0}'s hand. {1} gives back a secret card.",
		},
		game.Spectator: {
			"deal ?, deal ?, deal ?, deal ?, deal ?, discard owl shows owl, deal ?, discard mirror shows mirror, deal ?, give ?",
			"{0} draws 2 cards. {1} draws 2 cards. {0} draws a card. {0} discards Owl. " +
				"{1} draws a card. {1} discards Mirror. {1} takes a card from {0}'s hand. {1} gives back a secret card.",
		},
	} {
		if got := [2]string{strings.Join(m.View(seat).History(), ", "), story(m.View(seat))}; got != want {
			t.Errorf("%v has\n%q, want\n%q", seat, got, want)
		}
	}
	// Seat 0 knew of a drip, and got one back. It cannot know that its rival had two.
	if got := sees(m.View(0), "hand", 1); got != "flame, ?" {
		t.Errorf("seat 0 sees its rival hold %q", got)
	}
}

func TestAViewerForgetsWhatItCannotFollow(t *testing.T) {
	v := rules(t, table+`Hide = Action("hide", card = hand, secret = True)
def play():
    deck.deal(hand[0], 3)
    reveal(hand[0])
    ask(1, Pass)
    hand[0].move(ask(0, Hide).card, field["b2"])
    reveal(field["b2"], to = 1)
    field["b2"].move_all(field["a1"])
    ask(1, Pass)
`)
	m := after(t, v, "deal ace, deal three, deal two")
	if got := sees(m.View(1), "hand", 0); got != "ace, two, three" {
		t.Errorf("once shown, the hand is %q", got)
	}
	m = after(t, v, "deal ace, deal three, deal two, pass, hide two")
	got := []string{sees(m.View(1), "hand", 0), sees(m.View(1), "field", game.Spectator), sees(m.View(game.Spectator), "field", game.Spectator)}
	if want := []string{"?, ?", "a1 two", "a1 ?"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCheckCatchesASecretThatLeaks(t *testing.T) {
	const dealt = "deck.deal(hand[0])"
	for name, tc := range map[string]struct{ source, want string }{
		"a sentence": {playing(dealt, `say("It is the", hand[0].top)`, "ask(1, Pass)"), "log"},
		"a prompt":   {playing(dealt, "ask(1, Pass, prompt = hand[0].top)"), "prompt"},
		"a track":    {playing(dealt, `score[0] = len(hand[0].top)`, "ask(1, Pass)"), "score"},
		"a cell":     {playing(dealt, `hand[0].move_all(field["a1" if "ace" in hand[0] else "a2"])`, "ask(1, Pass)"), "field"},
		"a choice":   {playing(dealt, "ask(1, Play(deck))"), "legal moves"},
		"a turn":     {playing(dealt, `ask(0 if "ace" in hand[0] else 1, Pass)`), "{1} passes."},
	} {
		if got := failures(t, rules(t, tc.source), 20); !strings.Contains(got, "leaks: ") || !strings.Contains(got, tc.want) {
			t.Errorf("%s: got %q, want a leak through the %s", name, got, tc.want)
		}
	}
	if got := failures(t, rules(t, playing(dealt, `say("It is the", reveal(hand[0].top))`, "ask(1, Play(deck))")), 20); got != "" {
		t.Errorf("once it is revealed it is no secret, but got %q", got)
	}
}

// glimpse is all that a state shows.
func glimpse(s game.State) string {
	return fmt.Sprint(s.Turn(), s.Legal(s.Turn().Next(), nil), s.Result(), s.View(0).History(), story(s.View(1)),
		s.(game.Describer).Describe([2]string{}), s.(game.Counter).AppendCounts(nil))
}

// A game that is played straight through is never replayed. One that goes back before each
// move is replayed every time, and skips the calls that it remembers.
func TestAReplayedGameIsTheSameGame(t *testing.T) {
	for _, path := range []string{"../../examples/candlewick.star", "../../examples/hare-run.star", "testdata/language1.star"} {
		v := open(t, path, nil)
		var players sync.WaitGroup
		for seed := range uint64(4) {
			players.Go(func() {
				rng, straight, forked, other := game.NewRand(seed), v.Rules.Start(), v.Rules.Start(), v.Rules.Start()
				var moves []game.Move
				var want []string
				for straight.Turn() != game.Over {
					legal := straight.Legal(straight.Turn().Next(), nil)
					moves = append(moves, legal[rng.IntN(len(legal))])
					_ = straight.Play(moves[len(moves)-1])
					want = append(want, glimpse(straight))
				}
				for i, move := range moves {
					other.CopyFrom(forked)
					_ = other.Play(other.Legal(other.Turn().Next(), nil)[0])
					if err := forked.Play(move); err != nil || glimpse(forked) != want[i] {
						t.Errorf("%s, move %d: got %v and\n%s, want\n%s", path, i+1, err, glimpse(forked), want[i])
						return
					}
				}
			})
		}
		players.Wait()
	}
}

func TestMergedWorldsKeepTheOddsOfTheRivalsHand(t *testing.T) {
	v := open(t, "../../examples/candlewick.star", nil)
	m := after(t, v, "deal spark, deal drip, deal drip, deal owl, deal spark, discard spark, deal drip, discard drip, "+
		"deal flame, discard drip, deal spark, discard spark, deal draught, discard spark, deal mirror, discard drip")
	odds := func(worlds []anygame.World) map[string]float64 {
		hands := map[string]float64{}
		for _, w := range worlds {
			hands[sees(w.State.View(1), "hand", 1)] += w.Weight
		}
		return hands
	}
	listed, err := anygame.Worlds(v.Rules, 0, m.View(0).History())
	if err != nil {
		t.Fatal(err)
	}
	merged, exact, err := anygame.NewImaginer(v.Rules, nil).Worlds(t.Context(), m.View(0))
	if err != nil || exact || len(merged)*3 > len(listed) {
		t.Fatalf("got %d worlds for %d, and %v; want far fewer, and not called exact", len(merged), len(listed), err)
	}
	got := odds(merged)
	for hand, want := range odds(listed) {
		if math.Abs(got[hand]-want) > 1e-9 {
			t.Errorf("%s: got %f, want %f", hand, got[hand], want)
		}
	}
}

// The fixture uses every name of version 1, and its games must come out the same for good.
func TestVersion1OfTheLanguagePlaysAsItDid(t *testing.T) {
	v := open(t, "testdata/language1.star", nil)
	var got strings.Builder
	for seed := range uint64(12) {
		m, rng := v.Start(), game.NewRand(seed)
		for m.Turn() != game.Over {
			legal := slices.Sorted(slices.Values(v.Names(m.Legal(m.Turn().Next()))))
			if err := m.Play(legal[rng.IntN(len(legal))]); err != nil {
				t.Fatal(err)
			}
		}
		for _, seat := range []game.Seat{0, 1, game.Spectator} {
			fmt.Fprintln(&got, strings.Join(m.View(seat).History(), ", "))
		}
		fmt.Fprintf(&got, "%+v\n\n", m.State().Result())
	}
	if want, _ := os.ReadFile("testdata/language1.txt"); got.String() != string(want) {
		t.Errorf("got\n%s", got.String())
	}
}
