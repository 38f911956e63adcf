package printability

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/bvh"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/verdict"
)

// ceilings is what was found of the flat faces that look down.
type ceilings struct {
	// span is the longest bridge.
	span   float64
	spanAt r3.Vec
	// unheld is true if some point lies on no bridge and is more than a ledge.
	unheld   bool
	unheldAt r3.Vec
}

func (p *part) isCeiling(i int) bool {
	// Within about two degrees of level, rounding aside.
	return p.AreaVector(i).Z < -0.9994*p.area(i) && !p.onBed(i)
}

// ceilings measures bridges in plan. The span at a point of a ceiling is the
// shortest straight line through it that ends on a wall both ways.
func (p *part) ceilings() ceilings {
	const budget = 20_000
	patches := p.Patches(p.isCeiling)
	density := newDensity(p, slices.Concat(patches...), 0.5, budget)
	var found ceilings
	for i, rim := range p.rims(patches) {
		if p.areaOf(patches[i]) < speck {
			continue
		}
		fence := newFence(rim)
		for triangle, point := range density.samples(patches[i]) {
			span := fence.span(point, found.span)
			switch {
			case span <= found.span, p.normals[triangle] == r3.Vec{}, fence.nearWall(point):
			case math.IsInf(span, 1):
				found.unheld, found.unheldAt = true, point
			default:
				found.span, found.spanAt = span, point
			}
		}
	}
	return found
}

func (c ceilings) bridgeSpan() verdict.Check {
	detail := "there are no bridges"
	if c.span > 0 {
		detail = fmt.Sprintf("the longest bridge spans %.1f mm, at %s; the limit is %d", c.span, mesh.Place(c.spanAt), maxBridge)
	}
	return verdict.AtMost("bridge-span", round(c.span, 0.1), maxBridge, "mm", detail)
}

// A rimEdge bounds a ceiling. It is held if a wall comes up to it from below.
type rimEdge struct {
	from, to r3.Vec
	held     bool
}

// rims returns the edges around each patch.
func (p *part) rims(patches [][]int) [][]rimEdge {
	patchOf := map[int32]int{}
	for i, patch := range patches {
		for _, triangle := range patch {
			patchOf[int32(triangle)] = i
		}
	}
	rims := make([][]rimEdge, len(patches))
	for edge := range p.Edges() {
		inner, outer := edge[0], edge[len(edge)-1]
		if !p.isCeiling(int(inner.Triangle)) {
			inner, outer = outer, inner
		}
		patch, isCeiling := patchOf[inner.Triangle]
		if !isCeiling || p.isCeiling(int(outer.Triangle)) {
			continue
		}
		from, to := p.Ends(inner)
		beyond := p.Triangle(int(outer.Triangle))[(outer.Corner+2)%3]
		// A sliver of the ceiling itself may have lost its normal, and counts as a wall.
		held := beyond.Z < min(p.Vertices[from].Z, p.Vertices[to].Z)+rounding
		rims[patch] = append(rims[patch], rimEdge{p.Vertices[from], p.Vertices[to], held})
	}
	return rims
}

// A fence stands a triangle on each edge of a rim, across z = 0, so that rays
// in that plane find the edges.
type fence struct {
	rim        []rimEdge
	all, walls *bvh.Tree
	directions []r3.Vec
}

func newFence(rim []rimEdge) *fence {
	along := func(e rimEdge) r3.Vec { return inPlan(r3.Sub(e.to, e.from)) }
	slices.SortStableFunc(rim, func(a, b rimEdge) int { return cmp.Compare(r3.Norm2(along(b)), r3.Norm2(along(a))) })
	f := &fence{rim: rim}
	var all, walls mesh.Welder
	for i, e := range rim {
		from, to := inPlan(e.from), inPlan(e.to)
		// Each post passes through one end of the edge, and the tip is at the other.
		panel := r3.Triangle{r3.Add(from, r3.Vec{Z: -1}), r3.Add(from, r3.Vec{Z: 1}), to}
		all.Add(panel)
		if e.held {
			walls.Add(panel)
		}
		// A narrow bridge can be crossed only along or square to its long edges.
		if i < 4 && r3.Norm2(along(e)) > 0 {
			d := r3.Unit(along(e))
			f.directions = append(f.directions, d, r3.Vec{X: -d.Y, Y: d.X})
		}
	}
	for degrees := 0.0; degrees < 180; degrees += 5 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		f.directions = append(f.directions, r3.Vec{X: cos, Y: sin})
	}
	f.all, f.walls = bvh.New(all.Mesh()), bvh.New(walls.Mesh())
	return f
}

// span returns the shortest bridge through a point, or infinity. It settles
// for the first that is no longer than enough.
func (f *fence) span(point r3.Vec, enough float64) float64 {
	shortest := math.Inf(1)
	toWall := func(direction r3.Vec) float64 {
		if hit, ok := f.all.Ray(inPlan(point), direction, shortest); ok && f.rim[hit.Triangle].held {
			return hit.Distance
		}
		return math.Inf(1)
	}
	for _, d := range f.directions {
		if shortest = min(shortest, toWall(d)+toWall(r3.Scale(-1, d))); shortest <= enough {
			break
		}
	}
	return shortest
}

func (f *fence) nearWall(point r3.Vec) bool {
	return f.walls.Nearest(inPlan(point)) <= maxLedge+rounding
}

func inPlan(p r3.Vec) r3.Vec {
	return r3.Vec{X: p.X, Y: p.Y}
}
