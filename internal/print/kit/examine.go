package kit

import (
	"context"

	"github.com/foxfire-games/foxfire/internal/print/plate"
	"github.com/foxfire-games/foxfire/internal/print/slicer"
)

func (b *builder) noteUncompared() {}

func (b *builder) examine(context.Context, []plate.Plate, int, []slicer.Slice) error { return nil }
