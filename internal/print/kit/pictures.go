package kit

import (
	"context"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/base/cache"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/picture"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/print/plate"
)

// picture returns a small PNG of a part, drawn only once for any one mesh.
func (b *builder) picture(part *partset.Part) ([]byte, error) {
	return b.drawOnce(ownKey("part", hashOf(part.STL), part.Colour), func() ([]byte, error) { return part.Picture(360, 270) })
}

// cover returns a PNG of the game's first scene, or nil.
func (b *builder) cover(ctx context.Context) ([]byte, error) {
	scenes := b.set.Scenes()
	if len(scenes) == 0 || b.CouponsOnly {
		return nil, nil
	}
	return b.drawOnce(ownKey("cover", b.Game, b.Clearance), func() ([]byte, error) { return b.set.Picture(ctx, scenes[0], 880, 560) })
}

func (b *builder) drawOnce(key cache.Key, draw func() ([]byte, error)) (png []byte, err error) {
	if b.cache.Get(key, &png) {
		return png, nil
	}
	if png, err = draw(); err == nil {
		b.cache.Put(key, png)
	}
	return png, err
}

// thumbnail returns a PNG of a plate, in the colours that it is printed in.
func (b *builder) thumbnail(p plate.Plate) ([]byte, error) {
	whole := mesh.Join(p.Meshes()...)
	return b.drawOnce(ownKey("plate", whole, p.Colour, p.Change), func() ([]byte, error) {
		items := []picture.Item{{Mesh: whole, Colour: p.Colour.Hex}}
		if p.Change.Height > 0 {
			below, above := splitAt(whole, p.Change.Height+fit.Tolerance)
			items = []picture.Item{{Mesh: below, Colour: p.Colour.Hex}, {Mesh: above, Colour: p.Change.Colour.Hex}}
		}
		return picture.PNG(items, picture.View{Width: 400, Height: 300, Azimuth: 12, Elevation: 52})
	})
}

// splitAt cuts a surface at a height. The two sides are left open.
func splitAt(m *mesh.Mesh, z float64) (below, above *mesh.Mesh) {
	var sides [2]mesh.Welder
	for i := range m.Triangles {
		var corners [2][]r3.Vec
		t := m.Triangle(i)
		for j, from := range t {
			to, side := t[(j+1)%3], 0
			if from.Z > z {
				side = 1
			}
			corners[side] = append(corners[side], from)
			if (from.Z > z) != (to.Z > z) {
				cut := r3.Add(from, r3.Scale((z-from.Z)/(to.Z-from.Z), r3.Sub(to, from)))
				corners[0], corners[1] = append(corners[0], cut), append(corners[1], cut)
			}
		}
		for side, fan := range corners {
			for j := 2; j < len(fan); j++ {
				sides[side].Add(r3.Triangle{fan[0], fan[j-1], fan[j]})
			}
		}
	}
	return sides[0].Mesh(), sides[1].Mesh()
}
