package nn

import (
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// chunk is how many examples go through a layer together. More would not stay in the cache.
const chunk = 48

// A Pass holds a batch of examples on their way through a net, and back. Each is a
// position and at least one choice. The zero value is ready, and reusing one allocates nothing.
type Pass struct {
	positions, choices sparse
	// firsts holds the number of each example's first choice, and then the count of them all.
	firsts  []int32
	unknown [layerCount][]uint64
	// done is how many examples have gone forward.
	done int
	// outputs holds each layer's, with a row for each example or, in the last, each choice.
	outputs [layerCount][]float32
	scores  []float32
}

// Reset empties the pass.
func (p *Pass) Reset() {
	for _, in := range [...]*sparse{&p.positions, &p.choices} {
		*in = sparse{in.rows[:0], in.weights[:0], append(in.starts[:0], 0)}
	}
	p.unknown[inputLayer], p.unknown[choiceLayer] = p.unknown[inputLayer][:0], p.unknown[choiceLayer][:0]
	p.firsts, p.done = append(p.firsts[:0], 0), 0
}

// Len counts the examples.
func (p *Pass) Len() int { return max(0, len(p.firsts)-1) }

// Add appends an example for a net, and returns its number.
func (p *Pass) Add(n *Net, position []game.Feature, choices [][]game.Feature) int {
	if len(p.firsts) == 0 {
		p.Reset()
	}
	n.vocabularies[inputLayer].lookUp(position, &p.positions, &p.unknown[inputLayer])
	for _, features := range choices {
		n.vocabularies[choiceLayer].lookUp(features, &p.choices, &p.unknown[choiceLayer])
	}
	p.firsts = append(p.firsts, int32(len(p.choices.starts)-1))
	return p.Len() - 1
}

// Span says where an example's choices are among those of the whole pass.
func (p *Pass) Span(example int) (from, to int) {
	return int(p.firsts[example]), int(p.firsts[example+1])
}

// Scores are an example's, once it has gone forward. They are valid until the pass is next changed.
func (p *Pass) Scores(example int) []float32 { return p.scores[p.firsts[example]:p.firsts[example+1]] }

func (p *Pass) output(n *Net, layer, first, end int) []float32 {
	width := n.layers[layer].width
	return p.outputs[layer][first*width : end*width]
}

// Scores runs a net on one example, in place of whatever the pass held.
func (n *Net) Scores(p *Pass, position []game.Feature, choices [][]game.Feature) []float32 {
	p.Reset()
	p.Add(n, position, choices)
	n.Forward(p)
	return p.Scores(0)
}

// ForwardAgain runs a net on the examples of another pass, whose net has the same
// vocabulary. It shares their memory, so p must be used for nothing else.
func (n *Net) ForwardAgain(p, other *Pass) {
	p.positions, p.choices, p.firsts, p.done = other.positions, other.choices, other.firsts, 0
	n.Forward(p)
}

// Forward scores the examples that have been added since it last did.
func (n *Net) Forward(p *Pass) {
	if p.done == p.Len() {
		return
	}
	choices := int(p.firsts[p.Len()])
	for i, rows := range [layerCount]int{p.Len(), p.Len(), p.Len(), choices} {
		p.outputs[i] = resize(p.outputs[i], rows*n.layers[i].width)
	}
	p.scores = resize(p.scores, choices)
	for p.done < p.Len() {
		end := min(p.done+chunk, p.Len())
		n.forwardPositions(p, p.done, end)
		for ; p.done < end; p.done++ {
			n.forwardChoices(p, p.done)
		}
	}
}

func (n *Net) forwardPositions(p *Pass, first, end int) {
	units := p.output(n, inputLayer, first, end)
	gather(units, n.layers[inputLayer].row(0), n.layers[inputLayer].weights, p.positions.part(first, end))
	for i := hiddenLayer; i <= headLayer; i++ {
		l, inputs, sums := &n.layers[i], n.layers[i-1].width, p.output(n, i, first, end)
		rectify(units)
		for at := 0; at < len(sums); at += l.width {
			copy(sums[at:], l.row(0))
		}
		multiply(sums, units, l.weights[l.width:], &product{rows: end - first, inner: inputs, width: l.width, down: inputs, across: 1})
		units = sums
	}
}

func (n *Net) forwardChoices(p *Pass, example int) {
	from, to := p.Span(example)
	head, units, width := p.output(n, headLayer, example, example+1), p.output(n, choiceLayer, from, to), n.shape.Head
	gather(units, head[:width], n.layers[choiceLayer].weights, p.choices.part(from, to))
	rectify(units)
	dots(p.scores[from:to], units, head[width:])
}

// resize keeps what s holds.
func resize[T any](s []T, n int) []T { return slices.Grow(s, max(0, n-len(s)))[:n] }
