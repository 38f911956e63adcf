package gcode

import (
	"math"
	"strings"

	"github.com/foxfire-games/foxfire/internal/print/printer"
)

// A swing is the worst that the filament has stood from the nozzle's tip as a
// line began. A slicer undoes each retraction, so it is 0 but for rounding.
type swing struct {
	mm   float64
	line int
}

// extrude moves the filament, with the nozzle if level, and returns how much
// of it is laid in the print.
func (m *machine) extrude(w words, level bool) (laid float64) {
	e := w.value('E') * m.unit
	if !m.extrudesRelatively() {
		e -= m.e
	}
	m.e += e
	if m.cancelledM83 > 0 && !m.relative && e != 0 {
		m.noteCancelledM83()
	}
	if e > 0 {
		if m.homed != [3]bool{true, true, true} {
			m.record(&m.homing, m.excused(), 1, "filament is extruded before all axes are homed with G28")
		}
		if m.nozzle.waited < coldest {
			m.record(&m.heating, m.excused(), 1, "filament is extruded with no wait for a hot nozzle (M109)")
		}
	}
	switch {
	case m.custom():
		m.primeE += max(e, 0)
	case m.layerCode.wrote(w):
		m.primeE += max(e, 0)
		m.reloaded = true
	case e > 0 && level:
		m.lay(e)
		return e
	default:
		m.advance += e
	}
	return 0
}

func (m *machine) noteCancelledM83() {
	if m.printer.Firmware == printer.Marlin {
		m.record(&m.extrusion, true, 1, "the G90 on line %d would cancel M83 if this printer runs Marlin 2; put M83 after it", m.cancelledM83)
	} else if !m.custom() {
		m.record(&m.extrusion, false, 1, "the G90 on line %d has cancelled M83 on this firmware, so each E is misread; put M83 after it", m.cancelledM83)
	}
}

// lay adds a line of plastic to the print.
func (m *machine) lay(e float64) {
	if m.partE == 0 { // the start code may have left the filament anywhere
		m.advance = min(m.advance, 0)
	}
	if !m.reloaded && math.Abs(m.advance) > math.Abs(m.swing.mm) {
		m.swing = swing{m.advance, m.line}
	}
	m.advance, m.reloaded = 0, false
	m.partE += e
	if strings.HasPrefix(m.feature, "Support") {
		m.supportE += e
		m.supportMoves++
	}
	if !m.saidMode || !m.saidEMode {
		m.record(&m.commands, false, 1, "printing starts before G90 and M82 or M83 say how to read its numbers")
	}
	if m.bed.want.FirstLayer > 0 && m.bed.waited == 0 {
		m.record(&m.heating, m.excused(), 1, "printing starts with no wait for a hot bed (M190)")
	}
	m.checkHeat(&m.nozzle)
	m.checkHeat(&m.bed)
}
