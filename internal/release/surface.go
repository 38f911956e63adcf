package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// A surface is what a program may rely on, apart from Go names: sets of entries
// under headings. A heading is a command, a stored file or a route.
type surface map[string]map[string]bool

const (
	commandsHeading = "commands and flags"
	tagsHeading     = "JSON names in the source"
)

// fieldName tells a field from a key that is data, such as a move or a file's name.
var fieldName = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

func (s surface) add(heading, entry string) {
	if s[heading] == nil {
		s[heading] = map[string]bool{}
	}
	s[heading][entry] = true
}

// addFields adds the path and type of every value in a JSON document, as in
// ".games[].name string". A null has only its path, which any type satisfies.
func (s surface) addFields(heading string, document any) {
	walk(document, "", nil, func(path string, _ []string, value any) {
		switch value.(type) {
		case string:
			s.add(heading, path+" string")
		case float64:
			s.add(heading, path+" number")
		case bool:
			s.add(heading, path+" boolean")
		case []any:
			s.add(heading, path+"[]")
		case nil:
			s.add(heading, path)
		}
	})
}

// addNames adds the names of the objects at a path, each after the names of the
// objects around it, as in ".games[].bots[] named lantern social".
func (s surface) addNames(heading string, document any, wanted string) {
	walk(document, "", nil, func(path string, names []string, _ any) {
		if path == wanted+".name" {
			s.add(heading, wanted+" named "+strings.Join(names, " "))
		}
	})
}

func walk(value any, path string, names []string, see func(path string, names []string, value any)) {
	see(path, names, value)
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			walk(item, path+"[]", names, see)
		}
	case map[string]any:
		if name, ok := value["name"].(string); ok {
			names = append(slices.Clip(names), name)
		}
		for key, item := range value {
			if !fieldName.MatchString(key) {
				key = "*"
			}
			walk(item, path+"."+key, names, see)
		}
	}
}

// entries returns those under a heading, in order, but for any that another implies.
func (s surface) entries(heading string) []string {
	all := slices.Sorted(maps.Keys(s[heading]))
	return slices.DeleteFunc(slices.Clone(all), func(entry string) bool {
		return slices.ContainsFunc(all, func(other string) bool { return implies(other, entry) })
	})
}

// implies reports whether an entry says more about a path than the bare path does.
func implies(entry, path string) bool {
	rest, ok := strings.CutPrefix(entry, path)
	return ok && rest != "" && strings.ContainsAny(rest[:1], " .[")
}

// missingFrom lists the entries that a later surface lacks.
func (s surface) missingFrom(later surface) (missing []string) {
	for _, heading := range slices.Sorted(maps.Keys(s)) {
		if len(later[heading]) == 0 {
			missing = append(missing, heading+": gone")
			continue
		}
		there := slices.Collect(maps.Keys(later[heading]))
		for _, entry := range s.entries(heading) {
			if !slices.ContainsFunc(there, func(other string) bool { return other == entry || implies(other, entry) }) {
				missing = append(missing, heading+": lacks "+entry)
			}
		}
	}
	return missing
}

func (s surface) size() (n int) {
	for _, entries := range s {
		n += len(entries)
	}
	return n
}

// String gives each heading a line, with its entries indented below it.
func (s surface) String() string {
	var text strings.Builder
	for _, heading := range slices.Sorted(maps.Keys(s)) {
		fmt.Fprintf(&text, "\n%s\n\t%s\n", heading, strings.Join(s.entries(heading), "\n\t"))
	}
	return text.String()
}

func parseSurface(text string) surface {
	s, heading := surface{}, ""
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "\t") {
			s.add(heading, strings.TrimSpace(line))
		} else {
			heading = strings.TrimSpace(line)
		}
	}
	return s
}
