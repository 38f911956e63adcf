package model_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/duel"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// fixture is frozen: it must load, and play as it did, in every later release.
const fixture = "testdata/kuhn-format1.model"

func variant(t testing.TB, g game.Game) *match.Variant {
	t.Helper()
	v, err := match.NewVariant(g, nil)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func after(t testing.TB, v *match.Variant, moves ...string) game.State {
	t.Helper()
	m := v.Start()
	for _, move := range moves {
		if err := m.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return m.State()
}

func TestFormat1StillPlaysKuhn(t *testing.T) {
	v := variant(t, kuhn.New())
	m, err := model.Load(fixture, v)
	if err != nil {
		t.Fatal(err)
	}
	e := model.NewEvaluator(v, m, m)
	// Against a bet, an equilibrium calls with the king, folds the jack, and calls a third of the time with the queen.
	for card, want := range map[string]float64{"king": 1, "jack": 0, "queen": 1.0 / 3} {
		rivals := map[bool]string{true: "deal queen", false: "deal king"}[card == "king"]
		if calls := nn.Softmax(nil, e.Logits(after(t, v, rivals, "deal "+card, "bet")))[1]; math.Abs(calls-want) > 0.12 {
			t.Errorf("it calls %.2f of the time with the %s, want about %.2f", calls, card, want)
		}
	}
	// Calling with the king wins two chips, which is a margin of four.
	if margin := e.Value(after(t, v, "deal jack", "deal king", "bet")); math.Abs(margin-4) > 0.2 {
		t.Errorf("the king is worth %.2f against a bet, want 4", margin)
	}
}

// edited returns the fixture with a change to what is inside its gzip.
func edited(t *testing.T, change func(string) string) []byte {
	file, _ := os.Open(fixture)
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	inside, _ := io.ReadAll(unpacked)
	var out bytes.Buffer
	packed := gzip.NewWriter(&out)
	_, _ = io.WriteString(packed, change(string(inside)))
	packed.Close()
	return out.Bytes()
}

func TestAMismatchedOrDamagedModelIsRefused(t *testing.T) {
	whole, _ := os.ReadFile(fixture)
	flipped := bytes.Clone(whole)
	flipped[len(flipped)/2] ^= 4
	replacing := func(old, with string) []byte {
		return edited(t, func(s string) string { return strings.Replace(s, old, with, 1) })
	}
	for want, file := range map[string][]byte{
		"not a model":                   []byte(`{"strategy_version":1}`),
		"damaged: unexpected EOF":       whole[:len(whole)-2],
		"damaged":                       flipped,
		"goes on past its end":          edited(t, func(s string) string { return s + "x" }),
		"needs a newer Foxfire":         replacing(`"model_version":1`, `"model_version":2`),
		`for the game "leduc", not`:     replacing(`"game":"kuhn"`, `"game":"leduc"`),
		`learnt under "ante=2", not`:    replacing(`"options":[""]`, `"options":["ante=2"]`),
		`the features "views-0", but`:   replacing(`"views-1"`, `"views-0"`),
		"the moves of kuhn have change": replacing(`"moves":"`, `"moves":"0`),
	} {
		path := filepath.Join(t.TempDir(), "bad.model")
		if err := os.WriteFile(path, file, 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := model.Load(path, variant(t, kuhn.New())); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "bad.model") {
			t.Errorf("got %v, want the file's name and %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	whole, _ := os.ReadFile(fixture)
	f.Add(whole)
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := model.Read(bytes.NewReader(data)); err == nil && (m.Policy == nil || m.Value == nil || m.TypicalMargin <= 0) {
			t.Error("a model that was accepted is not whole")
		}
	})
}

func TestThePolicySeesNoSecretAndTheValueDoes(t *testing.T) {
	v := variant(t, kuhn.New())
	var seen [2]model.Example
	for i, rivals := range []string{"deal jack", "deal king"} {
		s := after(t, v, "deal queen", rivals)
		model.NewEncoder(v).View(&seen[i], s, nil)
		model.NewEncoder(v).Secrets(&seen[i], s, nil, false)
	}
	if !slices.Equal(seen[0].View, seen[1].View) || slices.Equal(seen[0].State, seen[1].State) {
		t.Errorf("got the views %v and %v", seen[0].View, seen[1].View)
	}
}

// Saved models depend on the key of every feature, so this digest is frozen too.
func TestTheFeaturesOfViewsHaveNotChanged(t *testing.T) {
	v, rng, digest := variant(t, duel.New()), game.NewRand(1), uint64(0)
	encoder := model.NewEncoder(v)
	var x model.Example
	for s := v.Rules.Start(); s.Turn() != game.Over; _ = s.Play(x.Legal[rng.IntN(len(x.Legal))]) {
		if x.Legal = s.Legal(s.Turn().Next(), nil); s.Turn().Next().IsPlayer() {
			encoder.View(&x, s, nil)
			encoder.Secrets(&x, s, nil, false)
			for _, feature := range slices.Concat(x.State, x.Moves[0]) {
				digest = game.Hash(digest, feature.Key)
			}
		}
	}
	if want := uint64(0x7876d50f868dcc52); digest != want {
		t.Errorf("the features hash to %#x, want %#x", digest, want)
	}
}
