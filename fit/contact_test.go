package fit_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/solid"
)

func bodyOf(t *testing.T, shape solid.Shape) fit.Body {
	t.Helper()
	b, err := fit.BodyOf(shape)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func cube(side float64) solid.Shape { return solid.Box(solid.Vec{}, solid.V(side, side, side)) }

// cup is 10 across and 10 high, with a square pocket 6 across and 8 deep.
func cup() solid.Shape {
	return solid.Extrude(solid.Rect(10, 10), 0, 10).Minus(solid.Extrude(solid.Rect(6, 6), 2, 10))
}

func randomPose(rng *rand.Rand, reach float64) solid.Transform {
	return solid.RotateX(360 * rng.Float64()).Then(solid.RotateY(360 * rng.Float64())).Then(solid.RotateZ(360 * rng.Float64())).
		Then(solid.Move(reach*rng.NormFloat64(), reach*rng.NormFloat64(), reach*rng.NormFloat64()))
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s = %g, want %g within %g", what, got, want, within)
	}
}

func TestRestingIsNotClashing(t *testing.T) {
	big, small := bodyOf(t, cube(10)), bodyOf(t, cube(2))
	plug := bodyOf(t, solid.Extrude(solid.Rect(6, 6), 2, 12))
	rng := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		name              string
		a, b              fit.Body
		distance, overlap float64
	}{
		{"apart", big, big.Shifted(solid.V(13, 14, 0)), 5, 0},
		{"face to face", big, big.Shifted(solid.V(0, 0, 10)), 0, 0},
		{"edge to edge", big, big.Shifted(solid.V(10, 0, 10)), 0, 0},
		{"an exact plug", bodyOf(t, cup()), plug, 0, 0},
		{"in by half the tolerance", big, big.Shifted(solid.V(0, 0, 9.995)), 0, 0},
		{"in by 0.03", big, big.Shifted(solid.V(0, 0, 9.97)), 0, 0.03},
		{"in by 0.4, with only coinciding faces", big, big.Shifted(solid.V(9.6, 0, 0)), 0, 0.4},
		{"one and the same place", big, big, 0, 1},
		{"swallowed", big, small.Shifted(solid.V(4, 4, 4)), 0, 1},
		{"one of two pieces swallowed", big, bodyOf(t, solid.Union(cube(2).Move(-9, 4, 4), cube(2).Move(4, 4, 4))), 0, 1},
		{"floating in a pocket", bodyOf(t, cup()), small.Shifted(solid.V(-1, -1, 5)), 2, 0},
	} {
		// No answer may depend on where the two stand, or on which is asked.
		for _, pose := range []solid.Transform{{}, randomPose(rng, 100), randomPose(rng, 100)} {
			for _, pair := range [][2]fit.Body{{c.a, c.b}, {c.b, c.a}} {
				a, b := pair[0].Moved(pose), pair[1].Moved(pose)
				near(t, c.name+": Distance", fit.Distance(a, b), c.distance, 1e-6)
				near(t, c.name+": Overlap", fit.Overlap(a, b), c.overlap, fit.Tolerance)
				if got := fit.Clash(a, b); got != (c.overlap > 0) {
					t.Errorf("%s: Clash = %v", c.name, got)
				}
			}
		}
	}
}

// The exact mesher shares no code with the search trees, so it is a second opinion.
func TestClashAgreesWithTheVolumeInCommon(t *testing.T) {
	hook := solid.Union(solid.Cylinder(1, 0, 9, 12), solid.Cone(2.5, 0, 0, 4, 7).RotateY(90))
	a, b := bodyOf(t, cup()), bodyOf(t, hook)
	rng := rand.New(rand.NewPCG(2, 2))
	clashes := 0
	for range 200 {
		pose := randomPose(rng, 5)
		common := bodyOf(t, solid.Intersection(cup(), hook.Transform(pose))).Volume()
		clash, distance := fit.Clash(b.Moved(pose), a), fit.Distance(b.Moved(pose), a)
		if clash && common == 0 || !clash && common > 0.01 || (distance == 0) != (common > 0) {
			t.Errorf("at %v: Clash = %v and Distance = %g, with %g mm³ in common", pose, clash, distance, common)
		}
		if clash {
			clashes++
		}
	}
	if clashes < 40 || clashes > 160 {
		t.Errorf("%d of 200 poses clashed, which tests little", clashes)
	}
}

