package printer

import (
	"archive/zip"
	"bytes"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"
	"gonum.org/v1/gonum/spatial/r2"
)

func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func fixture(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func mustLoad(t *testing.T, path string) *Printer {
	t.Helper()
	p, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func wantSettings(t *testing.T, got, want Settings) {
	t.Helper()
	for key, value := range want {
		if got[key] != value {
			t.Errorf("%s = %q, want %q", key, got[key], value)
		}
	}
}

func TestReferenceProcess(t *testing.T) {
	p := Reference()
	if want := "220 × 220 mm bed, 0.4 mm nozzle, PLA, 0.2 mm layers"; p.Setup() != want || !p.HasCode || p.Code.Author != Foxfire {
		t.Errorf("got %+v, want %s with code of our own", p, want)
	}
	wantSettings(t, p.Prusa.Settings, Settings{"perimeters": "3", "fill_density": "15%", "layer_height": "0.2", "support_material": "0"})
	wantSettings(t, p.Orca.settings(), Settings{"wall_loops": "3", "sparse_infill_density": "15%", "layer_height": "0.2", "enable_support": "0"})
}

func TestVersion1ProfileInAnyEncoding(t *testing.T) {
	text := fixture(t, "version1.toml")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), utf16} {
		p := mustLoad(t, write(t, t.TempDir(), "My Delta.TOML", saved))
		if p.Name != "my-delta" || p.Title != "Workshop delta" || p.NozzleHeat != (Heat{240, 235}) {
			t.Errorf("got %+v", p)
		}
		wantSettings(t, p.Prusa.Settings, Settings{
			"bed_shape": "-100x-90,100x-90,100x90,-100x90", "gcode_flavor": "marlin", "perimeters": "3",
			"start_gcode": "PRINT_START BED=80 EXTRUDER=240", "external_perimeter_speed": "60",
		})
		wantSettings(t, p.Orca.settings(), Settings{"gcode_flavor": "klipper", "hot_plate_temp": "80"})
	}
}

func TestStartCodeIsNeverBorrowed(t *testing.T) {
	p := mustLoad(t, write(t, t.TempDir(), "bare.toml", "version = 1\n[machine]\nbed = [180, 180]\nheight = 180\n"))
	if p.HasCode || p.Prusa.Settings["start_gcode"] != "" {
		t.Errorf("a profile without code got %q", p.Prusa.Settings["start_gcode"])
	}
}

func TestTitleStaysOnOneLine(t *testing.T) {
	text := strings.Replace(fixture(t, "version1.toml"), "Workshop delta", `A\nM104 S300`, 1)
	if p := mustLoad(t, write(t, t.TempDir(), "a.toml", text)); p.Title != "A M104 S300" {
		t.Errorf("title = %q", p.Title)
	}
}

func TestExportedPrusaProfile(t *testing.T) {
	p := mustLoad(t, "testdata/exported.ini")
	if p.Title != "Bedslinger 250" || p.BedHeat != (Heat{65, 60}) || p.Orca != nil || math.Abs(p.GramsPerE()-0.002983) > 1e-6 {
		t.Errorf("got %+v", p)
	}
	wantSettings(t, p.Prusa.Settings, Settings{"perimeters": "2", "support_material": "0", "binary_gcode": "0"})
	for _, private := range []string{"SECRET", "printer.example", "upload.sh"} {
		if bytes.Contains(p.Prusa.Settings.INI(""), []byte(private)) {
			t.Errorf("%s would reach the slicer and the kit", private)
		}
	}
	if exact, loose := p.Prusa.Expect(); exact["perimeters"] == "" || loose["wipe_tower_cone_angle"] == "" {
		t.Errorf("exact %v, loose %v: want a newer version's keys to be loose", exact.Keys(), loose.Keys())
	}
}

