package solve

import (
	"errors"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/efg"
	"github.com/foxfire-games/foxfire/internal/kuhn"
	"github.com/foxfire-games/foxfire/internal/match"
	"github.com/foxfire-games/foxfire/internal/progress"
	"github.com/foxfire-games/foxfire/internal/tree"
)

func variant(t *testing.T, g game.Game, set match.Set) *match.Variant {
	t.Helper()
	v, err := match.NewVariant(g, set)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestKuhnPokerHasItsKnownValueBeforeAndAfterExport(t *testing.T) {
	answer, err := Report(t.Context(), variant(t, kuhn.New(), nil), progress.Silent)
	if err != nil {
		t.Fatal(err)
	}
	text, err := efg.Encode(answer.tree)
	if err != nil {
		t.Fatal(err)
	}
	for _, a := range []*Answer{answer, solved(t, parse(t, string(text)), Options{})} {
		if a.ValueExact != "-1/18" || len(a.Strategy) != 12 {
			t.Errorf("got the value %q with %d sets, want -1/18 with 12", a.ValueExact, len(a.Strategy))
		}
	}
}

func TestLanternAsOneTreeAgreesWithBackwardInduction(t *testing.T) {
	for _, set := range []match.Set{{"target": "3"}, {"target": "3", "echo": "2", "mimic": "3"}} {
		v := variant(t, lantern.New(), set)
		own, err := Variant(t.Context(), v, Options{})
		if err != nil {
			t.Fatal(err)
		}
		whole, err := Variant(t.Context(), v, Options{WholeTree: true})
		if err != nil {
			t.Fatal(err)
		}
		if own.own == nil || whole.Method != LinearProgram || whole.Exploitability != 0 || whole.ValueExact != own.ValueExact {
			t.Errorf("%v: got %q by %s, but %q by %s", v, whole.ValueExact, whole.Method, own.ValueExact, own.Method)
		}
	}
}

func TestAVastGameGetsNoReport(t *testing.T) {
	_, err := Report(t.Context(), variant(t, blindcap.New(), nil), progress.Silent)
	if refusal, ok := errors.AsType[*tree.TooLargeError](err); !ok || refusal.Counted || refusal.Nodes < 1e20 {
		t.Errorf("got %v, want a refusal on the estimate alone", err)
	}
}
