package printer

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/foxfire-games/foxfire/internal/print/slicer/install"
)

// A survey is one look at the disk. It reads each slicer's presets only when
// they are needed, and then once.
type survey struct {
	Catalogue

	programs    func() map[string][]string
	prusa       func() *prusaLibrary
	orca, bambu func() *orcaLibrary
}

func (c Catalogue) survey() *survey {
	s := &survey{Catalogue: c}
	s.programs = sync.OnceValue(func() map[string][]string {
		programs := map[string][]string{}
		if c.Slicer != "" {
			name := install.Prusa
			if strings.Contains(strings.ToLower(c.Slicer), "orca") {
				name = install.Orca
			}
			programs[name] = []string{c.Slicer}
		}
		for _, name := range []string{install.Prusa, install.Orca, install.Bambu} {
			programs[name] = append(programs[name], install.Programs(name)...)
		}
		return programs
	})
	s.prusa = sync.OnceValue(func() *prusaLibrary { return readPrusaLibrary(s.vendorFolders(install.Prusa, "vendor")) })
	s.orca = sync.OnceValue(func() *orcaLibrary { return readOrcaLibrary(install.Orca, s.vendorFolders(install.Orca, "system")) })
	s.bambu = sync.OnceValue(func() *orcaLibrary { return readOrcaLibrary(install.Bambu, s.vendorFolders(install.Bambu, "system")) })
	return s
}

func (s *survey) orcaLibraries() []*orcaLibrary { return []*orcaLibrary{s.orca(), s.bambu()} }

// vendorFolders puts a slicer's updated copies before those that it shipped
// with, unless the maker has named the program, which the copies may not suit.
func (s *survey) vendorFolders(name, updated string) []string {
	var folders []string
	for _, config := range install.Configs(name) {
		folders = append(folders, filepath.Join(config, updated))
	}
	for _, program := range s.programs()[name] {
		at := len(folders)
		if program == s.Slicer {
			at = 0
		}
		folders = slices.Insert(folders, at, install.Shipped(name, program)...)
	}
	return folders
}

func (s *survey) installed(name string) string {
	if len(s.programs()[name]) == 0 {
		return ""
	}
	return name
}

func (s *survey) slicerFor(p *Printer) string {
	switch {
	case !p.HasCode:
		return ""
	case p.Prusa != nil && s.installed(install.Prusa) != "":
		return install.Prusa
	case p.Orca != nil:
		return s.installed(install.Orca)
	}
	return ""
}

func (s *survey) reference() *listing {
	p := Reference()
	return &listing{
		Entry:    Entry{ID: ReferenceName, Name: p.Title, Bed: p.Bed.size(), Slicer: s.slicerFor(p), Source: "Foxfire's reference profile"},
		variants: only(func() (*Printer, error) { return Reference(), nil }),
	}
}

// presets lists the printers of every slicer, the maker's own among them.
func (s *survey) presets() []*listing {
	var all []*listing
	add := func(slicer string, listings []*listing) {
		for _, l := range listings {
			if l.err == nil {
				l.Slicer = s.installed(slicer)
			}
		}
		all = append(all, listings...)
	}
	add(install.Prusa, s.prusa().listings())
	add(install.Orca, s.orca().listings())
	add(install.Orca, s.bambu().listings())
	return all
}

// all lists each id once. Of several for one model, one that can be sliced wins.
func (s *survey) all() []*listing {
	var own, listed []*listing
	for _, path := range saved(s.Data) {
		own = append(own, s.file(path))
	}
	if !slices.ContainsFunc(own, func(l *listing) bool { return key(l.ID) == ReferenceName }) {
		own = slices.Insert(own, 0, s.reference())
	}
	taken := map[string]*listing{}
	for _, l := range own {
		taken[key(l.ID)] = l
	}
	presets := s.presets()
	for _, l := range slices.Concat(presets, builtIn()) {
		switch first := taken[key(l.ID)]; {
		case !l.listed:
		case first == nil:
			taken[key(l.ID)], listed = l, append(listed, l)
		case first.listed && first.Slicer == "" && l.Slicer != "":
			*first = *l
		case first.listed:
			first.alias = cmp.Or(first.alias, l.alias)
		}
	}
	for _, l := range slices.DeleteFunc(presets, func(l *listing) bool { return l.listed }) {
		for base, n := l.ID, 2; taken[key(l.ID)] != nil; n++ {
			l.ID = fmt.Sprintf("%s-own-%d", base, n)
		}
		taken[key(l.ID)], own = l, append(own, l)
	}
	slices.SortFunc(listed, func(a, b *listing) int { return cmp.Compare(a.ID, b.ID) })
	return append(own, listed...)
}

// printer makes the listed printer with these choices, and settles who answers
// for its code.
func (s *survey) printer(l *listing, choices []string) (*Printer, error) {
	picked, err := l.pick(choices)
	if err != nil {
		return nil, err
	}
	p, err := picked.printer()
	if err != nil {
		return nil, l.blame(err)
	}
	switch {
	case p.Code.Author != Maker || !p.HasCode:
	case l.listed, s.isStock(p):
		p.Code.Author = Vendor
	case picked.vouched:
		p.Code.Author = VouchingMaker
	}
	return p, nil
}

// A stock is a vendor's machine, as far as its code depends on it.
type stock struct {
	bed  [3]float64
	code Code
}

// isStock reports whether an exported or saved profile still has the code that
// a vendor wrote for a machine of its size.
func (s *survey) isStock(p *Printer) bool {
	var listings []*listing
	switch {
	case p.Orca == nil:
		listings = s.prusa().listings()
	case p.Prusa == nil:
		listings = append(s.orca().listings(), s.bambu().listings()...)
	}
	same := func(a, b string) bool { return slices.Equal(commands(a), commands(b)) }
	return slices.ContainsFunc(listings, func(l *listing) bool {
		return l.listed && slices.ContainsFunc(l.variants, func(v variant) bool {
			code := v.stock.code
			return v.stock.bed == p.Bed.size() && same(code.Start, p.Code.Start) && same(code.End, p.Code.End) && same(code.Layer, p.Code.Layer)
		})
	})
}
