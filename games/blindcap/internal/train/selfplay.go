package main

import (
	"context"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/expert"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/features"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// A lesson is one position, with what the networks should say of it.
type lesson struct {
	state rules.State
	// careless is the seat that moves at random, if either does.
	careless game.Seat
	// value is seat 0's win credit, and outcome how the game really ended.
	value, outcome float32
	// policy is by legal move. It is taught only where both seats play well.
	policy []float32
}

const (
	// A target policy is the old one to the power of inertia, times e for each
	// warmth of a move's chance to win. That is mirror descent with a pull toward
	// even play, which settles where plain best responses would chase each other
	// (Sokota and others, 2023).
	inertia, warmth = 0.6, 0.05
	// hindsight is TD's lambda: how far a value looks past the next position.
	hindsight = 0.75
	// wander is how often a move is made at random, so that the values cover the
	// positions that a search, or a weaker rival, will reach.
	wander = 0.03
	// carelessGames is the share of games in which one seat moves at random.
	carelessGames = 0.12
)

// pupil searches widely, since every move's chance is wanted.
var pupil = func() expert.Settings {
	s := expert.Standard
	s.Expects, s.Slip, s.Habit = expert.Temperaments{expert.Careless: 0.1, expert.Casual: 0.3, expert.Keen: 0.6}, 0.05, 0.5
	s.RootFloor, s.Exploration, s.Ripeness, s.SolveFrom = 0.4, 1, 2, rules.Length
	return s
}()

func selfPlay(ctx context.Context, model *expert.Model, games, effort int, seed uint64) ([]lesson, error) {
	played := make([][]lesson, games)
	group, ctx := errgroup.WithContext(ctx)
	workers := runtime.GOMAXPROCS(0)
	for worker := range workers {
		group.Go(func() (err error) {
			player, intuition := expert.New(model, pupil, effort), &expert.Intuition{Model: model}
			for k := worker; k < games && err == nil; k += workers {
				played[k], err = playGame(ctx, player, intuition, game.NewRand(seed, uint64(k)))
			}
			return err
		})
	}
	err := group.Wait()
	return slices.Concat(played...), err
}

// variant returns the published rules half the time, and otherwise a mix.
func variant(rng *game.Rand) (*rules.Rules, error) {
	changes := map[string]string{}
	vary := func(percent int, name string, values ...string) {
		if rng.IntN(100) < percent {
			changes[name] = values[rng.IntN(len(values))]
		}
	}
	if rng.IntN(2) == 0 {
		vary(60, "closing", "same")
		vary(40, "last-rounds", "swapped", "first", "second")
		vary(50, "ties", "first", "first", "second")
		vary(20, "probes", "1", "2", "2", "4", "4", "5")
		vary(8, "double", "false")
	}
	settings, err := game.Configure(blindcap.New(), changes)
	if err != nil {
		return nil, err
	}
	return rules.New(settings), nil
}

func playGame(ctx context.Context, player *expert.Expert, intuition *expert.Intuition, rng *game.Rand) ([]lesson, error) {
	r, err := variant(rng)
	if err != nil {
		return nil, err
	}
	careless := features.Nobody
	if rng.Float64() < carelessGames {
		careless = game.Seat(rng.IntN(2))
	}
	s, lessons := r.Start(), make([]lesson, rules.Length)
	var wandered [rules.Length]bool
	for ply := range lessons {
		lessons[ply] = lesson{state: *s, careless: careless}
		if s.Turn().Next() == careless {
			s.Step(rng.IntN(s.Count()))
			continue
		}
		analysis, err := player.Analyse(ctx, game.Decision{View: s.View(s.Turn().Next()), Rand: rng})
		if err != nil {
			return nil, err
		}
		if policy := improve(intuition, s, analysis.Ratings); careless == features.Nobody {
			lessons[ply].policy = policy
		}
		if wandered[ply] = rng.Float64() < wander; wandered[ply] {
			s.Step(rng.IntN(s.Count()))
		} else if err := s.Play(expert.Draw(analysis.Ratings, rng)); err != nil {
			return nil, err
		}
	}
	outcome := s.Result().Payoffs[0]
	for ply, value := rules.Length-1, outcome; ply >= 0; ply-- {
		own := intuition.ValueIf(&lessons[ply].state, careless)
		// What follows a stray move says nothing of the position before it.
		if wandered[ply] {
			value = own
		}
		lessons[ply].value, lessons[ply].outcome = float32(value), float32(outcome)
		value = hindsight*value + (1-hindsight)*own
	}
	return lessons, nil
}

// improve returns the policy to teach, and sets the shares to play by. Those are
// sharper, as the policy must also explain weaker rivals.
func improve(intuition *expert.Intuition, s *rules.State, ratings []expert.Rating) (policy []float32) {
	_, target := intuition.Policy(s, 1)
	for i, rating := range ratings {
		target[i] = inertia*math.Log(target[i]+1e-9) + rating.Chance/warmth
	}
	for i, chance := range expert.Softmax(target) {
		policy, ratings[i].Share = append(policy, float32(chance)), chance*chance
	}
	return policy
}
