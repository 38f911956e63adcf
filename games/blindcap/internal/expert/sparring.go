package expert

import (
	"context"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/endgame"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// Maverick differs from [Standard] in every setting but when to solve. It shows
// whether the expert's strength depends on meeting its own style.
var Maverick = Settings{
	Expects: Temperaments{Careless: 0.05, Casual: 0.8, Keen: 0.15}, Slip: 0.2, Habit: 0,
	Exploration: 1.6, Floor: 0.15, RootFloor: 0.4, Ripeness: 2,
	Sharpness: 4, Temperature: 0.03,
	SolveFrom: endgame.FirstPly,
}

// NewReader returns a player built to exploit the expert. It runs the expert
// itself on every hand that its rival could hold, to see which would have made the
// rival's moves. It expects those habits to last, and never mixes to hide its own.
func NewReader(model *Model, effort int) *Expert {
	settings := Standard
	settings.Expects, settings.Slip, settings.Habit = Temperaments{Casual: 0.1, Keen: 0.9}, 0.03, 0.8
	settings.Sharpness, settings.Temperature = 20, 0.001
	reader := New(model, settings, effort)
	reader.habits = &habits{understudy: New(model, Standard, understudyEffort), known: map[uint64][]float64{}}
	return reader
}

const (
	understudyEffort = 500
	// maxKnown is about ten games' worth of views.
	maxKnown = 5000
)

// habits are what the expert does at each view.
type habits struct {
	understudy *Expert
	known      map[uint64][]float64
}

// of returns the expert's share for each legal move. The view alone seeds it, so
// an answer from memory is the same as a fresh one.
func (h *habits) of(s *rules.State) []float64 {
	seat := s.Turn().Next()
	key := s.Fingerprint(seat)
	if shares, ok := h.known[key]; ok {
		return shares
	}
	if len(h.known) >= maxKnown {
		clear(h.known)
	}
	// Only a cancellation can fail an analysis.
	analysis, _ := h.understudy.Analyse(context.Background(), game.Decision{View: s.View(seat), Rand: game.NewRand(key)})
	for _, r := range analysis.Ratings {
		h.known[key] = append(h.known[key], r.Share)
	}
	return h.known[key]
}
