package printer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Limits on a maker's OrcaSlicer presets.
const (
	maxPresets   = 500
	maxAncestors = 16
)

// A library is a tree of folders where a preset's parents may be.
type library struct {
	files fs.FS
	depth int
}

// installedPresets are the vendors' presets that OrcaSlicer keeps for this user.
func installedPresets() []library {
	var libraries []library
	add := func(elem ...string) {
		libraries = append(libraries, library{os.DirFS(filepath.Join(append(elem, "OrcaSlicer", "system")...)), 5})
	}
	if config, err := os.UserConfigDir(); err == nil {
		add(config)
	}
	if home, err := os.UserHomeDir(); err == nil {
		add(home, ".var/app/com.orcaslicer.OrcaSlicer/config")
		add(home, ".var/app/io.github.softfever.OrcaSlicer/config")
	}
	return libraries
}

// parseOrca makes a printer of the named presets in files: one machine, and at
// most one process and filament. The reference stands in for those left out.
func parseOrca(own library, names []string) (*Printer, error) {
	if len(names) > maxPresets {
		return nil, fmt.Errorf("there are more than %d presets", maxPresets)
	}
	leaves, err := readLeaves(own.files, names)
	if err != nil {
		return nil, err
	}
	presets := referenceSpec().orcaPresets()
	var written []string
	for _, kind := range []string{machinePreset, processPreset, filamentPreset} {
		switch found := leaves[kind]; {
		case len(found) > 1:
			var titles []string
			for _, preset := range found {
				titles = append(titles, fmt.Sprintf("%.60q", preset.text("name")))
			}
			return nil, fmt.Errorf("there are %d %s presets (%s); put the ones to use in a folder of their own", len(found), kind, strings.Join(titles, ", "))
		case len(found) == 1:
			written = slices.AppendSeq(written, maps.Keys(found[0]))
			if presets[kind], err = flatten(found[0], append([]library{own}, installedPresets()...)); err != nil {
				return nil, err
			}
		case kind == machinePreset:
			return nil, errors.New("there is no OrcaSlicer printer preset here; use File > Export > Export Preset Bundle")
		}
	}
	return newOrcaProfile(presets, written).printer()
}

// readLeaves reads presets by kind, leaving out those that are another's parent.
func readLeaves(files fs.FS, names []string) (map[string][]Preset, error) {
	var all []Preset
	parents := map[string]bool{}
	for _, name := range names {
		preset, err := readPreset(files, name)
		if err != nil {
			return nil, err
		}
		all = append(all, preset)
		if parent := preset.text("inherits"); parent != "" && parent != preset.text("name") {
			parents[parent] = true
		}
	}
	leaves := map[string][]Preset{}
	for _, preset := range all {
		if !parents[preset.text("name")] {
			leaves[preset.kind()] = append(leaves[preset.kind()], preset)
		}
	}
	return leaves, nil
}

func readPreset(files fs.FS, name string) (Preset, error) {
	text, err := readText(files, name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var preset Preset
	err = json.Unmarshal(text, &preset)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("%s, line %d: %w", name, 1+bytes.Count(text[:syntax.Offset], []byte("\n")), err)
	}
	if err != nil || preset == nil {
		return nil, fmt.Errorf("%s is not an OrcaSlicer preset", name)
	}
	return preset, nil
}

// kind is the preset's type. One that a user saved shows it only by its keys.
func (p Preset) kind() string {
	switch {
	case p["type"] != nil:
		return p.text("type")
	case p["printer_settings_id"] != nil:
		return machinePreset
	case p["print_settings_id"] != nil:
		return processPreset
	case p["filament_settings_id"] != nil:
		return filamentPreset
	}
	return ""
}

// flatten merges a preset with all its ancestors.
func flatten(preset Preset, libraries []library) (Preset, error) {
	flat := maps.Clone(preset)
	vendor := ""
	for range maxAncestors {
		parent := preset.text("inherits")
		if parent == "" {
			return flat, nil
		}
		at, name := findPreset(libraries, vendor, parent)
		if name == "" {
			return nil, fmt.Errorf("%.80q inherits from %.80q, which is neither beside it nor among OrcaSlicer's installed presets", preset.text("name"), parent)
		}
		var err error
		if preset, err = readPreset(libraries[at].files, name); err != nil {
			return nil, err
		}
		for key, value := range preset {
			if _, set := flat[key]; !set {
				flat[key] = value
			}
		}
		vendor, _, _ = strings.Cut(name, "/")
		libraries = libraries[at:]
	}
	return nil, fmt.Errorf("%.80q has more than %d ancestors, or is its own", flat.text("name"), maxAncestors)
}

// findPreset looks in the vendor's folder first, because every vendor has its
// own presets under names like fdm_machine_common.
func findPreset(libraries []library, vendor, title string) (int, string) {
	for i, l := range libraries {
		names := slices.DeleteFunc(l.presets(), func(name string) bool { return path.Base(name) != title+".json" })
		if own := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, vendor+"/") }); own >= 0 {
			return i, names[own]
		}
		if len(names) > 0 {
			return i, names[0]
		}
	}
	return 0, ""
}

// presets lists the library's JSON files, but for the hidden ones that macOS adds.
func (l library) presets() []string {
	var names []string
	for depth := range l.depth {
		found, _ := fs.Glob(l.files, strings.Repeat("*/", depth)+"[^.]*.json")
		names = append(names, found...)
	}
	return names
}
