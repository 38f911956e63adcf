package plate

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/internal/print/printer"
)

// The presets in a project of Bambu Studio or OrcaSlicer, in the order that it lists them.
const (
	process = iota
	filament
	machine
)

// bambuSettings is a process, a filament and a printer in one. Where the slicer
// has a preset of the same name, it keeps only the keys that are listed as different.
func (p Plate) bambuSettings(on *printer.Printer) printer.Preset {
	own := on.Orca != nil && on.HasCode
	presets, overrides := stockPresets(on), [3]printer.Settings{process: p.OrcaSettings()}
	all := printer.Preset{}
	if own {
		presets = [3]printer.Preset{on.Orca.Process, on.Orca.Filament, on.Orca.Machine}
		all["curr_bed_type"], overrides[machine] = on.Orca.Plate, p.OrcaPause(on)
	}
	var different []string
	for i, preset := range presets {
		keys := printer.Settings{}
		for key, value := range preset.Settings() {
			all[key] = preset[key]
			// A vendor's own code is not listed, or the slicer would warn that it was tampered with.
			if own && (on.Code.Author != printer.Vendor || !strings.HasSuffix(key, "_gcode")) {
				keys[key] = value
			}
		}
		for key, value := range overrides[i] {
			if !own || preset.Settings()[key] != value {
				all[key], keys[key] = value, value
			}
		}
		different = append(different, strings.Join(keys.Keys(), ";"))
	}
	// A filament may have values for several kinds of nozzle. The slicer refuses
	// the project unless each of them says which filament it belongs to.
	if variants, listed := presets[filament]["filament_extruder_variant"].([]any); listed {
		all["filament_self_index"] = slices.Repeat([]string{"1"}, len(variants))
	}
	maps.Copy(all, printer.Preset{
		"name": "project_settings", "from": "project", "version": bambuVersion, "different_settings_to_system": different,
		"print_settings_id": presets[process]["name"], "filament_settings_id": []any{presets[filament]["name"]}, "printer_settings_id": presets[machine]["name"],
		"filament_colour": []string{strings.ToUpper(cmp.Or(p.Colour.Hex, "#ffffff"))},
	})
	return all
}

// stockNames are those of the slicers' own presets, for PLA and a 0.4 mm nozzle.
// A machine that is left out is named in the usual way.
var stockNames = map[string][3]string{
	"Bambu Lab A1":             {"0.20mm Standard @BBL A1", "Bambu PLA Basic @BBL A1"},
	"Bambu Lab A1 mini":        {"0.20mm Standard @BBL A1M", "Bambu PLA Basic @BBL A1M"},
	"Bambu Lab P1S":            {"0.20mm Standard @BBL X1C", "Bambu PLA Basic @BBL P1S 0.4 nozzle"},
	"Bambu Lab X1 Carbon":      {"0.20mm Standard @BBL X1C", "Bambu PLA Basic @BBL X1C"},
	"Creality K1":              {"0.20mm Standard @Creality K1 (0.4 nozzle)", "", "Creality K1 (0.4 nozzle)"},
	"Elegoo Centauri Carbon":   {"0.20mm Standard @Elegoo CC 0.4 nozzle", "Elegoo PLA @ECC"},
	"Flashforge Adventurer 5M": {"0.20mm Standard @Flashforge AD5M 0.4 Nozzle", "", "Flashforge Adventurer 5M 0.4 Nozzle"},
}

// stockPresets hold just enough for the slicer to look for its own.
func stockPresets(on *printer.Printer) [3]printer.Preset {
	var names [3]string
	if on.Nozzle == 0.4 && on.Filament == "PLA" {
		names = stockNames[on.Title]
	}
	var corners []string
	for _, corner := range on.Bed.Outline {
		corners = append(corners, number(corner.X)+"x"+number(corner.Y))
	}
	return [3]printer.Preset{
		process: {"name": cmp.Or(names[process], "Choose your process"), "layer_height": number(on.LayerHeight)},
		filament: {
			"name":          cmp.Or(names[filament], "Generic "+on.Filament+" @System"), // OrcaSlicer's, for any printer
			"filament_type": []string{on.Filament}, "filament_diameter": []string{"1.75"},
		},
		machine: {
			"name": cmp.Or(names[machine], on.Title+" "+number(on.Nozzle)+" nozzle"), "printer_model": on.Title, "printer_variant": number(on.Nozzle),
			"nozzle_diameter": []string{number(on.Nozzle)}, "printable_area": corners, "printable_height": number(on.Bed.Height),
		},
	}
}
