package script

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A Library is the folder that keeps each revision of a script that a game was played under.
// A table or a record names one by its hash, so nobody but the owner can add to what runs.
type Library string

// LibraryIn returns the library of a data folder.
func LibraryIn(data string) Library { return Library(filepath.Join(data, "scripts")) }

func (s *Script) pathOf(revision string) string {
	return filepath.Join(string(s.library), s.name+match.RevisionMark+revision+Extension)
}

// File is where the script was read from.
func (s *Script) File() string { return s.file }

// Source is its text.
func (s *Script) Source() string { return s.source }

// Revision is a hash of the script's text.
func (s *Script) Revision() string { return s.revision }

// Keep puts the script in its library.
func (s *Script) Keep() error {
	path := s.pathOf(s.revision)
	if kept, err := os.ReadFile(path); err == nil && string(kept) == s.source {
		return nil
	}
	if err := os.MkdirAll(string(s.library), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(path, []byte(s.source))
}

var (
	revisionText = regexp.MustCompile(`^[0-9a-f]{12}$`)
	// kept spares a server from compiling a revision again for each record.
	kept, _ = lru.New[string, *Script](32)
)

// Revised returns the script as it was at a revision.
func (s *Script) Revised(revision string) (game.Game, error) {
	if revision == s.revision {
		return s.Game(), nil
	}
	missing := fmt.Errorf("this game was played under revision %.20q of %s, which is not kept here; "+
		"to try it under today's rules, give the game's name as just %[2]s", revision, s.name)
	if s.library == "" || !revisionText.MatchString(revision) {
		return nil, missing
	}
	path := s.pathOf(revision)
	if earlier, ok := kept.Get(path); ok {
		return earlier.Game(), nil
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, missing
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	earlier, err := Load(file, filepath.Base(path), s.library)
	if err != nil {
		return nil, err
	} else if earlier.revision != revision {
		return nil, fmt.Errorf("%s has been changed since it was kept", filepath.Base(path))
	}
	kept.Add(path, earlier)
	return earlier.Game(), nil
}
