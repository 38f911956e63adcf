package gcode

import (
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/internal/print/printer"
)

// FilamentChange returns the code that stops this printer for new filament:
// the profile's own, or else its firmware's.
func FilamentChange(on *printer.Printer) string {
	own := strings.TrimSpace(on.Code.Change)
	switch {
	// M600 is PrusaSlicer's default for every printer. Klipper has it only as a
	// macro that the owner may not have written, and prints on without it.
	case on.Firmware == printer.Klipper && (own == "" || own == "M600" && on.Prusa != nil):
		return "PAUSE"
	case own != "":
		return own
	case on.Firmware == printer.Bambu:
		return "M400 U1"
	}
	return "M600"
}

// setMode is G91 or G90, whose effect on the extruder is each firmware's own.
func (m *machine) setMode(relative bool) {
	m.relative, m.saidMode = relative, true
	switch m.printer.Firmware {
	case printer.Marlin2, printer.Smoothieware:
		if m.relativeE && !relative && m.saidM83 {
			m.cancelledM83 = m.line
		}
		m.relativeE = relative
	case printer.Marlin:
		if !relative && m.saidM83 {
			m.cancelledM83 = m.line
		}
	default:
	}
}

// setEMode is M83 or M82.
func (m *machine) setEMode(relative bool) {
	m.relativeE, m.saidM83, m.saidEMode, m.cancelledM83 = relative, relative, true, 0
}

// extrudesRelatively reports how the firmware now reads an E.
func (m *machine) extrudesRelatively() bool {
	switch m.printer.Firmware {
	case printer.Marlin2, printer.Smoothieware, printer.RepRapFirmware, printer.PrusaEinsy:
		return m.relativeE
	default:
		return m.relativeE || m.relative
	}
}

// inert are the beginnings of Klipper's own commands that neither home nor heat.
var inert = []string{
	"SET_PRESSURE_ADVANCE", "SET_VELOCITY_LIMIT", "SET_PRINT_STATS_INFO", "SET_GCODE_OFFSET", "SET_GCODE_VARIABLE",
	"SET_RETRACTION", "GET_RETRACTION", "SET_INPUT_SHAPER", "SET_FAN_SPEED", "SET_PIN", "SET_LED", "SET_SERVO", "SET_SKEW",
	"SET_IDLE_TIMEOUT", "SET_DISPLAY_", "SET_FILAMENT_SENSOR", "SET_STEPPER_ENABLE", "SET_TMC_", "SET_EXTRUDER_ROTATION_DISTANCE",
	"SET_TEMPERATURE_FAN_TARGET", "SET_Z_THERMAL_ADJUST", "SKEW_PROFILE", "BED_MESH_", "QUAD_GANTRY_LEVEL", "Z_TILT_ADJUST",
	"EXCLUDE_OBJECT", "ACTIVATE_EXTRUDER", "CLEAR_PAUSE", "RESPOND", "QUERY_", "GET_POSITION", "TUNING_TOWER", "SAVE_VARIABLE",
}

// extended runs one of Klipper's commands, which are a name and KEY=VALUE pairs.
// Any that Klipper itself does not define is a macro.
func (m *machine) extended(command string) {
	fields := strings.Fields(strings.ToUpper(command))
	values := map[string]string{}
	for _, field := range fields[1:] {
		key, value, _ := strings.Cut(field, "=")
		values[key] = strings.Trim(value, `"`)
	}
	heaters := map[string]*heater{"EXTRUDER": &m.nozzle, "HEATER_BED": &m.bed}
	switch name := fields[0]; name {
	case "SET_HEATER_TEMPERATURE":
		if h := heaters[values["HEATER"]]; h != nil {
			target, _ := parseNumber(values["TARGET"])
			h.aim(target)
		}
	case "TEMPERATURE_WAIT":
		if h := heaters[values["SENSOR"]]; h != nil {
			least, _ := parseNumber(values["MINIMUM"])
			h.waited = max(h.waited, min(least, h.target))
		}
	case "TURN_OFF_HEATERS":
		m.nozzle.aim(0)
		m.bed.aim(0)
	case "SAVE_GCODE_STATE":
		m.saved[values["NAME"]] = m.modes
	case "RESTORE_GCODE_STATE":
		if saved, ok := m.saved[values["NAME"]]; ok {
			m.modes = saved
		}
	case "EXCLUDE_OBJECT_START":
		_, m.object, _ = strings.Cut(command, "=")
	case "EXCLUDE_OBJECT_END":
		m.object = ""
	case "PAUSE":
		m.pause(command)
	default:
		if !slices.ContainsFunc(inert, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
			m.macro(command)
		}
	}
}

// macro notes a command that the printer's owner or vendor defined. In start or
// end code it may home, heat and cool unseen.
func (m *machine) macro(command string) {
	m.record(&m.commands, m.makers(), 1, "the firmware macro %.40q cannot be followed", command)
	if m.inMakersCode() {
		m.macros++
		m.nozzle.hidden, m.bed.hidden = true, true
	}
}

func pauses(code, parameters string) bool {
	return slices.Contains([]string{"M0", "M1", "M25", "M125", "M226", "M600", "M601"}, code) ||
		code == "M400" && strings.Contains(parameters, "U1")
}

func (m *machine) pause(command string) {
	if m.layer > 0 {
		m.pauses = append(m.pauses, Pause{m.line, m.layer, command})
		m.reloaded = true
	}
}
