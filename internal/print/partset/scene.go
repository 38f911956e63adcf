package partset

import (
	"context"
	"fmt"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/print/body"
	"github.com/foxfire-games/foxfire/internal/print/csg"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/picture"
	"github.com/foxfire-games/foxfire/solid"
)

// Scenes returns the game's arrangements of its parts, if it has any.
func (s *Set) Scenes() []fit.Scene {
	if stager, ok := s.Game.(fit.Stager); ok {
		return stager.Scenes(s.Clearance)
	}
	return nil
}

// A Placed is one copy of a part in a scene.
type Placed struct {
	Part *Part
	// Mesh lies where the part is printed. It is the part's own unless the copy is cut.
	Mesh *mesh.Mesh
	// Pose carries Mesh to its place.
	Pose    mesh.Transform
	Explode solid.Vec
}

// Stage returns the meshes of a scene, in the order of its items.
func (s *Set) Stage(ctx context.Context, scene fit.Scene) ([]Placed, error) {
	placed := make([]Placed, len(scene.Items))
	err := each(ctx, len(placed), func(ctx context.Context, i int) (err error) {
		item := scene.Items[i]
		part := s.Part(item.Part)
		if part == nil {
			return fmt.Errorf("there is no part %q", item.Part)
		}
		placed[i] = Placed{Part: part, Mesh: part.Mesh, Pose: body.Matrix(item.Pose), Explode: item.Explode}
		if item.Cut != (solid.Shape{}) {
			placed[i].Mesh, err = csg.Mesh(ctx, part.Shape.Minus(item.Cut.Transform(item.Pose.Inverse())))
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("%s: scene %q: %w", s.Game.Info().Name, scene.Name, err)
	}
	return placed, nil
}

// Picture returns a PNG of the part as it is printed.
func (p *Part) Picture(width, height int) ([]byte, error) {
	return picture.PNG([]picture.Item{Placed{Part: p, Mesh: p.Mesh, Pose: body.Matrix(solid.Transform{})}.Item()}, overTheShoulder(width, height))
}

// Item returns the copy ready to be drawn, in both colours if it has two.
func (p Placed) Item() picture.Item {
	change := p.Part.Change
	level := p.Pose.Apply(r3.Vec{Z: change.Height})
	return picture.Item{
		Mesh: p.Mesh.Transformed(p.Pose), Colour: p.Part.Colour.Hex,
		Above: change.Colour.Hex, Level: level, Up: r3.Sub(p.Pose.Apply(r3.Vec{Z: change.Height + 1}), level),
	}
}

// Picture returns a PNG of a scene.
func (s *Set) Picture(ctx context.Context, scene fit.Scene, width, height int) ([]byte, error) {
	placed, err := s.Stage(ctx, scene)
	if err != nil {
		return nil, err
	}
	items := make([]picture.Item, len(placed))
	for i, p := range placed {
		items[i] = p.Item()
	}
	return picture.PNG(items, overTheShoulder(width, height))
}

func overTheShoulder(width, height int) picture.View {
	return picture.View{Width: width, Height: height, Azimuth: 22, Elevation: 40}
}
