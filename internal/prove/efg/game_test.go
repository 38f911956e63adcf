package efg

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/contract"
	"github.com/foxfire-games/foxfire/internal/prove/efg/efgtest"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
	"github.com/foxfire-games/foxfire/verdict"
)

func load(t *testing.T, text string) *match.Variant {
	t.Helper()
	g, err := Load(strings.NewReader(text), "test.efg")
	if err != nil {
		t.Fatal(err)
	}
	v, err := match.NewVariant(g, nil)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func play(t *testing.T, v *match.Variant, moves ...string) *match.Match {
	t.Helper()
	m := v.Start()
	for _, move := range moves {
		if err := m.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

func keepsTheContract(t *testing.T, name string, v *match.Variant) {
	t.Helper()
	checks, err := contract.Check(t.Context(), v, contract.Plan{Games: 10})
	if failed := verdict.Failed(checks); err != nil || len(failed) > 0 {
		t.Errorf("%s: %v %+v", name, err, failed)
	}
}

func TestASeatSeesWhatItsSetImplies(t *testing.T) {
	v := load(t, smuggler(t))
	for _, c := range []struct {
		moves []string
		seat  game.Seat
		want  string
	}{
		{[]string{"silk"}, 0, "silk at carrying-silk"},
		{[]string{"silk"}, 1, "?"},
		{[]string{"silk", "Take the gate"}, 1, "?, take-the-gate at a-cart-at-the-gate"},
		{[]string{"silk", "take-the-gate"}, game.Spectator, "?, ?"},
		{[]string{"silk", "take-the-gate", "search"}, 1, "silk, take-the-gate at a-cart-at-the-gate, search"},
	} {
		if got := strings.Join(play(t, v, c.moves...).View(c.seat).History(), ", "); got != c.want {
			t.Errorf("after %v, %v sees %q, want %q", c.moves, c.seat, got, c.want)
		}
	}
	end, _ := json.Marshal(play(t, v, "silk", "take-the-gate", "search").View(1))
	if want := "Smuggler gets -4, and Guard gets 4."; !strings.Contains(string(end), want) {
		t.Errorf("the last view is %s, want %q in it", end, want)
	}
}

func TestPerfectInformationHidesNothing(t *testing.T) {
	v := load(t, header+`p "" 1 1 { "left" "right" } 0  p "" 2 1 { "on" } 0  t "" 0  t "" 0`)
	if got := play(t, v, "left").View(game.Spectator).History(); !slices.Equal(got, []string{"left"}) {
		t.Errorf("the spectator sees %q, want the move", got)
	}
}

func TestCountingMovesTellsNothing(t *testing.T) {
	v := load(t, header+`c "" 1 { "direct" 1/2 "detour" 1/2 } 0
		p "" 2 1 { "guess" } 0  t "" 0
		p "" 1 1 { "on" } 0     p "" 2 1 0  t "" 0`)
	direct, detour := play(t, v, "direct", "wait").View(1), play(t, v, "detour", "on").View(1)
	if !slices.Equal(direct.History(), detour.History()) {
		t.Errorf("one set has the histories %q and %q", direct.History(), detour.History())
	}
}

func TestACircleOfSetsIsDisclosed(t *testing.T) {
	// Neither player knows who went first.
	v := load(t, header+`c "" 1 { "a-first" 1/2 "b-first" 1/2 } 0
		p "" 1 1 { "x" } 0  p "" 2 1 { "y" } 0  t "" 0
		p "" 2 1 0          p "" 1 1 0          t "" 0`)
	if !strings.Contains(v.Info.Summary, "counting the moves") {
		t.Errorf("the summary %q does not warn of it", v.Info.Summary)
	}
	keepsTheContract(t, "circle", v)
}

func TestFineOddsStillGiveWeights(t *testing.T) {
	m := play(t, load(t, header+`c "" 1 { "never" 0 "rare" 1e-30 "usual" 1.0 } 0 t "" 0 t "" 0 t "" 0`))
	legal := m.Legal(game.Chance)
	if odds := anygame.Odds(m.State(), legal); len(odds) != 2 || odds[0].Sign() <= 0 || tree.Float(odds[0]) > 1e-15 {
		t.Errorf("got the odds %v for %v", odds, m.Variant.Names(legal))
	}
}

func TestRandomTreesKeepTheContract(t *testing.T) {
	for seed := range uint64(40) {
		text := efgtest.Random(seed, 4, 0.6)
		v := load(t, text)
		keepsTheContract(t, text, v)
		if _, timed := schedule(v.Game.(*Game).Tree()); timed {
			historiesAreTheSets(t, v, v.Rules.Start(), map[string]string{})
		}
	}
}

// historiesAreTheSets requires one history for each set, and one set for each history.
func historiesAreTheSets(t *testing.T, v *match.Variant, s game.State, partner map[string]string) {
	t.Helper()
	seat := s.Turn().Next()
	if seat.IsPlayer() {
		set, history := tree.Key(s.View(seat)), anygame.Key(s.View(seat))
		if partner[set] == "" && partner[history] == "" {
			partner[set], partner[history] = history, set
		}
		if partner[set] != history {
			t.Fatalf("%q and %q do not always go together", set, history)
		}
	}
	for _, move := range s.Legal(seat, nil) {
		next := v.Rules.Start()
		next.CopyFrom(s)
		if err := next.Play(move); err != nil {
			t.Fatal(err)
		}
		historiesAreTheSets(t, v, next, partner)
	}
}

func TestPublishedTreesKeepTheContract(t *testing.T) {
	paths, _ := filepath.Glob(testenv.Corpus(t, "efg/*/*.efg"))
	unplayable := []string{"geb_wichardt2008.efg", "selten1975_fig1.efg"}
	if len(paths) == 0 {
		t.Fatal("the corpus has no trees")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Contains(unplayable, filepath.Base(path)) {
			keepsTheContract(t, path, load(t, string(text)))
		}
	}
}
