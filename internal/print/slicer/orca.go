package slicer

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"

	"github.com/foxfire-games/foxfire/internal/print/plate"
	"github.com/foxfire-games/foxfire/internal/print/printer"
)

// orcaDriver follows the source of OrcaSlicer 2.3's command line. It has been
// tested against a stand-in, and never against OrcaSlicer itself.
type orcaDriver struct{ *Batch }

// orcaSupports is prusaSupports in OrcaSlicer's terms.
var orcaSupports = printer.Settings{
	"enable_support": "1", "support_type": "normal(auto)", "support_threshold_angle": "35",
	"support_on_build_plate_only": "0", "bridge_no_support": "1", "detect_overhang_wall": "1",
}

// orcaFailures explains the exit codes, whose own messages are generic.
var orcaFailures = map[int8]string{
	-2: "bad arguments", -3: "a file is missing", -5: "the profile cannot be read", -6: "the model cannot be read",
	-17: "the process does not suit the printer", -18: "the profile has a bad value", -21: "the part cannot be arranged",
	-24: "the 3MF is too new", -50: "the part is not on the plate", -51: "the settings do not pass validation",
	-52: "the part is partly off the bed", -58: "slicing took too long", -59: "the part has too many triangles",
	-61: "the filament does not suit the plate", -100: "slicing failed", -101: "toolpaths collide", -102: "a toolpath leaves the bed",
}

func (d *orcaDriver) expect(p plate.Plate, supported bool) (exact, loose printer.Settings) {
	exact, loose = d.Printer.Orca.Expect()
	machine, process := d.overrides(p, supported)
	exact, loose = overridden(exact, loose, machine)
	return overridden(exact, loose, process)
}

var resetsExtruder = regexp.MustCompile(`(?mi)^[ \t]*G92[ \t]*E(0(\.0*)?|\.0+)[ \t]*(;.*)?$`)

// overrides are what a job lays over the presets.
func (d *orcaDriver) overrides(p plate.Plate, supported bool) (machine, process printer.Settings) {
	machine, process = printer.Settings{}, p.OrcaSettings()
	maps.Copy(machine, p.OrcaPause(d.Printer))
	if supported {
		maps.Copy(process, orcaSupports)
	}
	// Bambu Lab's printers are exempt from resetting a relative extruder at each
	// layer, but older command lines demand it of them too. It moves nothing.
	const before = "before_layer_change_gcode"
	own := d.Printer.Orca.Machine.Settings()
	if d.Printer.Firmware == printer.Bambu && own["use_relative_e_distances"] != "0" && !resetsExtruder.MatchString(own[before]+"\n"+own["layer_change_gcode"]) {
		machine[before] = "G92 E0\n" + own[before]
	}
	return machine, process
}

func (d *orcaDriver) profile() map[string][]byte { return presetFiles(d.Printer.Orca) }

func presetFiles(profile *printer.OrcaProfile) map[string][]byte {
	files := map[string][]byte{}
	for name, preset := range map[string]printer.Preset{"machine.json": profile.Machine, "process.json": profile.Process, "filament.json": profile.Filament} {
		files[name], _ = json.MarshalIndent(preset, "", "  ") // a preset came from JSON, or holds only text
	}
	return files
}

// slice gives the same settings in the project and in the presets. It asks for
// no --export-3mf, which opens a window system to draw thumbnails and aborts on some Macs.
func (d *orcaDriver) slice(ctx context.Context, dir string, p plate.Plate, supported bool) (*output, error) {
	on, profile := *d.Printer, *d.Printer.Orca
	machine, process := d.overrides(p, supported)
	on.Orca, profile.Machine, profile.Process = &profile, profile.Machine.With(machine), profile.Process.With(process)
	project, err := p.BambuProject(&on)
	if err != nil {
		return nil, err
	}
	files := presetFiles(&profile)
	files["plate.3mf"] = project
	if err := writeFiles(dir, files); err != nil {
		return nil, err
	}
	in := func(name string) string { return filepath.Join(dir, name) }
	said, err := d.run(ctx, dir,
		"--load-settings", in("machine.json")+";"+in("process.json"),
		"--load-filaments", in("filament.json"),
		"--curr-bed-type", profile.Plate,
		"--allow-newer-file", // some versions compare a project's version with their internal one
		"--arrange", "0",
		"--slice", "0",
		"--outputdir", dir,
		in("plate.3mf"))
	if exit, ok := errors.AsType[*exitError](err); ok && orcaFailures[int8(exit.code)] != "" {
		return nil, fmt.Errorf("failed with code %d (%s)%s", int8(exit.code), orcaFailures[int8(exit.code)], exit.said)
	}
	if err != nil {
		return nil, err
	}
	gcode, err := readOutput(in("plate_1.gcode"), "G-code", said)
	return &output{GCode: gcode, Project: project, Warnings: orcaWarnings(in("result.json"))}, err
}

// orcaWarnings reads a file that OrcaSlicer writes on Linux only.
func orcaWarnings(path string) []string {
	var result struct {
		Plates []struct {
			Warning string `json:"warning_message"`
		} `json:"sliced_plates"`
	}
	if text, err := os.ReadFile(path); err != nil || json.Unmarshal(text, &result) != nil {
		return nil
	}
	var warnings []string
	for _, plate := range result.Plates {
		if plate.Warning != "" {
			warnings = append(warnings, plate.Warning)
		}
	}
	return warnings
}
