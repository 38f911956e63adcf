package kit

import (
	"context"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/base/cache"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/picture"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/print/plate"
)

// picture returns a small PNG of a part, drawn only once for any one mesh.
func (b *builder) picture(part *partset.Part) ([]byte, error) {
	return b.drawOnce(ownKey("part", hashOf(part.STL), part.Colour, part.Change), func() ([]byte, error) { return part.Picture(360, 270) })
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
		item := picture.Item{Mesh: whole, Colour: p.Colour.Hex, Above: p.Change.Colour.Hex, Level: r3.Vec{Z: p.Change.Height}, Up: r3.Vec{Z: 1}}
		return picture.PNG([]picture.Item{item}, picture.View{Width: 400, Height: 300, Azimuth: 12, Elevation: 52})
	})
}
