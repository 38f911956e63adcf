package printer

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/foxfire-games/foxfire/internal/base/testenv"
)

// bareMachine hides this machine's slicers, and returns where slicers keep their presets.
func bareMachine(t *testing.T) (c Catalogue, config string) {
	t.Helper()
	for _, name := range []string{"PATH", "HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	config, _ = os.UserConfigDir()
	return Catalogue{Data: t.TempDir()}, config
}

func mustFind(t *testing.T, c Catalogue, id string) *Printer {
	t.Helper()
	p, err := c.Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func wantError(t *testing.T, c Catalogue, id, want string) {
	t.Helper()
	if _, err := c.Find(id); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got %v, want %q", id, err, want)
	}
}

func TestBedsAreKnownWithoutASlicer(t *testing.T) {
	c, _ := bareMachine(t)
	entries := c.Search("")
	if len(entries) <= 30 {
		t.Errorf("only %d printers", len(entries))
	}
	for _, entry := range entries[1:] {
		if p := mustFind(t, c, entry.ID); p.HasCode || entry.Slicer != "" || p.Bed.size() != entry.Bed || p.Title != entry.Name {
			t.Errorf("%+v gives %+v; want its bed and name, and no code", entry, p)
		}
	}
	for typed, want := range map[string]string{
		"A1": "bambu-lab-a1", "a1 mini": "bambu-lab-a1-mini", "P1S": "bambu-lab-p1s", "X1C": "bambu-lab-x1-carbon",
		"Original Prusa MK4S": "prusa-mk4s", "CORE One": "prusa-core-one", "Prusa MINI": "prusa-mini", "k1": "creality-k1",
		"Ender 3 V3": "creality-ender-3-v3", "Neptune4": "elegoo-neptune-4", "centauri carbon": "elegoo-centauri-carbon",
		"Adventurer 5M": "flashforge-adventurer-5m", "Ender-3": "ender3", "250 × 210 × 220 mm": "250x210x220",
	} {
		if got := mustFind(t, c, typed).Name; got != want {
			t.Errorf("%q is %s, want %s", typed, got, want)
		}
	}
	if corner := (r2.Vec{X: 10, Y: 20}); !mustFind(t, c, "p1s").Bed.Blocked(r2.Box{Min: corner, Max: corner}) {
		t.Error("the P1S may print where its cutter goes")
	}
	wantError(t, c, "mini", "did you mean bambu-lab-a1-mini, prusa-mini?")
	wantError(t, c, "toaster", "'foxfire printers' lists them")
	wantError(t, c, "5x5x5", "must be from 20")
	wantError(t, c, "a1@petg", "no choice of")
}

func TestTheTableAgreesWithPrusaSlicersPresets(t *testing.T) {
	program := testenv.NewPrusaSlicer(t)
	c, _ := bareMachine(t)
	c.Slicer = program
	s := c.survey()
	presets := s.presets()
	for _, row := range builtIn() {
		if !strings.Contains(row.Source, "PrusaSlicer") {
			continue
		}
		i := slices.IndexFunc(presets, func(l *listing) bool { return l.ID == row.ID })
		if i < 0 {
			t.Errorf("no preset is %s", row.ID)
			continue
		}
		ours, _ := row.anyPrinter()
		theirs, err := presets[i].anyPrinter()
		if err != nil {
			t.Fatal(err)
		}
		if ours.Bed.Bounds() != theirs.Bed.Bounds() || ours.Bed.Height != theirs.Bed.Height || ours.Firmware != theirs.Firmware {
			t.Errorf("%s: the table has %v on %s, and the preset %v on %s", row.ID, ours.Bed, ours.Firmware, theirs.Bed, theirs.Firmware)
		}
	}
}

const acmeBundle = `[vendor]
name = Acme
[printer_model:ONE]
name = One
variants = 0.4; 0.6
[printer:*common*]
bed_shape = 0x0,200x0,200x180,0x180
max_print_height = 150
printer_model = ONE
start_gcode = G28
end_gcode = M104 S0
[printer:*tall*]
max_print_height = 300
[printer:Acme One 0.6]
inherits = *common*; *tall*
printer_variant = 0.6
nozzle_diameter = 0.6
[printer:Acme One]
inherits = *common*; *tall*
printer_variant = 0.4
nozzle_diameter = 0.4
[print:0.10mm @ONE]
layer_height = 0.1
[print:0.20mm @ONE]
layer_height = 0.2
compatible_printers_condition = nozzle_diameter[0]==0.4
[print:0.25mm @ONE]
layer_height = 0.25
compatible_printers_condition = nozzle_diameter[0]!=0.4 and printer_model=~/O.E/
[filament:Generic PETG @ONE]
filament_type = PETG
temperature = 240
[filament:Generic PLA @ONE]
temperature = 210
[filament:Other PLA]
compatible_printers = "Acme Two"
`

func TestPrusaSlicersPresetsAreReadInPlace(t *testing.T) {
	c, config := bareMachine(t)
	for name, text := range map[string]string{
		"vendor/Aardvark.ini":      "[printer:*common*]\nbed_shape = 0x0,50x0,50x50,0x50\n",
		"vendor/Acme.ini":          acmeBundle,
		"printer/Garage.ini":       "inherits = Acme One\nstart_gcode = G28 X\nprinthost_apikey = SECRET\n",
		"printer/Renamed.ini":      "inherits = Acme One\n",
		"filament/My PLA @ONE.ini": "inherits = Generic PLA @ONE\ntemperature = 199\n",
	} {
		write(t, filepath.Join(config, "PrusaSlicer"), name, text)
	}
	for id, want := range map[string]struct {
		setup  string
		heat   float64
		author Author
	}{
		"acme-one":          {"0.4 mm nozzle, PLA, 0.2 mm", 210, Vendor},
		"acme-one@0.6@petg": {"0.6 mm nozzle, PETG, 0.25 mm", 240, Vendor},
		"acme-one@0.10mm":   {"0.4 mm nozzle, PLA, 0.1 mm", 210, Vendor},
		"acme-one@My PLA":   {"0.4 mm nozzle, PLA, 0.2 mm", 199, Vendor},
		"renamed":           {"0.4 mm nozzle, PLA, 0.2 mm", 210, Vendor},
		"garage":            {"0.4 mm nozzle, PLA, 0.2 mm", 210, Maker},
		"garage@vouched":    {"0.4 mm nozzle, PLA, 0.2 mm", 210, VouchingMaker},
	} {
		p := mustFind(t, c, id)
		if p.Setup() != "200 × 180 mm bed, "+want.setup+" layers" || p.Bed.Height != 300 || p.NozzleHeat.Later != want.heat || p.Code.Author != want.author {
			t.Errorf("%s: %s, %g mm, %g °C, author %d; want %+v", id, p.Setup(), p.Bed.Height, p.NozzleHeat.Later, p.Code.Author, want)
		}
		if again := mustFind(t, c, p.Argument); again.Name != p.Name || strings.Contains(string(p.Prusa.Settings.INI("")), "SECRET") {
			t.Errorf("%s: its argument %q finds %s, or it keeps a password", id, p.Argument, again.Name)
		}
	}
	wantError(t, c, "acme-one@other-pla", "the filament may be")
}

func TestAVendorsSlipsAreForgiven(t *testing.T) {
	c, config := bareMachine(t)
	write(t, filepath.Join(config, "PrusaSlicer"), "vendor/Acme.ini", strings.NewReplacer(
		"[printer:Acme One]\n", "[printer:Acme One]\ndefault_filament_profile = Other PLA\n",
		"[print:0.20mm @ONE]\n", "[print:0.20mm @ONE]\nfirst_layer_height = 125%\n",
		"[filament:Other PLA]\n", "[filament:Other PLA]\ntemperature = 195\nbed_temperature =\n",
		"[filament:Generic ", "[gone:",
	).Replace(acmeBundle))
	p := mustFind(t, c, "acme-one")
	if first := p.Prusa.Settings["first_layer_height"]; p.NozzleHeat.Later != 195 || p.BedHeat.Later != 0 || first != "0.25" {
		t.Errorf("got %v and %v °C, and a first layer of %s", p.NozzleHeat, p.BedHeat, first)
	}
}

func TestOrcaSlicerAndBambuStudioPresetsAreReadInPlace(t *testing.T) {
	for _, slicer := range []string{"OrcaSlicer", "BambuStudio"} {
		c, config := bareMachine(t)
		for name, text := range map[string]string{
			"system/Aardvark/machine/common.json": `{"printable_area": ["0x0", "50x0", "50x50", "0x50"]}`,
			"system/Acme/machine/common.json": `{"instantiation": "false", "printable_area": ["0x0", "256x0", "256x256", "0x256"], "printable_height": "250",
				"bed_exclude_area": ["0x0", "18x0", "18x28", "0x28"], "machine_end_gcode": "M104 S0", "from": "system"}`,
			"system/Acme/machine/start.json":    `{"instantiation": "false", "machine_start_gcode": "G28"}`,
			"system/Acme/machine/Acme One.json": `{"type": "machine_model", "name": "Acme One", "default_bed_type": "Textured PEI Plate"}`,
			"system/Acme/machine/Acme One 0.4 nozzle.json": `{"name": "Acme One 0.4 nozzle", "inherits": "common", "include": ["start"],
				"printer_model": "Acme One", "nozzle_diameter": ["0.4"]}`,
			"system/Acme/process/Standard.json": `{"name": "Standard", "from": "system", "layer_height": "0.2", "compatible_printers": ["Acme One 0.4 nozzle"]}`,
			"system/Acme/filament/Generic PLA.json": `{"name": "Generic PLA", "from": "system", "filament_type": ["PLA"], "nozzle_temperature": ["220"],
				"nozzle_temperature_initial_layer": ["220"], "hot_plate_temp": ["55"], "textured_plate_temp": ["65"], "textured_plate_temp_initial_layer": ["65"]}`,
			"user/123/machine/Shed.json":   `{"name": "Shed", "from": "User", "inherits": "Acme One 0.4 nozzle", "printable_height": "200", "machine_start_gcode": "G28 Z"}`,
			"user/123/machine/Orphan.json": `{"name": "Orphan", "from": "User", "inherits": "Gone"}`,
			"user/123/filament/Hot.json":   `{"name": "Hot", "from": "User", "inherits": "Generic PLA", "nozzle_temperature": ["230"]}`,
		} {
			write(t, filepath.Join(config, slicer), name, text)
		}
		stock, own := mustFind(t, c, "Acme One"), mustFind(t, c, "shed@hot")
		if stock.Bed.size() != [3]float64{256, 256, 250} || len(stock.Bed.NoGo) != 1 || stock.Code.Start != "G28" || stock.Code.Author != Vendor || stock.BedHeat.Later != 65 {
			t.Errorf("%s: the vendor's is %+v", slicer, stock)
		}
		if own.Bed.size() != [3]float64{256, 256, 200} || own.Code.Author != Maker || own.NozzleHeat.Later != 230 {
			t.Errorf("%s: the maker's is %+v", slicer, own)
		}
		if found := c.Search("orphan"); len(found) != 1 || !strings.Contains(found[0].Problem, `"Gone"`) {
			t.Errorf("%s: a preset without its parent is listed as %+v", slicer, found)
		}
	}
}

func TestPlateComesFromANameOrANumber(t *testing.T) {
	for machine, want := range map[[2]string]string{
		{"default_bed_type", "4"}: texturedPlate, {"default_bed_type", "Cool Plate"}: "Cool Plate",
		{"printer_model", "Bambu Lab P1S"}: texturedPlate, {"printer_model", "Other"}: defaultPlate,
	} {
		presets := referenceSpec().orcaPresets()
		presets[machinePreset][machine[0]] = machine[1]
		if got := newOrcaProfile(presets, nil).Plate; got != want {
			t.Errorf("%v: got %s, want %s", machine, got, want)
		}
	}
}

func TestAParentIsNeverAnotherVendors(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the sample is laid out as on Linux")
	}
	c, _ := bareMachine(t)
	config, _ := filepath.Abs("testdata/wrong-vendor/config")
	t.Setenv("XDG_CONFIG_HOME", config)
	if p := mustFind(t, c, "testdata/wrong-vendor/mine/small.json"); p.Bed.size() != [3]float64{180, 180, 180} {
		t.Errorf("got a bed of %v, want Zzz's", p.Bed.size())
	}
	wantError(t, c, write(t, t.TempDir(), "a.json", `{"type": "machine", "name": "Mine", "inherits": "fdm_machine_common"}`), "both Aaa and Zzz have")
}

