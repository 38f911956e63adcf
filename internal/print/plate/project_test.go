package plate

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io/fs"
	"reflect"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/print/mesh/meshtest"
	"github.com/foxfire-games/foxfire/internal/print/mesh/picture"
	"github.com/foxfire-games/foxfire/internal/print/mesh/threemf"
	"github.com/foxfire-games/foxfire/internal/print/printer"
)

func sample(t *testing.T) Plate {
	t.Helper()
	plates, err := Arrange([]Part{
		{Name: "slab", Mesh: meshtest.Box(0, 0, 0, 10, 40, 2), Quantity: 1, AvoidCrossing: true},
		{Name: "pawn", Mesh: meshtest.Cube(8), Quantity: 2, Seam: fit.RearSeam, Brim: 3},
	}, printer.Reference().Bed)
	png, drawErr := picture.PNG([]picture.Item{{Mesh: meshtest.Cube(1), Colour: "#ffffff"}}, picture.View{Width: 8, Height: 8})
	if err != nil || drawErr != nil {
		t.Fatal(err, drawErr)
	}
	return Plate{
		Name: "sample", Placed: plates[0], Thumbnail: png, Colour: fit.Colour{Name: "blue", Hex: "#2233cc"},
		Change: fit.FilamentChange{Height: 1, Colour: fit.Colour{Name: "white", Hex: "#ffffff"}},
	}
}

// opened checks that a project holds the plate's meshes, and returns a reader of its files.
func opened(t *testing.T, p Plate, project []byte, err error) func(name string, phrases ...string) []byte {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	objects, _, err := threemf.Decode(t.Context(), project)
	if err != nil || len(objects) != len(p.Placed) {
		t.Fatalf("read back %d objects, %v", len(objects), err)
	}
	for i, m := range p.Meshes() {
		if objects[i].Name != p.Placed[i].Part.Name || objects[i].Mesh.Bounds() != m.Bounds() {
			t.Errorf("%s is at %v, want %s at %v", objects[i].Name, objects[i].Mesh.Bounds(), p.Placed[i].Part.Name, m.Bounds())
		}
	}
	archive, _ := zip.NewReader(bytes.NewReader(project), int64(len(project)))
	return func(name string, phrases ...string) []byte {
		t.Helper()
		text, _ := fs.ReadFile(archive, name)
		for _, phrase := range phrases {
			if !strings.Contains(string(text), phrase) {
				t.Errorf("%s does not say %q:\n%.600s", name, phrase, text)
			}
		}
		return text
	}
}

func TestAPrusaProjectWithoutAProfileLeavesTheMakersAlone(t *testing.T) {
	p := sample(t)
	project, err := p.PrusaProject(printer.Reference(), nil, "")
	file := opened(t, p, project, err)
	if file("Metadata/Slic3r_PE.config") != nil {
		t.Error("it has a profile")
	}
	file("Metadata/Slic3r_PE_model.config", `key="seam_position" value="rear"`, `key="brim_width" value="3"`)
	file("Metadata/Prusa_Slicer_custom_gcode_per_print_z.xml", `print_z="1.101" type="0"`)
	file("_rels/.rels", "/Metadata/thumbnail.png")
	if opinion := meshtest.Lib3MF(t)(t, project); !strings.HasPrefix(opinion, "ok") {
		t.Errorf("lib3mf says: %s", opinion)
	}
}

