package plate

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"fmt"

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
	switch {
	case p.Brim > 0:
		settings["brim_type"], settings["brim_width"] = "outer_only", number(p.Brim)
	case p.LookAlike:
		// An automatic brim goes by each part's shape, so it could mark some and not others.
		settings["brim_type"] = "no_brim"
	}
	return settings
}
