package printer

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/internal/print/slicer/install"
)

const (
	// maxPresets is the limit for a maker's bundle or folder.
	maxPresets = 500
	// sharedFilaments is the vendor whose filaments all others may use.
	sharedFilaments = "OrcaFilamentLibrary"
)

// An orcaLibrary is the presets of OrcaSlicer or of Bambu Studio, which keep them alike.
type orcaLibrary struct {
	title        string
	vendors, own []*orcaFolder
}

// readOrcaLibrary takes each vendor from the first folder that has it.
func readOrcaLibrary(slicer string, folders []string) *orcaLibrary {
	l := &orcaLibrary{title: install.Title(slicer)}
	eachFolder := func(parent string, use func(name string)) {
		entries, _ := os.ReadDir(parent)
		for _, entry := range entries {
			if !entry.Type().IsRegular() {
				use(entry.Name())
			}
		}
	}
	for _, folder := range folders {
		eachFolder(folder, func(name string) {
			if !slices.ContainsFunc(l.vendors, func(v *orcaFolder) bool { return v.vendor == name }) {
				vendor := newOrcaFolder(os.DirFS(filepath.Join(folder, name)), 4)
				vendor.vendor, vendor.library = name, l
				l.vendors = append(l.vendors, vendor)
			}
		})
	}
	for _, config := range install.Configs(slicer) {
		eachFolder(filepath.Join(config, "user"), func(account string) {
			l.own = append(l.own, newOrcaFolder(os.DirFS(filepath.Join(config, "user", account)), 3))
		})
	}
	return l
}

func (l *orcaLibrary) holding(title string, allowed func(*orcaFolder) bool) []*orcaFolder {
	return slices.DeleteFunc(slices.Clone(l.vendors), func(v *orcaFolder) bool { return v.titles[title] == "" || !allowed(v) })
}

// each visits a folder's presets of one kind, but for those that are only parents.
func (l *orcaLibrary) each(f *orcaFolder, kind string, hint *orcaFolder, visit func(title string, p flat, err error)) {
	for _, name := range f.paths {
		if !strings.HasPrefix(name, kind+"/") {
			continue
		}
		var p flat
		preset, err := f.preset(name)
		if err == nil {
			if preset.text("instantiation") == "false" || cmp.Or(preset.kind(), kind) != kind {
				continue
			}
			p, err = f.flatten(preset, hint, func() []*orcaLibrary { return []*orcaLibrary{l} })
		}
		visit(cmp.Or(preset.text("name"), strings.TrimSuffix(path.Base(name), ".json")), p, err)
	}
}

func (l *orcaLibrary) listings() []*listing {
	var listings []*listing
	for _, vendor := range l.vendors {
		models := map[string]*listing{}
		l.each(vendor, machinePreset, nil, func(title string, machine flat, err error) {
			if err != nil || machine.leaf["inherits"] == nil && machine.leaf["instantiation"] == nil {
				return
			}
			name, v := cmp.Or(machine.text("printer_model"), title), l.variant(machine)
			model := models[name]
			if model == nil {
				model = &listing{Entry: Entry{ID: modelID(name), Name: oneLine(name), Bed: v.stock.bed, Source: l.title + "'s presets"}, listed: true}
				models[name], listings = model, append(listings, model)
			}
			if slices.ContainsFunc(model.variants, func(other variant) bool { return other.name == v.name }) {
				v.name = title
			}
			model.variants = append(model.variants, v)
		})
	}
	for _, folder := range l.own {
		l.each(folder, machinePreset, nil, func(title string, machine flat, err error) {
			own := &listing{Entry: Entry{ID: cmp.Or(slug(title), "printer"), Name: oneLine(title), Source: "your preset in " + l.title}, err: err}
			if err != nil {
				own.Problem = err.Error()
			} else {
				own.variants = []variant{l.variant(machine)}
				own.Bed = own.variants[0].stock.bed
			}
			listings = append(listings, own)
		})
	}
	return listings
}

func (l *orcaLibrary) variant(machine flat) variant {
	v := orcaVariant(machine)
	v.menu = func() (*menu, error) {
		return orcaMenu(machine, l.suiting(machine, filamentPreset), l.suiting(machine, processPreset)), nil
	}
	return v
}

