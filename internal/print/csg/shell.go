package csg

import (
	"cmp"
	"slices"
	"sort"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/csg/exact"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// shell is a surface as flat faces, each known only by the edges round it.
//
// It is closed when every edge is used equally often in both directions. That
// stays true if a vertex is renamed or an edge is split, so long as it happens
// in every face, and these are the only changes that rounding makes.
type shell struct {
	vertices []*vertex // distinct, and in the order of exact.Compare
	faces    []face
}

// face is all of the surface that lies in one plane and faces one way.
type face struct {
	plane *plane
	edges []edge // with the face on their left, seen from outside
}

type edge struct {
	from, to int32
	plane    *exact.Plane // crosses the face along the edge, until rounding
}

func (e edge) ends() (low, high int32) { return min(e.from, e.to), max(e.from, e.to) }

// key is the same for an edge and its reverse.
func (e edge) key() int64 {
	low, high := e.ends()
	return int64(low)<<32 | int64(high)
}

func (s shell) at(v int32) r3.Vec { return s.vertices[v].At }

// used returns, in order, the vertices that some edge starts from.
func (s shell) used() []int32 {
	var used []int32
	for _, f := range s.faces {
		for _, e := range f.edges {
			used = append(used, e.from)
		}
	}
	slices.Sort(used)
	return slices.Compact(used)
}

// cancel drops edges of no length, and pairs that run opposite ways: the seam
// between two fragments, or the two sides of a sliver.
func (f *face) cancel() {
	slices.SortFunc(f.edges, func(a, b edge) int { return cmp.Compare(a.key(), b.key()) })
	kept := f.edges[:0]
	for _, e := range f.edges {
		if last := len(kept) - 1; last >= 0 && kept[last].from == e.to && kept[last].to == e.from {
			kept = kept[:last]
		} else if e.from != e.to {
			kept = append(kept, e)
		}
	}
	f.edges = kept
}

// rename replaces each vertex v by names[v].
func (s shell) rename(names []int32) {
	for i := range s.faces {
		f, changed := &s.faces[i], false
		for j, e := range f.edges {
			f.edges[j].from, f.edges[j].to = names[e.from], names[e.to]
			changed = changed || f.edges[j] != e
		}
		if changed {
			f.cancel()
		}
	}
}

// An edgeTest reports whether vertex v is part of the way along edge e of face
// f, and if so gives a number that grows from the edge's low end to its high.
type edgeTest func(f *face, e edge, v int32) (along float64, on bool)

// split breaks every edge at the vertices that pass the test, none of which is
// further from it than within. It reports whether there were any.
func (s shell) split(within float64, test edgeTest) (changed bool) {
	type stop struct {
		vertex int32
		along  float64
	}
	used := s.used()
	places := make([]r3.Vec, len(used))
	for i, v := range used {
		places[i] = s.at(v)
	}
	var stops []stop
	for i := range s.faces {
		f := &s.faces[i]
		count := len(f.edges)
		for j, e := range f.edges {
			stops = stops[:0]
			box := widen(mesh.Extend(r3.Box{Min: s.at(e.from), Max: s.at(e.from)}, s.at(e.to)), within)
			first := sort.Search(len(places), func(k int) bool { return places[k].X >= box.Min.X })
			for k := first; k < len(places) && places[k].X <= box.Max.X; k++ {
				p, v := &places[k], used[k]
				if p.Y < box.Min.Y || p.Y > box.Max.Y || p.Z < box.Min.Z || p.Z > box.Max.Z || v == e.from || v == e.to {
					continue
				}
				if along, on := test(f, e, v); on {
					stops = append(stops, stop{v, along})
				}
			}
			slices.SortStableFunc(stops, func(a, b stop) int { return cmp.Compare(a.along, b.along) })
			if e.from > e.to {
				slices.Reverse(stops)
			}
			for _, stop := range stops {
				f.edges = append(f.edges, edge{f.edges[j].from, stop.vertex, e.plane})
				f.edges[j].from = stop.vertex
			}
		}
		if len(f.edges) > count {
			f.cancel()
			changed = true
		}
	}
	return changed
}
