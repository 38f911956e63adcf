//go:build unix

package slicer

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/internal/print/printer"
)

// script writes a program that greets as the given slicer, and otherwise runs body.
func script(t *testing.T, path, greeting, body string) string {
	t.Helper()
	text := "#!/bin/sh\nif [ \"$1\" = --help ]; then echo '" + greeting + "'; exit; fi\n" + body + "\n"
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o700)); err != nil {
		t.Fatal(err)
	}
	return path
}

func brokenPrusa(t *testing.T, body string) *Batch {
	t.Helper()
	return batch(t, script(t, filepath.Join(t.TempDir(), "slicer"), "PrusaSlicer-2.9.0+linux-x64 based on Slic3r", body), printer.Reference())
}

func TestBrokenSlicerIsNamedAndLeavesNothing(t *testing.T) {
	const saves = `cp prusaslicer.ini full.ini; `
	for body, want := range map[string]string{
		"echo 'Objects could not fit on the bed' >&2; kill -TERM $$": "crashed (signal: terminated): Objects could not fit on the bed",
		"echo '10 => Working'; echo 'No layers' >&2; exit 1":         "failed with exit code 1: No layers",
		"exit 0":                        "reported success but wrote no settings",
		saves + ": > part.gcode":        "reported success but wrote no G-code",
		saves + "echo G28 > part.gcode": "wrote G-code that ends before its totals",
	} {
		b := brokenPrusa(t, body)
		_, err := b.sliceParts(t.Context(), []Part{block})
		if err == nil || !strings.Contains(err.Error(), "PrusaSlicer 2.9.0 "+want) {
			t.Errorf("%s: got %v, want %q", body, err, want)
		}
		if left, _ := os.ReadDir(string(b.Cache)); len(left) > 0 {
			t.Errorf("%s: left %v", body, left)
		}
	}
}

func TestHangIsStoppedWithItsChildren(t *testing.T) {
	survivor := filepath.Join(t.TempDir(), "survivor")
	b := brokenPrusa(t, "(sleep 1; touch "+survivor+") & sleep 60")
	b.Timeout = 100 * time.Millisecond
	if _, err := b.sliceParts(t.Context(), []Part{block}); err == nil || !strings.Contains(err.Error(), "still running after 100ms") {
		t.Errorf("got %v", err)
	}
	time.Sleep(1200 * time.Millisecond)
	if _, err := os.Stat(survivor); err == nil {
		t.Error("the slicer's child outlived it")
	}
}

func TestInterruptStopsTheSlicer(t *testing.T) {
	b := brokenPrusa(t, "sleep 60")
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(50*time.Millisecond, cancel)
	if _, err := b.sliceParts(ctx, []Part{block}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestOpenRefusesWhatIsNoSlicerForThisProfile(t *testing.T) {
	dir := t.TempDir()
	for path, want := range map[string]string{
		filepath.Join(dir, "missing"): "does not exist",
		dir:                           "not a program",
		script(t, filepath.Join(dir, "other"), "hello", ""):                                     "wrote nothing that names",
		script(t, filepath.Join(dir, "orca"), "OrcaSlicer-2.3.2:", ""):                          "exported from PrusaSlicer",
		filepath.Join(dir, "OrcaSlicer.app") + "/":                                              "exported from PrusaSlicer",
		script(t, filepath.Join(dir, "OrcaSlicer.app/Contents/MacOS/OrcaSlicer"), "silent", ""): "exported from PrusaSlicer",
	} {
		if _, err := Open(t.Context(), path, edited(t, "testdata/exported.ini")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}
