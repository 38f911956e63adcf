// Package printer finds a printer by name in a [Catalogue] of the installed
// slicers' presets, the maker's own files and a table of beds.
package printer

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math"

	"gonum.org/v1/gonum/spatial/r2"
)

// A Printer is a machine with its filament and process. It never changes.
type Printer struct {
	// Name is safe in a file name. Calibrations are saved under it.
	Name string
	// Argument finds this printer again as --printer: its id or its file's name,
	// with any choices.
	// It is empty for the reference.
	Argument string
	// Title is one line, for people.
	Title string
	Bed   Bed

	Firmware Firmware
	// NozzleOffset is what the slicer takes from every X and Y.
	NozzleOffset r2.Vec

	Nozzle      float64 // mm
	LayerHeight float64 // mm
	ZOffset     float64 // mm that the slicer adds to every height
	Filament    string
	// VolumePerE is the plastic in one unit on the extruder's axis, in mm³.
	VolumePerE          float64
	Density             float64 // g/cm³
	NozzleHeat, BedHeat Heat

	// HasCode says that the profile gave start and end code. No G-code is made
	// without it.
	HasCode bool
	Code    Code

	// Prusa and Orca are the profile as each slicer reads it. An exported
	// profile has only the one for the slicer that it came from.
	Prusa *PrusaProfile
	Orca  *OrcaProfile

	// model is the vendor's or the maker's name for the machine, if there is one.
	model string
	// listed says that the machine is a vendor's, as the catalogue has it.
	listed bool
}

// Code is the G-code in a profile, with the slicer's placeholders still in it.
type Code struct {
	Author     Author
	Start, End string
	// Layer is all that runs between layers, as for a time-lapse.
	Layer string
	// Change stops the print for new filament. It may be empty.
	Change string
}

// An Author is who answers for a profile's code.
type Author int

// The audit is strictest with our own code, and takes a vendor's word, or that
// of a maker who vouches for theirs, that the firmware does what the code omits.
const (
	Foxfire Author = iota
	Maker
	VouchingMaker
	Vendor
)

// Identity tells machines apart, whatever their files are called. A vendor's
// machine keeps it when the vendor revises its code.
func (p *Printer) Identity() string {
	facts := []any{p.model, p.Nozzle}
	if !p.listed {
		facts = append(facts, p.Bed.corners(), p.Bed.Height, p.Firmware, commands(p.Code.Start), commands(p.Code.End))
	}
	sum := sha256.Sum256(fmt.Appendln(nil, facts...))
	return hex.EncodeToString(sum[:8])
}

// GramsPerE is the weight of one unit on the extruder's axis.
func (p *Printer) GramsPerE() float64 { return p.VolumePerE * p.Density / 1000 }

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

func crossSection(diameter float64) float64 { return math.Pi * diameter * diameter / 4 }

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
