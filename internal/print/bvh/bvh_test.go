package bvh

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/meshtest"
)

func randomVec(rng *rand.Rand, size float64) r3.Vec {
	return r3.Vec{X: size * rng.NormFloat64(), Y: size * rng.NormFloat64(), Z: size * rng.NormFloat64()}
}

// confetti is loose triangles of very different sizes.
func confetti(rng *rand.Rand, count int) *mesh.Mesh {
	var w mesh.Welder
	for range count {
		at, size := randomVec(rng, 4), 2*math.Pow(rng.Float64(), 3)+0.05
		w.Add(r3.Triangle{at, r3.Add(at, randomVec(rng, size)), r3.Add(at, randomVec(rng, 0.4))})
	}
	return w.Mesh()
}

func randomPose(rng *rand.Rand) mesh.Transform {
	turn, shift := r3.NewRotation(7*rng.Float64(), randomVec(rng, 1)).Mat(), randomVec(rng, 4)
	pose := mesh.Translation(shift)
	for i := range 3 {
		for j := range 3 {
			pose[i][j] = turn.At(i, j)
		}
	}
	return pose
}

// crossing finds where a line meets a triangle by way of its plane, as Ray does not.
func crossing(origin, direction r3.Vec, t r3.Triangle) (float64, bool) {
	normal := t.Normal()
	distance := r3.Dot(r3.Sub(t[0], origin), normal) / r3.Dot(direction, normal)
	p := r3.Add(origin, r3.Scale(distance, direction))
	for i := range 3 {
		if r3.Dot(r3.Cross(r3.Sub(t[(i+1)%3], t[i]), r3.Sub(p, t[i])), normal) < 0 {
			return 0, false
		}
	}
	return distance, distance >= 0
}

func TestRayFindsTheNearestOfAllTriangles(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	m := confetti(rng, 400)
	tree, hits := New(m), 0
	for range 2000 {
		origin, direction, limit := randomVec(rng, 4), randomVec(rng, 1), 8*rng.Float64()
		want := Hit{Distance: limit, Triangle: -1}
		for i := range m.Triangles {
			if distance, ok := crossing(origin, direction, m.Triangle(i)); ok && distance < want.Distance {
				want = Hit{distance, i, r3.Dot(direction, m.AreaVector(i)) > 0}
			}
		}
		got, ok := tree.Ray(origin, direction, limit)
		if got.Triangle != want.Triangle || got.Leaving != want.Leaving || math.Abs(got.Distance-want.Distance) > 1e-9 {
			t.Fatalf("ray from %v along %v: got %+v, want %+v", origin, direction, got, want)
		}
		if ok {
			hits++
		}
	}
	if hits < 50 {
		t.Errorf("only %d rays hit, which tests little", hits)
	}
}

func TestNoRaySlipsThroughAnEdgeOrCorner(t *testing.T) {
	cube := meshtest.Cube(2)
	tree, centre := New(cube), r3.Vec{X: 1, Y: 1, Z: 1}
	for _, a := range cube.Vertices {
		for _, b := range cube.Vertices {
			direction := r3.Sub(r3.Scale(0.5, r3.Add(a, b)), centre)
			if hit, ok := tree.Ray(centre, direction, math.Inf(1)); direction != (r3.Vec{}) && (!ok || math.Abs(hit.Distance-1) > 1e-9) {
				t.Errorf("along %v: got %+v, want a hit at 1", direction, hit)
			}
		}
	}
}

func TestContainsAndNearestOnAHollowBox(t *testing.T) {
	tree := New(mesh.Join(meshtest.Box(-3, -3, -3, 3, 3, 3), meshtest.InsideOut(meshtest.Box(-1, -1, -1, 1, 1, 1))))
	signed := func(p r3.Vec, half float64) float64 {
		d := r3.Sub(abs(p), r3.Vec{X: half, Y: half, Z: half})
		return math.Hypot(math.Hypot(max(d.X, 0), max(d.Y, 0)), max(d.Z, 0)) + min(0, max(d.X, d.Y, d.Z))
	}
	rng := rand.New(rand.NewPCG(2, 2))
	for range 2000 {
		p := randomVec(rng, 2)
		outer, inner := signed(p, 3), signed(p, 1)
		if got, want := tree.Contains(p), outer < 0 && inner > 0; got != want {
			t.Fatalf("Contains(%v) = %v, want %v", p, got, want)
		}
		if got, want := tree.Nearest(p), min(math.Abs(outer), math.Abs(inner)); math.Abs(got-want) > 1e-9 {
			t.Fatalf("Nearest(%v) = %g, want %g", p, got, want)
		}
	}
}

