package printer

import (
	"regexp"
	"strings"
)

// Firmware is the family of program that runs a printer's G-code.
type Firmware string

// The firmwares whose rules differ. Any other goes by its slicer's name for it.
const (
	// Marlin is the slicers' legacy flavour, which they also give to many
	// printers that run Marlin 2.
	Marlin         Firmware = "marlin"
	Marlin2        Firmware = "marlin2"
	Klipper        Firmware = "klipper"
	RepRapFirmware Firmware = "reprapfirmware"
	Smoothieware   Firmware = "smoothie"
	// PrusaEinsy is the firmware of Prusa's MK2 and MK3. Later ones run Marlin 2.
	PrusaEinsy Firmware = "prusa"
	Bambu      Firmware = "bambu"
)

var (
	extendedCommand = regexp.MustCompile(`(?m)^\s*[A-Za-z]+_\w+`)
	// script is the slicer's own language, whose names also have underscores.
	script = regexp.MustCompile(`\{[^}]*\}`)
)

// firmwareOf sees through a flavour that only stands in: PrusaSlicer 2.5 has
// none for Klipper, and no slicer has one for Bambu Lab's firmware.
func firmwareOf(flavor, model, startCode string) Firmware {
	switch {
	case strings.HasPrefix(model, "Bambu Lab"):
		return Bambu
	case flavor == "marlin" && strings.Contains(startCode, "M862.3"):
		return PrusaEinsy
	case (flavor == "marlin" || flavor == "marlin2" || flavor == "reprap") && extendedCommand.MatchString(script.ReplaceAllString(startCode, "")):
		return Klipper
	}
	return Firmware(flavor)
}
