package nn

import (
	"maps"
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// An Optimizer trains a net by RMSProp, with one mean square for each row. It has
// no momentum, which makes two players who learn at once circle each other.
type Optimizer struct {
	net   *Net
	steps int
	// squares holds each row's running mean of its squared slopes, and fills how
	// much of that mean the steps so far make up, which corrects its start from zero.
	squares, fills [layerCount][]float32
}

// NewOptimizer returns one that changes n in place.
func NewOptimizer(n *Net) *Optimizer {
	o := &Optimizer{net: n}
	o.transpose()
	return o
}

func (o *Optimizer) transpose() {
	o.net.layers[hiddenLayer].transpose()
	o.net.layers[headLayer].transpose()
}

const (
	// forgetting is the weight of the latest step in a mean square.
	forgetting = 0.01
	// embeddingRate scales the learning rate of the embeddings, whose weights are
	// larger than the other layers', and each used less often.
	embeddingRate = 5
	// warmUp is how many steps the learning rate takes to rise. The first ones all push
	// one way, and at full size would leave many units never to fire again.
	warmUp = 100
	// embeddingDeviation is the size of a new feature's random row.
	embeddingDeviation = 0.05
)

// Step climbs the gradient, and empties it. Each weight moves by about the
// learning rate, whatever the gradient's scale.
func (o *Optimizer) Step(g *Gradient, learningRate float64) {
	o.steps++
	learningRate *= min(1, float64(o.steps)/warmUp)
	for i := range o.net.layers {
		l, rate := &o.net.layers[i], learningRate
		if o.net.vocabularies[i] != nil {
			rate *= embeddingRate
		}
		for len(o.squares[i]) < l.rows() {
			o.squares[i], o.fills[i] = append(o.squares[i], 0), append(o.fills[i], 0)
		}
		g.drain(i, func(row int32, slopes []float32) {
			var norm [1]float32
			dots(norm[:], slopes, slopes)
			square, fill := &o.squares[i][row], &o.fills[i][row]
			*square += float32(forgetting * (norm[0]/float32(l.width) - *square))
			*fill += float32(forgetting * (1 - *fill))
			if *square > 1e-20 {
				addScaled(l.row(row), float32(rate/math.Sqrt(float64(*square / *fill))), slopes)
			}
		})
		o.net.learnFeatures(i, g.unknown[i])
		clear(g.unknown[i])
	}
	o.transpose()
}

// learnFeatures gives a row to each feature that came up several times in one
// batch. Rarer ones would fill the vocabulary, and never be learnt.
func (n *Net) learnFeatures(layer int, unknown map[uint64]int) {
	const often = 3
	if len(unknown) == 0 {
		return
	}
	known := slices.Clip(n.vocabularies[layer].features)
	before := len(known)
	for _, feature := range slices.Sorted(maps.Keys(unknown)) {
		if len(known) < MaxFeatures && unknown[feature] >= often {
			known = append(known, feature)
			n.layers[layer].addRow(embeddingDeviation, game.NewRand(feature, uint64(len(known))))
		}
	}
	if len(known) > before {
		n.vocabularies[layer] = newVocabulary(known)
	}
}

// Follow moves a net part of the way to the one that it was cloned from, which makes
// it a moving average. It takes over that net's new features whatever the share.
func (n *Net) Follow(leader *Net, share float64) {
	n.vocabularies = leader.vocabularies
	for i := range n.layers {
		mine, theirs := n.layers[i].weights, leader.layers[i].weights
		if share > 0 {
			addScaled(mine, float32(-share), mine)
			addScaled(mine, float32(share), theirs[:len(mine)])
		}
		n.layers[i].weights = append(n.layers[i].weights, theirs[len(mine):]...)
	}
}
