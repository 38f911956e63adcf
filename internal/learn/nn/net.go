// Package nn is Foxfire's neural network: one small architecture that scores a
// list of choices, and what it takes to train it.
//
//	x     = relu(sum of the embeddings of the position's features)
//	h     = relu(x W1)
//	c, g  = h W2
//	score = g · relu(c + sum of the embeddings of the choice's features)
//
// A policy scores each legal move, and a value network scores one choice with no
// features. Most units of x and h are zero, so every layer is a sum of a few rows of
// a matrix, and the same few kernels serve them all. They give the same bits on
// every processor.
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
}

func (l *layer) rows() int             { return len(l.weights) / l.width }
func (l *layer) row(i int32) []float32 { return l.weights[int(i)*l.width:][:l.width] }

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
		clone.layers[i].weights = slices.Clone(n.layers[i].weights)
	}
	return &clone
}

// A Pass holds one example on its way through a net, and back. The zero value is
// ready, and reusing one allocates nothing.
type Pass struct {
	// in holds each layer's input. That of the choice layer has a vector for each choice.
	in      [layerCount]batch
	unknown [layerCount][]uint64
	// head is c and g, and choices holds each choice's relu(c + ...).
	head, choices []float32
	scores        []float32
}

// Scores runs a net on a position and its choices. The result is valid until the
// pass is used again.
func (n *Net) Scores(p *Pass, position []game.Feature, choices [][]game.Feature) []float32 {
	n.embed(p, inputLayer, position)
	n.embed(p, choiceLayer, choices...)
	return n.forward(p)
}

// ScoresAgain is [Net.Scores] on the example in another pass, whose net has the
// same vocabulary.
func (n *Net) ScoresAgain(p, example *Pass) []float32 {
	p.in[inputLayer], p.in[choiceLayer] = example.in[inputLayer], example.in[choiceLayer]
	return n.forward(p)
}

func (n *Net) embed(p *Pass, layer int, vectors ...[]game.Feature) {
	in := &p.in[layer]
	*in, p.unknown[layer] = batch{in.rows[:0], in.weights[:0], in.ends[:0]}, p.unknown[layer][:0]
	for _, features := range vectors {
		n.vocabularies[layer].lookUp(features, in, &p.unknown[layer])
	}
}

func (n *Net) forward(p *Pass) []float32 {
	for i := range choiceLayer {
		l := &n.layers[i]
		// The head's buffer serves each layer in turn.
		p.head = resize(p.head, l.width)
		gather(p.head, l.row(0), l.weights, &p.in[i])
		if i < headLayer {
			p.in[i+1].activate(p.head)
		}
	}
	count, width := len(p.in[choiceLayer].ends), n.shape.Head
	p.choices, p.scores = resize(p.choices, count*width), resize(p.scores, count)
	gather(p.choices, p.head[:width], n.layers[choiceLayer].weights, &p.in[choiceLayer])
	rectify(p.choices)
	dots(p.scores, p.choices, p.head[width:], counting(count))
	return p.scores
}

// activate makes the batch one vector of the positive units, which is a ReLU.
func (b *batch) activate(units []float32) {
	rows, weights, count := resize(b.rows, len(units)), resize(b.weights, len(units)), 0
	for i, unit := range units {
		// A branch here would be a coin toss to the processor.
		rows[count], weights[count] = int32(i+1), unit
		count += int(^math.Float32bits(unit) >> 31)
	}
	b.rows, b.weights, b.ends = rows[:count], weights[:count], append(b.ends[:0], int32(count))
}

func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// commonCounts spares most calls of counting an allocation.
var commonCounts = countTo(1 << 12)

// counting returns 0, 1, ..., n-1. The caller must not change them.
func counting(n int) []int32 {
	if n <= len(commonCounts) {
		return commonCounts[:n]
	}
	return countTo(n)
}

func countTo(n int) []int32 {
	counts := make([]int32, n)
	for i := range counts {
		counts[i] = int32(i)
	}
	return counts
}
