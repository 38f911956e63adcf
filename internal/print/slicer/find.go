package slicer

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/internal/print/slicer/install"
)

// The slicers that can be run.
const (
	Prusa = install.Prusa
	Orca  = install.Orca
)

// A Program is an installed slicer.
type Program struct {
	// Name is [Prusa] or [Orca].
	Name string
	// Version is empty if the program would not say.
	Version string
	Path    string
}

func (p *Program) String() string { return strings.TrimSpace(p.Name + " " + p.Version) }

// ErrNotInstalled is the error of a search that found nothing.
var ErrNotInstalled = errors.New("no slicer was found")

// greetingTimeout allows for an AppImage that has to unpack itself.
const greetingTimeout = 20 * time.Second

// Find returns the first installed slicer that can read the printer's profile.
func Find(ctx context.Context, on *printer.Printer) (*Program, error) {
	for _, name := range readers(on) {
		if paths := install.Programs(name); len(paths) > 0 {
			return Open(ctx, paths[0], on)
		}
	}
	return nil, ErrNotInstalled
}

// InstallHelp says how to get a slicer that can read the printer's profile.
func InstallHelp(on *printer.Printer) string {
	if on.Prusa == nil {
		return "Install OrcaSlicer from github.com/OrcaSlicer/OrcaSlicer"
	}
	return "Install PrusaSlicer (from prusa3d.com, or with 'apt install prusa-slicer' or 'brew install --cask prusaslicer')"
}

func readers(on *printer.Printer) []string {
	switch {
	case on.Orca == nil:
		return []string{Prusa}
	case on.Prusa == nil:
		return []string{Orca}
	}
	return []string{Prusa, Orca}
}

var greeting = regexp.MustCompile(`(PrusaSlicer|OrcaSlicer)[- ](\d+(?:\.\d+)+)`)

// Open returns the slicer at a path, which must be able to read the printer's profile.
func Open(ctx context.Context, path string, on *printer.Printer) (*Program, error) {
	program, err := locate(path)
	if err != nil {
		return nil, err
	}
	said, err := run(ctx, greetingTimeout, "", program, "--help")
	if found := greeting.FindStringSubmatch(said); found != nil {
		p := &Program{Name: found[1], Version: found[2], Path: program}
		// OrcaSlicer may give an internal number like 01.10.01.50, which no maker would know.
		if strings.HasPrefix(p.Version, "0") {
			p.Version = ""
		}
		return checkReads(p, on)
	}
	if err != nil {
		return nil, fmt.Errorf("the slicer %s, asked for --help, %w", path, err)
	}
	// On Windows, OrcaSlicer may have no console to answer on.
	if strings.Contains(strings.ToLower(filepath.Base(program)), "orca") {
		return checkReads(&Program{Name: Orca, Path: program}, on)
	}
	return nil, fmt.Errorf("the slicer %s wrote nothing that names PrusaSlicer or OrcaSlicer when asked for --help", path)
}

func locate(path string) (string, error) {
	if bundle := filepath.Clean(path); filepath.Ext(bundle) == ".app" {
		path = filepath.Join(bundle, "Contents", "MacOS", strings.TrimSuffix(filepath.Base(bundle), ".app"))
	}
	program, err := exec.LookPath(path)
	if err == nil {
		return filepath.Abs(program)
	}
	if _, err := os.Stat(path); err == nil {
		return "", fmt.Errorf("the slicer %s is not a program that can be run", path)
	}
	return "", fmt.Errorf("the slicer %s does not exist", path)
}

func checkReads(p *Program, on *printer.Printer) (*Program, error) {
	if names := readers(on); !slices.Contains(names, p.Name) {
		return nil, fmt.Errorf("%s is %s, and the profile of %s was exported from %s", p.Path, p.Name, on.Name, names[0])
	}
	return p, nil
}
