package csg

import (
	"cmp"
	"slices"

	"github.com/foxfire-games/foxfire/internal/print/csg/exact"
)

// merge joins the fragments of a surface into a closed shell: one face to a
// plane, no trace of the cuts inside it, and no vertex in the middle of an edge.
func merge(fragments []*polygon) shell {
	s := shell{vertices: number(fragments)}
	faceOf := map[*plane]int{}
	var pieces []int
	for _, p := range fragments {
		i, seen := faceOf[p.plane]
		if !seen {
			i, faceOf[p.plane] = len(s.faces), len(s.faces)
			s.faces, pieces = append(s.faces, face{plane: p.plane}), append(pieces, 0)
		}
		pieces[i]++
		for k, c := range p.corners {
			e := edge{c.index, p.corners[(k+1)%len(p.corners)].index, c.edge}
			if p.plane.reversed {
				e.from, e.to = e.to, e.from
			}
			s.faces[i].edges = append(s.faces[i].edges, e)
		}
	}
	for i := range s.faces {
		if pieces[i] > 1 {
			s.faces[i].cancel()
			shell{s.vertices, s.faces[i : i+1]}.split(boxSlack, s.exactlyOn)
			s.straighten(&s.faces[i])
		}
	}
	s.split(boxSlack, s.exactlyOn)
	return s
}

// number returns the distinct corners of the polygons in order, and gives every
// corner its index among them.
func number(polygons []*polygon) []*vertex {
	const listed = -1
	var all []*vertex
	for _, p := range polygons {
		for _, c := range p.corners {
			if c.index != listed {
				c.index = listed
				all = append(all, c.vertex)
			}
		}
	}
	slices.SortFunc(all, func(a, b *vertex) int { return exact.Compare(&a.Point, &b.Point) })
	distinct := all[:0]
	for _, v := range all {
		if len(distinct) == 0 || exact.Compare(&distinct[len(distinct)-1].Point, &v.Point) != 0 {
			distinct = append(distinct, v)
		}
		v.index = int32(len(distinct) - 1)
	}
	return distinct
}

// exactlyOn is an edgeTest. Vertices are numbered in order along any line.
func (s shell) exactlyOn(f *face, e edge, v int32) (float64, bool) {
	low, high := e.ends()
	point := &s.vertices[v].Point
	return float64(v), low < v && v < high && e.plane.Side(point) == 0 && f.plane.Side(point) == 0
}

// straighten joins the edges of f that follow one another along a line.
func (s shell) straighten(f *face) {
	slices.SortFunc(f.edges, func(a, b edge) int { return cmp.Compare(a.from, b.from) })
	for i := range f.edges {
		for e := &f.edges[i]; e.from != e.to; {
			j, found := slices.BinarySearchFunc(f.edges, e.to, func(e edge, v int32) int { return cmp.Compare(e.from, v) })
			if !found {
				break
			}
			next := &f.edges[j]
			forks := j+1 < len(f.edges) && f.edges[j+1].from == e.to
			if forks || e.plane.Side(&s.vertices[next.to].Point) != 0 {
				break
			}
			e.to, next.to = next.to, next.from // leaves next with no length
		}
	}
	f.cancel()
}
