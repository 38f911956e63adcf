package cdt

import "github.com/foxfire-games/foxfire/internal/print/csg/exact"

// triangulation covers its last three points' triangle with smaller ones.
type triangulation struct {
	points   []exact.Flat
	sides    []side          // three to a triangle, anticlockwise
	leaving  []int           // for each point, a side that starts there
	walls    map[[2]int]bool // edges that must stay
	suspects []int           // sides that may not be Delaunay
}

type side struct {
	from int // a point
	twin int // the same edge in the triangle across it, or none
}

const none = -1

func next(s int) int     { return s - s%3 + (s+1)%3 }
func previous(s int) int { return s - s%3 + (s+2)%3 }

// apex returns the corner opposite side s.
func (t *triangulation) apex(s int) int { return t.sides[previous(s)].from }

func (t *triangulation) turn(a, b, c int) int64 {
	return exact.Turn(t.points[a], t.points[b], t.points[c])
}

func (t *triangulation) isWall(a, b int) bool { return t.walls[[2]int{a, b}] || t.walls[[2]int{b, a}] }

// set writes the triangle whose sides start at index first.
func (t *triangulation) set(first int, a, b, c side) {
	for i, s := range [3]side{a, b, c} {
		t.sides[first+i] = s
		t.leaving[s.from] = first + i
		if s.twin != none {
			t.sides[s.twin].twin = first + i
		}
	}
}

// find returns the side from a to b, which must exist and not be outermost.
func (t *triangulation) find(a, b int) int {
	if a >= len(t.points)-3 { // There is no way round an enclosing point.
		return t.sides[t.find(b, a)].twin
	}
	s := t.leaving[a]
	for t.sides[next(s)].from != b {
		s = t.sides[previous(s)].twin
	}
	return s
}

// flip swaps side s for the other diagonal of its two triangles.
func (t *triangulation) flip(s int) {
	twin := t.sides[s].twin
	bc, ca, ad, db := t.sides[next(s)], t.sides[previous(s)], t.sides[next(twin)], t.sides[previous(twin)]
	first, second := s-s%3, twin-twin%3
	t.set(first, ca, ad, side{db.from, second + 2})
	t.set(second, db, bc, side{ca.from, first + 2})
	t.suspects = append(t.suspects, first, first+1, first+2, second, second+1)
}

// relax flips edges until all but the walls are Delaunay.
func (t *triangulation) relax() {
	for len(t.suspects) > 0 {
		s := t.suspects[len(t.suspects)-1]
		t.suspects = t.suspects[:len(t.suspects)-1]
		a, b, twin := t.sides[s].from, t.sides[next(s)].from, t.sides[s].twin
		if twin != none && exact.InCircle(t.points[a], t.points[b], t.points[t.apex(s)], t.points[t.apex(twin)]) && !t.isWall(a, b) {
			t.flip(s)
		}
	}
}
