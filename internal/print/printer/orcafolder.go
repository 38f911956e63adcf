package printer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// An orcaFolder is a tree of presets that may inherit from each other: one
// vendor's, or a maker's.
type orcaFolder struct {
	files fs.FS
	paths []string
	// titles gives a preset's path by its file's name, which is its own.
	titles map[string]string
	read   map[string]Preset
	// vendor and library are those of an installed vendor's folder.
	vendor  string
	library *orcaLibrary
}

// newOrcaFolder finds the JSON files, but for the hidden ones that macOS adds.
func newOrcaFolder(files fs.FS, depth int) *orcaFolder {
	f := &orcaFolder{files: files, titles: map[string]string{}, read: map[string]Preset{}}
	for level := range depth {
		found, _ := fs.Glob(files, strings.Repeat("*/", level)+"[^.]*.json")
		f.paths = append(f.paths, found...)
	}
	for _, name := range f.paths {
		if title := strings.TrimSuffix(path.Base(name), ".json"); f.titles[title] == "" {
			f.titles[title] = name
		}
	}
	return f
}

func (f *orcaFolder) preset(name string) (Preset, error) {
	if preset := f.read[name]; preset != nil {
		return preset, nil
	}
	text, err := readText(f.files, name, maxFileSize)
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
	f.read[name] = preset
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

// A flat is a preset merged with its ancestors.
type flat struct {
	Preset

	// leaf is the preset as it was written, and vendor the folder of its first
	// installed ancestor, if it has one.
	leaf   Preset
	vendor *orcaFolder
}

// flatten merges a preset of this folder with all its ancestors. hint is the
// vendor to try first when the line leaves a maker's folder, and may be nil.
func (f *orcaFolder) flatten(preset Preset, hint *orcaFolder, installed func() []*orcaLibrary) (flat, error) {
	out := flat{Preset: Preset{}, leaf: preset}
	inherit := func(from Preset) {
		for key, value := range from {
			if _, set := out.Preset[key]; !set {
				out.Preset[key] = value
			}
		}
	}
	for range maxAncestors {
		if out.vendor == nil && f.library != nil {
			out.vendor = f
		}
		inherit(preset)
		// Bambu Lab keeps each piece of G-code in a file of its own.
		for _, title := range preset.list("include") {
			_, included, err := f.find(preset, title, hint, installed)
			if err != nil {
				return out, err
			}
			inherit(included)
		}
		parent := preset.text("inherits")
		if parent == "" {
			out.takePlateFromModel()
			return out, nil
		}
		var err error
		if f, preset, err = f.find(preset, parent, hint, installed); err != nil {
			return out, err
		}
	}
	return out, fmt.Errorf("%.80q has more than %d ancestors, or is its own", out.text("name"), maxAncestors)
}

// takePlateFromModel looks in the file that describes a machine's model.
func (p flat) takePlateFromModel() {
	if p.vendor == nil || p.text("default_bed_type") != "" || p.vendor.titles[p.text("printer_model")] == "" {
		return
	}
	if model, _ := p.vendor.preset(p.vendor.titles[p.text("printer_model")]); model["default_bed_type"] != nil {
		p.Preset["default_bed_type"] = model["default_bed_type"]
	}
}

// find returns the preset that child means by a title. Every vendor has its own
// under names like fdm_machine_common, so one is never taken on a guess.
func (f *orcaFolder) find(child Preset, title string, hint *orcaFolder, installed func() []*orcaLibrary) (*orcaFolder, Preset, error) {
	var holders []*orcaFolder
	switch {
	// A maker may save a preset under its parent's name.
	case f.titles[title] != "" && (title != child.text("name") || child.text("from") != "User"):
		holders = []*orcaFolder{f}
	case f.library != nil:
		holders = f.library.holding(title, func(v *orcaFolder) bool { return v.vendor == sharedFilaments })
	case hint != nil && hint.titles[title] != "":
		holders = []*orcaFolder{hint}
	default:
		for _, library := range installed() {
			if holders = library.holding(title, func(*orcaFolder) bool { return true }); len(holders) > 1 {
				holders = likeliest(holders, child)
			}
			if len(holders) > 0 {
				break
			}
		}
	}
	if len(holders) == 0 {
		return nil, nil, fmt.Errorf("%.80q inherits from %.80q, which is neither beside it nor among the installed presets of OrcaSlicer or Bambu Studio", child.text("name"), title)
	}
	if len(holders) > 1 {
		return nil, nil, fmt.Errorf("%.80q inherits from %.80q, which both %s and %s have; put the right one beside it, or choose the printer by name",
			child.text("name"), title, holders[0].vendor, holders[1].vendor)
	}
	preset, err := holders[0].preset(holders[0].titles[title])
	return holders[0], preset, err
}

// likeliest keeps the one vendor that has a preset of the child's own name or
// model, or else the shared library, if there is such a one.
func likeliest(vendors []*orcaFolder, child Preset) []*orcaFolder {
	for _, fits := range []func(*orcaFolder) bool{
		func(v *orcaFolder) bool { return v.titles[child.text("name")] != "" },
		func(v *orcaFolder) bool { return v.titles[child.text("printer_model")] != "" },
		func(v *orcaFolder) bool { return v.vendor == sharedFilaments && child.text("from") != "system" },
	} {
		var kept []*orcaFolder
		for _, vendor := range vendors {
			if fits(vendor) {
				kept = append(kept, vendor)
			}
		}
		if len(kept) == 1 {
			return kept
		}
	}
	return vendors
}
