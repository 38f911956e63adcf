// Package inspect checks a mesh file from anywhere, as it would be printed.
package inspect

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"strings"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/overlap"
	"github.com/foxfire-games/foxfire/internal/print/mesh/stl"
	"github.com/foxfire-games/foxfire/internal/print/mesh/threemf"
	"github.com/foxfire-games/foxfire/verdict"
)

// MaxFileSize is in bytes. It holds a binary STL of [mesh.MaxTriangles].
const MaxFileSize = 256 << 20

// A part smaller than this every way, in millimetres, was probably drawn in
// another unit.
const tinyPart = 5

// Options say what to hold a file to.
type Options struct {
	// Bed is the size of the printer.
	Bed r3.Vec
	// Strict makes every warning a failure. Without it, only a surface that
	// bounds no solid fails, since a slicer can be set up to print the rest.
	Strict bool
}

// A Report describes one file. Its figures cover all the objects together, and
// each check is that of the object which did worst.
type Report struct {
	// Format is "stl" or "3mf".
	Format     string `json:"format"`
	Objects    int    `json:"objects"`
	Triangles  int    `json:"triangles"`
	Bodies     int    `json:"bodies"`
	Watertight bool   `json:"watertight"`
	// Volume means little unless the mesh is watertight.
	Volume float64         `json:"volume_mm3"`
	Size   [3]float64      `json:"size_mm"`
	Min    [3]float64      `json:"min_mm"`
	Max    [3]float64      `json:"max_mm"`
	Checks []verdict.Check `json:"checks"`
}

// File reads an STL or 3MF file, told apart by content, and checks it.
func File(ctx context.Context, r io.Reader, options Options) (*Report, error) {
	type outcome struct {
		report *Report
		err    error
	}
	// Neither a read nor the geometry can be interrupted, so they are left behind.
	done := make(chan outcome, 1)
	go func() {
		report, err := inspect(ctx, r, options)
		done <- outcome{report, err}
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case o := <-done:
		return o.report, o.err
	}
}

func inspect(ctx context.Context, r io.Reader, options Options) (*Report, error) {
	build, format, err := read(ctx, r)
	if err != nil {
		return nil, err
	}
	s := survey{Report: &Report{Format: format}, bed: options.Bed, notes: build.Notes}
	if err := s.measure(ctx, build.Copies); err != nil {
		return nil, err
	}
	s.Checks = append(s.Checks, scale(s.Size), wellFormed(s.notes))
	for i, check := range s.Checks {
		if !options.Strict && check.Name != mesh.CheckWatertight && check.Name != mesh.CheckWinding {
			s.Checks[i] = check.Advisory()
		}
	}
	return s.Report, nil
}

// Solid reads an STL or 3MF file as the one sound body that would be printed,
// where the file places it. Its error names whatever stands in the way.
func Solid(ctx context.Context, r io.Reader) (*mesh.Mesh, error) {
	build, _, err := read(ctx, r)
	if err != nil {
		return nil, err
	}
	if build.Unread != nil {
		return nil, fmt.Errorf("the file has %s, which are not read: export it as a plain mesh", strings.Join(build.Unread, " and "))
	}
	if n := len(build.Copies); n > 1 {
		return nil, fmt.Errorf("the file has %d objects, and one is wanted", n)
	}
	o := resolve(ctx, build.Copies[0].Shape, build.Copies[0].Transform)
	if err := cmp.Or(ctx.Err(), o.skipped); err != nil {
		return nil, err
	}
	// Shells that overlap are a common way to draw. One that crosses itself is a mistake.
	for _, check := range verdict.Failed(o.checks) {
		if check.Name == overlap.CheckCrossing && build.Copies[0].Shape.Joined().Soundness().Bodies == 1 {
			return nil, errors.New("the mesh has crossing faces: " + check.Detail)
		}
	}
	if err := o.mesh.Soundness().Err(); err != nil {
		return nil, err
	}
	return o.mesh, nil
}

func read(ctx context.Context, r io.Reader) (build *threemf.Build, format string, err error) {
	data, err := readBounded(r)
	if err != nil {
		return nil, "", err
	}
	if threemf.IsZip(data) {
		build, err = threemf.Read(ctx, data)
		return build, "3mf", err
	}
	m, notes, err := stl.Decode(data)
	only := threemf.Copy{Shape: &threemf.Shape{Volumes: []mesh.Volume{{Mesh: m}}}, Transform: mesh.Identity()}
	return &threemf.Build{Copies: []threemf.Copy{only}, Notes: notes}, "stl", err
}

func readBounded(r io.Reader) ([]byte, error) {
	tooLarge := fmt.Errorf("the file is larger than %d MB, which is the limit", MaxFileSize>>20)
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > MaxFileSize {
			return nil, tooLarge
		}
	}
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if len(data) > MaxFileSize {
		return nil, tooLarge
	}
	return data, err
}

// triple drops the digits that only 32-bit rounding put there.
func triple(v r3.Vec) [3]float64 {
	round := func(x float64) float64 { return math.Round(x*1e5)/1e5 + 0 }
	return [3]float64{round(v.X), round(v.Y), round(v.Z)}
}

func scale(size [3]float64) verdict.Check {
	longest := max(size[0], size[1], size[2])
	detail := fmt.Sprintf("the longest side, %.4g mm, is plausible", longest)
	if longest < tinyPart {
		detail = fmt.Sprintf("the longest side is only %.3g mm: if it was drawn in inches or metres, scale it by 25.4 or 1000", longest)
	}
	return verdict.AtLeast("scale", longest, tinyPart, "mm", detail)
}

func wellFormed(notes []string) verdict.Check {
	detail := cmp.Or(strings.Join(notes, "; "), "the whole file was read, and keeps to its format")
	return verdict.AtMost("file-format", float64(len(notes)), 0, "notes", detail)
}
