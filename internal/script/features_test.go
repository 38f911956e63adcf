package script_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// encoded returns what the policy and the value are told of a position.
func encoded(v *match.Variant, s game.State) (policy [][]game.Feature, value []game.Feature) {
	encoder, legal := v.Game.(game.Encoder), s.Legal(s.Turn().Next(), nil)
	moves := make([][]game.Feature, len(legal))
	view := encoder.EncodeView(s, nil, legal, nil, moves)
	return append(moves, view), encoder.EncodeState(s, nil, nil)
}

func TestThePolicySeesOnlyItsOwnCardsAndTheValueBoth(t *testing.T) {
	v := open(t, "../../examples/candlewick.star", nil)
	dealt := func(cards ...string) ([][]game.Feature, []game.Feature) {
		s := v.Rules.Start()
		for _, card := range cards {
			if err := s.Play(game.Move(slices.Index(v.Rules.Moves, "deal "+card))); err != nil {
				t.Fatal(err)
			}
		}
		return encoded(v, s)
	}
	policy, value := dealt("spark", "owl", "drip", "drip", "flame")
	if p, v := dealt("spark", "owl", "mirror", "drip", "flame"); !reflect.DeepEqual(p, policy) || reflect.DeepEqual(v, value) {
		t.Error("the rival's card must change what the value sees, and nothing else")
	}
	if p, _ := dealt("spark", "mirror", "drip", "drip", "flame"); reflect.DeepEqual(p[len(p)-1], policy[len(policy)-1]) {
		t.Error("the policy does not see its own card")
	}
}

func TestAScriptIsTooSlowForALongSearch(t *testing.T) {
	if model.Quick(open(t, "../../examples/candlewick.star", nil)) || !model.Quick(variant(t, blindcap.New(), nil)) {
		t.Error("both have an encoder, but only the game in Go is quick")
	}
}

// Saved models depend on these. If the sum must change, so must the name of the encoding.
func TestTheFeaturesAreThoseThatModelsLearnt(t *testing.T) {
	sum := uint64(0)
	for _, path := range []string{"testdata/language1.star", "testdata/blindcap.star"} {
		v, rng := open(t, path, nil), game.NewRand(1)
		for s := v.Rules.Start(); s.Turn() != game.Over; {
			seat := s.Turn().Next()
			if seat != game.Chance {
				policy, value := encoded(v, s)
				for _, f := range slices.Concat(append(policy, value)...) {
					sum = game.Hash(sum, f.Key+uint64(math.Float32bits(f.Weight)))
				}
			}
			legal := s.Legal(seat, nil)
			if err := s.Play(legal[anygame.Draw(s, legal, rng)]); err != nil {
				t.Fatal(err)
			}
		}
	}
	if want := uint64(0x110d0c94683cdb92); sum != want {
		t.Errorf("the features hash to %#x, want %#x", sum, want)
	}
}
