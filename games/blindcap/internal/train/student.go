package main

import (
	"fmt"
	"math"
	"sync"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/expert"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/features"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/network"
)

// A student is the two networks in training, and the lessons they remember.
type student struct {
	positions, moves *network.Learner
	memory           []lesson
}

const (
	// remembered is how many generations' lessons are kept.
	remembered = 12
	// For each new lesson, the networks also go over this many old ones.
	positionReviews, moveReviews = 4, 1
)

func newStudent(rng *game.Rand) *student {
	return &student{positions: network.NewLearner(features.PositionShape, rng), moves: network.NewLearner(features.MoveShape, rng)}
}

func (s *student) model() *expert.Model {
	return &expert.Model{Positions: s.positions.Net(), Moves: s.moves.Net()}
}

// marks say how well the networks did on new lessons, before learning from each.
type marks struct{ squaredError, divergence float64 }

func (m marks) String() string {
	return fmt.Sprintf("values miss outcomes by %.4f squared, policies miss their targets by %.3f nats", m.squaredError, m.divergence)
}

// study learns from new lessons, in smaller steps as progress nears 1.
func (s *student) study(lessons []lesson, progress float64, rng *game.Rand) (m marks) {
	s.memory = append(s.memory[max(0, len(s.memory)-(remembered-1)*len(lessons)):], lessons...)
	rate := float32(0.03 * (1 - 0.8*progress))
	pass := func(l *network.Learner, reviews int, rng *game.Rand, learn func(*lesson, float32) float64) (loss float64) {
		l.Age(0.7, 1-rate/10)
		for i := range lessons {
			// The lessons are in games; a stride keeps neighbours from coming together.
			loss += learn(&lessons[i*1_000_003%len(lessons)], rate) / float64(len(lessons))
			for range reviews {
				learn(&s.memory[rng.IntN(len(s.memory)-len(lessons)+1)], rate)
			}
		}
		return loss
	}
	positionRand, moveRand := game.NewRand(rng.Uint64()), game.NewRand(rng.Uint64())
	var both sync.WaitGroup
	both.Go(func() { m.squaredError = pass(s.positions, positionReviews, positionRand, s.positionTutor()) })
	both.Go(func() { m.divergence = pass(s.moves, moveReviews, moveRand, s.moveTutor()) })
	both.Wait()
	return m
}

// positionTutor returns a function that learns a value by cross-entropy.
func (s *student) positionTutor() func(*lesson, float32) float64 {
	var pass network.Pass
	var present []network.Feature
	return func(l *lesson, rate float32) float64 {
		present = features.Position(&l.state, l.careless, present[:0])
		s.positions.Forward(&pass, present, l.state.Ply())
		value, outcome := l.value, l.outcome
		if features.Late(l.state.Rules()) == 0 {
			value, outcome = 1-value, 1-outcome
		}
		guess := float32(1 / (1 + math.Exp(-pass.Output)))
		s.positions.Backward(&pass, guess-value, rate)
		return float64((guess - outcome) * (guess - outcome))
	}
}

// moveTutor returns a function that learns a policy by cross-entropy.
func (s *student) moveTutor() func(*lesson, float32) float64 {
	const mostMoves = 64
	var (
		sight   features.Sight
		legal   []game.Move
		passes  [mostMoves]network.Pass
		present [mostMoves][]network.Feature
		outputs [mostMoves]float64
	)
	return func(l *lesson, rate float32) (divergence float64) {
		if l.policy == nil {
			return 0
		}
		sight.See(&l.state)
		legal = l.state.Legal(l.state.Turn().Next(), legal[:0])
		for i, move := range legal {
			present[i] = sight.Move(move, present[i][:0])
			s.moves.Forward(&passes[i], present[i], l.state.Ply())
			outputs[i] = passes[i].Output
		}
		for i, guess := range expert.Softmax(outputs[:len(legal)]) {
			target := float64(l.policy[i])
			s.moves.Backward(&passes[i], float32(guess-target), rate)
			divergence += target * math.Log((target+1e-9)/(guess+1e-9))
		}
		return divergence
	}
}
