package partset

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/printability"
	"github.com/foxfire-games/foxfire/internal/print/mesh/threemf"
	"github.com/foxfire-games/foxfire/internal/print/scad"
)

// A Format is a kind of file for a part, and that file's extension.
type Format string

// The formats.
const (
	STL     Format = "stl"
	ThreeMF Format = "3mf"
	SCAD    Format = "scad"
	PNG     Format = "png"
)

// ParseFormats reads names such as "stl" or ".3MF", and drops repeats.
func ParseFormats(names []string) ([]Format, error) {
	var formats []Format
	for _, name := range names {
		format := Format(strings.ToLower(strings.Trim(name, " .")))
		if !slices.Contains([]Format{STL, ThreeMF, SCAD, PNG}, format) {
			return nil, unknownFormat(name)
		}
		if !slices.Contains(formats, format) {
			formats = append(formats, format)
		}
	}
	if len(formats) == 0 {
		return nil, unknownFormat("")
	}
	return formats, nil
}

func unknownFormat(name string) error {
	return fmt.Errorf("there is no format %q: use stl, 3mf, scad or png", name)
}

// FileName returns the name of the part's file in a format.
func (p *Part) FileName(format Format) string {
	return p.Name + "." + string(format)
}

// Encode returns the content of a part's file.
func (s *Set) Encode(ctx context.Context, part *Part, format Format) ([]byte, error) {
	title := fmt.Sprintf("%s: %s, clearance %g mm", s.Game.Info().Title, part.Title, s.Clearance)
	switch format {
	case STL:
		return part.STL, nil
	case ThreeMF:
		return part.threeMF(ctx, title)
	case SCAD:
		return scad.Encode(part.Shape, title)
	case PNG:
		return part.Picture(800, 600)
	}
	return nil, unknownFormat(string(format))
}

func (p *Part) threeMF(ctx context.Context, title string) ([]byte, error) {
	model := threemf.Single(p.Name, p.Mesh)
	model.Title = title
	// A slicer leaves a 3MF's item where it stands, so stand it on the bed.
	offset := r3.Sub(r3.Scale(0.5, printability.SmallBed), p.Mesh.Bounds().Center())
	model.Items[0].Transform = mesh.Translation(r3.Vec{X: math.Round(offset.X), Y: math.Round(offset.Y)})
	file, err := threemf.Encode(model)
	if err != nil {
		return nil, err
	}
	readBack, _, err := threemf.Decode(ctx, file)
	if err != nil {
		return nil, err
	}
	if err := readBack[0].Mesh.Soundness().Err(); err != nil {
		return nil, err
	}
	return file, nil
}

// Write puts every part into dir in each format. It writes nothing until every
// file has been made and checked.
func (s *Set) Write(ctx context.Context, dir string, formats []Format) error {
	names := make([]string, len(s.Parts)*len(formats))
	contents := make([][]byte, len(names))
	err := each(ctx, len(names), func(ctx context.Context, i int) (err error) {
		part, format := &s.Parts[i/len(formats)], formats[i%len(formats)]
		names[i] = part.FileName(format)
		if contents[i], err = s.Encode(ctx, part, format); err != nil {
			return fmt.Errorf("%s: %w", names[i], err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	folder, err := atomicfile.Stage(dir)
	if err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", dir, errors.Unwrap(err))
	}
	defer folder.Discard()
	for i, name := range names {
		if err := folder.Write(name, contents[i]); err != nil {
			return err
		}
	}
	return folder.Commit(func(name string) bool { return slices.Contains(names, name) })
}
