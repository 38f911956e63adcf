package solid_test

import (
	"math"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/solid"
)

func meshed(t *testing.T, shape solid.Shape) fit.Body {
	t.Helper()
	body, err := fit.BodyOf(shape)
	if err != nil {
		t.Fatal(err)
	}
	return body
}

func TestTextIsCentredAndAsHighAsAsked(t *testing.T) {
	for name, lettering := range map[string]solid.Lettering{"default": {}, "another font": {Font: gobold.TTF}} {
		low, high := fit.Bounds(meshed(t, lettering.Text(" HELM ", 10, 1, 3)))
		if off := low.Add(high).Sub(solid.V(0, 0, 4)).Len() + math.Abs(high.Y-5); off > 0.02 {
			t.Errorf("%s: the text runs from %v to %v", name, low, high)
		}
	}
}

func TestTextReadsFromAboveAndKeepsItsHoles(t *testing.T) {
	for _, c := range []struct {
		text       string
		ink, blank solid.Vec
	}{
		{"L", solid.V(-3, 4, 0.5), solid.V(3, 4, 0.5)},
		{"O", solid.V(4, 0, 0.5), solid.V(0, 0, 0.5)},
		{"®", solid.V(-1.8, 0, 0.5), solid.V(-3.4, 0, 0.5)}, // an island in a hole
	} {
		if body := meshed(t, solid.Text(c.text, 10, 0, 1)); body.Depth(c.ink) < 0 || body.Depth(c.blank) > 0 {
			t.Errorf("%s: want ink at %v and none at %v", c.text, c.ink, c.blank)
		}
	}
}

func TestSpacingWidensEachGap(t *testing.T) {
	_, plain := fit.Bounds(meshed(t, solid.Text("HIH", 10, 0, 1)))
	_, spaced := fit.Bounds(meshed(t, solid.Lettering{Spacing: 1}.Text("HIH", 10, 0, 1)))
	if math.Abs(spaced.X-plain.X-1) > 0.01 {
		t.Errorf("two gaps of 1 moved the end from %g to %g", plain.X, spaced.X)
	}
}

func TestEveryCommonLetterCanBeDrawn(t *testing.T) {
	for _, letters := range [][2]rune{{'!', '~'}, {'À', 'ÿ'}, {'Α', 'Ρ'}, {'А', 'я'}} {
		for char := letters[0]; char <= letters[1]; char++ {
			if meshed(t, solid.Text(string(char), 8, 0, 1)).Volume() <= 0 {
				t.Errorf("%q is empty", char)
			}
		}
	}
	if a, b := meshed(t, solid.Text("e\u0301", 8, 0, 1)), meshed(t, solid.Text("é", 8, 0, 1)); a.Volume() != b.Volume() {
		t.Error("an accent typed after its letter draws something else")
	}
}

func TestImpossibleTextSaysWhy(t *testing.T) {
	for want, shape := range map[string]solid.Shape{
		"cannot draw '茸'":  solid.Text("a茸", 5, 0, 1),
		`cannot draw '\n'`: solid.Text("a\nb", 5, 0, 1),
		"must be positive": solid.Text("a", 0, 0, 1),
		"must be above":    solid.Text("a", 5, 1, 1),
		"over the limit":   solid.Text(strings.Repeat("a", 501), 5, 0, 1),
		"sfnt":             solid.Lettering{Font: []byte("no font")}.Text("a", 5, 0, 1),
	} {
		if err := shape.Err(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
