package printer

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"gonum.org/v1/gonum/spatial/r2"

	"github.com/foxfire-games/foxfire/internal/base/spelling"
)

// ReferenceName names the printer that every published figure is for.
const ReferenceName = "ender3"

// formatVersion is the newest version of the TOML profile that can be read.
const formatVersion = 1

//go:embed ender3.toml
var referenceTOML []byte

// A spec is our own profile, which can be put in either slicer's terms.
type spec struct {
	Version int    `toml:"version"`
	Title   string `toml:"title"`
	Machine struct {
		Bed             []float64 `toml:"bed"`
		Height          float64   `toml:"height"`
		Origin          string    `toml:"origin"`
		Nozzle          float64   `toml:"nozzle"`
		Firmware        string    `toml:"firmware"`
		Acceleration    float64   `toml:"acceleration"`
		Retraction      float64   `toml:"retraction"`
		RetractionSpeed float64   `toml:"retraction_speed"`
		StartGCode      string    `toml:"start_gcode"`
		EndGCode        string    `toml:"end_gcode"`
	} `toml:"machine"`
	Filament struct {
		Type              string  `toml:"type"`
		Diameter          float64 `toml:"diameter"`
		Density           float64 `toml:"density"`
		NozzleTemperature int     `toml:"nozzle_temperature"`
		FirstLayerBoost   int     `toml:"first_layer_boost"`
		BedTemperature    int     `toml:"bed_temperature"`
	} `toml:"filament"`
	Process struct {
		LayerHeight float64 `toml:"layer_height"`
		Walls       int     `toml:"walls"`
		SolidLayers int     `toml:"solid_layers"`
		Infill      float64 `toml:"infill"`
		Speed       float64 `toml:"speed"`
	} `toml:"process"`

	// shape stands in for the machine's bed, where that is no plain rectangle.
	shape *Bed
}

// Reference returns the generic Ender-3 with the reference process.
func Reference() *Printer {
	p := referenceSpec().printer()
	p.Name, p.Code.Author = ReferenceName, Foxfire
	return p
}

func referenceSpec() spec {
	var s spec
	if err := toml.Unmarshal(referenceTOML, &s); err != nil {
		panic(err)
	}
	return s
}

func parseTOML(text []byte) (*Printer, error) {
	// The version comes first: a newer file may well have keys unknown here.
	var head struct{ Version int }
	if err := toml.Unmarshal(text, &head); err != nil {
		return nil, tomlError(err)
	}
	if head.Version > formatVersion {
		return nil, fmt.Errorf("this is a version %d profile, and this Foxfire reads up to version %d; update Foxfire", head.Version, formatVersion)
	}
	// What is left out is as in the reference, except what is the machine's alone.
	s := referenceSpec()
	s.Title, s.Machine.Bed, s.Machine.Height, s.Machine.StartGCode, s.Machine.EndGCode = "", nil, 0, "", ""
	if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&s); err != nil {
		return nil, tomlError(err)
	}
	if head.Version < 1 {
		return nil, fmt.Errorf("a profile starts with the line: version = %d", formatVersion)
	}
	s.Machine.Origin, s.Machine.Firmware = strings.ToLower(s.Machine.Origin), strings.ToLower(s.Machine.Firmware)
	if err := s.validate(); err != nil {
		return nil, err
	}
	return s.printer(), nil
}

func tomlError(err error) error {
	if strict, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		unknown := strict.Errors[0]
		line, _ := unknown.Position()
		return fmt.Errorf("line %d: unknown key %.60q%s", line, strings.Join(unknown.Key(), "."), hint(unknown.Key()))
	}
	if decode, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := decode.Position()
		if len(decode.Key()) > 0 && strings.Contains(decode.Error(), "cannot decode") {
			return fmt.Errorf("line %d: %.60s has the wrong kind of value; write numbers bare, and text in quotes", line, strings.Join(decode.Key(), "."))
		}
		return fmt.Errorf("line %d: %s", line, strings.TrimPrefix(decode.Error(), "toml: "))
	}
	return err
}

