package lantern

import (
	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/lantern/internal/parts"
)

func (lantern) Parts(clearance float64) []fit.Part { return parts.All(clearance) }

func (lantern) Scenes(clearance float64) []fit.Scene { return parts.Scenes(clearance) }

func (lantern) Calibration() fit.Calibration { return parts.Calibration() }

func (lantern) Measure(set fit.Set) fit.Report { return parts.Measure(set) }
