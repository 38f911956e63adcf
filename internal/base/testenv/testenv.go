// Package testenv finds what some tests need from outside the repository.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Program returns the path of the first of these programs on PATH. Without
// one, the test fails in CI and is skipped elsewhere.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("CI must install %s", names[0])
	}
	t.Skipf("%s is not installed", names[0])
	return ""
}

// Corpus returns the path of a file in the outside acceptance data, and skips
// the test if FOXFIRE_CORPUS does not say where that is.
func Corpus(t testing.TB, name string) string {
	t.Helper()
	dir := os.Getenv("FOXFIRE_CORPUS")
	if dir == "" {
		t.Skip("FOXFIRE_CORPUS is not set to the folder of outside acceptance data")
	}
	return filepath.Join(dir, name)
}

// NodeModule returns the folder of one of the packages in package.json. Without
// it, the test fails in CI and is skipped elsewhere.
func NodeModule(t testing.TB, name string) string {
	t.Helper()
	for dir, _ := os.Getwd(); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		path := filepath.Join(dir, "node_modules", name)
		if _, err := os.Stat(path); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("CI must install %s", name)
	}
	t.Skipf("%s is not installed; npm ci installs it", name)
	return ""
}

// Thorough reports whether there is time for every check, as there is in CI.
func Thorough() bool { return os.Getenv("CI") != "" }

// Slow skips a second opinion that takes too long for every run, except in CI.
func Slow(t testing.TB) {
	t.Helper()
	if !Thorough() {
		t.Skip("this check is slow, and runs only with CI set")
	}
}

// NewPrusaSlicer returns the path of PrusaSlicer 2.9, as .ci/trixie-slicer
// installs it. Without it, the test fails in CI and is skipped elsewhere.
func NewPrusaSlicer(t testing.TB) string {
	t.Helper()
	return Program(t, "trixie-prusa-slicer")
}