// hint suggests the key that was meant, which may belong to another table.
func hint(path toml.Key) string {
	var names []string
	places := map[string]string{}
	for field := range reflect.TypeFor[spec]().Fields() {
		table := field.Tag.Get("toml")
		if table == "" {
			continue
		}
		names = append(names, table)
		if field.Type.Kind() != reflect.Struct {
			continue
		}
		for inner := range field.Type.Fields() {
			names = append(names, inner.Tag.Get("toml"))
			places[inner.Tag.Get("toml")] = " under [" + table + "]"
		}
	}
	if len(path) > 0 {
		if near, ok := spelling.Nearest(path[len(path)-1], names); ok {
			return "; did you mean " + near + places[near] + "?"
		}
	}
	return ""
}

func (s spec) validate() error {
	m, f, p := s.Machine, s.Filament, s.Process
	switch {
	case len(m.Bed) != 2 || m.Height == 0:
		return errors.New("[machine] needs the bed's size and the print height in mm, like bed = [220, 220] and height = 250")
	case hasCommands(m.StartGCode) != hasCommands(m.EndGCode):
		return errors.New("[machine] needs both start_gcode and end_gcode, or neither")
	case strings.Trim(f.Type, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+- ") != "":
		return fmt.Errorf("filament.type is a plain name like PLA or PETG, not %.30q", f.Type)
	}
	return cmp.Or(
		oneOf("machine.origin", m.Origin, "corner", "centre", "center"),
		oneOf("machine.firmware", m.Firmware, "marlin", "marlin2", "klipper", "reprapfirmware"),
		within("machine.bed", min(m.Bed[0], m.Bed[1]), 20, 2000),
		within("machine.acceleration", m.Acceleration, 100, 50000),
		within("machine.retraction", m.Retraction, 0, 15),
		within("machine.retraction_speed", m.RetractionSpeed, 5, 200),
		within("filament.diameter", f.Diameter, 1, 3.5),
		within("filament.density", f.Density, 0.3, 10),
		within("process.walls", float64(p.Walls), 1, 20),
		within("process.solid_layers", float64(p.SolidLayers), 1, 50),
		within("process.infill, a percentage,", p.Infill, 5, 100),
		within("process.speed", p.Speed, 10, 600),
	)
}

func oneOf(key, value string, choices ...string) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return fmt.Errorf("%s must be one of %s, not %.30q", key, strings.Join(choices, ", "), value)
}

func (s spec) printer() *Printer {
	f := s.Filament
	return &Printer{
		Title:       s.Title,
		Bed:         s.bed(),
		Nozzle:      s.Machine.Nozzle,
		LayerHeight: s.Process.LayerHeight,
		Filament:    f.Type,
		Firmware:    firmwareOf(s.Machine.Firmware, "", s.Machine.StartGCode),
		VolumePerE:  crossSection(f.Diameter),
		Density:     f.Density,
		NozzleHeat:  Heat{float64(s.firstLayerHeat()), float64(f.NozzleTemperature)},
		BedHeat:     Heat{float64(f.BedTemperature), float64(f.BedTemperature)},
		HasCode:     hasCommands(s.Machine.StartGCode),
		Code:        Code{Author: Maker, Start: s.Machine.StartGCode, End: s.Machine.EndGCode},
		Prusa:       s.prusa(),
		Orca:        s.orca(),
		model:       s.Title,
	}
}

func (s spec) bed() Bed {
	if s.shape != nil {
		return *s.shape
	}
	box := r2.Box{Max: r2.Vec{X: s.Machine.Bed[0], Y: s.Machine.Bed[1]}}
	if s.Machine.Origin != "corner" {
		box = box.Add(r2.Scale(-0.5, box.Max))
	}
	return Bed{Outline: box.Vertices(), Height: s.Machine.Height}
}

func (s spec) firstLayerHeat() int { return s.Filament.NozzleTemperature + s.Filament.FirstLayerBoost }

// speed is a share of the profile's one speed, which is that of infill.
func (s spec) speed(share float64) string { return number(s.Process.Speed * share) }

// infillPattern avoids a grid where slicers refuse one.
func (s spec) infillPattern(solid string) string {
	if s.Process.Infill == 100 {
		return solid
	}
	return "grid"
}

// code fills in our two placeholders. Any others are the slicer's to fill.
func (s spec) code(text string) string {
	return strings.NewReplacer(
		"{nozzle_temperature}", fmt.Sprint(s.firstLayerHeat()),
		"{bed_temperature}", fmt.Sprint(s.Filament.BedTemperature),
		"\r", "",
	).Replace(strings.TrimSpace(text))
}
