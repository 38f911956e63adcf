package csg

import (
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// grains are the sizes, in millimetres, below which detail is collapsed, in the
// order they are tried. A 32-bit float steps by at most 0.000015 within
// grainReach of the origin, and the grains grow for shapes that go further.
var grains = []float64{1e-4, 3e-4, 3e-5, 1e-3}

const grainReach = 256

// round returns the shell as triangles with 32-bit corners. Detail that is just
// about the size of the grain can tangle as it collapses, so the result is
// checked, and another grain is tried if it fails.
func (s shell) round(ctx context.Context) (*mesh.Mesh, error) {
	bounds := mesh.NoBounds()
	for _, v := range s.vertices {
		bounds = mesh.Extend(bounds, v.At)
	}
	var pinched *mesh.Mesh
	var failure error
	for _, grain := range grains {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		m, err := s.collapsed(grain * max(1, reach(bounds)/grainReach)).triangulate()
		if err != nil {
			failure = err
			continue
		}
		switch sound := m.Soundness(); {
		case sound.Open.Count+sound.Miswound.Count+sound.Degenerate.Count > 0:
			failure = sound.Err()
		case sound.Crowded.Count == 0:
			return m, nil
		case pinched == nil:
			pinched = m
		}
	}
	if pinched != nil { // It touches itself at every grain, so that is its shape.
		return pinched, nil
	}
	return nil, fmt.Errorf("the shape has detail too fine for 32-bit coordinates: %w", failure)
}

// collapsed returns a copy of s in which no vertex is within grain of another
// vertex or of an edge.
func (s shell) collapsed(grain float64) shell {
	s.faces = slices.Clone(s.faces)
	for i := range s.faces {
		s.faces[i].edges = slices.Clone(s.faces[i].edges)
	}
	s.weld(2 * grain)
	near := func(_ *face, e edge, v int32) (float64, bool) { return s.nearlyOn(e, v, grain) }
	// A split bends an edge, which may bring it near another vertex.
	const maxPasses = 8
	for range maxPasses {
		s.dissolve(grain)
		if !s.split(grain, near) {
			break
		}
	}
	return s
}

func (s shell) ownNames() []int32 {
	names := make([]int32, len(s.vertices))
	for v := range names {
		names[v] = int32(v)
	}
	return names
}

// weld moves each vertex onto the first one within that distance that has not
// itself moved.
func (s shell) weld(within float64) {
	names, used := s.ownNames(), s.used()
	for i, v := range used {
		if names[v] != v {
			continue
		}
		for _, w := range used[i+1:] {
			gap := r3.Sub(s.at(w), s.at(v))
			if gap.X > within {
				break
			}
			if names[w] == w && r3.Norm2(gap) < within*within {
				names[w] = v
			}
		}
	}
	s.rename(names)
}

// nearlyOn reports whether v is that close to the inside of e, and how far along.
func (s shell) nearlyOn(e edge, v int32, within float64) (along float64, on bool) {
	low, high := e.ends()
	span, offset := r3.Sub(s.at(high), s.at(low)), r3.Sub(s.at(v), s.at(low))
	along = r3.Dot(offset, span) / r3.Norm2(span)
	return along, along > 0 && along < 1 && r3.Norm2(r3.Sub(offset, r3.Scale(along, span))) < within*within
}

// dissolve removes the vertices that only interrupt a straight edge, which are
// what is left of collapsed slivers.
func (s shell) dissolve(within float64) {
	type links struct {
		count int
		to    [2]int32
	}
	neighbours := make([]links, len(s.vertices))
	for _, f := range s.faces {
		for _, e := range f.edges {
			n := &neighbours[e.from]
			n.to[n.count%2] = e.to
			n.count++
		}
	}
	names := s.ownNames()
	for _, v := range s.used() {
		a, b := neighbours[v].to[0], neighbours[v].to[1]
		if _, on := s.nearlyOn(edge{from: a, to: b}, v, within); neighbours[v].count != 2 || !on {
			continue
		}
		names[v] = a
		for _, link := range [2][2]int32{{a, b}, {b, a}} {
			if i := slices.Index(neighbours[link[0]].to[:], v); i >= 0 {
				neighbours[link[0]].to[i] = link[1]
			}
		}
	}
	for v := range names {
		for names[v] != names[names[v]] {
			names[v] = names[names[v]]
		}
	}
	s.rename(names)
}

// single rounds to a 32-bit float. Near zero those are fine enough to show the
// grid, so it first rounds to a nanometre: the bed is at 0, not at 1e-10.
func single(x float64) float64 {
	const steps = 1 << 20
	return float64(float32(float64(int64(math.Round(x*steps))) / steps))
}
