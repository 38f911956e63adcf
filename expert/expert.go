// Package expert lets a game ship a model that "foxfire learn" has trained, so that its
// players meet a strong bot and a coach without training one themselves.
//
//	//go:embed coins.model
//	var trained []byte
//	var model = expert.NewModel(coins{}, trained)
//
//	func (coins) Bots() []game.BotSpec { return model.Bots() }
//
// A game that ships none needs nothing from here: it gets the same bots and coach from
// the model in its user's data folder.
package expert

import (
	"bytes"
	"context"
	"fmt"
	"sync"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/expert"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A Model is a model file and its game. It plays under any options that leave the
// moves as they are, and best under those that it learnt.
type Model struct {
	game game.Game
	read func() (*model.Model, error)
}

// NewModel takes the contents of a model file, and reads them when they are first needed.
func NewModel(g game.Game, file []byte) *Model {
	return &Model{game: g, read: sync.OnceValues(func() (*model.Model, error) { return model.Read(bytes.NewReader(file)) })}
}

func (m *Model) open(settings game.Settings) (*match.Variant, *model.Model, error) {
	v, err := match.NewVariant(m.game, match.SetOf(settings.Changed()))
	if err != nil {
		return nil, nil, err
	}
	learnt, err := m.read()
	if err == nil {
		err = learnt.Understands(v)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("the model that %s ships: %w", v.Info.Name, err)
	}
	return v, learnt, nil
}

// Bots returns "expert", and its sparring partners "maverick" and "reader".
func (m *Model) Bots() []game.BotSpec { return expert.Specs(m.open) }

// Coach returns a coach that rests on the model.
func (m *Model) Coach(settings game.Settings) (*Coach, error) {
	v, learnt, err := m.open(settings)
	if err != nil {
		return nil, err
	}
	return &Coach{expert.NewCoach(v, learnt)}, nil
}

// A Coach is a [game.Coach] that gives figures and no reasons. A game can embed it in
// one that puts its worlds into words.
type Coach struct{ learned *expert.Coach }

// Advise rates the moves of a decision.
func (c *Coach) Advise(ctx context.Context, d game.Decision) (game.Advice, error) {
	return c.learned.Advise(ctx, d)
}

// Assess gives seat 0's chance to win, as a player can judge it.
func (c *Coach) Assess(v game.View) game.Insight { return c.learned.Assess(v) }

// Truth is seat 0's chance to win, to somebody who sees every secret.
func (c *Coach) Truth(s game.State) float64 { return c.learned.Truth(s) }

// A World is one game that a player cannot tell from the real one.
type World struct {
	// State must not be changed, and is valid until the coach is next used.
	State game.State
	// Probability takes in how well the world explains the rival's moves.
	Probability float64
}

// Worlds returns the games that fit a player's view: all of them, if they are few.
func (c *Coach) Worlds(ctx context.Context, v game.View) ([]World, error) {
	found, err := c.learned.Worlds(ctx, v)
	worlds := make([]World, len(found))
	for i, world := range found {
		worlds[i] = World{world.State, world.Weight}
	}
	return worlds, err
}
