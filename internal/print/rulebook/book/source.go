package book

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"reflect"
	"strconv"
	"strings"
	"text/template"
	"unicode"
	"unicode/utf8"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/textfile"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/figure"
)

// tablePrefix leads a figure to the files of the game's drawn table.
const tablePrefix = "table/"

// A source runs a rulebook's templates.
type source struct {
	game      game.Game
	data      any
	templates *template.Template
	library   *figure.Library
	// drawn holds the data of each call to draw, by the address that it returned.
	drawn map[string]any
}

func newSource(g game.Game, rulebook game.Rulebook) (*source, error) {
	if rulebook.Files == nil {
		return nil, errors.New("it has no files")
	}
	s := &source{game: g, data: rulebook.Data, drawn: map[string]any{}}
	s.library = figure.NewLibrary(s.borrow)
	s.templates = s.newTemplate("")
	figures, err := fs.Glob(rulebook.Files, "*.svg")
	if err != nil {
		return nil, err
	}
	for _, name := range append(figures, textFile) {
		text, err := readText(rulebook.Files, name)
		if err == nil {
			err = s.parse(name, text)
		}
		if err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *source) newTemplate(name string) *template.Template {
	return template.New(name).Option("missingkey=error").Funcs(template.FuncMap{
		"draw": s.draw, "add": add, "mul": mul, "count": count, "capital": capital, "unbroken": unbroken,
	})
}

// parse adds a file's templates. Left to itself, a later definition of a name
// would silently replace one in another file.
func (s *source) parse(name, text string) error {
	parsed, err := s.newTemplate(name).Parse(text)
	if err != nil {
		return err
	}
	for _, t := range parsed.Templates() {
		if earlier := s.templates.Lookup(t.Name()); earlier != nil {
			return fmt.Errorf("the template %q is defined in both %s and %s", t.Name(), earlier.ParseName, name)
		}
		if _, err := s.templates.AddParseTree(t.Name(), t.Tree); err != nil {
			return err
		}
	}
	return nil
}

func readText(files fs.FS, name string) (string, error) {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return "", err
	}
	data, err = io.ReadAll(textfile.NewReader(bytes.NewReader(data)))
	return string(data), err
}

func (s *source) execute(name string, data any) (string, error) {
	if s.templates.Lookup(name) == nil {
		return "", fmt.Errorf("there is no figure %.60q", name)
	}
	var text strings.Builder
	err := s.templates.ExecuteTemplate(&text, name, data)
	return text.String(), err
}

// figure returns the figure at an image's address.
func (s *source) figure(address string) (*figure.Figure, error) {
	name, data := address, s.data
	if own, ok := s.drawn[address]; ok {
		name, _, _ = strings.Cut(address, "?")
		data = own
	}
	svg, err := s.execute(name, data)
	if err != nil {
		return nil, err
	}
	return s.library.Read(name, svg)
}

func (s *source) borrow(name string) (string, error) {
	if table, ok := s.game.(game.TableSource); ok && strings.HasPrefix(name, tablePrefix) {
		return readText(table.Table(), strings.TrimPrefix(name, tablePrefix))
	}
	return s.execute(name, s.data)
}

// draw returns an address at which a figure is drawn from data of its own.
func (s *source) draw(name string, data any) string {
	address := fmt.Sprint(name, "?", len(s.drawn))
	s.drawn[address] = data
	return address
}

func add(a, b any) float64 { return float(a) + float(b) }

func mul(a, b any) float64 { return float(a) * float(b) }

// float panics on what is no number, which a template reports as an error.
func float(number any) float64 {
	return reflect.ValueOf(number).Convert(reflect.TypeFor[float64]()).Float()
}

var numberWords = strings.Fields("no one two three four five six seven eight nine ten eleven twelve")

// count writes "one probe", "three probes" or "40 probes".
func count(n int, noun string) string {
	number := strconv.Itoa(n)
	if 0 <= n && n < len(numberWords) {
		number = numberWords[n]
	}
	if n != 1 {
		noun += "s"
	}
	return number + " " + noun
}

func unbroken(text string) string { return strings.ReplaceAll(text, " ", "\u00a0") }

func capital(value any) string {
	text := fmt.Sprint(value)
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
