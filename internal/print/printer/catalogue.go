package printer

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Catalogue is every printer that can be chosen by name. It reads the disk
// afresh for each question, so it follows what the maker does in their slicer.
//
// A printer's id may be followed by choices, as in prusa-mk4s@0.6@generic-petg.
// A bed's size, like 250x210x220, is an id too.
type Catalogue struct {
	// Data is the data folder.
	Data string
	// Slicer is the path of a program whose presets come first. It may be empty.
	Slicer string
}

// An Entry is one printer in the catalogue.
type Entry struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Bed is the width, depth and height.
	Bed [3]float64 `json:"bed_mm"`
	// Slicer names an installed slicer that can slice for the printer.
	Slicer string `json:"slicer,omitempty"`
	// Source says where the profile comes from.
	Source string `json:"source"`
	// Problem says why a maker's file or preset cannot be used.
	Problem string `json:"problem,omitempty"`
}

// ErrUnknown is the error for a name that no printer has.
var ErrUnknown = errors.New("unknown printer")

// Search lists the printers whose names hold all these words: the reference and
// the maker's own first, then the rest by name.
func (c Catalogue) Search(words string) []Entry {
	entries := []Entry{}
	for _, l := range matching(c.survey().all(), words) {
		entries = append(entries, l.Entry)
	}
	return entries
}

func matching(listings []*listing, words string) []*listing {
	wanted := strings.Fields(words)
	return slices.DeleteFunc(slices.Clone(listings), func(l *listing) bool {
		names := key(l.Name) + " " + key(l.ID) + " " + key(l.alias)
		return slices.ContainsFunc(wanted, func(word string) bool {
			return !strings.Contains(names, key(word)) && key(word) != "original"
		})
	})
}

// Named returns the printer with this id. No id means the reference printer.
// It never takes an id for a path.
func (c Catalogue) Named(id string) (*Printer, error) {
	s := c.survey()
	l, choices, err := s.named(id)
	if err != nil {
		return nil, err
	}
	return s.printer(l, choices)
}

// Find is like [Catalogue.Named], but also takes the path of a profile.
func (c Catalogue) Find(idOrPath string) (*Printer, error) {
	s := c.survey()
	l, choices, err := s.find(idOrPath)
	if err != nil {
		return nil, err
	}
	return s.printer(l, choices)
}

// Choices lists what can be chosen for the printer with this id.
func (c Catalogue) Choices(id string) (Choices, error) {
	l, choices, err := c.survey().named(id)
	if err != nil {
		return Choices{}, err
	}
	picked, err := l.pick(choices)
	if err != nil {
		return Choices{}, err
	}
	return picked.choices(), nil
}

// Load reads the profile at a path. The printer is named after the file.
func Load(path string) (*Printer, error) {
	s := Catalogue{}.survey()
	return s.printer(s.file(path), nil)
}

func (s *survey) find(idOrPath string) (*listing, []string, error) {
	path, choices := idOrPath, []string(nil)
	_, statErr := os.Stat(path)
	for statErr != nil && strings.Contains(filepath.Base(path), separator) {
		at := strings.LastIndex(path, separator)
		path, choices = path[:at], append(choices, path[at+1:])
		_, statErr = os.Stat(path)
	}
	if !hasProfileExtension(path) && (statErr != nil || !strings.ContainsAny(path, `/\`)) {
		// A printer's real name may have a slash in it.
		l, choices, err := s.named(idOrPath)
		if !errors.Is(err, ErrUnknown) || statErr != nil && !strings.ContainsAny(path, `/\`) {
			return l, choices, err
		}
	}
	l := s.file(path)
	l.argument = filepath.Base(path)
	return l, choices, nil
}

func (s *survey) named(id string) (*listing, []string, error) {
	parts := strings.Split(cmp.Or(id, ReferenceName), separator)
	name, choices := parts[0], parts[1:]
	paths := slices.DeleteFunc(saved(s.Data), func(path string) bool { return key(nameOf(path)) != key(name) })
	switch {
	case len(paths) > 1:
		return nil, nil, fmt.Errorf("%s and %s name the same printer; rename one", paths[0], paths[1])
	case len(paths) == 1:
		return s.file(paths[0]), choices, nil
	case key(name) == ReferenceName:
		return s.reference(), choices, nil
	}
	if l := typedBed(name); l != nil {
		return l, choices, nil
	}
	all := s.all()
	if i := slices.IndexFunc(all, func(l *listing) bool { return key(l.ID) == key(name) }); i >= 0 {
		return all[i], choices, nil
	}
	// The vendor may be left out, where that leaves one printer.
	short := strings.TrimPrefix(key(name), "original")
	meant := slices.DeleteFunc(slices.Clone(all), func(l *listing) bool {
		return !endsWithWords(l.ID, short) && !endsWithWords(l.Name, short) && !endsWithWords(l.alias, short)
	})
	if len(meant) == 1 {
		return meant[0], choices, nil
	}
	advice := "'foxfire printers' lists them. For another, give its bed's size, like 220x220x250, or the path of its profile"
	var ids []string
	for _, l := range matching(all, name) {
		ids = append(ids, l.ID)
	}
	if len(ids) > 0 && short != "" {
		advice = "did you mean " + firstFew(ids) + "?"
	}
	return nil, nil, fmt.Errorf("%w %.60q; %s", ErrUnknown, name, advice)
}

// endsWithWords reports whether the last words of a name have this key.
func endsWithWords(name, wanted string) bool {
	words := strings.Split(slug(name), "-")
	for i := range words {
		if wanted != "" && strings.Join(words[i:], "") == wanted {
			return true
		}
	}
	return false
}

func firstFew(items []string) string {
	const few = 8
	if len(items) > few {
		return fmt.Sprintf("%s or %d others", strings.Join(items[:few], ", "), len(items)-few)
	}
	return strings.Join(items, ", ")
}

// Named is [Catalogue.Named] for a data folder.
func Named(data, id string) (*Printer, error) { return Catalogue{Data: data}.Named(id) }

// Names lists the ids in a data folder's catalogue.
func Names(data string) []string {
	var ids []string
	for _, entry := range (Catalogue{Data: data}).Search("") {
		ids = append(ids, entry.ID)
	}
	return ids
}
