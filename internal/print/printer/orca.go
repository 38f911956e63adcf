package printer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Preset is one of OrcaSlicer's JSON files. Values are text, or lists of text.
type Preset map[string]any

// An OrcaProfile is three presets with no parents. OrcaSlicer's command line
// does not follow "inherits", and takes built-in defaults for whatever is missing.
type OrcaProfile struct {
	Machine, Process, Filament Preset
	// Plate is the kind of bed surface, which chooses the bed's temperature.
	Plate string

	// written lists the keys that we or the maker set, as against inherited
	// ones, among which vendors leave keys that OrcaSlicer has long dropped.
	written []string
}

// The kinds of preset, as OrcaSlicer names them.
const (
	machinePreset  = "machine"
	processPreset  = "process"
	filamentPreset = "filament"
)

const (
	defaultPlate  = "High Temp Plate"
	texturedPlate = "Textured PEI Plate"
)

// plateNumbers are how some presets give their plate.
var plateNumbers = map[string]string{"1": "Cool Plate", "2": "Engineering Plate", "3": defaultPlate, "4": texturedPlate}

// plateHeatKeys gives each plate's key for the bed's temperature.
var plateHeatKeys = map[string]string{
	"Cool Plate": "cool_plate_temp", "Engineering Plate": "eng_plate_temp",
	defaultPlate: "hot_plate_temp", texturedPlate: "textured_plate_temp",
}

// orcaEssentials decide what is printed, and on which machine.
var orcaEssentials = []string{
	"printable_area", "printable_height", "nozzle_diameter", "gcode_flavor", "machine_start_gcode", "machine_end_gcode", "printer_model",
	"filament_diameter", "nozzle_temperature", "nozzle_temperature_initial_layer", "curr_bed_type",
	"layer_height", "wall_loops", "sparse_infill_density", "enable_support",
}

// orcaLabels describe a preset, and are not settings.
var orcaLabels = []string{
	"type", "name", "from", "version", "instantiation", "is_custom_defined", "description", "include", "compatible_printers",
	"setting_id", "base_id", "filament_id", "printer_settings_id", "print_settings_id", "filament_settings_id",
}

// Expect parts the settings into those that OrcaSlicer must apply exactly, and
// those it may know under another name.
func (o *OrcaProfile) Expect() (exact, loose Settings) {
	exact, rest := o.settings().Split(orcaEssentials)
	loose, _ = rest.Split(o.written)
	return exact, loose
}

func (o *OrcaProfile) settings() Settings {
	all := Settings{"curr_bed_type": o.Plate}
	for _, preset := range []Preset{o.Machine, o.Process, o.Filament} {
		maps.Copy(all, preset.Settings())
	}
	return all
}

// Settings returns the preset without its labels, and with lists joined by commas.
func (p Preset) Settings() Settings {
	settings := Settings{}
	for key := range p {
		if !slices.Contains(orcaLabels, key) {
			settings[key] = p.text(key)
		}
	}
	return settings
}

// With returns a copy of the preset with some settings changed.
func (p Preset) With(settings Settings) Preset {
	changed := maps.Clone(p)
	for key, value := range settings {
		changed[key] = value
	}
	return changed
}

func (p Preset) text(key string) string {
	switch value := p[key].(type) {
	case nil:
		return ""
	case []string:
		return strings.Join(value, ",")
	case []any:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = fmt.Sprint(item)
		}
		return strings.Join(items, ",")
	default:
		return fmt.Sprint(value)
	}
}

// list returns a value as a list, which a single text also stands for.
func (p Preset) list(key string) []string {
	items, ok := p[key].([]any)
	if !ok {
		return splitNames(p.text(key))
	}
	var texts []string
	for _, item := range items {
		texts = append(texts, fmt.Sprint(item))
	}
	return texts
}

// newOrcaProfile labels flat presets so that the command line accepts them together.
func newOrcaProfile(presets map[string]Preset, written []string) *OrcaProfile {
	for kind, preset := range presets {
		maps.DeleteFunc(preset, func(key string, _ any) bool { return unwanted(key) })
		preset["type"], preset["from"], preset["instantiation"] = kind, "system", "true"
		if preset.text("name") == "" {
			preset["name"] = "Foxfire " + kind
		}
	}
	o := &OrcaProfile{
		Machine: presets[machinePreset], Process: presets[processPreset], Filament: presets[filamentPreset],
		Plate: defaultPlate, written: written,
	}
	plate := o.Machine.text("default_bed_type")
	if plate = cmp.Or(plateNumbers[plate], plate); plateHeatKeys[plate] != "" {
		o.Plate = plate
	} else if strings.HasPrefix(o.Machine.text("printer_model"), "Bambu Lab") {
		o.Plate = texturedPlate
	}
	o.Process["compatible_printers"] = []string{o.Machine.text("name")}
	o.Filament["compatible_printers"] = o.Process["compatible_printers"]
	o.Process["enable_support"], o.Process["raft_layers"], o.Process["spiral_mode"] = "0", "0", "0"
	return o
}

func orcaCode(machine Preset) Code {
	code := Code{Author: Maker, Start: machine.text("machine_start_gcode"), End: machine.text("machine_end_gcode"), Change: machine.text("machine_pause_gcode")}
	for _, key := range []string{"before_layer_change_gcode", "layer_change_gcode", "time_lapse_gcode", "wrapping_detection_gcode"} {
		code.Layer += machine.text(key) + "\n"
	}
	return code
}

