package gcode

import (
	"fmt"
	"math"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/foxfire-games/foxfire/internal/print/printer"
)

const (
	axes = "XYZ"
	// slack is the rounding in a G-code coordinate, in mm.
	slack = 0.002
	// coldest is the least temperature at which firmware lets filament move.
	coldest = 150
	// arcSteps keeps a circle the size of a bed within 0.04 mm of its samples.
	arcSteps = 128
)

// A finding is the worst case so far of one kind of fault.
type finding struct {
	size float64
	text string
}

// findings keep what is certainly wrong apart from what is only in doubt,
// because it lies in the maker's own code or may be done by a macro.
type findings struct{ certain, doubtful finding }

// A heater is the nozzle's or the bed's.
type heater struct {
	name           string
	want           printer.Heat
	target, waited float64
	// hidden says that a macro has run since the target was last set.
	hidden bool
	// seen says that the file itself has set the target at least once.
	seen bool
}

// A machine is a printer's state as it runs G-code, with the faults seen so far.
type machine struct {
	printer *printer.Printer
	line    int
	feature string
	layer   int

	at, shift           [3]float64 // NaN where only the firmware knows
	e                   float64
	homed               [3]bool
	relative, relativeE bool
	saidMode, saidEMode bool
	unit                float64
	nozzle, bed         heater
	macros              int

	partE, primeE, supportE float64
	supportMoves            int
	top                     float64

	commands, volume, homing, heating findings
	// excursions leave the bed between the start and end code, printing nothing.
	excursions findings
}

func newMachine(p *printer.Printer) machine {
	unknown := math.NaN()
	return machine{
		printer: p, unit: 1, at: [3]float64{unknown, unknown, unknown},
		nozzle: heater{name: "nozzle", want: p.NozzleHeat}, bed: heater{name: "bed", want: p.BedHeat},
	}
}

func (m *machine) beginLayer() {
	m.layer++
	if m.feature == "Custom" {
		m.feature = ""
	}
}

// custom reports whether this line is part of the start or end code.
func (m *machine) custom() bool { return m.layer == 0 || m.feature == "Custom" }

func (m *machine) inMakersCode() bool { return m.printer.MakersCode && m.custom() }

func (m *machine) record(in *findings, doubtful bool, size float64, format string, args ...any) {
	worst := &in.certain
	if doubtful {
		worst = &in.doubtful
	}
	if size > worst.size {
		*worst = finding{size, fmt.Sprintf("line %d: ", m.line) + fmt.Sprintf(format, args...)}
	}
}

func (m *machine) run(command string) {
	code, parameters := split(command)
	// RepRapFirmware runs a macro for M98, and for G-codes numbered past the standard ones.
	if code == "" || code == "M98" || code[0] == 'G' && len(code) > 4 && !strings.Contains(code, ".") {
		m.macro(command)
		return
	}
	if act := actions[code]; act != nil {
		if w, ok := parseWords(parameters); ok {
			act(m, w)
		} else {
			m.record(&m.commands, m.inMakersCode(), 1, "%.40q cannot be read", command)
		}
	}
}

// actions are the codes that move, heat or change how numbers are read.
var actions = map[string]func(*machine, words){
	"G0":   func(m *machine, w words) { m.move(w, 0) },
	"G1":   func(m *machine, w words) { m.move(w, 0) },
	"G2":   func(m *machine, w words) { m.move(w, -1) },
	"G3":   func(m *machine, w words) { m.move(w, 1) },
	"G20":  func(m *machine, _ words) { m.unit = 25.4 },
	"G21":  func(m *machine, _ words) { m.unit = 1 },
	"G28":  (*machine).home,
	"G90":  func(m *machine, _ words) { m.relative, m.saidMode = false, true },
	"G91":  func(m *machine, _ words) { m.relative, m.saidMode = true, true },
	"G92":  (*machine).setPosition,
	"M82":  func(m *machine, _ words) { m.relativeE, m.saidEMode = false, true },
	"M83":  func(m *machine, _ words) { m.relativeE, m.saidEMode = true, true },
	"M104": func(m *machine, w words) { m.nozzle.set(w, "S") },
	"M109": func(m *machine, w words) { m.nozzle.set(w, "RS"); m.nozzle.wait() },
	"M140": func(m *machine, w words) { m.bed.set(w, "S") },
	"M190": func(m *machine, w words) { m.bed.set(w, "RS"); m.bed.wait() },
	// RepRapFirmware heats the nozzle with G10 or M568, and waits with M116.
	"G10":  func(m *machine, w words) { m.nozzle.set(w, "S") },
	"M568": func(m *machine, w words) { m.nozzle.set(w, "S") },
	"M116": func(m *machine, _ words) { m.nozzle.wait(); m.bed.wait() },
}

func (h *heater) set(w words, letters string) {
	for _, letter := range []byte(letters) {
		if w.has(letter) {
			h.target, h.hidden, h.seen = w.value(letter), false, true
			h.waited = min(h.waited, h.target)
		}
	}
}

func (h *heater) wait() { h.waited = h.target }

