package gcode

import (
	"fmt"
	"math"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/printer"
)

const (
	axes = "XYZ"
	// slack is the rounding in a G-code coordinate, in mm.
	slack = 0.002
	// arcSag is how far an arc may bulge from the moves that stand for it, in mm.
	arcSag = 0.01
	// maxArcSteps keeps a circle the size of a bed within 0.04 mm of its moves.
	maxArcSteps = 128
	// No printer is held to less than this speed and acceleration, in mm and seconds.
	leastSpeed, leastAcceleration = 20, 100
)

func (m *machine) home(w words) {
	all := !w.has('X') && !w.has('Y') && !w.has('Z')
	for i := range m.at {
		if all || w.has(axes[i]) {
			m.homed[i], m.at[i], m.shift[i] = true, math.NaN(), 0
		}
	}
}

// release turns motors off, after which their axes may be anywhere. With an S
// it only sets how long they stay on.
func (m *machine) release(w words) {
	all := w.given == 0 || m.printer.Firmware == printer.Klipper
	for i := range m.at {
		if all || w.has(axes[i]) && !w.has('S') {
			m.homed[i] = false
		}
	}
}

func (m *machine) setPosition(w words) {
	for i := range m.at {
		if !w.has(axes[i]) {
			continue
		}
		if value := w.value(axes[i]) * m.unit; math.IsNaN(m.at[i]) {
			m.at[i] = value
		} else {
			m.shift[i] = m.at[i] - value
		}
	}
	if w.has('E') {
		m.e = w.value('E') * m.unit
	}
}

// position is the nozzle's, in the plate's coordinates.
func (m *machine) position() r3.Vec {
	return r3.Vec{X: m.at[0] + m.printer.NozzleOffset.X, Y: m.at[1] + m.printer.NozzleOffset.Y, Z: m.at[2] - m.printer.ZOffset}
}

// move goes straight if turn is 0, or else on an arc, anticlockwise for 1.
func (m *machine) move(w words, turn float64) {
	from := m.position()
	for i := range m.at {
		if !w.has(axes[i]) {
			continue
		}
		if !m.homed[i] {
			// Marlin lets start code lift the nozzle first. Klipper stops with an error.
			lifts := m.inMakersCode() && m.printer.Firmware != printer.Klipper
			m.record(&m.homing, lifts || m.excused(), 1, "%c moves before it is homed with G28", axes[i])
		}
		if value := w.value(axes[i]) * m.unit; m.relative {
			m.at[i] += value
		} else {
			m.at[i] = value + m.shift[i]
		}
	}
	if w.value('F') > 0 {
		m.speed = max(w.value('F')*m.unit/60, 0.01)
	}
	to := m.position()
	path := []r3.Vec{to}
	if turn != 0 {
		path = m.arc(from, to, w, turn)
	}
	level := w.has('X') || w.has('Y') || turn != 0
	if level && turn == 0 {
		m.parked = m.layerCode.wrote(w)
	}
	laid := 0.0
	if w.has('E') {
		laid = m.extrude(w, level)
	}
	if w.has('Z') && (to.Z < -slack || to.Z > m.printer.Bed.Height+slack) {
		over := max(-to.Z, to.Z-m.printer.Bed.Height)
		m.record(&m.volume, m.inMakersCode() || m.layerCode.wrote(w), over, "Z%.2f is %.2f mm outside the print height", m.at[2], over)
	}
	for _, next := range path {
		if level {
			m.reach(r2.Vec{X: next.X, Y: next.Y}, w, laid > 0)
		}
		m.trace(from, next, laid/float64(len(path)))
		from = next
	}
}

// trace adds a move to the toolpath, if it is the print's and its ends are known.
func (m *machine) trace(from, to r3.Vec, laid float64) {
	length := r3.Norm(r3.Sub(to, from))
	if m.custom() || !(length > 0) {
		return
	}
	m.moves = append(m.moves, Move{m.line, m.layer, from, to, laid, m.feature, m.width, m.object})
	speed := float64(leastSpeed)
	if m.speed > 0 {
		m.quickest += length / m.speed
		speed = min(speed, m.speed)
	}
	m.slowest += length/speed + speed/leastAcceleration
}

func (m *machine) reach(p r2.Vec, w words, lays bool) {
	if math.IsNaN(p.X + p.Y) {
		return
	}
	if lays && m.printer.Bed.Blocked(r2.Box{Min: p, Max: p}) {
		m.record(&m.volume, false, 1, "the print reaches X%.2f Y%.2f, in a no-go area of the bed", p.X, p.Y)
	}
	over := m.printer.Bed.Overshoot(p)
	if over <= slack {
		return
	}
	what, in, doubtful := "a move", &m.volume, false
	switch {
	case m.custom():
		what, doubtful = "the start or end code", m.makers()
	case !lays && (m.parked || m.layerCode.wrote(w)):
		what, doubtful = "the code between layers", true
	case !lays:
		what, in = "a move that prints nothing", &m.excursions
	case m.feature != "":
		what = fmt.Sprintf("%.30s", strings.ToLower(m.feature))
	}
	m.record(in, doubtful, over, "%s reaches X%.2f Y%.2f, %.2f mm off the bed", what, p.X, p.Y, over)
}

// arc returns points along an arc, which can leave the bed between two ends
// that are on it.
func (m *machine) arc(from, to r3.Vec, w words, turn float64) []r3.Vec {
	first, chord := r2.Vec{X: from.X, Y: from.Y}, r2.Vec{X: to.X - from.X, Y: to.Y - from.Y}
	toCentre := r2.Scale(m.unit, r2.Vec{X: w.value('I'), Y: w.value('J')})
	if radius := w.value('R') * m.unit; w.has('R') {
		rise := math.Copysign(math.Sqrt(max(radius*radius/r2.Norm2(chord)-0.25, 0)), radius) * turn
		toCentre = r2.Add(r2.Scale(0.5, chord), r2.Scale(rise, r2.Vec{X: -chord.Y, Y: chord.X}))
	}
	start, end := r2.Scale(-1, toCentre), r2.Sub(chord, toCentre)
	angle := turn * math.Atan2(r2.Cross(start, end), r2.Dot(start, end))
	if angle <= 0 {
		angle += 2 * math.Pi
	}
	// A chord over the angle a lies r·a²/8 inside its arc.
	steps := min(math.Ceil(angle*math.Sqrt(r2.Norm(start)/(8*arcSag))), maxArcSteps)
	var path []r3.Vec
	for i := 1.0; i < steps; i++ {
		p := r2.Rotate(first, turn*angle*i/steps, r2.Add(first, toCentre))
		path = append(path, r3.Vec{X: p.X, Y: p.Y, Z: from.Z + (to.Z-from.Z)*i/steps})
	}
	return append(path, to)
}