func (o *OrcaProfile) printer() (*Printer, error) {
	l := lookup{settings: o.settings()}
	density := l.numberOr("filament_density", "0")
	if density == 0 {
		density, o.Filament["filament_density"] = plaDensity, []string{number(plaDensity)}
	}
	bedHeat := plateHeatKeys[o.Plate]
	code := orcaCode(o.Machine)
	noGo, err := parseNoGo(l.settings["bed_exclude_area"])
	if err != nil {
		return nil, fmt.Errorf("bed_exclude_area: %w", err)
	}
	p := &Printer{
		Title:        o.Machine.text("name"),
		Bed:          Bed{Outline: l.outline("printable_area"), Height: l.number("printable_height"), NoGo: noGo},
		Nozzle:       l.number("nozzle_diameter"),
		LayerHeight:  l.number("layer_height"),
		ZOffset:      l.numberOr("z_offset", "0"),
		Filament:     l.first("filament_type", "PLA"),
		Firmware:     firmwareOf(l.first("gcode_flavor", "marlin"), l.settings["printer_model"], code.Start),
		NozzleOffset: l.point("extruder_offset"),
		VolumePerE:   crossSection(l.numberOr("filament_diameter", "1.75")),
		Density:      density,
		NozzleHeat:   Heat{l.number("nozzle_temperature_initial_layer"), l.number("nozzle_temperature")},
		BedHeat:      Heat{l.number(bedHeat + "_initial_layer"), l.number(bedHeat)},
		HasCode:      hasCommands(code.Start) && hasCommands(code.End),
		Code:         code,
		Orca:         o,
		model:        o.Machine.text("name") + "\n" + l.settings["printer_model"],
	}
	return p, l.err
}

func (s spec) orca() *OrcaProfile {
	presets := s.orcaPresets()
	var written []string
	for _, preset := range presets {
		written = slices.AppendSeq(written, maps.Keys(preset))
	}
	return newOrcaProfile(presets, written)
}

func (s spec) orcaPresets() map[string]Preset {
	m, f, p := s.Machine, s.Filament, s.Process
	list := func(value any) []string { return []string{fmt.Sprint(value)} }
	filament := Preset{
		"filament_type":                    list(f.Type),
		"filament_diameter":                list(f.Diameter),
		"filament_density":                 list(f.Density),
		"filament_max_volumetric_speed":    list(12),
		"nozzle_temperature_initial_layer": list(s.firstLayerHeat()),
		"nozzle_temperature":               list(f.NozzleTemperature),
		"fan_min_speed":                    list(100),
		"close_fan_the_first_x_layers":     list(1),
	}
	for _, key := range plateHeatKeys {
		filament[key], filament[key+"_initial_layer"] = list(f.BedTemperature), list(f.BedTemperature)
	}
	machine := Preset{
		"printable_area":                     s.bed().corners(),
		"printable_height":                   number(m.Height),
		"nozzle_diameter":                    list(m.Nozzle),
		"gcode_flavor":                       m.Firmware,
		"emit_machine_limits_to_gcode":       "0",
		"machine_max_acceleration_x":         list(m.Acceleration),
		"machine_max_acceleration_y":         list(m.Acceleration),
		"machine_max_acceleration_extruding": list(m.Acceleration),
		"retraction_length":                  list(m.Retraction),
		"retraction_speed":                   list(m.RetractionSpeed),
		"use_relative_e_distances":           "1",
		"before_layer_change_gcode":          "G92 E0", // required with relative extrusion
		"machine_start_gcode":                s.code(m.StartGCode),
		"machine_end_gcode":                  s.code(m.EndGCode),
	}
	for _, area := range s.bed().NoGo {
		corners, _ := machine["bed_exclude_area"].([]string)
		machine["bed_exclude_area"] = append(corners, Bed{Outline: area}.corners()...)
	}
	process := Preset{
		"layer_height":                number(p.LayerHeight),
		"initial_layer_print_height":  number(p.LayerHeight),
		"wall_loops":                  fmt.Sprint(p.Walls),
		"top_shell_layers":            fmt.Sprint(p.SolidLayers),
		"bottom_shell_layers":         fmt.Sprint(p.SolidLayers),
		"sparse_infill_density":       number(p.Infill) + "%",
		"sparse_infill_pattern":       s.infillPattern("zig-zag"),
		"brim_type":                   "no_brim",
		"brim_width":                  "0",
		"skirt_loops":                 "1",
		"skirt_distance":              "3",
		"elefant_foot_compensation":   "0.1",
		"default_acceleration":        "0", // leaves the firmware's own
		"initial_layer_speed":         "20",
		"initial_layer_infill_speed":  "20",
		"bridge_speed":                "25",
		"travel_speed":                "150",
		"sparse_infill_speed":         s.speed(1),
		"inner_wall_speed":            s.speed(0.8),
		"internal_solid_infill_speed": s.speed(0.8),
		"top_surface_speed":           s.speed(0.6),
		"gap_infill_speed":            s.speed(0.6),
		"outer_wall_speed":            s.speed(0.5),
	}
	return map[string]Preset{machinePreset: machine, processPreset: process, filamentPreset: filament}
}
