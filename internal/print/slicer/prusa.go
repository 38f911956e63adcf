package slicer

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/foxfire-games/foxfire/internal/print/plate"
	"github.com/foxfire-games/foxfire/internal/print/printer"
)

// prusaDriver writes each plate as a project and slices that file alone, so the
// audit of the G-code is also the proof that the project carries its settings.
// PrusaSlicer's own --export-3mf leaves them out.
type prusaDriver struct {
	*Batch

	once    sync.Once
	full    printer.Settings
	fullErr error
}

// prusaSupports asks for support wherever a slope is under 35° from the bed,
// which passes 45° faces with room for rounding. Bridges are exempt. Infill would only take time.
var prusaSupports = printer.Settings{
	"support_material": "1", "support_material_auto": "1", "support_material_threshold": "35",
	"support_material_buildplate_only": "0", "support_material_style": "grid", "dont_support_bridges": "1", "overhangs": "1",
	"fill_density": "0%",
}

func (d *prusaDriver) expect(p plate.Plate, supported bool) (exact, loose printer.Settings) {
	exact, loose = d.Printer.Prusa.Expect()
	exact, loose = overridden(exact, loose, p.PrusaSettings(d.Printer))
	if p.Colour.Hex != "" {
		_, loose = loose.Split([]string{"filament_colour", "extruder_colour"})
		_, exact = exact.Split([]string{"filament_colour", "extruder_colour"})
	}
	if supported {
		return overridden(exact, loose, prusaSupports)
	}
	return exact, loose
}

func (d *prusaDriver) profile() map[string][]byte {
	return map[string][]byte{"prusaslicer.ini": d.Printer.Prusa.Settings.INI("")}
}

// complete has PrusaSlicer add its defaults to the profile, as a project needs.
func (d *prusaDriver) complete(ctx context.Context, dir string) (printer.Settings, error) {
	if err := writeFiles(dir, d.profile()); err != nil {
		return nil, err
	}
	said, err := d.run(ctx, dir, "--load", filepath.Join(dir, "prusaslicer.ini"), "--save", filepath.Join(dir, "full.ini"))
	if err != nil {
		return nil, err
	}
	text, err := readOutput(filepath.Join(dir, "full.ini"), "settings", said)
	if err != nil {
		return nil, err
	}
	return printer.ParseINI(text)
}

func (d *prusaDriver) slice(ctx context.Context, dir string, p plate.Plate, supported bool) (*output, error) {
	d.once.Do(func() { d.full, d.fullErr = d.complete(ctx, dir) })
	if d.fullErr != nil {
		return nil, d.fullErr
	}
	settings := maps.Clone(d.full)
	if supported {
		maps.Copy(settings, prusaSupports)
	}
	project, err := p.PrusaProject(d.Printer, settings, d.Program.Version)
	input, result := filepath.Join(dir, "part.3mf"), filepath.Join(dir, "part.gcode")
	if err = cmp.Or(err, os.WriteFile(input, project, 0o600)); err != nil {
		return nil, err
	}
	said, err := d.run(ctx, dir, "--export-gcode", "--dont-arrange", "--output", result, input)
	if err != nil {
		return nil, err
	}
	gcode, err := readOutput(result, "G-code", said)
	return &output{GCode: gcode, Project: project, Warnings: prusaWarnings(said)}, err
}

// warning takes in the lines that go on from one, up to the next step's report.
var warning = regexp.MustCompile(`(?s) warning: (.*?)(?:\n *\d+ => |\nSlicing result|\n\[|\n\w+ warning: |$)`)

func prusaWarnings(said string) []string {
	var warnings []string
	for found := warning.FindStringSubmatchIndex(said); found != nil; found = warning.FindStringSubmatchIndex(said) {
		warnings = append(warnings, fmt.Sprintf("%.300s", strings.Join(strings.Fields(said[found[2]:found[3]]), " ")))
		said = said[found[3]:]
	}
	return warnings
}
