// Package script runs a game that is written as one Starlark file. docs/scripts.md describes
// the language.
//
// The top of a script declares the table: its decks, hands, grids, tracks and actions. That
// makes a [spec]. Its play() holds the rules, and runs from question to question in a [runner].
// Each question leaves a [node], with the [world] as it then stood and the events that led to
// it, and from those come every history and view.
package script

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
	"go.starlark.net/starlark"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/textfile"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/script/shapes"
)

// Version is that of the language.
const Version = 1

// Extension ends the name of a script's file.
const Extension = ".star"

const maxSource = 1 << 20

// IsFile reports whether a path names a script.
func IsFile(path string) bool { return strings.EqualFold(filepath.Ext(path), Extension) }

// A Script is a [game.Game]. [Script.Game] adds the interfaces that only some scripts have.
type Script struct {
	file, name, source, revision string
	// library, if set, holds its earlier revisions.
	library Library
	folder  *shapes.Folder

	program *starlark.Program
	// reasons are those that its text gives for ending a game.
	reasons  []string
	standard *rules
	variants *lru.Cache[string, *rules]
	// printed counts lines, and kept the nodes that its variants hold on to.
	printed, kept atomic.Int64
	// failure is the latest mistake that any game of it ran into.
	failure atomic.Pointer[match.Mistake]
}

// Load reads a script, which takes its name from its file's. Its error is a [*match.Mistake].
func Load(r io.Reader, file string, library Library) (*Script, error) {
	source, err := io.ReadAll(io.LimitReader(textfile.NewReader(r), maxSource+1))
	if err != nil {
		return nil, &match.Mistake{File: file, Cause: err.Error()}
	} else if len(source) > maxSource {
		return nil, &match.Mistake{File: file, Cause: fmt.Sprintf("a script is at most %d MB", maxSource>>20)}
	}
	stem, _, _ := strings.Cut(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)), match.RevisionMark)
	s := &Script{file: file, name: nameOf(stem), library: library, source: strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(source))}
	s.name, s.folder = cmp.Or(s.name, "game"), &shapes.Folder{Path: filepath.Dir(file)}
	s.revision = fmt.Sprintf("%.6x", sha256.Sum256([]byte(s.source)))
	s.variants, _ = lru.New[string, *rules](32) // The size is valid.
	if err := s.compile(); err != nil {
		return nil, s.mistake(err)
	}
	if s.standard, err = s.newRules(nil); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *Script) title() string { return match.Capitalize(strings.ReplaceAll(s.name, "-", " ")) }

// Game returns the script with a rulebook and parts, if it has them.
func (s *Script) Game() game.Game {
	switch sp := s.standard.spec; {
	case sp.book != nil && sp.hasParts:
		return struct {
			*Script
			booklet
			workshop
		}{s, booklet{s}, workshop{s}}
	case sp.book != nil:
		return struct {
			*Script
			booklet
		}{s, booklet{s}}
	case sp.hasParts:
		return struct {
			*Script
			workshop
		}{s, workshop{s}}
	}
	return s
}

// Info is what the script declares under its standard options.
func (s *Script) Info() game.Info { return s.standard.spec.info }

// Rules runs the top of the script with these options.
func (s *Script) Rules(settings game.Settings) (game.Rules, error) {
	r, err := s.rulesUnder(settings)
	if err != nil {
		return game.Rules{}, err
	}
	return r.contract(), nil
}

func (s *Script) rulesUnder(settings game.Settings) (*rules, error) {
	key := settings.String()
	if key == "" {
		return s.standard, nil
	} else if r, ok := s.variants.Get(key); ok {
		return r, nil
	}
	r, err := s.newRules(settings.All())
	if err == nil {
		s.variants.Add(key, r)
	}
	return r, err
}

// print is the script's own, for finding mistakes. A playtest would bury the terminal in it.
func (s *Script) print(text string) {
	const most = 200
	if line := s.printed.Add(1); line <= most {
		fmt.Fprintf(os.Stderr, "%s: %q\n", filepath.Base(s.file), text)
	} else if line == most+1 {
		fmt.Fprintf(os.Stderr, "%s: no more is shown of what it prints\n", filepath.Base(s.file))
	}
}
