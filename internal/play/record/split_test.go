package record

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
)

// A noted game is the lines that somebody might write for it.
type noted struct {
	setup, moves, result []string
}

var notedGames = []noted{
	{[]string{"game: lantern", "players: Ann, Bob", "set: target=2"}, []string{"fly arch, claim arch, reply reed"}, []string{"winner: Ann"}},
	{[]string{"game: lantern", "players: Cat, Dan"}, []string{"fly arch", "claim reed", "reply reed"}, nil},
	{[]string{"game: lantern", "players: Eve, Fay"}, nil, []string{"ended: forfeit Fay did not show"}},
	{[]string{"game: blindcap", "players: Gus, Hal", "set: probes=2"}, []string{"seed hollow"}, []string{"ended: resign 0"}},
	{[]string{"game: lantern", "set: echo=3"}, []string{"fly reed"}, nil},
}

func shuffled(rng *game.Rand, lines ...[]string) []string {
	all := slices.Concat(lines...)
	for i := range all {
		j := rng.IntN(i + 1)
		all[i], all[j] = all[j], all[i]
	}
	return all
}

// A file of several games must read as its games do alone.
func TestEachGameKeepsItsHeadersInAnyOrder(t *testing.T) {
	customary := func(g noted, rng *game.Rand) []string {
		return slices.Concat(shuffled(rng, g.setup), g.moves, g.result)
	}
	above := func(g noted, rng *game.Rand) []string {
		return slices.Concat(shuffled(rng, g.setup, g.result), g.moves)
	}
	below := func(g noted, rng *game.Rand) []string {
		return slices.Concat(g.moves, shuffled(rng, g.setup, g.result))
	}
	around := func(g noted, rng *game.Rand) []string {
		return slices.Concat(g.setup[:1], g.moves, shuffled(rng, g.setup[1:], g.result))
	}
	anyhow := func(g noted, rng *game.Rand) []string {
		headers := shuffled(rng, g.setup, g.result)
		return slices.Insert(headers, rng.IntN(len(headers)+1), g.moves...)
	}
	for name, style := range map[string]struct {
		write          func(noted, *game.Rand) []string
		newline, apart string
	}{
		"no blank line":       {customary, "\n", "\n"},
		"a blank line":        {customary, "\n", "\n\n"},
		"double spacing":      {customary, "\n\n", "\n\n"},
		"a title":             {customary, "\n", "\nNext round\n"},
		"a numbered title":    {customary, "\n", "\n\nGame 2\n\n"},
		"each in its own way": {anyhow, "\n", "\n\n"},
		"results above":       {above, "\n", "\n\n"},
		"a comment":           {above, "\n", "\n# next\n"},
		"headers below":       {below, "\n", "\n\n"},
		"headers on each end": {around, "\n", "\n\n"},
	} {
		for seed := range uint64(60) {
			rng := game.NewRand(seed)
			var texts, want []string
			for range 2 + rng.IntN(3) {
				g := notedGames[rng.IntN(len(notedGames))]
				texts = append(texts, strings.Join(style.write(g, rng), style.newline))
				want = append(want, replayAll(strings.Join(slices.Concat(g.setup, g.moves, g.result), "\n")))
			}
			file := strings.Join(texts, style.apart)
			if got, want := replayAll(file), strings.Join(want, "\n"); got != want || strings.Contains(want, "line ") {
				t.Errorf("with %s:\n%s\ngot\n%s\nwant\n%s", name, file, got, want)
				break
			}
		}
	}
}

func TestWhereOneGameEndsAndTheNextBegins(t *testing.T) {
	const exchange = "fly arch, claim arch, reply reed\n"
	for text, want := range map[string]string{
		"game: lantern\nplayers: Ann, Bob\n" + exchange + "\ngame: lantern\nplayers: Cat, Dan":         "[Ann Bob] map[] 3; [Cat Dan] map[] 0",
		"players: Ann, Bob\n" + exchange + "players: Cat, Dan\n" + exchange:                            "[Ann Bob] map[] 3; [Cat Dan] map[] 3",
		"game: lantern\n" + exchange + "set: target=2\n\ngame: lantern\n" + exchange:                   "[] map[target:2] 3; [] map[] 3",
		"set: target=3\n" + exchange + "set: target=2\n\n" + exchange:                                  "[] map[target:3] 3; [] map[target:2] 3",
		exchange + "game: lantern\nplayers: Cat, Dan\n\n" + exchange:                                   "[] map[] 3; [Cat Dan] map[] 3",
		"game: lantern\n" + exchange + "players: Ann, Bob\ngame: lantern\nfly arch\nplayers: Cat, Dan": "[Ann Bob] map[] 3; [Cat Dan] map[] 1",
		"game: lantern\nended: forfeit Bob\nplayers: Ann, Bob\ngame: lantern\nplayers: Cat, Dan":       "[Ann Bob] map[] 0; [Cat Dan] map[] 0",
		"fly arch\nended: resign 0\nfly reed":                                                          "[] map[] 1; [] map[] 1",
		"fly arch\nplayers: Ann, Bob\nclaim arch\n\nnote: a long think\n\nreply reed":                  "[Ann Bob] map[] 3",
		exchange + "\ngame: lantern\nplayers: Ann, Bob":                                                "[Ann Bob] map[] 3",
	} {
		var got []string
		for r, err := range Read(strings.NewReader(text), games) {
			if err != nil {
				t.Fatalf("%q: %v", text, err)
			}
			got = append(got, fmt.Sprint(r.Players, r.Set, len(r.Moves)))
		}
		if got := strings.Join(got, "; "); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestAMistypedLastMoveIsNoTitle(t *testing.T) {
	for _, move := range []string{"fowl 0", "fowl 1", "fli arch", "rpely raed"} {
		if got := replayAll("game: lantern\n" + move + "\n\ngame: lantern\nfly arch"); !strings.Contains(got, "line 2: move 1") {
			t.Errorf("%q: got %s, want the move refused", move, got)
		}
	}
}

func TestAFoulIsNoTitle(t *testing.T) {
	for text, want := range map[string]string{
		"foul 0\nfly arch":                     "[[foul 0 fly arch]]",
		"fly arch, foul 0":                     "[[fly arch foul 0]]",
		"- foul 0\n- fly arch":                 "[[foul 0 fly arch]]",
		"game: lantern\nfoul 0\ngame: lantern": "[[foul 0] []]",
		"Foul play at the club\ngame: lantern": "[[]]",
	} {
		var got [][]string
		for r, err := range Read(strings.NewReader(text), games) {
			if err == nil {
				_, err = r.Replay(games)
			}
			if err != nil {
				t.Fatalf("%q: %v", text, err)
			}
			got = append(got, r.Moves)
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%q: got %v, want %s", text, got, want)
		}
	}
}

// Copying is what made a long line slow, and unlike time it can be counted.
func TestALongLineCostsInStepWithItsLength(t *testing.T) {
	allocated := func(pieces int) uint64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if got := replayAll("fly arch" + strings.Repeat(",1", pieces)); !strings.Contains(got, "line 1: move 1") {
			t.Errorf("got %s, want the move refused", got)
		}
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	if short, long := allocated(20_000), allocated(80_000); long > 8*short {
		t.Errorf("a line four times as long took %d bytes, against %d", long, short)
	}
}
