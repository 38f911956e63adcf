package model

import (
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// An Example is one decision as the nets take it in. The zero value is ready, and
// reusing one allocates nothing.
type Example struct {
	// Legal lists the moves, and Moves has the features of each.
	Legal []game.Move
	Moves [][]game.Feature
	// View is what the policy sees, and State what the value sees.
	View, State []game.Feature

	own [][]game.Feature
}

// Logits runs a policy network on the example. Their softmax is the policy.
func (x *Example) Logits(net *nn.Net, p *nn.Pass) []float32 { return net.Scores(p, x.View, x.Moves) }

// noChoice is how a value network is asked for its one score.
var noChoice = [][]game.Feature{nil}

// Value runs a value network on the example. The mover's margin is this times the largest.
func (x *Example) Value(net *nn.Net, p *nn.Pass) float64 {
	net.Scores(p, x.State, noChoice)
	return ValueAt(p, 0)
}

// AddView adds the example to a policy network's batch, and returns its number there.
func (x *Example) AddView(net *nn.Net, p *nn.Pass) int { return p.Add(net, x.View, x.Moves) }

// AddState adds it to a value network's batch.
func (x *Example) AddState(net *nn.Net, p *nn.Pass) { p.Add(net, x.State, noChoice) }

// ValueAt is [Example.Value] for an example in a batch that has gone forward.
func ValueAt(p *nn.Pass, example int) float64 { return nn.Tanh(float64(p.Scores(example)[0])) }

// An Encoder turns positions into examples: by the game's own [game.Encoder], or
// else from its views. Any number of goroutines may share one.
type Encoder struct {
	own game.Encoder
	// Ranges is nil unless the game is one.
	Ranges game.RangeEncoder
	// moves has the features of each move's name, for a game with no encoder.
	moves [][]game.Feature
}

// NewEncoder returns the encoder of a variant.
func NewEncoder(v *match.Variant) *Encoder {
	e := &Encoder{}
	if e.own, _ = v.Game.(game.Encoder); e.own != nil {
		e.Ranges, _ = v.Game.(game.RangeEncoder)
		return e
	}
	for _, name := range v.Rules.Moves {
		e.moves = append(e.moves, nameFeatures(name))
	}
	return e
}

// Quick reports whether a long search on a model is affordable. Whole views and scripts are slow.
func Quick(v *match.Variant) bool {
	_, encoded := v.Game.(game.Encoder)
	return encoded && anygame.Slowness(v.Rules.Start()) == 1
}

// View fills in all but x.State, from a position where a player is to move.
func (e *Encoder) View(x *Example, s game.State, odds []float32) {
	seat := s.Turn().Next()
	x.Legal = s.Legal(seat, x.Legal[:0])
	if e.own == nil {
		e.fromView(x, s.View(seat))
		return
	}
	x.own = slices.Grow(x.own[:0], len(x.Legal))[:len(x.Legal)]
	for i := range x.own {
		x.own[i] = x.own[i][:0]
	}
	x.View, x.Moves = e.own.EncodeView(s, odds, x.Legal, x.View[:0], x.own), x.own
}

func (e *Encoder) fromView(x *Example, v game.View) {
	x.View, x.Moves = appendView(x.View[:0], v, moverView), x.Moves[:0]
	for _, move := range x.Legal {
		x.Moves = append(x.Moves, e.moves[move])
	}
	// Which moves are open often says what is in a hand.
	for _, features := range x.Moves[:min(len(x.Moves), maxLegalFeatures)] {
		x.View = append(x.View, features[0])
	}
}

// rivalToMove tells the value of a best response that the seat to move is not its own.
var rivalToMove = fact(game.Hash(rivalView, rivalView))

// Secrets fills in x.State, after [Encoder.View] of the same position. The mover may be
// a rival, who plays by another policy than the model's.
func (e *Encoder) Secrets(x *Example, s game.State, odds []float32, rival bool) {
	if e.own != nil {
		x.State = e.own.EncodeState(s, odds, x.State[:0])
	} else {
		x.State = appendView(append(x.State[:0], x.View...), s.View(s.Turn().Next().Rival()), rivalView)
	}
	if rival {
		x.State = append(x.State, rivalToMove)
	}
}
