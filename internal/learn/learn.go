// Package learn trains a game's [model.Model] from its rules alone: by self-play,
// toward an equilibrium, or against one bot, toward a best response.
//
// Both are policy gradient with a value that sees every secret. Self-play adds two
// pulls, as magnetic mirror descent does (Sokota and others, 2023): toward an even
// policy, which keeps it mixing, and toward its own moving average, the magnet,
// which stops the two seats from chasing each other round. That average is the
// policy that is kept.
package learn

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// DefaultShape is that of a new model's two nets.
var DefaultShape = nn.Shape{Embedding: 192, Hidden: 96, Head: 64}

// Options say how long to learn.
type Options struct {
	// Games, if positive, is how many to learn from. The result then depends only on
	// the seed, whatever the workers. Otherwise learning goes on for Duration.
	Games    int64
	Duration time.Duration
	Workers  int
	Seed     uint64
	// Progress may be nil.
	Progress progress.Func
	// Checkpoint, if set, is given the model so far about once a minute.
	Checkpoint func(*model.Model) error
}

// NewModel returns an untrained model of variants that have the same moves.
func NewModel(variants []*match.Variant, shape nn.Shape, seed uint64) (_ *model.Model, err error) {
	defer blameRules(variants[0], &err)
	m := &model.Model{Header: model.HeaderOf(variants...)}
	stakes := anygame.StakesOf(variants[0].Rules)
	m.LargestMargin, m.TypicalMargin = stakes.LargestMargin, stakes.TypicalMargin
	m.Policy, m.Value = nn.New(shape, game.NewRand(seed, 0)), nn.New(shape, game.NewRand(seed, 1))
	return m, nil
}

// SelfPlay trains a model further, in place, drawing each game's rules from the variants. Its pace
// follows the model's own count of steps, so a later run goes on where this one
// stops. If ctx ends, the model has what was learnt until then.
func SelfPlay(ctx context.Context, m *model.Model, variants []*match.Variant, o Options) error {
	return newTrainer(m, variants, o).run(ctx, "learning", func(float64) pace { return selfPlayPace(m.Steps) })
}

// A pace holds the settings of one step. Entropy and magnet are in typical margins.
type pace struct {
	learningRate float64
	// entropy weighs the pull toward an even policy, and magnet that toward the average.
	entropy, magnet float64
	// averaging is the weight of each step in the moving average.
	averaging float64
	// shards is the size of the batch.
	shards int
}

// selfPlayPace starts boldly, and grows ever more careful. The entropy must start high: a
// move that is given up early, against poor play, is hardly ever tried again.
func selfPlayPace(steps int64) pace {
	const youth = 300
	age := nn.Log(1 + float64(steps)/youth)
	decay := func(power float64) float64 { return nn.Exp(-power * age) }
	return pace{
		learningRate: 0.001 * decay(0.4),
		entropy:      0.2 * decay(0.65),
		magnet:       0.05,
		// The average reaches back over about a tenth of the steps.
		averaging: 1 / (1 + float64(steps)/10),
		shards:    min(64, int(8/decay(0.2))),
	}
}

// marginOf is seat 0's payoff less seat 1's.
func marginOf(s game.State) float64 {
	margin := anygame.Margins(s)[0]
	if math.IsNaN(margin) || math.IsInf(margin, 0) {
		panic(fmt.Sprintf("a game ends with the payoffs %v", s.Result().Payoffs))
	}
	return margin
}

// play makes a legal move after so many others.
func play(rules game.Rules, s game.State, move game.Move, length int) {
	limitLength(rules, length)
	if err := s.Play(move); err != nil {
		panic(fmt.Sprintf("it lists %q as legal and then refuses it: %v", rules.Moves[move], err))
	}
}

func limitLength(rules game.Rules, length int) {
	if length >= rules.MaxLength {
		panic("a game runs past its MaxLength")
	}
}

// blameRules turns a panic into an error, when deferred.
func blameRules(v *match.Variant, err *error) {
	if cause := recover(); cause != nil {
		*err = match.Blame(cause, fmt.Errorf("%v breaks the game contract: %v; the check command tells more", v, cause))
	}
}
