package gcode

import (
	"fmt"
	"math"
	"strings"

	"github.com/foxfire-games/foxfire/internal/print/printer"
)

// A finding is the worst case so far of one kind of fault.
type finding struct {
	size float64
	text string
}

// findings keep what is certainly wrong apart from what is only in doubt,
// because it lies in the profile's own code or may be done by the firmware.
type findings struct{ certain, doubtful finding }

// modes say how the firmware reads a move's numbers.
type modes struct {
	relative, relativeE bool
	e                   float64
	// saidM83 says that the file means its E to be relative, and cancelledM83 is
	// the line of a G90 that may since have undone that.
	saidM83      bool
	cancelledM83 int
}

// A machine is a printer's state as it runs G-code, with the faults seen so far.
type machine struct {
	printer         *printer.Printer
	layerCode       layerCode
	line, layer     int
	feature, object string
	width           float64

	modes
	saved               map[string]modes
	at, shift           [3]float64 // NaN where only the firmware knows
	homed               [3]bool
	saidMode, saidEMode bool
	unit                float64
	speed               float64 // mm/s
	nozzle, bed         heater
	macros              int
	// parked says that the code between layers put the nozzle where it is.
	parked bool

	// advance is how far the filament has moved since the last line was laid.
	// That says nothing once the maker or the profile's code has reloaded it.
	advance  float64
	reloaded bool
	swing    swing

	moves                   []Move
	pauses                  []Pause
	partE, primeE, supportE float64
	supportMoves            int
	// quickest and slowest bound the seconds that the moves take.
	quickest, slowest float64

	commands, volume, homing, heating, extrusion findings
	// excursions leave the bed between the start and end code, printing nothing.
	excursions findings
}

func newMachine(p *printer.Printer) machine {
	unknown := math.NaN()
	return machine{
		printer: p, layerCode: parseLayerCode(p.Code.Layer + "\n" + p.Code.Change), saved: map[string]modes{},
		unit: 1, at: [3]float64{unknown, unknown, unknown},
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

// makers reports whether the profile's code is anyone's but ours.
func (m *machine) makers() bool { return m.printer.Code.Author != printer.Foxfire }

func (m *machine) inMakersCode() bool { return m.makers() && m.custom() }

// trusted reports whether someone answers for what the code leaves out.
func (m *machine) trusted() bool {
	return m.printer.Code.Author == printer.Vendor || m.printer.Code.Author == printer.VouchingMaker
}

// excused reports whether homing or a wait for heat may have been done unseen.
func (m *machine) excused() bool { return m.macros > 0 || m.trusted() }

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
	switch act := actions[code]; {
	case code == "":
		m.extended(command)
	// RepRapFirmware runs a macro for M98, and for G-codes numbered past the standard ones.
	case code == "M98", code[0] == 'G' && len(code) > 4 && !strings.Contains(code, "."):
		m.macro(command)
	case pauses(code, parameters):
		m.pause(command)
	case act != nil:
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
	"G4":   func(m *machine, w words) { m.slowest += w.value('S') + w.value('P')/1000 },
	"G20":  (*machine).useInches,
	"G21":  func(m *machine, _ words) { m.unit = 1 },
	"G28":  (*machine).home,
	"G90":  func(m *machine, _ words) { m.setMode(false) },
	"G91":  func(m *machine, _ words) { m.setMode(true) },
	"G92":  (*machine).setPosition,
	"M18":  (*machine).release,
	"M84":  (*machine).release,
	"M112": func(m *machine, _ words) { m.record(&m.commands, false, 1, "M112 is an emergency stop") },
	"M82":  func(m *machine, _ words) { m.setEMode(false) },
	"M83":  func(m *machine, _ words) { m.setEMode(true) },
	"M104": func(m *machine, w words) { m.nozzle.set(w, "S", 'T') },
	"M109": func(m *machine, w words) { m.nozzle.set(w, "RS", 'T'); m.nozzle.wait() },
	"M140": func(m *machine, w words) { m.bed.set(w, "S", 'P') },
	"M190": func(m *machine, w words) { m.bed.set(w, "RS", 'P'); m.bed.wait() },
	// RepRapFirmware heats the nozzle with G10 or M568, and waits with M116.
	"G10":  func(m *machine, w words) { m.nozzle.set(w, "S", 'P') },
	"M568": func(m *machine, w words) { m.nozzle.set(w, "S", 'P') },
	"M116": func(m *machine, _ words) { m.nozzle.wait(); m.bed.wait() },
}

func (m *machine) useInches(words) {
	m.unit = 25.4
	if m.printer.Firmware == printer.Klipper {
		m.record(&m.commands, false, 1, "Klipper stops at G20, since it has no inches")
	}
}
