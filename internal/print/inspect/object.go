package inspect

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/overlap"
	"github.com/foxfire-games/foxfire/internal/print/mesh/threemf"
	"github.com/foxfire-games/foxfire/verdict"
)

// An object is a shape as it would be printed.
type object struct {
	mesh *mesh.Mesh
	// soundness is of the surface in the file, but counts the bodies that are printed.
	soundness mesh.Soundness
	checks    []verdict.Check
	// skipped says why the mesh is only the file's volumes, side by side.
	skipped error
}

var errNothingLeft = errors.New("nothing is left to print once the negative volumes are cut away")

func resolve(ctx context.Context, shape *threemf.Shape, placement mesh.Transform) *object {
	o := &object{mesh: shape.Joined().Transformed(placement)}
	o.soundness = o.mesh.Soundness()
	volumes := slices.Clone(shape.Volumes)
	for i := range volumes {
		volumes[i].Mesh = volumes[i].Mesh.Transformed(placement)
	}
	var crossing []verdict.Check
	switch negative := func(v mesh.Volume) bool { return v.Negative }; {
	case !o.soundness.BoundsSolid() && slices.ContainsFunc(volumes, negative):
		o.skipped = fmt.Errorf("negative volumes were not cut from an %w", o.soundness.Err())
	case !o.soundness.BoundsSolid():
	case slices.ContainsFunc(volumes, func(v mesh.Volume) bool { return v.Negative && !v.Mesh.Soundness().Watertight() }):
		o.skipped = errors.New("nothing was united or cut, because a negative volume is not watertight")
	default:
		crossing, o.skipped = o.unite(ctx, volumes)
	}
	o.checks = append(o.soundness.Checks(), crossing...)
	return o
}

func (o *object) unite(ctx context.Context, volumes []mesh.Volume) (crossing []verdict.Check, err error) {
	solid, err := overlap.Resolve(ctx, volumes...)
	if err != nil {
		return nil, fmt.Errorf("crossings were not looked for, and nothing was united or cut, because %w", err)
	}
	crossing = []verdict.Check{solid.Check()}
	switch m, err := solid.Mesh(ctx); {
	case err != nil:
		return crossing, fmt.Errorf("nothing was united or cut, because %w", err)
	case len(m.Triangles) == 0:
		return crossing, errNothingLeft
	case !solid.Plain:
		printed := m.Soundness()
		o.mesh, o.soundness.Bodies, o.soundness.Cavities = m, printed.Bodies, printed.Cavities
	}
	return crossing, nil
}
