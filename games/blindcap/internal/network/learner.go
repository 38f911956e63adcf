package network

import (
	"math"

	"github.com/foxfire-games/foxfire/game"
)

// A Learner is a network in training, by gradient descent with a step for each
// row that shrinks as the row is used (AdaGrad).
type Learner struct {
	rows, heads []parameters
}

type parameters struct {
	values [Width]float32
	// squares is the sum of the squared gradients so far.
	squares float32
}

// maxRow keeps a sum of many rows within a packed lane.
const maxRow = 1.5

// NewLearner returns an untrained network. Feature 0 must be present in every
// example: it starts each unit off where its gradient is not zero.
func NewLearner(shape Shape, rng *game.Rand) *Learner {
	l := &Learner{rows: make([]parameters, shape.Features), heads: make([]parameters, shape.Heads)}
	for i := range l.rows {
		for j := range Width {
			l.rows[i].values[j] = float32(rng.Float64()-0.5) * 0.08
		}
	}
	for j := range Width {
		l.rows[0].values[j] += 0.35
		for i := range l.heads {
			l.heads[i].values[j] = 0.4 * float32(1-j%2*2)
		}
	}
	return l
}

// A Pass is one example on its way through a learner.
type Pass struct {
	Output float64

	features []Feature
	head     int
	hidden   [Width]float32
}

// Forward evaluates an example. The features must not change until Backward.
func (l *Learner) Forward(p *Pass, features []Feature, head int) {
	*p = Pass{features: features, head: head}
	for _, feature := range features {
		for j, value := range &l.rows[feature].values {
			p.hidden[j] += value
		}
	}
	var output float32
	for j, weight := range &l.heads[head].values {
		x := clip(p.hidden[j], 0, 1)
		output += x * x * weight
	}
	p.Output = float64(output)
}

// Backward takes a step against the slope of the loss in the pass's output.
func (l *Learner) Backward(p *Pass, slope, rate float32) {
	var toHead, toRows [Width]float32
	head := &l.heads[p.head]
	for j, sum := range &p.hidden {
		x := clip(sum, 0, 1)
		if toHead[j] = slope * x * x; x == sum {
			toRows[j] = slope * 2 * x * head.values[j]
		}
	}
	// Heads take larger steps, having the output's whole range to cover.
	head.descend(&toHead, meanSquare(&toHead), 4*rate)
	size := meanSquare(&toRows)
	for _, feature := range p.features {
		l.rows[feature].descend(&toRows, size, rate)
	}
}

func (p *parameters) descend(gradient *[Width]float32, size, rate float32) {
	// The floor stops a rare feature from leaping at its first example.
	const floor = 0.3
	p.squares += size
	step := rate / float32(math.Sqrt(float64(floor+p.squares)))
	for j, g := range gradient {
		p.values[j] -= step * g
	}
}

// Age forgets part of the past, for a target that has moved: steps grow again,
// and rows that no example supports fade.
func (l *Learner) Age(keepSquares, keepRows float32) {
	for i := range l.rows {
		row := &l.rows[i]
		row.squares *= keepSquares
		for j := range row.values {
			row.values[j] = clip(row.values[j]*keepRows, -maxRow, maxRow)
		}
	}
	for i := range l.heads {
		l.heads[i].squares *= keepSquares
	}
}

// Net rounds the learner to integers.
func (l *Learner) Net() *Net {
	n := &Net{}
	for _, row := range l.rows {
		n.rows = append(n.rows, pack(row.rounded(unit, maxRow)))
	}
	for _, head := range l.heads {
		n.heads = append(n.heads, head.rounded(weightUnit, math.MaxInt16/weightUnit))
	}
	return n
}

func (p *parameters) rounded(scale, limit float32) (values [Width]int16) {
	for j, value := range p.values {
		values[j] = int16(math.Round(float64(clip(value, -limit, limit) * scale)))
	}
	return values
}

func meanSquare(v *[Width]float32) (sum float32) {
	for _, x := range v {
		sum += x * x
	}
	return sum / Width
}

func clip(x, low, high float32) float32 {
	if x < low {
		return low
	}
	if x > high {
		return high
	}
	return x
}
