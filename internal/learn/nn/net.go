// Package nn is Foxfire's neural network: one small architecture that scores a
// list of choices, and what it takes to train it.
//
//	x     = relu(sum of the embeddings of the position's features)
//	h     = relu(x W1)
//	c, g  = h W2
//	score = g · relu(c + sum of the embeddings of the choice's features)
//
// A policy scores each legal move, and a value network scores one choice with no
// features. Examples go through in batches. An example's scores have the same bits
// in any batch, and on every processor.
package nn

import (
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// A Shape gives the widths of x, h and c. Each is a multiple of 32.
type Shape struct {
	Embedding int `json:"embedding"`
	Hidden    int `json:"hidden"`
	Head      int `json:"head"`
}

// The layers, in the order that a pass uses them. The first and the last are
// embeddings, with a row for each feature.
const (
	inputLayer = iota
	hiddenLayer
	headLayer
	choiceLayer
	layerCount
)

func (s Shape) widths() [layerCount]int { return [...]int{s.Embedding, s.Hidden, 2 * s.Head, s.Head} }

// A layer is a matrix with a row for each input, after row 0, which is its bias.
type layer struct {
	width   int
	weights []float32
	// transposed holds a dense layer's weights by column, while it is being trained.
	transposed []float32
}

func (l *layer) rows() int             { return len(l.weights) / l.width }
func (l *layer) row(i int32) []float32 { return l.weights[int(i)*l.width:][:l.width] }

func (l *layer) transpose() {
	inputs := l.rows() - 1
	l.transposed = resize(l.transposed, inputs*l.width)
	for i := range inputs {
		for j, weight := range l.row(int32(i + 1)) {
			l.transposed[j*inputs+i] = weight
		}
	}
}

// addRow appends a row of uniform noise with this standard deviation.
func (l *layer) addRow(deviation float64, rng *game.Rand) {
	for range l.width {
		l.weights = append(l.weights, float32((float64(rng.Float64())-0.5)*math.Sqrt(12)*deviation))
	}
}

// A Net may be used by any number of goroutines, while none is training it.
type Net struct {
	shape  Shape
	layers [layerCount]layer
	// vocabularies has an entry for each embedding. They are replaced, never changed.
	vocabularies [layerCount]*vocabulary
}

// New returns a net that knows no features yet.
func New(shape Shape, rng *game.Rand) *Net {
	n := &Net{shape: shape}
	for i, width := range shape.widths() {
		n.layers[i] = layer{width: width, weights: make([]float32, width)}
	}
	n.vocabularies[inputLayer], n.vocabularies[choiceLayer] = newVocabulary(nil), newVocabulary(nil)
	for range shape.Embedding {
		n.layers[hiddenLayer].addRow(math.Sqrt(2/float64(shape.Embedding)), rng)
	}
	for range shape.Hidden {
		n.layers[headLayer].addRow(math.Sqrt(0.25/float64(shape.Hidden)), rng)
	}
	return n
}

// Bytes is the size of the weights, and so of a gradient.
func (n *Net) Bytes() (bytes int) {
	for _, l := range n.layers {
		bytes += 4 * len(l.weights)
	}
	return bytes
}

// Clone returns a copy that can be trained apart.
func (n *Net) Clone() *Net {
	clone := *n
	for i := range clone.layers {
		clone.layers[i] = layer{width: n.layers[i].width, weights: slices.Clone(n.layers[i].weights)}
	}
	return &clone
}
