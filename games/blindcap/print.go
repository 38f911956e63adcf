package blindcap

import (
	"context"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/fitting"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/parts"
)

func (blindcap) Parts(clearance float64) []fit.Part { return parts.All(clearance) }

func (blindcap) Measure(ctx context.Context, set fit.Set) (fit.Report, error) {
	return fitting.Measure(ctx, set)
}

func (blindcap) Scenes(float64) []fit.Scene { return parts.Scenes() }

func (blindcap) Calibration() fit.Calibration { return parts.Calibration() }
