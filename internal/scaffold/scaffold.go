// Package scaffold starts a designer's game: a script, or a Go module of its own that holds a
// copy of the program in the starter folder.
package scaffold

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/module"
)

// The starter is a real package, so that it is built, tested and linted.
//
//go:embed starter/*.go
var starter embed.FS

// A Game is a folder that [Write] or [WriteScript] made.
type Game struct {
	Name   string   `json:"name"`
	Dir    string   `json:"dir"`
	Source string   `json:"source,omitempty"`
	Files  []string `json:"files"`
}

// Write makes the folder dir, which must not exist, with a game that is named
// after it and builds against the clone.
func Write(dir string, clone *Clone) (*Game, error) {
	name := filepath.Base(dir)
	if err := checkName(name); err != nil {
		return nil, err
	}
	files, err := starterFiles(name)
	if err != nil {
		return nil, err
	}
	if files["go.mod"], err = clone.goModFor(modulePath(name)); err != nil {
		return nil, err
	}
	files["go.sum"] = clone.goSum
	if err := writeFolder(filepath.Clean(dir), files); err != nil {
		return nil, err
	}
	return &Game{Name: name, Dir: dir, Source: clone.Dir, Files: slices.Sorted(maps.Keys(files))}, nil
}

// modulePath has a domain, so that a game called "time" is not taken for the
// standard library's package.
func modulePath(name string) string { return "example.com/" + name }

const longestName = 40

var (
	namePattern = regexp.MustCompile(`^[a-z][a-z0-9]*(-[a-z0-9]+)*$`)
	// Go would not name the program after one of these.
	versionPattern = regexp.MustCompile(`^v[0-9]+$`)
)

func checkName(name string) error {
	switch {
	case !namePattern.MatchString(name):
		return fmt.Errorf("%.60q cannot name a game: start with a letter, and use lower-case letters, digits and hyphens, like coin-duel", name)
	case len(name) > longestName:
		return fmt.Errorf("a game's name may have %d characters, and this one has %d", longestName, len(name))
	case name == "vendor" || versionPattern.MatchString(name) || module.CheckPath(modulePath(name)) != nil:
		return fmt.Errorf("%q cannot name a game, because Go reserves that name", name)
	}
	return nil
}

func titleOf(name string) string {
	return strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "-", " ")
}

func starterFiles(name string) (map[string][]byte, error) {
	rename := strings.NewReplacer(`"starter"`, strconv.Quote(name), `"Starter"`, strconv.Quote(titleOf(name)))
	files := map[string][]byte{}
	err := fs.WalkDir(starter, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		source, err := starter.ReadFile(path)
		files[entry.Name()] = []byte(rename.Replace(string(source)))
		return err
	})
	return files, err
}

// writeFolder claims dir by creating it, so whatever it removes is its own.
func writeFolder(dir string, files map[string][]byte) error {
	if err := os.MkdirAll(filepath.Dir(dir), 0o777); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o777); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and was left as it is; choose another name", dir)
	} else if err != nil {
		return err
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o666); err != nil {
			return errors.Join(err, os.RemoveAll(dir))
		}
	}
	return nil
}
