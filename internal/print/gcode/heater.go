package gcode

import (
	"math"

	"github.com/foxfire-games/foxfire/internal/print/printer"
)

// coldest is the least temperature at which firmware lets filament move.
const coldest = 150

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

// set takes the target from the last of these letters that is given, unless the
// word called index names another tool than the first.
func (h *heater) set(w words, letters string, index byte) {
	for _, letter := range []byte(letters) {
		if w.has(letter) && w.value(index) == 0 {
			h.aim(w.value(letter))
		}
	}
}

func (h *heater) aim(target float64) {
	h.target, h.hidden, h.seen = target, false, true
	h.waited = min(h.waited, target)
}

func (h *heater) wait() { h.waited = h.target }

// checkHeat holds a heater to the profile while the part is printed.
func (m *machine) checkHeat(h *heater) {
	want := h.want.Later
	if m.layer == 1 {
		want = h.want.FirstLayer
	}
	if h.target != want {
		// A wrong figure is named before a missing wait, since no firmware puts it right.
		size := 1.0
		if h.seen {
			size = math.Abs(h.target - want)
		}
		m.record(&m.heating, h.hidden || !h.seen && m.trusted(), size,
			"the %s is set to %g °C on layer %d, and the profile asks for %g °C", h.name, h.target, m.layer, want)
	}
}
