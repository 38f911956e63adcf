package printer

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/internal/print/slicer/install"
)

// maxAncestors is the limit on a line of presets that inherit from each other.
const maxAncestors = 16

// A prusaBundle is one vendor's presets, or the maker's own. A section has a
// name like "filament:Generic PLA".
type prusaBundle struct {
	sections map[string]Settings
	order    []string
}

// A prusaLibrary is the presets of the installed PrusaSlicer.
type prusaLibrary struct {
	vendors []*prusaBundle
	own     *prusaBundle
}

// readPrusaLibrary takes each vendor's bundle from the first folder that has it.
func readPrusaLibrary(folders []string) *prusaLibrary {
	library := &prusaLibrary{own: &prusaBundle{sections: map[string]Settings{}}}
	seen := map[string]bool{}
	eachINI := func(folder string, use func(name, text string)) {
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if name, ok := strings.CutSuffix(entry.Name(), ".ini"); ok && !seen[name] && name != "" && name[0] != '.' {
				if text, err := readText(os.DirFS(folder), entry.Name(), MaxBundleSize); err == nil {
					use(name, string(text))
				}
			}
		}
	}
	for _, folder := range folders {
		eachINI(folder, func(name, text string) {
			vendor := &prusaBundle{sections: map[string]Settings{}}
			vendor.read("", text)
			library.vendors, seen[name] = append(library.vendors, vendor), true
		})
	}
	clear(seen)
	for _, config := range install.Configs(install.Prusa) {
		for _, kind := range []string{"printer", "filament", "print"} {
			eachINI(filepath.Join(config, kind), func(name, text string) { library.own.read(kind+":"+name, text) })
		}
	}
	return library
}

// read adds text to the bundle, starting in the given section. It is the
// slicer's own file, so a line that means nothing is passed over.
func (b *prusaBundle) read(section, text string) {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "[") && strings.HasSuffix(line, "]") {
			section = line[1 : len(line)-1]
		} else if key, value, ok := strings.Cut(line, "="); ok && line[0] != '#' && line[0] != ';' {
			if b.sections[section] == nil {
				b.sections[section], b.order = Settings{}, append(b.order, section)
			}
			b.sections[section][strings.TrimSpace(key)] = strings.TrimSpace(value)
		}
	}
}

// names lists the presets of a kind, but for those like *common* that are only parents.
func (b *prusaBundle) names(kind string) []string {
	var names []string
	for _, section := range b.order {
		if name, ok := strings.CutPrefix(section, kind+":"); ok && !strings.HasPrefix(name, "*") {
			names = append(names, name)
		}
	}
	return names
}

