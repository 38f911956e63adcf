package scaffold

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/foxfire-games/foxfire/internal/base/version"
)

// ErrNoClone means that neither a folder nor any above it is a clone.
var ErrNoClone = errors.New("not in a clone of Foxfire")

// A Clone is a copy of Foxfire's source. The module is unpublished, so a game
// must be pointed at one.
type Clone struct {
	// Dir is absolute, so that the game's folder can be moved.
	Dir   string
	goMod *modfile.File
	goSum []byte
}

// FindClone returns the clone that dir is, or lies within.
func FindClone(dir string) (*Clone, error) {
	at, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(at); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder, so it is %w", dir, ErrNoClone)
	}
	for {
		goMod, err := os.ReadFile(filepath.Join(at, "go.mod"))
		switch {
		case err != nil && !errors.Is(err, fs.ErrNotExist):
			return nil, err
		case modfile.ModulePath(goMod) == version.Module:
			return openClone(at, goMod)
		case filepath.Dir(at) == at:
			return nil, fmt.Errorf("%s is %w", dir, ErrNoClone)
		}
		at = filepath.Dir(at)
	}
}

func openClone(dir string, goMod []byte) (*Clone, error) {
	parsed, err := modfile.ParseLax(filepath.Join(dir, "go.mod"), goMod, nil)
	if err != nil {
		return nil, err
	}
	goSum, err := os.ReadFile(filepath.Join(dir, "go.sum"))
	if err != nil {
		return nil, fmt.Errorf("the clone is incomplete: %w", err)
	}
	return &Clone{Dir: dir, goMod: parsed, goSum: goSum}, nil
}

// goModFor returns the go.mod of a game. It repeats all that the clone
// requires, as Go demands, so the game builds with no "go mod tidy" and needs
// no download that building the clone did not.
func (c *Clone) goModFor(modulePath string) ([]byte, error) {
	var f modfile.File
	err := f.AddModuleStmt(modulePath)
	if c.goMod.Go != nil {
		err = errors.Join(err, f.AddGoStmt(c.goMod.Go.Version))
	}
	if err := errors.Join(err, f.AddReplace(version.Module, "", c.Dir, "")); err != nil {
		return nil, err
	}
	requires := []*modfile.Require{{Mod: module.Version{Path: version.Module, Version: "v0.0.0"}}}
	for _, require := range c.goMod.Require {
		requires = append(requires, &modfile.Require{Mod: require.Mod, Indirect: true})
	}
	f.SetRequireSeparateIndirect(requires)
	return f.Format()
}