func TestABambuProjectIsInTheFormThatItSaves(t *testing.T) {
	p := sample(t)
	project, err := p.BambuProject(printer.Reference())
	file := opened(t, p, project, err)
	file("3D/3dmodel.model", `<metadata name="Application">BambuStudio-01.`, `<object id="4"`, `p:path="/3D/Objects/object_2.model" objectid="3"`)
	file("Metadata/custom_gcode_per_layer.xml", `<plate_info id="1"/>`, `top_z="1.101" type="1"`)

	type pairs []struct {
		Key   string `xml:"key,attr"`
		Value string `xml:"value,attr"`
	}
	var config struct {
		Objects []struct {
			ID       int   `xml:"id,attr"`
			Settings pairs `xml:"metadata"`
			Part     struct {
				ID int `xml:"id,attr"`
			} `xml:"part"`
		} `xml:"object"`
		Instances []struct {
			Settings pairs `xml:"metadata"`
		} `xml:"plate>model_instance"`
	}
	if err := xml.Unmarshal(file("Metadata/model_settings.config"), &config); err != nil || len(config.Objects) != 2 || len(config.Instances) != 3 {
		t.Fatalf("got %+v, %v", config, err)
	}
	pawn := config.Objects[1]
	if want := (pairs{{"brim_type", "outer_only"}, {"brim_width", "3"}, {"extruder", "1"}, {"name", "pawn"}, {"seam_position", "back"}}); pawn.ID != 4 || pawn.Part.ID != 3 || !reflect.DeepEqual(pawn.Settings, want) {
		t.Errorf("the pawn is %+v", pawn)
	}
	if got, want := config.Instances[2].Settings, (pairs{{"identify_id", "3"}, {"instance_id", "1"}, {"object_id", "4"}}); !reflect.DeepEqual(got, want) {
		t.Errorf("the second pawn is %v", got)
	}
	file("Metadata/project_settings.config", `"wall_loops": "3"`, `"reduce_crossing_wall": "1"`, `"#2233CC"`, `"machine_pause_gcode": "M600"`)
	if opinion := meshtest.Lib3MF(t)(t, project); !strings.HasPrefix(opinion, "ok") {
		t.Errorf("lib3mf says: %s", opinion)
	}
}

func TestABambuProjectWithoutAProfileNamesTheSlicersOwn(t *testing.T) {
	on, p := *printer.Reference(), sample(t)
	on.Title, on.HasCode = "Creality K1", false
	got := p.bambuSettings(&on)
	if want := []string{"max_travel_detour_distance;print_sequence;reduce_crossing_wall", "", ""}; !reflect.DeepEqual(got["different_settings_to_system"], want) {
		t.Errorf("it overrides %q, want %q", got["different_settings_to_system"], want)
	}
	if got["printer_settings_id"] != "Creality K1 (0.4 nozzle)" || got["machine_start_gcode"] != nil {
		t.Errorf("got %v", got)
	}
}

func TestABambuProjectKeepsAVendorsPresetsLoadable(t *testing.T) {
	on, p := *printer.Reference(), sample(t)
	profile := *on.Orca
	profile.Filament = printer.Preset{"name": "PLA", "filament_extruder_variant": []any{"Direct Drive Standard", "Direct Drive High Flow"}}
	on.Orca, on.Code.Author = &profile, printer.Vendor
	got := p.bambuSettings(&on)
	if !reflect.DeepEqual(got["filament_self_index"], []string{"1", "1"}) {
		t.Errorf("two variants of one filament have the indices %v", got["filament_self_index"])
	}
	if listed := got["different_settings_to_system"].([]string)[machine]; strings.Contains(listed, "machine_start_gcode") || !strings.Contains(listed, "machine_pause_gcode") {
		t.Errorf("the printer differs in %s, want the added pause and not the vendor's start code", listed)
	}
}

func TestALookAlikeGetsNoAutomaticBrim(t *testing.T) {
	if got := (&Part{LookAlike: true}).orcaSettings()["brim_type"]; got != "no_brim" {
		t.Errorf("its brim is %q", got)
	}
}

func TestEachFirmwareGetsItsOwnChange(t *testing.T) {
	for firmware, want := range map[printer.Firmware]string{printer.Marlin: "M600", printer.Klipper: "PAUSE", printer.Bambu: "M400 U1"} {
		on, p := *printer.Reference(), sample(t)
		on.Firmware = firmware
		if prusa, orca := p.PrusaSettings(&on)["color_change_gcode"], p.OrcaPause(&on)["machine_pause_gcode"]; prusa != want || orca != want {
			t.Errorf("%v: got %q and %q, want %q", firmware, prusa, orca, want)
		}
	}
}
