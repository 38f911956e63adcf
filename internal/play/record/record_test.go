package record

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

var games = match.Catalog{blindcap.New(), lantern.New()}

// replayAll gives one line for each record: its JSON form, or its error.
func replayAll(text string) string {
	var lines []string
	for r, err := range Read(strings.NewReader(text), games) {
		var played *Replayed
		if err == nil {
			played, err = r.Replay(games)
		}
		if err != nil {
			lines = append(lines, err.Error())
			continue
		}
		line, _ := json.Marshal(Of(played.Match, r.Players...))
		lines = append(lines, string(line))
	}
	return strings.Join(lines, "\n")
}

func TestTextAsPeopleTypeIt(t *testing.T) {
	const plain = "seed bracket\nseed hollow\nplant inkcap b2\nprobe d2 1\n"
	want := replayAll(`{"game":"blindcap","moves":["seed bracket","seed hollow","plant inkcap b2","probe d2 1"],"extra":{"a":1}}`)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	for name, text := range map[string]string{
		"no headers":            plain,
		"CRLF and a mark":       "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"old Mac":               strings.ReplaceAll(plain, "\n", "\r"),
		"UTF-16":                utf16,
		"a title":               "Friday at the pub\n=====\n\nGame : Blindcap\n" + plain,
		"a title only":          "Blindcap: Duel, Friday\n" + plain,
		"a title's verb":        "Crown of the year\ngame: Blindcap: Duel\ndate: 3 May\n" + plain,
		"Windows-1252":          "Caf\xe9 match\n" + plain,
		"numbers":               "1. SEED  Bracket\n2)seed\thollow # hm\n\n 3 . plant\u00a0inkcap B2\n4. Probe d2 ONE Low",
		"a turn a line":         "seed bracket c2; seed hollow d2\nplant inkcap b2, probe d2 1 (low)\n",
		"a data frame":          `{"record_version":1.0,"moves":["seed bracket","seed hollow","plant inkcap b2","probe d2 1"]}`,
		"a turn, then a header": "seed bracket c2, seed hollow\nnote: quick\nplant inkcap b2, probe d2 1",
		"indented JSON":         "{\n \"set\": {\n  \"probes\": 3\n },\n \"moves\": [\"seed bracket\",\"seed hollow\",\n\"plant inkcap b2\",\"probe d2 1\"]\n}\n",
	} {
		if got := replayAll(text); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestAFaultNamesItsLineAndCause(t *testing.T) {
	const resigned = `"game":"lantern","moves":[],"ended":{"kind":"resign","seat":0}`
	for text, want := range map[string]string{
		"":                              "no game in it",
		"# only a comment":              "no game in it",
		"\x00\x00\x01binary":            "line 1: this is not a text file",
		"[{}]":                          "JSON array",
		"Dear diary\nit rained":         `line 1: "Dear diary" does not tell which game`,
		"sed bracket\nseed hollow":      `line 1: "sed bracket" does not tell which game`,
		"game: chess\n":                 `line 1: unknown game "chess"`,
		"game: lantern\nset: target=0":  "from 1 to 99",
		"game: lantern\nsett: target=3": `line 2: "sett" is not a header`,
		"game: lantern\nplayers: North": "line 2: players are two names",
		"game: lantern\nversion: 2":     "line 2: this record has version 2",
		"fly arch\n\nclaim fern":        `line 3: move 2, "claim fern": fern is forbidden, because the Caller's leaf points to it; legal: claim {arch,reed}`,
		"fly arch\nclam ach, reply reed\ngame: lantern\nfly arch": `line 2: move 2, "clam ach"`,
		"fly arch\nwinner: 1":                   "do not finish the game",
		"fly arch\nended: resign":               "line 2: an early end names",
		"fly arch\nended: draw 1":               `not "draw"`,
		"\n{\"moves\":[\"fly arch\"":            "line 2: not valid JSON",
		`{"game":"lantern"}`:                    `no "moves"`,
		`{"moves":"fly arch"}`:                  `"moves" must be a list of strings`,
		`{"record_version":2,"moves":{}}`:       "needs a newer Foxfire",
		`{"moves":[],"scores":[1]}`:             `"scores" must be two`,
		`{"moves":[],"winner":2}`:               `"winner" must be 0, 1 or null`,
		`{"moves":[],"ended":{"seat":1}}`:       `"ended" is written`,
		`{` + resigned + `,"winner":0}`:         "gives the winner as seat 0, but its moves give seat 1",
		`{` + resigned + `,"winner":null}`:      "gives the winner as shared",
		`{` + resigned + `,"scores":[0,5]}`:     "gives the scores as [0 5]",
		`{` + resigned + `,"decided_by":"wit"}`: `decided_by as "wit"`,
		"{" + strings.Repeat(" ", 2<<20):        "line 1: a line or a game may be at most 1 MB",
	} {
		if got := replayAll(text); !strings.Contains(got, want) {
			t.Errorf("%.50q: got %s, want %s", text, got, want)
		}
	}
}

func TestListsAndSentences(t *testing.T) {
	want := replayAll("seed bracket\nseed hollow\nplant inkcap b2\nprobe d2 1")
	for _, text := range []string{
		"Game 3, Friday\n1 seed bracket\n2 seed hollow\n3: plant inkcap b2\n4:probe d2 1",
		"- seed bracket\n* seed hollow\n• Plant inkcap at b2.\n- Probe d2 in channel 1.",
	} {
		if got := replayAll(text); got != want || !strings.Contains(got, `"probe d2 1"`) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestAnEarlyEndInEachSpelling(t *testing.T) {
	const head = `{"game":"lantern","players":["North","South"],"moves":["fly arch"],`
	want := replayAll(head + `"ended":{"kind":"forfeit","seat":1,"reason":"too slow"}}`)
	if !strings.Contains(want, `"winner":0,"decided_by":"forfeit"`) {
		t.Fatalf("got %s, want a win for seat 0 by forfeit", want)
	}
	for _, text := range []string{
		head + `"ended":{"type":"forfeit","seat":1,"reason":"too slow"}}`,
		head + `"ended":"forfeit 1 too slow"}`,
		head + `"ended":"forfeit","seat":1,"reason":"too slow"}`,
		"players: North vs South\nfly arch\nended: Forfeit, seat 1, too slow",
		"ended: forfeit by south: too slow\nplayers: North, South\nfly arch\nwinner: North",
	} {
		if got := replayAll(text); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestAPlayerIsNamedByAWholeWord(t *testing.T) {
	const head = "players: A, B\nfly arch\nended: resign "
	if got := replayAll(head + "after one move"); !strings.Contains(got, "line 3: an early end names") {
		t.Errorf(`"after" was taken for the player A: %s`, got)
	}
	if got := replayAll(head + "B. Bored."); !strings.Contains(got, `"winner":0`) {
		t.Errorf("got %s, want a win for seat 0", got)
	}
}

func TestOneBadRecordHidesNoOthers(t *testing.T) {
	for _, text := range []string{
		`{"moves":["fly arch"]}` + "\n{oops\n" + `{"moves":["seed hollow"]}`,
		"game: lantern\nfly arch\nSecond game\ngame: lantern\nfly oops\ngame: blindcap\nseed hollow",
	} {
		lines := strings.Split(replayAll(text), "\n")
		if len(lines) != 3 || !strings.HasPrefix(lines[0], "{") || !strings.HasPrefix(lines[1], "line ") || !strings.Contains(lines[2], "seed hollow") {
			t.Errorf("%q: got %q, want a game, an error and a game", text, lines)
		}
	}
}

func TestVersion1OpensWhole(t *testing.T) {
	want, err := os.ReadFile("testdata/v1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"testdata/v1.jsonl", "testdata/v1.txt"} {
		text, _ := os.ReadFile(name)
		if got := replayAll(string(text)); got+"\n" != string(want) {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
	}
}

func TestANameCannotForgeALineOfOutput(t *testing.T) {
	r := Record{Players: []string{"North\nWinner: \x1b[2J", " "}}
	if got, want := r.Names(), [2]string{"North Winner: [2J", "seat 1"}; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhatARecordStatesOutranksWhatIsAssumed(t *testing.T) {
	for stated, want := range map[string]string{
		`{}`:                      "map[double:false probes:4]",
		`{"Probes":2}`:            "map[Probes:2 double:false]",
		`{"preset":"tournament"}`: "map[preset:tournament]",
		`{"stake":1000000}`:       "map[double:false probes:4 stake:1000000]",
	} {
		r, err := Decode([]byte(`{"moves":[],"set":` + stated + `}`))
		if err != nil {
			t.Fatal(err)
		}
		r.Assume(match.Set{"probes": "4", "double": "false"})
		if got := fmt.Sprint(match.SetOf(r.Set)); got != want {
			t.Errorf("%s: got %s, want %s", stated, got, want)
		}
	}
}

// Whatever reads and replays must come back the same once it is written.
func FuzzRead(f *testing.F) {
	for _, name := range []string{"testdata/v1.jsonl", "testdata/v1.txt"} {
		text, _ := os.ReadFile(name)
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for r, err := range Read(strings.NewReader(text), games) {
			if err != nil {
				continue
			}
			played, err := r.Replay(games)
			if err != nil {
				continue
			}
			written := Of(played.Match)
			if written.Ended != nil {
				written.Ended.Reason = ""
			}
			line, _ := json.Marshal(written)
			if got := replayAll(string(line)); got != string(line) {
				t.Errorf("wrote %s, and read back %s", line, got)
			}
		}
	})
}