// macro notes a command that the firmware defines. In start or end code it may
// home, heat and cool unseen. Elsewhere it is a label or a tuning command.
func (m *machine) macro(command string) {
	m.record(&m.commands, m.printer.MakersCode, 1, "the firmware macro %.40q cannot be followed", command)
	if m.inMakersCode() {
		m.macros++
		m.nozzle.hidden, m.bed.hidden = true, true
	}
}

func (m *machine) home(w words) {
	all := !w.has('X') && !w.has('Y') && !w.has('Z')
	for i := range m.at {
		if all || w.has(axes[i]) {
			m.homed[i], m.at[i], m.shift[i] = true, math.NaN(), 0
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

// move goes straight if turn is 0, or else on an arc, anticlockwise for 1.
func (m *machine) move(w words, turn float64) {
	from := r2.Vec{X: m.at[0], Y: m.at[1]}
	for i := range m.at {
		if !w.has(axes[i]) {
			continue
		}
		if !m.homed[i] {
			m.record(&m.homing, m.inMakersCode() || m.macros > 0, 1, "%c moves before it is homed with G28", axes[i])
		}
		if value := w.value(axes[i]) * m.unit; m.relative {
			m.at[i] += value
		} else {
			m.at[i] = value + m.shift[i]
		}
	}
	to := r2.Vec{X: m.at[0], Y: m.at[1]}
	travels := w.has('X') || w.has('Y') || turn != 0
	if travels {
		m.reach(to, w)
	}
	if turn != 0 {
		m.sweep(from, to, w, turn)
	}
	if z := m.at[2] - m.printer.ZOffset; w.has('Z') && (z < -slack || z > m.printer.Bed.Height+slack) {
		over := max(-z, z-m.printer.Bed.Height)
		m.record(&m.volume, m.inMakersCode(), over, "Z%.2f is %.2f mm outside the print height", m.at[2], over)
	}
	if w.has('E') {
		m.extrude(w.value('E')*m.unit, travels)
	}
}

func (m *machine) reach(p r2.Vec, w words) {
	if math.IsNaN(p.X + p.Y) {
		return
	}
	if over := m.printer.Bed.Overshoot(p); over > slack {
		what, in := "a move", &m.volume
		switch {
		case m.custom():
			what = "the start or end code"
		case !w.has('E'):
			what, in = "a move that prints nothing", &m.excursions
		case m.feature != "":
			what = fmt.Sprintf("%.30s", strings.ToLower(m.feature))
		}
		m.record(in, m.inMakersCode(), over, "%s reaches X%.2f Y%.2f, %.2f mm off the bed", what, p.X, p.Y, over)
	}
}

// sweep follows an arc, which can leave the bed between two ends that are on it.
func (m *machine) sweep(from, to r2.Vec, w words, turn float64) {
	centre := r2.Add(from, r2.Scale(m.unit, r2.Vec{X: w.value('I'), Y: w.value('J')}))
	if radius, chord := w.value('R')*m.unit, r2.Sub(to, from); w.has('R') {
		rise := math.Copysign(math.Sqrt(max(radius*radius/r2.Norm2(chord)-0.25, 0)), radius) * turn
		centre = r2.Add(r2.Add(from, r2.Scale(0.5, chord)), r2.Scale(rise, r2.Vec{X: -chord.Y, Y: chord.X}))
	}
	start, end := r2.Sub(from, centre), r2.Sub(to, centre)
	angle := turn * math.Atan2(r2.Cross(start, end), r2.Dot(start, end))
	if angle <= 0 {
		angle += 2 * math.Pi
	}
	for step := 2 * math.Pi / arcSteps; angle > 0; angle -= step {
		m.reach(r2.Rotate(from, turn*angle, centre), w)
	}
}

func (m *machine) extrude(e float64, travels bool) {
	if !m.relative && !m.relativeE {
		e -= m.e
	}
	m.e += e
	if e <= 0 {
		return
	}
	if m.homed != [3]bool{true, true, true} {
		m.record(&m.homing, m.macros > 0, 1, "filament is extruded before all axes are homed with G28")
	}
	if m.nozzle.waited < coldest {
		m.record(&m.heating, m.macros > 0, 1, "filament is extruded with no wait for a hot nozzle (M109)")
	}
	switch {
	case m.custom():
		m.primeE += e
	case travels:
		m.lay(e)
	}
}

// lay adds a line of plastic to the print.
func (m *machine) lay(e float64) {
	m.partE += e
	if m.at[2] > m.top {
		m.top = m.at[2]
	}
	if strings.HasPrefix(m.feature, "Support") {
		m.supportE += e
		m.supportMoves++
	}
	if !m.saidMode || !m.saidEMode {
		m.record(&m.commands, false, 1, "printing starts before G90 and M82 or M83 say how to read its numbers")
	}
	if m.bed.want.FirstLayer > 0 && m.bed.waited == 0 {
		m.record(&m.heating, m.macros > 0, 1, "printing starts with no wait for a hot bed (M190)")
	}
	m.checkHeat(&m.nozzle)
	m.checkHeat(&m.bed)
}

func (m *machine) checkHeat(h *heater) {
	want := h.want.Later
	if m.layer == 1 {
		want = h.want.FirstLayer
	}
	if h.target != want {
		m.record(&m.heating, h.hidden, 1, "the %s is set to %g °C on layer %d, and the profile asks for %g °C", h.name, h.target, m.layer, want)
	}
}
