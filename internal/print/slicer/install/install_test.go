//go:build unix

package install

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func program(t *testing.T, path string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, nil, 0o700)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestUsualPlaces(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for _, c := range []struct{ name, system, path string }{
		{Prusa, "windows", "ProgramFiles/Prusa3D/PrusaSlicer/prusa-slicer-console.exe"},
		{Orca, "windows", "ProgramFiles/OrcaSlicer/orca-slicer.exe"},
		{Prusa, "darwin", "Applications/PrusaSlicer.app/Contents/MacOS/PrusaSlicer"},
		{Orca, "darwin", "Applications/OrcaSlicer.app/Contents/MacOS/OrcaSlicer"},
		{Prusa, "linux", ".local/share/flatpak/exports/bin/com.prusa3d.PrusaSlicer"},
		{Orca, "linux", "Applications/OrcaSlicer_Linux_V2.3.2.AppImage"},
	} {
		home := t.TempDir()
		want := program(t, filepath.Join(home, c.path))
		if got := installed(places(c.name, c.system, home, func(name string) string { return filepath.Join(home, name) })); !slices.Contains(got, want) {
			t.Errorf("on %s, found %v, want %s", c.system, got, c.path)
		}
	}
}

func TestShippedPresets(t *testing.T) {
	for path, want := range map[string]string{
		"/x/usr/bin/orca-slicer":                           "/x/usr/share/OrcaSlicer/profiles",
		"/x/OrcaSlicer/orca-slicer.exe":                    "/x/OrcaSlicer/resources/profiles",
		"/x/OrcaSlicer.app/Contents/MacOS/OrcaSlicer":      "/x/OrcaSlicer.app/Contents/Resources/profiles",
		"/x/flatpak/exports/bin/com.orcaslicer.OrcaSlicer": "/x/flatpak/app/com.orcaslicer.OrcaSlicer/current/active/files/share/OrcaSlicer/profiles",
	} {
		if got := Shipped(Orca, path); !slices.Contains(got, want) {
			t.Errorf("%s: got %v, want %s", path, got, want)
		}
	}
}
