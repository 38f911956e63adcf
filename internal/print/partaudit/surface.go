package partaudit

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/foxfire-games/foxfire/internal/print/gcode"
	"github.com/foxfire-games/foxfire/internal/print/plate"
)

// A Surface is what can be seen of one copy's toolpath, in the frame of its mesh.
type Surface struct {
	// layers are by the height of their middles, in micrometres.
	layers map[int]*layer
}

type layer struct {
	walls, skin []line
	// seams are where the loops of the outer wall start.
	seams []r2.Vec
}

type line struct{ from, to r2.Vec }

// Surface picks out one copy's outer walls, and the faces at its top and bottom.
func (j Job) Surface(placed plate.Placed) *Surface {
	s, toPart := &Surface{layers: map[int]*layer{}}, placed.Inverse()
	inPart := func(m gcode.Move) line { return line{flat(toPart.Apply(m.From)), flat(toPart.Apply(m.To))} }
	moves := j.Print.Moves
	for len(moves) > 0 {
		// A stroke is all that is laid between two travels.
		n := slices.IndexFunc(moves, func(m gcode.Move) bool { return m.Travel() && flat(m.From) != flat(m.To) })
		if n < 0 {
			n = len(moves)
		}
		stroke := moves[:n]
		moves = moves[min(n+1, len(moves)):]
		// Inner walls overhang too, under the same label.
		outer, started := slices.ContainsFunc(stroke, gcode.Move.OuterWall), false
		for _, m := range stroke {
			wall := m.OuterWall() || outer && (m.Feature == "Overhang perimeter" || m.Feature == "Overhang wall")
			if m.Travel() || !wall && !isSkin(m) || !over(placed, m.To, 0.5) {
				continue
			}
			height := int(math.Round(1000 * (j.middle(m.To.Z) + toPart[2][3])))
			if s.layers[height] == nil {
				s.layers[height] = &layer{}
			}
			l := s.layers[height]
			if !wall {
				l.skin = append(l.skin, inPart(m))
				continue
			}
			if l.walls = append(l.walls, inPart(m)); !started {
				l.seams, started = append(l.seams, inPart(m).from), true
			}
		}
	}
	return s
}

func isSkin(m gcode.Move) bool {
	switch m.Feature {
	case "Top solid infill", "Top surface", "Bottom surface":
		return true
	}
	return m.Layer == 1 && m.Feature == "Solid infill"
}

func (l line) length() float64 { return r2.Norm(r2.Sub(l.to, l.from)) }

func (l line) at(share float64) r2.Vec { return r2.Add(l.from, r2.Scale(share, r2.Sub(l.to, l.from))) }

func (l line) distance(p r2.Vec) float64 {
	along, share := r2.Sub(l.to, l.from), 0.0
	if n := r2.Norm2(along); n > 0 {
		share = min(max(r2.Dot(r2.Sub(p, l.from), along)/n, 0), 1)
	}
	return r2.Norm(r2.Sub(p, l.at(share)))
}

// samples returns points along the line, at most a millimetre apart.
func (l line) samples() []r2.Vec {
	points := make([]r2.Vec, int(l.length())+1)
	for i := range points {
		points[i] = l.at((float64(i) + 0.5) / float64(len(points)))
	}
	return points
}