func TestSlideAndSweepAgreeWithSmallSteps(t *testing.T) {
	const length, steps = 24.0, 240
	obstacle, wedge := bodyOf(t, cup()), bodyOf(t, solid.Cone(2, 0.5, 0, 4, 5))
	rng := rand.New(rand.NewPCG(3, 3))
	for range 40 {
		pose := randomPose(rng, 4)
		direction := randomPose(rng, 0).Direction(solid.Vec{X: 1})
		start := wedge.Moved(pose).Shifted(direction.Scale(-length / 2))
		stop, gap := length, math.Inf(1)
		for i := steps; i >= 0; i-- {
			at := start.Shifted(direction.Scale(length * float64(i) / steps))
			if gap = min(gap, fit.Distance(at, obstacle)); fit.Clash(at, obstacle) {
				stop = length * float64(i) / steps
			}
		}
		near(t, "Slide", fit.Slide(start, direction, length, obstacle), stop, length/steps)
		near(t, "Sweep", fit.Sweep(start, direction.Scale(length), obstacle), gap, length/steps)
	}
}

func TestSlideRubsAlongWallsAndMissesNoFilm(t *testing.T) {
	down := solid.Vec{Z: -3}
	plug := bodyOf(t, solid.Extrude(solid.Rect(6, 6), 20, 30))
	near(t, "an exact plug's travel", fit.Slide(plug, down, 100, bodyOf(t, cup())), 18, 1.1*fit.Tolerance)
	film := bodyOf(t, solid.Extrude(solid.Rect(1, 1), 12, 12.05))
	near(t, "travel to a thin film", fit.Slide(plug, down, 100, bodyOf(t, cup()), film), 7.95, 1.1*fit.Tolerance)
	near(t, "free travel", fit.Slide(plug, solid.Vec{X: 1}, 100, film), 100, 0)
	near(t, "travel when swallowed", fit.Slide(film, down, 1, bodyOf(t, cube(40).Move(-20, -20, 0))), 0, 0)
}

func TestRaysAndSightLines(t *testing.T) {
	lying := bodyOf(t, cup()).Moved(solid.RotateY(90)) // its mouth faces +x
	distance, met := fit.Ray(solid.V(30, 0, 0), solid.V(-5, 0, 0), fit.Body{}, lying)
	if !met || math.Abs(distance-28) > 1e-9 {
		t.Errorf("Ray = %g, %v; want the pocket's floor at 28", distance, met)
	}
	if _, met := fit.Ray(solid.V(30, 0, 0), solid.V(1, 0, 0), lying); met {
		t.Error("a ray met what is behind it")
	}
	floor := solid.V(2, 0, 0)
	// The rim is 3 aside and 8 along, so the view ends at 30 aside and 80 along.
	if !fit.Sees(solid.V(82, 29, 0), floor, lying) || fit.Sees(solid.V(82, 31, 0), floor, lying) {
		t.Error("the floor should show from 29 aside, and not from 31")
	}
	near(t, "Depth in the wall", lying.Depth(solid.V(5, 4.5, 0)), 0.5, 1e-9)
	near(t, "Depth in the pocket", lying.Depth(solid.V(6, 1, 0)), -2, 1e-9)
}

func TestMassAndPlace(t *testing.T) {
	big := bodyOf(t, cube(10))
	small := bodyOf(t, cube(5)).Moved(solid.RotateZ(90)).Shifted(solid.V(25, 0, 0))
	near(t, "Grams", big.Grams(), 1.24, 1e-9)
	near(t, "Centre", fit.Centre(big, small).X, (1000*5+125*22.5)/1125, 1e-9)
	if low, high := fit.Bounds(big, small, fit.Body{}); low != (solid.Vec{}) || high != solid.V(25, 10, 10) {
		t.Errorf("Bounds = %v to %v, want the origin to (25, 10, 10)", low, high)
	}
	for corners := range small.Triangles() {
		if corners[0].X < 20 {
			t.Errorf("the triangle %v is not where its body is", corners)
		}
	}
}

func TestABodyCannotBeMirrored(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("Moved accepted a mirror")
		}
	}()
	bodyOf(t, cube(1)).Moved(solid.Scale(-1, 1, 1))
}

func TestSlideWithoutALimit(t *testing.T) {
	block := bodyOf(t, cube(10))
	ahead, aside := block.Shifted(solid.V(500, 0, 0)), block.Shifted(solid.V(20, 30, 0))
	near(t, "toward a block 490 away", fit.Slide(block, solid.Vec{X: 1}, math.Inf(1), aside, ahead), 490, 2*fit.Tolerance)
	if got := fit.Slide(block, solid.Vec{X: -1}, math.Inf(1), aside, ahead); !math.IsInf(got, 1) {
		t.Errorf("with nothing in the way it went %g, want infinity", got)
	}
}

func TestAMisspeltPartIsNoEmptyBody(t *testing.T) {
	set := fit.Set{Bodies: map[string]fit.Body{"cube": bodyOf(t, cube(1))}}
	if _, high := fit.Bounds(set.Body("cube")); high != solid.V(1, 1, 1) {
		t.Errorf("the cube reaches %v", high)
	}
	defer func() {
		if recover() == nil {
			t.Error("Body accepted a name that no part has")
		}
	}()
	set.Body("cub")
}
