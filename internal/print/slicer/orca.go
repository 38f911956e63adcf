package slicer

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"github.com/foxfire-games/foxfire/internal/print/gcode"
	"github.com/foxfire-games/foxfire/internal/print/plate"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/verdict"
)

// orcaDriver follows OrcaSlicer 2.3's documented command line. It has been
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
	exact, loose = overridden(exact, loose, p.OrcaSettings())
	exact, loose = overridden(exact, loose, p.OrcaPause(d.Printer))
	if supported {
		return overridden(exact, loose, orcaSupports)
	}
	return exact, loose
}

func (d *orcaDriver) profile() map[string][]byte { return d.presets(nil, nil) }

func (d *orcaDriver) presets(overrides, pause printer.Settings) map[string][]byte {
	profile := d.Printer.Orca
	process, machine := maps.Clone(profile.Process), maps.Clone(profile.Machine)
	for key, value := range pause {
		machine[key] = value
	}
	for key, value := range overrides {
		process[key] = value
	}
	files := map[string][]byte{}
	for name, preset := range map[string]printer.Preset{"machine.json": machine, "process.json": process, "filament.json": profile.Filament} {
		files[name], _ = json.MarshalIndent(preset, "", "  ") // a preset came from JSON, or holds only text
	}
	return files
}

func (d *orcaDriver) slice(ctx context.Context, dir string, p plate.Plate, supported bool) (*output, error) {
	overrides := p.OrcaSettings()
	if supported {
		maps.Copy(overrides, orcaSupports)
	}
	files := d.presets(overrides, p.OrcaPause(d.Printer))
	var err error
	if files["plate.3mf"], err = p.BambuProject(d.Printer); err != nil {
		return nil, err
	}
	if err := writeFiles(dir, files); err != nil {
		return nil, err
	}
	in := func(name string) string { return filepath.Join(dir, name) }
	said, err := d.run(ctx, dir,
		"--load-settings", in("machine.json")+";"+in("process.json"),
		"--load-filaments", in("filament.json"),
		"--curr-bed-type", d.Printer.Orca.Plate,
		"--arrange", "0",
		"--slice", "0",
		"--outputdir", dir,
		"--export-3mf", "project.3mf", // it is joined to the output folder
		in("plate.3mf"))
	if exit, ok := errors.AsType[*exitError](err); ok && orcaFailures[int8(exit.code)] != "" {
		return nil, fmt.Errorf("failed with code %d (%s)%s", int8(exit.code), orcaFailures[int8(exit.code)], exit.said)
	}
	if err != nil {
		return nil, err
	}
	out := &output{Warnings: orcaWarnings(in("result.json"))}
	if out.GCode, err = readOutput(in("plate_1.gcode"), "G-code", said); err != nil {
		return nil, err
	}
	if out.Project, err = readOutput(in("project.3mf"), "project", said); err != nil {
		return nil, err
	}
	exact, _ := d.expect(p, supported)
	return out, checkOrcaProject(out.Project, exact)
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

func checkOrcaProject(project []byte, want printer.Settings) error {
	archive, err := zip.NewReader(bytes.NewReader(project), int64(len(project)))
	if err != nil {
		return fmt.Errorf("wrote a project that cannot be opened: %w", err)
	}
	var carried printer.Preset
	if text, err := fs.ReadFile(archive, "Metadata/project_settings.config"); err != nil || json.Unmarshal(text, &carried) != nil {
		return errors.New("wrote a project without settings")
	}
	if check := gcode.CompareSettings(carried.Settings(), want, nil); check.Verdict == verdict.Fail {
		return fmt.Errorf("wrote a project with other settings: %s", check.Detail)
	}
	return nil
}
