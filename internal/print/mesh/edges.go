package mesh

import (
	"cmp"
	"iter"
	"slices"
)

// A Side is one triangle's use of an edge: from corner Corner to the next.
type Side struct {
	Triangle int32
	Corner   int8
}

// Ends returns the vertices that a side runs from and to.
func (m *Mesh) Ends(s Side) (from, to int32) {
	t := &m.Triangles[s.Triangle]
	return t[s.Corner], t[(s.Corner+1)%3]
}

// Edges yields each edge as the sides that lie along it: two, in a watertight
// mesh. It leaves out triangles that name a vertex twice. The slice is reused.
func (m *Mesh) Edges() iter.Seq[[]Side] {
	return func(yield func([]Side) bool) {
		sides, starts := m.sidesByLowerEnd()
		upperEnd := func(s Side) int32 { return max(m.Ends(s)) }
		for v := range m.Vertices {
			fan := sides[starts[v]:starts[v+1]]
			slices.SortFunc(fan, func(a, b Side) int { return cmp.Compare(upperEnd(a), upperEnd(b)) })
			for len(fan) > 0 {
				n := 1
				for n < len(fan) && upperEnd(fan[n]) == upperEnd(fan[0]) {
					n++
				}
				if !yield(fan[:n]) {
					return
				}
				fan = fan[n:]
			}
		}
	}
}

// sidesByLowerEnd is a counting sort: the sides whose lower-numbered end is v
// are sides[starts[v]:starts[v+1]].
func (m *Mesh) sidesByLowerEnd() (sides []Side, starts []int32) {
	starts = make([]int32, len(m.Vertices)+2)
	for s := range m.sides {
		starts[min(m.Ends(s))+2]++
	}
	for v := 2; v < len(starts); v++ {
		starts[v] += starts[v-1]
	}
	sides = make([]Side, starts[len(starts)-1])
	for s := range m.sides {
		next := &starts[min(m.Ends(s))+1]
		sides[*next] = s
		*next++
	}
	return sides, starts
}

func (m *Mesh) sides(yield func(Side) bool) {
	for i, t := range m.Triangles {
		if repeatsVertex(t) {
			continue
		}
		for corner := range int8(3) {
			if !yield(Side{int32(i), corner}) {
				return
			}
		}
	}
}

func repeatsVertex(t [3]int32) bool {
	return t[0] == t[1] || t[1] == t[2] || t[2] == t[0]
}

// Patches groups the triangles for which keep is true into sets that are
// connected through edges, in the order of their first triangles.
func (m *Mesh) Patches(keep func(triangle int) bool) [][]int {
	sets := newDisjointSets(len(m.Triangles))
	for edge := range m.Edges() {
		first := int32(-1)
		for _, side := range edge {
			switch {
			case !keep(int(side.Triangle)):
			case first < 0:
				first = side.Triangle
			default:
				sets.merge(first, side.Triangle)
			}
		}
	}
	var patches [][]int
	patchOf := map[int32]int{}
	for i := range m.Triangles {
		if !keep(i) {
			continue
		}
		root := sets.find(int32(i))
		if _, known := patchOf[root]; !known {
			patchOf[root] = len(patches)
			patches = append(patches, nil)
		}
		patches[patchOf[root]] = append(patches[patchOf[root]], i)
	}
	return patches
}

// disjointSets holds each element's parent in a union-find forest.
type disjointSets []int32

func newDisjointSets(n int) disjointSets {
	sets := make(disjointSets, n)
	for i := range sets {
		sets[i] = int32(i)
	}
	return sets
}

func (d disjointSets) find(i int32) int32 {
	for d[i] != i {
		d[i] = d[d[i]]
		i = d[i]
	}
	return i
}

func (d disjointSets) merge(a, b int32) {
	a, b = d.find(a), d.find(b)
	d[max(a, b)] = min(a, b)
}
