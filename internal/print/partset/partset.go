// Package partset builds all of a game's parts at one clearance.
//
// It is the only way from a game's shapes to files. A part's mesh is the one
// read back from its STL bytes, so every check and measurement is made on what
// a maker gets, and an unsound mesh never leaves this package.
package partset

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/print/csg"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/stl"
	"github.com/foxfire-games/foxfire/solid"
)

// A Set never changes once built, so goroutines may share one.
type Set struct {
	Game      game.Game
	Clearance float64
	Parts     []Part
}

// A Part is a game's part, meshed and found sound.
type Part struct {
	fit.Part
	// STL is the part's file, and Mesh is what that file holds.
	STL  []byte
	Mesh *mesh.Mesh
}

// Build meshes every part of a game, in parallel. It refuses a clearance out of
// range, and wraps [ErrNoParts] for a game without parts.
func Build(ctx context.Context, g game.Game, clearance float64) (*Set, error) {
	designs, err := Designs(g, clearance)
	if err != nil {
		return nil, err
	}
	set := &Set{Game: g, Clearance: clearance, Parts: make([]Part, len(designs))}
	// A coupon often has the very shape of a piece.
	twin := func(i int) int {
		return slices.IndexFunc(designs, func(d fit.Part) bool { return d.Shape == designs[i].Shape })
	}
	err = each(ctx, len(designs), func(ctx context.Context, i int) (err error) {
		if twin(i) != i {
			return nil
		}
		if set.Parts[i].STL, set.Parts[i].Mesh, err = meshChecked(ctx, designs[i].Shape); err != nil {
			return fmt.Errorf("%s: part %q at a clearance of %g mm: %w", g.Info().Name, designs[i].Name, clearance, err)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for i, design := range designs {
		built := set.Parts[twin(i)]
		set.Parts[i] = Part{Part: design, STL: built.STL, Mesh: built.Mesh}
	}
	return set, nil
}

func meshChecked(ctx context.Context, shape solid.Shape) ([]byte, *mesh.Mesh, error) {
	exact, err := csg.Mesh(ctx, shape)
	if err != nil {
		return nil, nil, err
	}
	if len(exact.Triangles) == 0 {
		return nil, nil, errors.New("the shape is empty")
	}
	file := stl.Encode(exact)
	readBack, _, err := stl.Decode(file)
	if err != nil {
		return nil, nil, err
	}
	if err := readBack.Soundness().Err(); err != nil {
		return nil, nil, err
	}
	if lowest := readBack.Bounds().Min.Z; math.Abs(lowest) > fit.Tolerance {
		return nil, nil, fmt.Errorf("its lowest point is at z = %.2f: move it to stand on the bed, at z = 0", lowest)
	}
	return file, readBack, nil
}

// Part returns the part of that name, or nil.
func (s *Set) Part(name string) *Part {
	if i := slices.IndexFunc(s.Parts, func(p Part) bool { return p.Name == name }); i >= 0 {
		return &s.Parts[i]
	}
	return nil
}

// each does n jobs on all processors, and stops at the first error.
func each(ctx context.Context, n int, job func(ctx context.Context, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return job(ctx, i)
		})
	}
	return group.Wait()
}
