package csg

import (
	"cmp"
	"context"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// region is a convex cell, or a boolean of other regions. Every boolean has one
// form, the points that meet all its conditions or else the points that do not:
//
//	intersection    inside a, inside b
//	difference      inside a, outside b
//	union           not (outside a, outside b)
type region struct {
	box r3.Box

	planes []*plane // a cell lies behind all of these
	faces  []*polygon

	conditions []condition
	negated    bool
}

type condition struct {
	*region
	inside bool
}

// union groups many parts into a tree of neighbours, so that a polygon passes
// most of them by with a few box tests. It reorders parts.
func union(parts ...*region) *region {
	if len(parts) == 1 {
		return parts[0]
	}
	r := &region{box: mesh.NoBounds(), negated: true}
	for _, part := range parts {
		r.box = mesh.Around(r.box, part.box)
	}
	if len(parts) > 8 {
		axis := longestAxis(r.box)
		slices.SortStableFunc(parts, func(a, b *region) int {
			return cmp.Compare(r3.Dot(a.box.Center(), axis), r3.Dot(b.box.Center(), axis))
		})
		parts = []*region{union(parts[:len(parts)/2]...), union(parts[len(parts)/2:]...)}
	}
	for _, part := range parts {
		r.conditions = append(r.conditions, condition{part, false})
	}
	return r
}

func difference(whole *region, cuts ...*region) *region {
	if len(cuts) == 0 {
		return whole
	}
	return &region{box: whole.box, conditions: []condition{{whole, true}, {union(cuts...), false}}}
}

func intersection(parts ...*region) *region {
	r := &region{box: parts[0].box}
	for _, part := range parts {
		r.conditions = append(r.conditions, condition{part, true})
	}
	return r
}

// surface returns the boundary of r as polygons that face outward and do not
// overlap. It uses up the cells' faces, so it can be called only once. It stops
// short if ctx ends.
func (r *region) surface(ctx context.Context) []*polygon {
	all := r.faces
	for i, own := range r.conditions {
		polygons := own.surface(ctx)
		if !own.inside {
			turnOver(polygons)
		}
		// Each polygon now has its own condition met behind it and broken in
		// front. It is on the boundary where the others are met behind it too.
		// If one of those is also broken in front, both have a face there, and
		// the earlier keeps it.
		for j, other := range r.conditions {
			if j != i && (other.inside || overlap(&own.box, &other.box)) && ctx.Err() == nil {
				polygons = other.keep(polygons, j < i)
			}
		}
		if r.negated {
			turnOver(polygons)
		}
		all = append(all, polygons...)
	}
	return all
}

func turnOver(polygons []*polygon) {
	for _, p := range polygons {
		p.plane = p.plane.opposite
	}
}

// keep returns the parts of the polygons that have c met just behind them and,
// if bothSides, just in front as well.
func (c condition) keep(polygons []*polygon, bothSides bool) []*polygon {
	var behind, before probe
	before.inFront = true
	kept := make([]*polygon, 0, len(polygons))
	var met, broken []*polygon
	for _, p := range polygons {
		behind.grazed = false
		met, broken = behind.test(c, p, met[:0], broken[:0])
		if !bothSides || !behind.grazed {
			kept = append(kept, met...)
			continue
		}
		for _, part := range met {
			kept, broken = before.test(c, part, kept, broken)
		}
	}
	return kept
}

// probe sorts polygons by what lies an infinitesimal step to one side of them.
// That step is all it takes to handle coplanar faces.
type probe struct {
	inFront bool
	grazed  bool     // whether the side has made any difference
	knives  []*plane // scratch for splitByCell
}

// test appends the parts of p where c is met, and the parts where it is broken.
func (pr *probe) test(c condition, p *polygon, met, broken []*polygon) (_, _ []*polygon) {
	if c.inside {
		return pr.split(c.region, p, met, broken)
	}
	broken, met = pr.split(c.region, p, broken, met)
	return met, broken
}

// split appends the parts of p that are in r, and the parts that are out.
func (pr *probe) split(r *region, p *polygon, in, out []*polygon) (_, _ []*polygon) {
	switch {
	case !overlap(&r.box, &p.box):
		return in, append(out, p)
	case r.planes != nil:
		return pr.splitByCell(r, p, in, out)
	case r.negated:
		out, in = pr.splitByConditions(r.conditions, p, out, in)
		return in, out
	}
	return pr.splitByConditions(r.conditions, p, in, out)
}

func (pr *probe) splitByConditions(conditions []condition, p *polygon, met, broken []*polygon) (_, _ []*polygon) {
	// The parts that have met every condition so far wait at the end of met.
	firstMet, firstBroken := len(met), len(broken)
	met = append(met, p)
	for _, c := range conditions {
		if !c.inside && !overlap(&c.box, &p.box) {
			continue
		}
		waiting := len(met)
		for i := firstMet; i < waiting; i++ {
			met, broken = pr.test(c, met[i], met, broken)
		}
		if met = slices.Delete(met, firstMet, waiting); len(met) == firstMet {
			return met, append(broken[:firstBroken], p) // whole, not in pieces
		}
	}
	return met, broken
}

func (pr *probe) splitByCell(cell *region, p *polygon, in, out []*polygon) (_, _ []*polygon) {
	pr.knives = pr.knives[:0]
	for _, knife := range cell.planes {
		if knife == p.plane || knife == p.plane.opposite {
			pr.grazed = true
			if pr.inFront == (knife == p.plane) {
				return in, append(out, p)
			}
			continue
		}
		front, back := reaches(p.corners, knife)
		if !back {
			return in, append(out, p)
		}
		if front {
			pr.knives = append(pr.knives, knife)
		}
	}
	if len(pr.knives) == 0 {
		return append(in, p), out
	}

	firstOut, rest := len(out), p.corners
	for _, knife := range pr.knives {
		front, back := reaches(rest, knife)
		if !back {
			return in, append(out[:firstOut], p) // a near miss: whole, not in pieces
		}
		if front {
			var offcut []corner
			offcut, rest = cut(p.plane, rest, knife, make([]corner, 0, 5), make([]corner, 0, len(rest)+1))
			out = append(out, newPolygon(p.plane, offcut))
		}
	}
	return append(in, newPolygon(p.plane, rest)), out
}