// splitNames reads a list like: a; "b c"
func splitNames(list string) []string {
	var names []string
	for name := range strings.SplitSeq(list, ";") {
		if name = strings.Trim(name, `" `); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// lineage returns a preset and its ancestors, each before those that it overrides.
func (b *prusaBundle) lineage(kind, name string) (lineage []Settings, err error) {
	const maxLineage = 16 * maxAncestors // a preset may have several parents
	for waiting := []string{name}; len(waiting) > 0; {
		next := waiting[len(waiting)-1]
		section, ok := b.sections[kind+":"+next]
		if !ok {
			return nil, fmt.Errorf("%.80q inherits from %.80q, which is not installed", name, next)
		}
		if lineage = append(lineage, section); len(lineage) > maxLineage {
			return nil, fmt.Errorf("%.80q is its own ancestor", name)
		}
		waiting = append(waiting[:len(waiting)-1], splitNames(section["inherits"])...)
	}
	return lineage, nil
}

func inherited(lineage []Settings, key string) string {
	for _, settings := range lineage {
		if value, ok := settings[key]; ok {
			return value
		}
	}
	return ""
}

func merged(lineage []Settings) Settings {
	flat := Settings{}
	for _, settings := range slices.Backward(lineage) {
		maps.Copy(flat, settings)
	}
	return flat
}

// ownLineage puts a maker's preset before its vendor's. PrusaSlicer saves one
// whole, so it can do without a parent that has gone.
func (l *prusaLibrary) ownLineage(kind, name string, vendors []*prusaBundle) ([]Settings, *prusaBundle) {
	own := l.own.sections[kind+":"+name]
	for _, vendor := range vendors {
		if lineage, err := vendor.lineage(kind, strings.Trim(own["inherits"], `"`)); err == nil {
			return append([]Settings{own}, lineage...), vendor
		}
	}
	return []Settings{own}, nil
}

// prusaDefaults are PrusaSlicer's, for the figures that vendors leave out.
var prusaDefaults = Settings{
	"bed_shape": "0x0,200x0,200x200,0x200", "max_print_height": "200", "nozzle_diameter": "0.4", "layer_height": "0.3",
	"temperature": "200", "first_layer_temperature": "200", "bed_temperature": "0", "first_layer_bed_temperature": "0",
}

// otherNames are the parts of a model's name that its id leaves out.
var otherNames = regexp.MustCompile(` & \S+| / .*`)

func (l *prusaLibrary) listings() []*listing {
	var listings []*listing
	for _, vendor := range l.vendors {
		listings = append(listings, l.models(vendor)...)
	}
	for _, name := range l.own.names("printer") {
		lineage, vendor := l.ownLineage("printer", name, l.vendors)
		if inherited(lineage, "printer_technology") == "SLA" {
			continue
		}
		v := l.variant(vendor, name, lineage)
		own := &listing{Entry: Entry{ID: cmp.Or(slug(name), "printer"), Name: oneLine(name), Bed: v.stock.bed, Source: "your preset in PrusaSlicer"}, variants: []variant{v}}
		listings = append(listings, own)
	}
	return listings
}

// models lists a vendor's filament printers, each with a variant for every preset of it.
func (l *prusaLibrary) models(vendor *prusaBundle) []*listing {
	variants := map[string][]variant{}
	for _, name := range vendor.names("printer") {
		if lineage, err := vendor.lineage("printer", name); err == nil {
			model, v := inherited(lineage, "printer_model"), l.variant(vendor, name, lineage)
			if slices.ContainsFunc(variants[model], func(other variant) bool { return other.name == v.name }) {
				v.name = name
			}
			variants[model] = append(variants[model], v)
		}
	}
	brand, _, _ := strings.Cut(strings.TrimSuffix(vendor.sections["vendor"]["name"], "Technology"), " ")
	var listings []*listing
	for _, model := range vendor.names("printer_model") {
		section := vendor.sections["printer_model:"+model]
		if len(variants[model]) == 0 || section["technology"] == "SLA" {
			continue
		}
		name := strings.NewReplacer("Original ", "", "&&", "&").Replace(cmp.Or(section["name"], model))
		if !strings.Contains(key(name), key(brand)) {
			name = brand + " " + name
		}
		id := modelID(otherNames.ReplaceAllString(name, ""))
		if slices.ContainsFunc(listings, func(other *listing) bool { return key(other.ID) == key(id) }) {
			name, id = name+" ("+model+")", slug(brand+" "+strings.TrimPrefix(model, brand))
		}
		// The vendor lists the nozzle that the printer comes with first.
		order := append(splitNames(section["variants"]), "")
		rank := func(v variant) int { return (slices.Index(order, v.name) + len(order)) % len(order) }
		slices.SortStableFunc(variants[model], func(a, b variant) int { return rank(a) - rank(b) })
		listings = append(listings, &listing{
			Entry:  Entry{ID: id, Name: oneLine(name), Bed: variants[model][0].stock.bed, Source: "PrusaSlicer's presets"},
			listed: true, variants: variants[model],
		})
	}
	return listings
}

// halfCorner is a slip like 235-0 in a vendor's bed, which PrusaSlicer reads as 235x0.
var halfCorner = regexp.MustCompile(`(\d)-0,`)

func modelID(name string) string { return slug(strings.ReplaceAll(name, "+", " plus ")) }

func (l *prusaLibrary) variant(vendor *prusaBundle, name string, lineage []Settings) variant {
	machine := merged(append(lineage, prusaDefaults))
	machine["printer_settings_id"] = name
	machine["bed_shape"] = halfCorner.ReplaceAllString(machine["bed_shape"], "${1}x0,")
	look := lookup{settings: machine}
	v := variant{option: option{size: look.number("nozzle_diameter")}, stock: stock{code: prusaCode(machine)}}
	v.name = cmp.Or(machine["printer_variant"], number(v.size))
	if bed := (Bed{Outline: look.outline("bed_shape"), Height: look.number("max_print_height")}); look.err == nil {
		v.stock.bed = bed.size()
	}
	v.menu = func() (*menu, error) {
		filaments, filamentLineages := l.suiting(vendor, machine, "filament")
		processes, processLineages := l.suiting(vendor, machine, "print")
		if len(filaments) == 0 || len(processes) == 0 {
			return nil, fmt.Errorf("PrusaSlicer has no filament or no print settings for %.80q", name)
		}
		return &menu{filaments, processes, func(filament, process *option) (*Printer, error) {
			// A preset sets only keys of its own kind, so the machine may come last with the defaults.
			settings := merged(slices.Concat(filamentLineages[filament.index], processLineages[process.index], []Settings{machine}))
			settings["filament_settings_id"], settings["print_settings_id"] = `"`+filament.name+`"`, process.name
			delete(settings, "alias")
			// A vendor may leave these blank for a bed with no heater.
			for _, key := range []string{"bed_temperature", "first_layer_bed_temperature"} {
				settings[key] = cmp.Or(settings[key], "0")
			}
			return (&PrusaProfile{Settings: settings, installed: true}).printer()
		}}, nil
	}
	return v
}

// suiting returns the presets of a kind that suit a machine: the maker's own, then its vendor's.
func (l *prusaLibrary) suiting(vendor *prusaBundle, machine Settings, kind string) (options []option, lineages [][]Settings) {
	advised := splitNames(machine["default_"+kind+"_profile"])
	verdicts := map[string]bool{}
	suits := func(lineage []Settings) bool {
		if printers := splitNames(inherited(lineage, "compatible_printers")); len(printers) > 0 {
			return slices.Contains(printers, machine["printer_settings_id"]) || slices.Contains(printers, machine["inherits"])
		}
		rule := inherited(lineage, "compatible_printers_condition")
		if _, known := verdicts[rule]; !known {
			verdicts[rule] = holds(rule, machine)
		}
		return verdicts[rule]
	}
	offer := func(name string, lineage []Settings, own bool) {
		look := lookup{settings: Settings{"layer_height": inherited(lineage, "layer_height")}}
		o := option{name: name, size: look.numberOr("layer_height", "0.3"), own: own, index: len(options)}
		if kind == "filament" {
			o.material = cmp.Or(strings.Trim(inherited(lineage, "filament_type"), `"`), "PLA")
		}
		if o.advised = slices.Contains(advised, name) || slices.Contains(advised, shortName(name)); !own {
			o.name = shortName(name)
		}
		options, lineages = append(options, o), append(lineages, lineage)
	}
	for _, name := range l.own.names(kind) {
		// A preset made from another vendor's does not suit.
		if lineage, parent := l.ownLineage(kind, name, slices.DeleteFunc(append([]*prusaBundle{vendor}, l.vendors...), isNil)); (parent == nil || parent == vendor || vendor == nil) && suits(lineage) {
			offer(name, lineage, true)
		}
	}
	if vendor == nil {
		return options, lineages
	}
	for _, name := range vendor.names(kind) {
		if lineage, err := vendor.lineage(kind, name); err == nil && suits(lineage) {
			offer(name, lineage, false)
		}
	}
	// Some vendors' conditions leave out even the preset that the printer asks for.
	if len(options) == 0 && len(advised) > 0 {
		if lineage, err := vendor.lineage(kind, advised[0]); err == nil {
			offer(advised[0], lineage, false)
		}
	}
	return options, lineages
}

func isNil[T any](p *T) bool { return p == nil }
