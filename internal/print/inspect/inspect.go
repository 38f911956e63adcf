// Package inspect checks a mesh file from anywhere.
package inspect

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"math"
	"strings"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/base/worst"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/printability"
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
	data, err := readBounded(r)
	if err != nil {
		return nil, err
	}
	report := &Report{Format: "stl"}
	objects := make([]threemf.Object, 1)
	var notes []string
	if threemf.IsZip(data) {
		report.Format = "3mf"
		objects, notes, err = threemf.Decode(ctx, data)
	} else {
		objects[0].Mesh, notes, err = stl.Decode(data)
	}
	if err != nil {
		return nil, err
	}
	report.measure(objects, options.Bed)
	report.Checks = append(report.Checks, scale(report.Size), wellFormed(notes))
	for i, check := range report.Checks {
		if !options.Strict && check.Name != mesh.CheckWatertight && check.Name != mesh.CheckWinding {
			report.Checks[i] = check.Advisory()
		}
	}
	return report, nil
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

func (r *Report) measure(objects []threemf.Object, bed r3.Vec) {
	r.Objects, r.Watertight = len(objects), true
	box := mesh.NoBounds()
	var cases worst.Cases
	for i, object := range objects {
		m := object.Mesh
		soundness, bounds := m.Soundness(), m.Bounds()
		r.Triangles += soundness.Triangles
		r.Bodies += soundness.Bodies
		r.Watertight = r.Watertight && soundness.Watertight()
		r.Volume += m.Volume()
		box = mesh.Around(box, bounds)

		r.Checks = soundness.Checks()
		if soundness.BoundsSolid() {
			r.Checks = append(r.Checks, printability.Check(m, bed)...)
		} else {
			r.Checks = append(r.Checks, printability.FitsBed(m, bed))
		}
		name := fmt.Sprintf("object %d", i+1)
		if object.Name != "" {
			name += fmt.Sprintf(" %.40q", object.Name)
		}
		cases.Add(name, r.Checks)
	}
	if len(objects) > 1 {
		r.Checks = cases.Checks()
	}
	r.Size, r.Min, r.Max = triple(box.Size()), triple(box.Min), triple(box.Max)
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
