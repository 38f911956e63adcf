package shapes

import (
	"context"
	"slices"

	"github.com/foxfire-games/foxfire/internal/print/csg"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/overlap"
	"github.com/foxfire-games/foxfire/internal/print/recipe"
	"github.com/foxfire-games/foxfire/solid"
)

// The mesher knows only recipes. So what is joined to a ready mesh, or cut from it, is meshed
// at once, and the result is another ready mesh.

func union(shapes ...solid.Shape) (solid.Shape, error) {
	if name := readyAmong(shapes); name != "" {
		return resolve(name, shapes, nil)
	}
	return solid.Union(shapes...), nil
}

func minus(whole solid.Shape, cuts ...solid.Shape) (solid.Shape, error) {
	if name := readyAmong(append(slices.Clip(cuts), whole)); name != "" {
		return resolve(name, []solid.Shape{whole}, cuts)
	}
	return whole.Minus(cuts...), nil
}

func intersection(shapes ...solid.Shape) (common solid.Shape, err error) {
	if len(shapes) == 0 {
		return common, nil
	} else if readyAmong(shapes) == "" {
		return solid.Intersection(shapes[0], shapes[1:]...), nil
	}
	common = shapes[0]
	for i := 1; i < len(shapes) && err == nil; i++ {
		var outside solid.Shape
		if outside, err = minus(common, shapes[i]); err == nil {
			common, err = minus(common, outside)
		}
	}
	return common, err
}

// readyAmong names the file of the first ready mesh.
func readyAmong(shapes []solid.Shape) string {
	for _, s := range shapes {
		if root, err := recipe.Shape(s).Root(); err == nil {
			if ready, _ := root.Ready(); ready != nil {
				return ready.Name
			}
		}
	}
	return ""
}

func resolve(name string, parts, cuts []solid.Shape) (solid.Shape, error) {
	ctx := context.Background()
	var volumes []mesh.Volume
	for i, s := range slices.Concat(parts, cuts) {
		m, err := csg.Mesh(ctx, s)
		if err != nil {
			return solid.Shape{}, err
		} else if len(m.Triangles) > 0 {
			volumes = append(volumes, mesh.Volume{Mesh: m, Negative: i >= len(parts)})
		}
	}
	whole, err := overlap.Resolve(ctx, volumes...)
	if err != nil {
		return solid.Shape{}, err
	}
	m, err := whole.Mesh(ctx)
	if err != nil || len(m.Triangles) == 0 {
		return solid.Shape{}, err
	}
	return shapeOf(name, m), nil
}

func shapeOf(name string, m *mesh.Mesh) solid.Shape {
	ready := &recipe.Node{Kind: recipe.Ready, Name: name, Triangles: m.Triangles}
	for _, v := range m.Vertices {
		ready.Points = append(ready.Points, [3]float64{v.X, v.Y, v.Z})
	}
	return solid.Shape(recipe.Of(ready))
}
