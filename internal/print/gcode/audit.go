package gcode

import (
	"fmt"
	"math"
	"strings"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/verdict"
)

// A Request is what the slicer was asked for.
type Request struct {
	// Parts are one or more meshes, each where it stands on the bed.
	Parts []*mesh.Mesh
	// Exact and Loose are the settings, as [CompareSettings] takes them.
	Exact, Loose printer.Settings
}

// Audit holds the print against the request.
func (p *Print) Audit(want Request) []verdict.Check {
	m := &p.machine
	footprint, top := p.shape(want.Parts)
	return []verdict.Check{
		m.check(m.commands, "commands", "", "every command can be followed"),
		m.inVolume(),
		m.offerVouching(m.check(m.homing, "homing", "", "all axes are homed before they move")),
		m.offerVouching(m.check(m.heating, "heating", "", "nozzle and bed are at the profile's temperatures before printing")),
		m.offerVouching(m.heatersOff()),
		p.extrusion(),
		CompareSettings(p.Settings, want.Exact, want.Loose),
		footprint,
		top,
		p.estimates(),
		p.time(),
		p.Support("support", "with supports off"),
	}
}

func (m *machine) check(f findings, name, unit, clean string) verdict.Check {
	switch {
	case f.certain.size > 0:
		return verdict.AtMost(name, f.certain.size, 0, unit, f.certain.text)
	case f.doubtful.size > 0:
		whose := "your own code"
		switch m.printer.Code.Author {
		case printer.Vendor:
			whose = "the vendor's unedited code"
		case printer.VouchingMaker:
			whose = "the code that you vouched for"
		default:
		}
		return verdict.AtMost(name, f.doubtful.size, 0, unit, f.doubtful.text+" (left to "+whose+")").Advisory()
	}
	return verdict.AtMost(name, 0, 0, unit, clean)
}

// offerVouching tells a maker what to do about a step that their code omits.
func (m *machine) offerVouching(c verdict.Check) verdict.Check {
	if c.Verdict == verdict.Fail && m.printer.Code.Author == printer.Maker && !strings.Contains(c.Detail, "is set to") {
		c.Detail += ". If the firmware does this by itself, vouch for your code with --vouch"
	}
	return c
}

// inVolume blames an excursion only if the print itself fits, since a print that
// leaves the bed takes its travel moves with it.
func (m *machine) inVolume() verdict.Check {
	found := m.volume
	if found.certain.size == 0 {
		found.certain = m.excursions.certain
	}
	return m.check(found, "in-volume", "mm", "every move stays inside the print volume")
}

func (m *machine) heatersOff() verdict.Check {
	var left findings
	for _, h := range []heater{m.nozzle, m.bed} {
		m.record(&left, h.hidden || m.trusted(), h.target, "the file ends with the %s at %g °C", h.name, h.target)
		if h.hidden && !h.seen {
			m.record(&left, true, 1, "only a macro can have turned the %s off", h.name)
		}
	}
	return m.check(left, "heaters-off", "°C", "both heaters are off at the end")
}

// extrusion finds a line that starts with the filament wound back or pushed
// out, as when a G92 E0 is lost or added.
func (p *Print) extrusion() verdict.Check {
	m := &p.machine
	const rounding = 0.02
	extra := 0.0
	for key, value := range p.Settings {
		if first, _, _ := strings.Cut(value, ","); strings.HasSuffix(key, "retract_restart_extra") {
			mm, _ := parseNumber(first)
			extra = max(extra, math.Abs(mm))
		}
	}
	found := m.extrusion
	if mm := math.Abs(m.swing.mm); found.certain.size == 0 && mm > extra+rounding {
		way := "winds back"
		if m.swing.mm > 0 {
			way = "is pushed out"
		}
		found.certain = finding{mm, fmt.Sprintf("line %d: the filament %s %.2f mm before this line is printed; is a G92 E0 missing or misplaced?", m.swing.line, way, mm)}
	}
	return m.check(found, "extrusion", "", "every retraction is undone before the next line is printed")
}

// estimates weighs the toolpath, to catch a file that was cut short or a wrong
// density. Slicers differ on whether priming counts.
func (p *Print) estimates() verdict.Check {
	m := &p.machine
	if p.Seconds <= 0 || m.partE == 0 {
		return verdict.AtMost("estimates", 1, 0, "", "the file prints nothing, or ends before the slicer's totals")
	}
	least, most := m.partE*m.printer.GramsPerE(), (m.partE+m.primeE)*m.printer.GramsPerE()
	return verdict.AtMost("estimates", max(least-p.Grams, p.Grams-most, 0), 0.01+0.02*least, "g",
		fmt.Sprintf("the slicer says %.2f g, and the toolpath weighs %.2f g", p.Grams, least))
}

// time holds the slicer's estimate between that of a printer that needs no time
// to accelerate, and that of a slow one that stops at every corner.
func (p *Print) time() verdict.Check {
	const warmUp = 30 * 60
	least, most := math.Floor(0.9*p.machine.quickest), p.machine.slowest+warmUp
	return verdict.AtMost("time", max(least-p.Seconds, p.Seconds-most, 0), 0, "s",
		fmt.Sprintf("the slicer says %.0f s, and the toolpath takes from %.0f to %.0f s", p.Seconds, least, most))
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