func TestHierarchyAgreesWithEveryPair(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	touched, apart := 0, 0
	for trial := range 200 {
		fixed, moving, pose := confetti(rng, 40), confetti(rng, 25), randomPose(rng)
		move := r3.Scale(float64(trial%2), randomVec(rng, 3))
		placed := moving.Transformed(pose)
		wantFirst, wantGap := math.Inf(1), math.Inf(1)
		for i := range fixed.Triangles {
			for j := range placed.Triangles {
				a, b := fixed.Triangle(i), placed.Triangle(j)
				if from, ok := meet(&a, &b, move); ok {
					wantFirst = min(wantFirst, from)
				}
				wantGap = min(wantGap, sweptGap(&a, &b, move, math.MaxFloat32))
			}
		}
		first, touch := New(fixed).Cast(New(moving), pose, move)
		if touch != (wantFirst <= 1) || touch && math.Abs(first-wantFirst) > 1e-9 {
			t.Fatalf("trial %d: Cast = %g, %v; want %g", trial, first, touch, wantFirst)
		}
		if gap := New(fixed).Gap(New(moving), pose, move, math.Inf(1)); math.Abs(gap-wantGap) > 1e-8 {
			t.Fatalf("trial %d: Gap = %g, want %g", trial, gap, wantGap)
		}
		if touch {
			touched++
		} else {
			apart++
		}
	}
	if touched < 15 || apart < 15 {
		t.Errorf("%d trials touched and %d did not, which tests little", touched, apart)
	}
}

// searchedGap finds the distance from a to the prism that b sweeps, knowing no
// geometry: it walks a point through the hull of their differences, toward the
// origin. The true distance lies between its two results.
func searchedGap(a, b r3.Triangle, move r3.Vec) (atLeast, atMost float64) {
	var differences []r3.Vec
	for _, p := range a {
		for _, q := range b {
			differences = append(differences, r3.Sub(q, p), r3.Sub(r3.Add(q, move), p))
		}
	}
	point := differences[0]
	for range 3000 {
		best := differences[0]
		for _, d := range differences {
			if r3.Dot(d, point) < r3.Dot(best, point) {
				best = d
			}
		}
		toward := r3.Sub(best, point)
		if r3.Norm2(toward) == 0 || r3.Norm2(point) == 0 {
			return r3.Norm(point), r3.Norm(point)
		}
		atLeast = max(atLeast, r3.Dot(best, r3.Unit(point)))
		point = r3.Add(point, r3.Scale(max(0, min(1, -r3.Dot(point, toward)/r3.Norm2(toward))), toward))
	}
	return atLeast, r3.Norm(point)
}

func TestTrianglesAgreeWithABlindSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for trial := range 900 {
		// Two trials in three are on a grid, for parallel edges and shared planes.
		vec := func() r3.Vec {
			v := randomVec(rng, 1.5)
			if trial%3 > 0 {
				v = r3.Vec{X: math.Round(v.X), Y: math.Round(v.Y), Z: math.Round(v.Z) * float64(trial%3-1)}
			}
			return v
		}
		a, b, move := r3.Triangle{vec(), vec(), vec()}, r3.Triangle{vec(), vec(), vec()}, r3.Scale(float64(trial%2), vec())
		if r3.Norm(a.Normal()) == 0 || r3.Norm(b.Normal()) == 0 {
			continue
		}
		atLeast, atMost := searchedGap(a, b, move)
		if gap := sweptGap(&a, &b, move, 100); gap < atLeast-1e-9 || gap > atMost+1e-9 {
			t.Fatalf("%v and %v moving %v: gap %g, want %g to %g", a, b, move, gap, atLeast, atMost)
		}
		if first, touch := meet(&a, &b, move); touch && first > 0.01 {
			arrived, _ := searchedGap(a, b, r3.Scale(first, move))
			if before := sweptGap(&a, &b, r3.Scale(first-0.01, move), 100); arrived > 1e-9 || before == 0 {
				t.Fatalf("%v and %v moving %v touch at %g, but are %g apart then and %g just before", a, b, move, first, arrived, before)
			}
		}
	}
}

func TestAnEmptyTreeMeetsNothing(t *testing.T) {
	empty, cube := New(&mesh.Mesh{}), New(meshtest.Cube(1))
	_, hit := empty.Ray(r3.Vec{}, r3.Vec{X: 1}, 1)
	_, touch := cube.Cast(empty, mesh.Identity(), r3.Vec{})
	if hit || touch || empty.Contains(r3.Vec{}) || empty.Gap(cube, mesh.Identity(), r3.Vec{}, 5) != 5 || !math.IsInf(empty.Nearest(r3.Vec{}), 1) {
		t.Error("an empty tree met something")
	}
}
