package lantern

import (
	"context"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/lantern/internal/fitting"
	"github.com/foxfire-games/foxfire/games/lantern/internal/parts"
)

func (lantern) Parts(clearance float64) []fit.Part { return parts.All(clearance) }

func (lantern) Scenes(clearance float64) []fit.Scene { return parts.Scenes(clearance) }

func (lantern) Calibration() fit.Calibration { return parts.Calibration() }

func (lantern) Measure(ctx context.Context, set fit.Set) (fit.Report, error) {
	return fitting.Measure(ctx, set)
}
