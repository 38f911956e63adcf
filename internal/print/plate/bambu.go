package plate

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"maps"
	"strings"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/print/gcode"
	"github.com/foxfire-games/foxfire/internal/print/mesh/threemf"
	"github.com/foxfire-games/foxfire/internal/print/printer"
)

// bambuVersion is old enough for every current Bambu Studio and OrcaSlicer to
// open. Both drop a project's settings unless its application is "BambuStudio-".
const bambuVersion = "01.09.00.00"

// OrcaSettings are those that the plate lays over an OrcaSlicer process.
func (p Plate) OrcaSettings() printer.Settings {
	settings := printer.Settings{}
	if p.aligned() {
		settings["seam_position"] = "aligned"
	}
	if p.AvoidCrossing() {
		settings["reduce_crossing_wall"], settings["max_travel_detour_distance"] = "1", "0"
	}
	if len(p.Placed) > 1 || p.Change.Height > 0 {
		settings["print_sequence"] = "by layer"
	}
	return settings
}

// OrcaPause is what the plate lays over the printer's preset.
func (p Plate) OrcaPause(on *printer.Printer) printer.Settings {
	if p.Change.Height == 0 {
		return nil
	}
	return printer.Settings{"machine_pause_gcode": gcode.FilamentChange(on)}
}

// BambuProject writes the plate as Bambu Studio and OrcaSlicer save one. It
// follows their source and projects that they saved; neither has been run on it.
func (p Plate) BambuProject(on *printer.Printer) ([]byte, error) {
	model := p.model("Metadata/plate_1.png")
	model.Application, model.Apart = "BambuStudio-"+bambuVersion, true
	model.Extension = threemf.Extension{Prefix: "BambuStudio", Namespace: "http://schemas.bambulab.com/package/2021", VersionTag: "3mfVersion"}
	settings, err := json.MarshalIndent(p.bambuSettings(on), "", "    ")
	if err != nil {
		return nil, err
	}
	model.Extra["Metadata/project_settings.config"], model.Extra["Metadata/model_settings.config"] = settings, p.bambuObjects(model)
	if p.Change.Height > 0 {
		model.Extra["Metadata/custom_gcode_per_layer.xml"] = fmt.Appendf([]byte(xml.Header), bambuPause, p.changeAt(on.LayerHeight))
	}
	return threemf.Encode(model)
}

// bambuPause is a pause, of type 1, for which the slicer writes machine_pause_gcode.
// A change of filament there would need a second spool in a feeder.
const bambuPause = `<custom_gcodes_per_layer>
<plate>
<plate_info id="1"/>
<layer top_z="%.3f" type="1" extruder="1" color="" extra="" gcode=""/>
<mode value="SingleExtruder"/>
</plate>
</custom_gcodes_per_layer>
`

func (p Plate) bambuObjects(model threemf.Model) []byte {
	config := bytes.NewBufferString(xml.Header + "<config>\n")
	for i, part := range p.Parts() {
		fmt.Fprintf(config, "  <object id=\"%d\">\n", model.ObjectID(i))
		writeMetadata(config, "    <metadata", part.orcaSettings())
		fmt.Fprintf(config, "    <part id=\"%d\" subtype=\"normal_part\">\n", model.MeshID(i))
		writeMetadata(config, "      <metadata", printer.Settings{"name": part.Name, "matrix": "1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1"})
		config.WriteString("    </part>\n  </object>\n")
	}
	// The plate's id must be read before its instances.
	config.WriteString("  <plate>\n    <metadata key=\"plater_id\" value=\"1\"/>\n")
	about := printer.Settings{"plater_name": p.Name, "locked": "false"}
	if model.Thumbnail != "" {
		about["thumbnail_file"] = model.Thumbnail
	}
	writeMetadata(config, "    <metadata", about)
	copies := map[int]int{}
	for i, item := range model.Items {
		config.WriteString("    <model_instance>\n")
		writeMetadata(config, "      <metadata", printer.Settings{
			"object_id": fmt.Sprint(model.ObjectID(item.Object)), "instance_id": fmt.Sprint(copies[item.Object]), "identify_id": fmt.Sprint(i + 1),
		})
		config.WriteString("    </model_instance>\n")
		copies[item.Object]++
	}
	return append(config.Bytes(), "  </plate>\n</config>\n"...)
}