func TestABundleWithTwoFilamentsAsksWhich(t *testing.T) {
	c, _ := bareMachine(t)
	for _, name := range []string{"mine.orca_printer", "mine.bbscfg", "mine/export.orca_printer"} {
		c.Data = t.TempDir()
		write(t, Folder(c.Data), name, fixture(t, "two-filaments.orca_printer"))
		if _, err := c.Named("mine"); !errors.Is(err, ErrChoose) {
			t.Errorf("%s: got %v, want a choice", name, err)
		}
		choices, err := c.Choices("mine")
		if err != nil || len(choices.Filaments) != 2 {
			t.Fatalf("%s: %+v, %v", name, choices, err)
		}
		for _, choice := range choices.Filaments {
			if p := mustFind(t, c, choice.ID); p.Orca.Filament.text("name") != choice.Name {
				t.Errorf("%s gives %v", choice.ID, p.Orca.Filament["name"])
			}
		}
	}
}

func TestAnUnusableFileSaysWhyAndHowToGetPlates(t *testing.T) {
	c, _ := bareMachine(t)
	for name, file := range map[string]struct{ text, why, bed string }{
		"config.ini": {strings.Replace(fixture(t, "exported.ini"), "layer_height = 0.15", "layer_height = thin", 1), "must be a number", "250x210x210"},
		"a.json":     {`{"type": "machine", "inherits": "Gone", "printable_area": ["0x0", "90x0", "90x80", "0x80"], "printable_height": "70"}`, `"Gone"`, "90x80x70"},
		"cut.bbscfg": {"PK\x03\x04", "cut short", ""},
	} {
		_, err := c.Add(name, []byte(file.text))
		unusable, ok := errors.AsType[*UnusableError](err)
		if !ok || unusable.Bed != file.bed || !strings.Contains(err.Error(), file.why) || !strings.Contains(err.Error(), "its bed's size, "+file.bed) {
			t.Errorf("%s: got %v, want %q and a bed of %q", name, err, file.why, file.bed)
		}
	}
	if kept := saved(c.Data); kept != nil {
		t.Errorf("kept %v", kept)
	}
}