func TestBadProfilesAreRefused(t *testing.T) {
	for _, c := range []struct{ file, old, new, want string }{
		{"version1.toml", "version = 1", "version = 2\nlasers = 2", "version 2 profile"},
		{"version1.toml", "version = 1", "", "version = 1"},
		{"version1.toml", "height =", "heigt =", `line 6: unknown key "machine.heigt"; did you mean height under [machine]?`},
		{"version1.toml", "speed = 120", "nozzle = 0.6", "did you mean nozzle under [machine]?"},
		{"version1.toml", "[process]", "[prcess]", "did you mean process?"},
		{"version1.toml", "speed = 120", `speed = "fast"`, "line 22: process.speed has the wrong kind"},
		{"version1.toml", "speed = 120", "speed = nan", "process.speed must be from"},
		{"version1.toml", "speed = 120", "infill = 0.15", "a percentage"},
		{"version1.toml", "speed = 120", "layer_height = 2", "the layer height must be"},
		{"version1.toml", "= 235", "= 2350", "temperature must be"},
		{"version1.toml", "1.27", "1,27", "line 17"},
		{"version1.toml", "[200, 180]", "[200]", "bed = [220, 220]"},
		{"version1.toml", "klipper", "clipper", "one of marlin"},
		{"version1.toml", `"PRINT_END"`, `"; nothing"`, "both start_gcode and end_gcode"},
		{"exported.ini", "bed_shape", "bed_shap", `is "bed_shap" a misspelling`},
		{"exported.ini", "max_print_height = 210", "", "does not set max_print_height"},
		{"exported.ini", "250x0,", "250,", `"250" is not a corner`},
		{"exported.ini", "layer_height = 0.15", "layer_height = thin", "must be a number"},
		{"exported.ini", "perimeters = 2", "[printer:Ender]", "line 14: this is a bundle"},
		{"exported.ini", "perimeters = 2", "inherits = Ender", "inherits from"},
		{"exported.ini", "perimeters = 2", "temperature = 5", "temperature is set twice"},
		{"exported.ini", "perimeters = 2", "printer_technology = SLA", "resin"},
		{"exported.ini", "perimeters = 2", strings.Repeat("#\n", maxFileSize), "larger than 1 MiB"},
	} {
		_, err := Load(write(t, t.TempDir(), c.file, strings.Replace(fixture(t, c.file), c.old, c.new, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), c.file) {
			t.Errorf("%s with %.30q: got %v, want %q", c.file, c.new, err, c.want)
		}
	}
}

const (
	userMachine = `{"name": "My Acme", "from": "User", "inherits": "Acme One", "printer_settings_id": "My Acme",
		"printable_height": "240", "printhost_apikey": "SECRET"}`
	userProcess = `{"name": "Fine", "from": "User", "inherits": "Standard", "print_settings_id": "Fine", "layer_height": "0.12"}`
)

// installPresets lays out two vendors that both have a preset named "common".
func installPresets(t *testing.T) {
	t.Helper()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	config, _ := os.UserConfigDir()
	for name, text := range map[string]string{
		"Aardvark/machine/common.json": `{"printable_area": ["0x0", "50x0", "50x50", "0x50"]}`,
		"Acme/machine/common.json": `{"printable_area": ["0x0", "300x0", "300x200", "0x200"], "printable_height": "100",
			"machine_start_gcode": "G28", "machine_end_gcode": "M104 S0", "before_layer_change_gcode": "G92 E0"}`,
		"Acme/machine/Acme One.json": `{"inherits": "common", "nozzle_diameter": ["0.4"], "default_bed_type": "Textured PEI Plate"}`,
		"Acme/process/Standard.json": `{"layer_height": "0.2", "wall_loops": "2", "enable_support": "1", "compatible_printers": ["Other"]}`,
	} {
		write(t, filepath.Join(config, "OrcaSlicer", "system"), name, text)
	}
}

func TestOrcaBundleIsFlattened(t *testing.T) {
	installPresets(t)
	var bundle bytes.Buffer
	archive := zip.NewWriter(&bundle)
	if err := archive.AddFS(fstest.MapFS{
		"bundle_structure.json": {Data: []byte(`{"bundle_type": "printer config bundle"}`)},
		"printer/My Acme.json":  {Data: []byte(userMachine)},
		"process/Fine.json":     {Data: []byte("\ufeff" + userProcess)},
	}); err != nil {
		t.Fatal(err)
	}
	_ = archive.Close()
	p := mustLoad(t, write(t, t.TempDir(), "My Acme.orca_printer", bundle.String()))
	if want := "300 × 200 mm bed, 0.4 mm nozzle, PLA, 0.12 mm layers"; p.Setup() != want || p.Bed.Height != 240 || p.Prusa != nil || !p.HasCode {
		t.Errorf("got %+v, want %s and 240 mm", p, want)
	}
	wantSettings(t, p.Orca.settings(), Settings{
		"before_layer_change_gcode": "G92 E0", "wall_loops": "2", "enable_support": "0",
		"curr_bed_type": "Textured PEI Plate", "inherits": "", "printhost_apikey": "",
	})
	if got := p.Orca.Process.text("compatible_printers"); got != "My Acme" || p.Orca.Machine["from"] != "system" {
		t.Errorf("the process is for %q and the machine from %v; OrcaSlicer would refuse the pair", got, p.Orca.Machine["from"])
	}
}

func TestBadOrcaPresetsAreRefused(t *testing.T) {
	installPresets(t)
	for want, files := range map[string][]string{
		`inherits from "Acme Two"`:     {strings.Replace(userMachine, "Acme One", "Acme Two", 1)},
		"no OrcaSlicer printer preset": {userProcess},
		"2 presets for the process":    {userMachine, userProcess, strings.ReplaceAll(userProcess, "Fine", "Fast")},
		"or is its own":                {`{"type": "machine", "name": "a", "inherits": "a"}`},
		"a.json, line 2":               {"{\n\"type\" \"machine\"}"},
	} {
		dir := t.TempDir()
		for i, text := range files {
			write(t, dir, string(rune('a'+i))+".json", text)
		}
		if _, err := Load(dir); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRoundBed(t *testing.T) {
	var bed Bed
	for i := range 72 {
		bed.Outline = append(bed.Outline, r2.Rotate(r2.Vec{X: 100}, float64(i)*math.Pi/36, r2.Vec{}))
	}
	// The corner of the bed's bounds lies 100√2 from its centre.
	if got := bed.Overshoot(r2.Vec{X: 100, Y: 100}); math.Abs(got-41.42) > 0.01 {
		t.Errorf("overshoot = %g, want 41.42", got)
	}
	if got := bed.Usable().Size().X; math.Abs(got-140) > 0.01 {
		t.Errorf("usable width = %g, want 140", got)
	}
}

func FuzzProfile(f *testing.F) {
	f.Add(fixture(f, "version1.toml"))
	f.Add(fixture(f, "exported.ini"))
	f.Add(`{"type": "machine", "printable_area": ["0x0", "90x0", "0x90"], "printable_height": 50, "nozzle_diameter": ["0.4"]}`)
	f.Fuzz(func(t *testing.T, text string) {
		for _, parse := range []func([]byte) (*Printer, error){parseTOML, parsePrusa, func(text []byte) (*Printer, error) {
			variants, err := readOrca(newOrcaFolder(fstest.MapFS{"a.json": {Data: text}}, 1), []string{"a.json"}, func() []*orcaLibrary { return nil })
			if err != nil {
				return nil, err
			}
			return (&listing{variants: variants}).anyPrinter()
		}} {
			if p, err := parse([]byte(text)); err == nil && p.validate() == nil {
				if size := p.Bed.Usable().Size(); !(size.X <= 2000 && size.Y <= 2000) {
					t.Errorf("accepted a bed of %v", size)
				}
			}
		}
	})
}
