package solve

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/efg"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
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
	v := variant(t, lantern.New(), match.Set{"target": "3"})
	own, err := Variant(t.Context(), v, Options{})
	if err != nil {
		t.Fatal(err)
	}
	var induced struct {
		States []struct {
			Caller, Watcher int
			Value           string `json:"value_exact"`
		}
	}
	data, _ := json.Marshal(own)
	if err := json.Unmarshal(data, &induced); err != nil {
		t.Fatal(err)
	}
	values := map[[2]int]string{}
	for _, state := range induced.States {
		values[[2]int{state.Caller, state.Watcher}] = state.Value
	}

	whole, err := Variant(t.Context(), v, Options{WholeTree: true})
	if err != nil || whole.Method != linearProgram || whole.Exploitability != 0 || whole.ValueExact != own.ValueExact {
		t.Fatalf("got %v, %v; want the value %s", whole, err, own.ValueExact)
	}

	// Level scores are worth 1/2 under any options, which a faulty solver might
	// also find. So solve again from a spark ahead, where by symmetry it does
	// not matter who calls.
	later := *v
	later.Rules.Start = func() game.State {
		m := v.Start()
		if err := errors.Join(m.Play("fly arch"), m.Play("claim reed"), m.Play("reply reed")); err != nil {
			t.Fatal(err)
		}
		return m.State()
	}
	if whole, err = Variant(t.Context(), &later, Options{Exact: true}); err != nil {
		t.Fatal(err)
	}
	if want := values[[2]int{1, 0}]; whole.ValueExact != want || want == "1/2" {
		t.Errorf("a spark ahead is worth %s as one tree, but %q by backward induction", whole.ValueExact, want)
	}
}

func TestAVastGameGetsNoReport(t *testing.T) {
	_, err := Report(t.Context(), variant(t, blindcap.New(), nil), progress.Silent)
	if refusal, ok := errors.AsType[*tree.TooLargeError](err); !ok || refusal.Counted || refusal.Nodes < 1e20 {
		t.Errorf("got %v, want a refusal on the estimate alone", err)
	}
}

func TestAGamesFieldCannotHideACommonOne(t *testing.T) {
	for _, key := range []string{"value", "value_exact"} {
		_, err := ownAnswer(game.Solution{Value: big.NewRat(1, 2), Fields: map[string]any{key: 1}})
		if err == nil || !strings.Contains(err.Error(), key) {
			t.Errorf("%s: got %v, want the field refused", key, err)
		}
	}
}

func TestAnEquilibriumIsSharedOrQuicklyRefused(t *testing.T) {
	v := variant(t, kuhn.New(), nil)
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	_, _ = Equilibrium(gone, v) // One caller's leaving must not spoil it for the next.
	first, err := Equilibrium(t.Context(), v)
	if err != nil {
		t.Fatal(err)
	}
	if again, _ := Equilibrium(t.Context(), variant(t, kuhn.New(), nil)); again != first {
		t.Error("the same variant was solved twice")
	}
	m := v.Start()
	if err := errors.Join(m.Play("deal king"), m.Play("deal queen"), m.Play("bet")); err != nil {
		t.Fatal(err)
	}
	policy, err := first.Policy(t.Context(), game.Decision{View: m.State().View(1), Legal: m.State().Legal(1, nil)})
	if err != nil || math.Abs(policy[1]-1.0/3) > 1e-12 {
		t.Errorf("got %v, %v; want the queen to call a third of the time", policy, err)
	}
	_, err = Equilibrium(t.Context(), variant(t, lantern.New(), nil))
	if !errors.Is(err, ErrNotSmall) {
		t.Errorf("got %v, want False Lantern's tree refused", err)
	}
}