// suiting returns the presets of a kind that suit a machine: the maker's own,
// its vendor's, then the shared ones.
func (l *orcaLibrary) suiting(machine flat, kind string) []flat {
	folders := slices.Clone(l.own)
	if machine.vendor != nil {
		folders = append(folders, machine.vendor)
	}
	if i := slices.IndexFunc(l.vendors, func(v *orcaFolder) bool { return v.vendor == sharedFilaments }); i >= 0 {
		folders = append(folders, l.vendors[i])
	}
	var presets []flat
	for _, folder := range folders {
		l.each(folder, kind, machine.vendor, func(_ string, p flat, err error) {
			printers := p.list("compatible_printers")
			named := slices.Contains(printers, machine.text("name")) || slices.Contains(printers, machine.leaf.text("inherits"))
			if err == nil && (named || len(printers) == 0 && holds(p.text("compatible_printers_condition"), machine.Settings())) {
				presets = append(presets, p)
			}
		})
	}
	return presets
}

// readOrca reads the named presets of a maker's folder. A parent among them is
// no choice, and the reference stands in for a kind that is left out.
func readOrca(folder *orcaFolder, names []string, installed func() []*orcaLibrary) ([]variant, error) {
	if len(names) > maxPresets {
		return nil, fmt.Errorf("there are more than %d presets", maxPresets)
	}
	var all []Preset
	parents := map[string]bool{}
	for _, name := range names {
		preset, err := folder.preset(name)
		if err != nil {
			return nil, err
		}
		all = append(all, preset)
		for _, parent := range append(preset.list("include"), preset.text("inherits")) {
			parents[parent] = parents[parent] || parent != "" && parent != preset.text("name")
		}
	}
	leaves := map[string][]flat{}
	var hint *orcaFolder
	for _, kind := range []string{machinePreset, filamentPreset, processPreset} {
		for _, preset := range all {
			if preset.kind() != kind || parents[preset.text("name")] {
				continue
			}
			p, err := folder.flatten(preset, hint, installed)
			if err != nil {
				return nil, err
			}
			leaves[kind], hint = append(leaves[kind], p), cmp.Or(hint, p.vendor)
		}
	}
	var variants []variant
	for _, machine := range leaves[machinePreset] {
		v := orcaVariant(machine)
		v.name = machine.text("name")
		v.menu = func() (*menu, error) { return orcaMenu(machine, leaves[filamentPreset], leaves[processPreset]), nil }
		variants = append(variants, v)
	}
	if variants == nil {
		return nil, errors.New("there is no OrcaSlicer printer preset here; use File > Export > Export Preset Bundle")
	}
	return variants, nil
}

func orcaVariant(machine flat) variant {
	look := lookup{settings: machine.Settings()}
	v := variant{option: option{size: look.number("nozzle_diameter")}, stock: stock{code: orcaCode(machine.Preset)}}
	v.name = cmp.Or(machine.text("printer_variant"), number(v.size))
	if bed := (Bed{Outline: look.outline("printable_area"), Height: look.number("printable_height")}); look.err == nil {
		v.stock.bed = bed.size()
	}
	return v
}

func orcaMenu(machine flat, filaments, processes []flat) *menu {
	advised := append(machine.list("default_filament_profile"), machine.text("default_print_profile"))
	options := func(presets []flat) []option {
		var options []option
		for i, p := range presets {
			name, look := p.text("name"), lookup{settings: Settings{"height": p.text("layer_height"), "type": p.text("filament_type")}}
			o := option{
				name: name, material: look.first("type", ""), size: look.numberOr("height", "0.2"),
				advised: slices.Contains(advised, name), own: p.leaf.text("from") != "system", index: i,
			}
			if !o.own {
				o.name = shortName(name)
			}
			options = append(options, o)
		}
		return options
	}
	return &menu{options(filaments), options(processes), func(filament, process *option) (*Printer, error) {
		presets := referenceSpec().orcaPresets()
		var written []string
		use := func(kind string, p flat) {
			// No G-code is made without code, so plates need not wait for a missing temperature.
			if kind == machinePreset || hasCommands(machine.text("machine_start_gcode")) {
				clear(presets[kind])
			}
			if maps.Copy(presets[kind], p.Preset); p.leaf.text("from") != "system" {
				written = slices.AppendSeq(written, maps.Keys(p.leaf))
			}
		}
		use(machinePreset, machine)
		if filament != nil {
			use(filamentPreset, filaments[filament.index])
		}
		if process != nil {
			use(processPreset, processes[process.index])
		}
		return newOrcaProfile(presets, written).printer()
	}}
}
