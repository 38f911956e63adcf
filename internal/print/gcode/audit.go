package gcode

import (
	"fmt"
	"math"
	"strings"

	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/verdict"
)

// A Request is what the slicer was asked for.
type Request struct {
	// Height is the part's, in mm.
	Height float64
	// Exact and Loose are the settings, as [CompareSettings] takes them.
	Exact, Loose printer.Settings
}

// Audit holds the print against the request.
func (p *Print) Audit(want Request) []verdict.Check {
	m := &p.machine
	top := m.top - m.printer.ZOffset
	return []verdict.Check{
		m.commands.check("commands", "", "every command can be followed"),
		m.inVolume(),
		m.homing.check("homing", "", "all axes are homed before they move"),
		m.heating.check("heating", "", "nozzle and bed are at the profile's temperatures before printing"),
		m.heatersOff(),
		CompareSettings(p.Settings, want.Exact, want.Loose),
		verdict.AtMost("top-layer", math.Abs(top-want.Height), m.printer.LayerHeight+slack, "mm",
			fmt.Sprintf("the top layer is at %.2f mm, and the part is %.2f mm tall", top, want.Height)),
		p.estimates(),
		p.Support("support", "with supports off"),
	}
}

func (f findings) check(name, unit, clean string) verdict.Check {
	switch {
	case f.certain.size > 0:
		return verdict.AtMost(name, f.certain.size, 0, unit, f.certain.text)
	case f.doubtful.size > 0:
		return verdict.AtMost(name, f.doubtful.size, 0, unit, f.doubtful.text+" (left to your own start and end code)").Advisory()
	}
	return verdict.AtMost(name, 0, 0, unit, clean)
}

// inVolume blames an excursion only if the print itself fits, since a print that
// leaves the bed takes its travel moves with it.
func (m *machine) inVolume() verdict.Check {
	found := m.volume
	if found.certain.size == 0 {
		if found.certain = m.excursions.certain; m.printer.MakersCode {
			found.certain.text += ". Only start and end code may leave the bed: if the profile's layer-change code parks or wipes there, as for a time-lapse, move that spot onto the bed"
		}
	}
	return found.check("in-volume", "mm", "every move stays inside the print volume")
}

func (m *machine) heatersOff() verdict.Check {
	var left findings
	for _, h := range []heater{m.nozzle, m.bed} {
		m.record(&left, h.hidden, h.target, "the file ends with the %s at %g °C", h.name, h.target)
		if h.hidden && !h.seen {
			m.record(&left, true, 1, "only a macro can have turned the %s off", h.name)
		}
	}
	return left.check("heaters-off", "°C", "both heaters are off at the end")
}

// estimates weighs the toolpath, to catch a file that was cut short or a wrong
// density. Slicers differ on whether priming counts.
func (p *Print) estimates() verdict.Check {
	m := &p.machine
	if p.Seconds <= 0 || m.partE == 0 {
		return verdict.AtMost("estimates", 1, 0, "", "the file prints nothing, or ends before the slicer's totals")
	}
	least, most := m.partE*m.printer.GramsPerE, (m.partE+m.primeE)*m.printer.GramsPerE
	return verdict.AtMost("estimates", max(least-p.Grams, p.Grams-most, 0), 0.01+0.02*least, "g",
		fmt.Sprintf("the slicer says %.2f g, and the toolpath weighs %.2f g", p.Grams, least))
}

// Support is a check that the print has no support at all.
func (p *Print) Support(name, circumstance string) verdict.Check {
	detail := fmt.Sprintf("%.1f g of support %s", p.SupportGrams, circumstance)
	if p.SupportMoves > 0 {
		detail = fmt.Sprintf("%.3f g of support in %d moves %s", p.SupportGrams, p.SupportMoves, circumstance)
	}
	return verdict.AtMost(name, float64(p.SupportMoves), 0, "moves", detail)
}

// firstFew joins a list that may be long.
func firstFew(items []string) string {
	const few = 4
	if len(items) > few {
		return fmt.Sprintf("%s; and %d more", strings.Join(items[:few], "; "), len(items)-few)
	}
	return strings.Join(items, "; ")
}
