// Package printer reads printer profiles: our own small TOML files, and the
// profiles that a maker exports from PrusaSlicer or OrcaSlicer.
package printer

import (
	"cmp"
	"fmt"
	"math"
)

// A Printer is a machine with its filament and process. It never changes.
type Printer struct {
	// Name is safe in a file name. Calibrations are saved under it.
	Name string
	// Argument finds this printer again as --printer: its name or its file's.
	// It is empty for the reference.
	Argument string
	// Title is one line, for people.
	Title string
	Bed   Bed

	Nozzle      float64 // mm
	LayerHeight float64 // mm
	ZOffset     float64 // mm that the slicer adds to every height
	Filament    string
	// GramsPerE is the weight of one unit on the extruder's axis.
	GramsPerE           float64
	NozzleHeat, BedHeat Heat

	// HasCode says that the profile gave start and end code. No G-code is made
	// without it.
	HasCode bool
	// MakersCode says that this code is the maker's rather than ours.
	MakersCode bool

	// Prusa and Orca are the profile as each slicer reads it. An exported
	// profile has only the one for the slicer that it came from.
	Prusa *PrusaProfile
	Orca  *OrcaProfile
}

// Heat is a heater's temperatures in °C.
type Heat struct{ FirstLayer, Later float64 }

// Setup names what about the printer decides how parts fit. A calibration
// holds only while it stays the same.
func (p *Printer) Setup() string {
	size := p.Bed.Bounds().Size()
	return fmt.Sprintf("%.0f × %.0f mm bed, %g mm nozzle, %s, %g mm layers", size.X, size.Y, p.Nozzle, p.Filament, p.LayerHeight)
}

// plaDensity, in g/cm³, stands in where an exported profile gives none.
const plaDensity = 1.24

func gramsPerMillimetre(diameter, density float64) float64 {
	return math.Pi * diameter * diameter / 4 * density / 1000
}

// validate refuses figures that no filament printer has.
func (p *Printer) validate() error {
	size := p.Bed.Bounds().Size()
	return cmp.Or(
		within("the bed's width", size.X, 20, 2000),
		within("the bed's depth", size.Y, 20, 2000),
		within("the print height", p.Bed.Height, 10, 2000),
		within("the nozzle's diameter", p.Nozzle, 0.1, 2),
		within("the layer height", p.LayerHeight, 0.04, p.Nozzle),
		within("the nozzle's temperature", p.NozzleHeat.Later, 150, 450),
		within("the nozzle's first-layer temperature", p.NozzleHeat.FirstLayer, 150, 450),
		within("the bed's temperature", p.BedHeat.Later, 0, 160),
		within("the bed's first-layer temperature", p.BedHeat.FirstLayer, 0, 160),
	)
}

func within(what string, value, least, most float64) error {
	if value >= least && value <= most {
		return nil
	}
	return fmt.Errorf("%s must be from %g to %g, not %g", what, least, most, value)
}