func TestTwoUploadsOfOneNameAreBothKept(t *testing.T) {
	c, _ := bareMachine(t)
	var printers []*Printer
	for _, height := range []string{"210", "300"} {
		id, err := c.Add(`C:\Users\me\config.ini`, []byte(strings.Replace(fixture(t, "exported.ini"), "height = 210", "height = "+height, 1)))
		if err != nil {
			t.Fatal(err)
		}
		printers = append(printers, mustFind(t, c, id))
	}
	if a, b := printers[0], printers[1]; a.Name == b.Name || a.Identity() == b.Identity() || a.Title != "Bedslinger 250" {
		t.Errorf("got %s (%s) and %s", a.Name, a.Title, b.Name)
	}
}

func TestFirmwareIsSeenThroughAFlavour(t *testing.T) {
	for code, want := range map[string]Firmware{
		"G28": Marlin2, "print_start BED=60": Klipper, "{if a then\nidle_temperature[0]\nendif}\nG28": Marlin2,
	} {
		if got := firmwareOf("marlin2", "", code); got != want {
			t.Errorf("%q: got %s, want %s", code, got, want)
		}
	}
}

func TestConditions(t *testing.T) {
	machine := Settings{"printer_notes": `A\nPRINTER_MODEL_MK3\n`, "nozzle_diameter": "0.4,0.6", "single_extruder_multi_material": "0"}
	for rule, want := range map[string]bool{
		"": true, "printer_notes=~/.*MK3.*/": true, "printer_notes=~/MK3/": false, "printer_notes!~/.*MINI.*/ && num_extruders==2": true,
		"nozzle_diameter[1]>=0.60 and ! single_extruder_multi_material": true, "1 or 0 and 0": true, "(1 or 0) and 0": false, "(1": false,
	} {
		if got := holds(rule, machine); got != want {
			t.Errorf("%q: got %v", rule, got)
		}
	}
}

func FuzzVendorBundle(f *testing.F) {
	f.Add(acmeBundle)
	f.Fuzz(func(t *testing.T, text string) {
		vendor := &prusaBundle{sections: map[string]Settings{}}
		vendor.read("", text)
		for _, l := range (&prusaLibrary{vendors: []*prusaBundle{vendor}, own: &prusaBundle{}}).listings() {
			if p, err := l.anyPrinter(); err == nil && p.validate() != nil {
				t.Errorf("accepted %+v", p)
			}
		}
	})
}
