package partset_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/solid"
)

func TestAPartNeedsOnlyANameAndAShape(t *testing.T) {
	parts, err := partset.Designs(toy{parts: []fit.Part{{Name: "peg", Shape: cube}}}, fit.DefaultClearance)
	if err != nil {
		t.Fatal(err)
	}
	if p := parts[0]; p.Title != "peg" || p.Quantity != 1 || p.Role != fit.Piece || p.Colour.Hex == "" {
		t.Errorf("got %+v, want one piece titled peg, with some colour", p)
	}
}

func TestMistakesInPartsAreNamed(t *testing.T) {
	for want, parts := range map[string][]fit.Part{
		`"../peg": a name is`:            {{Name: "../peg"}},
		`"peg": two parts`:               {{Name: "peg"}, {Name: "peg"}},
		`"peg": the quantity is -2`:      {{Name: "peg", Quantity: -2}},
		`"peg": the colour is`:           {{Name: "peg", Colour: fit.Colour{Name: "red", Hex: "red"}}},
		`"peg": Role(7) is not`:          {{Name: "peg", Role: 7}},
		`"peg": sphere: the radius`:      {{Name: "peg", Shape: solid.Sphere(-1, 8)}},
		`"peg": its look-alikes' group`:  {{Name: "peg", LookAlike: fit.LookAlike{Where: cube}}},
		`"peg": the brim is -1`:          {{Name: "peg", Slicing: fit.Slicing{Brim: -1}}},
		`"peg": the filament changes to`: {{Name: "peg", Change: fit.FilamentChange{Height: 1}}},
	} {
		if _, err := partset.Designs(toy{parts: parts}, fit.DefaultClearance); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %s", err, want)
		}
	}
	if _, err := partset.Designs(kuhn.New(), fit.DefaultClearance); !errors.Is(err, partset.ErrNoParts) {
		t.Errorf("a game of rules alone: got %v, want ErrNoParts", err)
	}
}

func TestClearanceRange(t *testing.T) {
	for clearance, good := range map[float64]bool{0.15: true, math.Nextafter(0.45, 1): true, 0.149: false, 0.451: false, math.NaN(): false} {
		if err := partset.CheckClearance(clearance); (err == nil) != good {
			t.Errorf("CheckClearance(%g) = %v", clearance, err)
		}
	}
}
