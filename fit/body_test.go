package fit_test

import (
	"math"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/solid"
)

func TestOffsetMovesEveryFace(t *testing.T) {
	square := func(side float64) solid.Shape { return solid.Extrude(solid.Rect(side, side), 0, 5) }
	tube, err := fit.BodyOf(square(10).Minus(square(4)))
	if err != nil {
		t.Fatal(err)
	}
	for _, by := range []float64{-0.15, 0.15} {
		got := tube.Shifted(solid.Vec{X: 20}).Offset(by)
		outer, inner := 10+2*by, 4-2*by
		want := (outer*outer - inner*inner) * (5 + 2*by)
		if _, high := fit.Bounds(got); math.Abs(got.Volume()-want) > 0.01 || math.Abs(high.X-25-by) > 1e-3 {
			t.Errorf("offset by %g: a volume of %.2f up to x = %.2f, want %.2f up to %.2f", by, got.Volume(), high.X, want, 25+by)
		}
	}
}