func (p *Part) orcaSettings() printer.Settings {
	settings := printer.Settings{"name": p.Name, "extruder": "1"}
	if p.Seam != fit.AnySeam {
		settings["seam_position"] = map[fit.Seam]string{fit.AlignedSeam: "aligned", fit.RearSeam: "back"}[p.Seam]
	}
	if p.Brim > 0 {
		settings["brim_type"], settings["brim_width"] = "outer_only", number(p.Brim)
	}
	return settings
}

// bambuSettings is a process, a filament and a printer in one. Where the slicer
// has a preset of the same name, it keeps only the keys that are listed as different.
func (p Plate) bambuSettings(on *printer.Printer) printer.Preset {
	presets, own := orcaPresets(on)
	all := printer.Preset{}
	var different []string
	for i, over := range []printer.Settings{p.OrcaSettings(), nil, nil} {
		keys := printer.Settings{}
		if own {
			if keys = presets[i].Settings(); i == 2 {
				over = p.OrcaPause(on)
			}
		}
		for key := range presets[i].Settings() {
			all[key] = presets[i][key]
		}
		for key, value := range over {
			all[key], keys[key] = value, value
		}
		different = append(different, strings.Join(keys.Keys(), ";"))
	}
	if own {
		all["curr_bed_type"] = on.Orca.Plate
	}
	maps.Copy(all, printer.Preset{
		"name": "project_settings", "from": "project", "version": bambuVersion, "different_settings_to_system": different,
		"print_settings_id": presets[0]["name"], "filament_settings_id": []any{presets[1]["name"]}, "printer_settings_id": presets[2]["name"],
		"filament_colour": []string{strings.ToUpper(cmp.Or(p.Colour.Hex, "#ffffff"))},
	})
	return all
}

// stockPresets names the process and the filament that both slicers start
// these printers with, for a 0.4 mm nozzle.
var stockPresets = map[string][2]string{
	"Bambu Lab A1":        {"0.20mm Standard @BBL A1", "Bambu PLA Basic @BBL A1"},
	"Bambu Lab A1 mini":   {"0.20mm Standard @BBL A1M", "Bambu PLA Basic @BBL A1M"},
	"Bambu Lab P1S":       {"0.20mm Standard @BBL X1C", "Bambu PLA Basic @BBL P1S 0.4 nozzle"},
	"Bambu Lab X1 Carbon": {"0.20mm Standard @BBL X1C", "Bambu PLA Basic @BBL X1C"},
}

// orcaPresets returns the process, the filament and the printer. If they are not
// the printer's own, they hold just enough for the slicer to look for its stock ones.
func orcaPresets(on *printer.Printer) (presets [3]printer.Preset, own bool) {
	if on.Orca != nil && on.HasCode {
		return [3]printer.Preset{on.Orca.Process, on.Orca.Filament, on.Orca.Machine}, true
	}
	names, known := stockPresets[on.Title]
	if !known || on.Nozzle != 0.4 || on.Filament != "PLA" {
		names = [2]string{"Choose your process", "Generic " + on.Filament}
	}
	var corners []string
	for _, corner := range on.Bed.Outline {
		corners = append(corners, number(corner.X)+"x"+number(corner.Y))
	}
	return [3]printer.Preset{
		{"name": names[0], "layer_height": number(on.LayerHeight)},
		{"name": names[1], "filament_type": []string{on.Filament}, "filament_diameter": []string{"1.75"}},
		{
			"name": on.Title + " " + number(on.Nozzle) + " nozzle", "printer_model": on.Title, "printer_variant": number(on.Nozzle),
			"nozzle_diameter": []string{number(on.Nozzle)}, "printable_area": corners, "printable_height": number(on.Bed.Height),
		},
	}, false
}
