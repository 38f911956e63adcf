// Package datadir finds the folder where Foxfire keeps a user's games and
// calibrations.
package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"github.com/foxfire-games/foxfire/internal/base/version"
)

// Default is the foxfire folder in the user's data folder. A designer's program
// has one of its own, since only one server at a time can use a folder.
func Default() string {
	name := "foxfire"
	if program := version.Program(); program != name {
		name += "-" + program
	}
	return filepath.Join(xdg.DataHome, name)
}

// Prepare creates the folder if need be, and checks that it takes new files.
func Prepare(dir string) error {
	err := probe(dir)
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write to the data folder %s: %w; choose another with --data", dir, err)
}

func probe(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(dir, ".probe-")
	if err != nil {
		return err
	}
	_, err = file.Write(make([]byte, 64<<10)) // A full disk still takes an empty file.
	return errors.Join(err, file.Close(), os.Remove(file.Name()))
}
