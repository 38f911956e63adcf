package kit

import (
	"context"

	"github.com/foxfire-games/foxfire/internal/base/cache"
	"github.com/foxfire-games/foxfire/internal/print/partset"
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
