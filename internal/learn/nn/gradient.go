package nn

// A Gradient sums how a net's weights should change, over many examples. The zero
// value is ready.
type Gradient struct {
	layers [layerCount]layer
	// touched marks the rows that are not zero.
	touched [layerCount][]bool
	// unknown counts the features that the examples had and the net did not.
	unknown [layerCount]map[uint64]int

	below, ones []float32
}

// fit makes room for the rows that a net has gained.
func (g *Gradient) fit(n *Net) {
	for i, l := range &n.layers {
		if mine := &g.layers[i]; len(mine.weights) < len(l.weights) {
			mine.width = l.width
			if g.unknown[i] == nil {
				g.unknown[i] = map[uint64]int{}
			}
			mine.weights = append(mine.weights, make([]float32, len(l.weights)-len(mine.weights))...)
			g.touched[i] = append(g.touched[i], make([]bool, l.rows()-len(g.touched[i]))...)
		}
	}
}

// Add backpropagates a pass, and uses it up. The slopes say how much the objective rises
// with each of its scores. The net must have an [Optimizer].
func (g *Gradient) Add(n *Net, p *Pass, slopes []float32) {
	g.fit(n)
	for len(g.ones) < max(len(slopes), 1) {
		g.ones = append(g.ones, 1)
	}
	for first := 0; first < p.Len(); first += chunk {
		end := min(first+chunk, p.Len())
		g.addChoices(n, p, slopes, first, end)
		g.addPositions(n, p, first, end)
	}
	for i, features := range p.unknown {
		for _, feature := range features {
			g.unknown[i][feature]++
		}
	}
}

// addChoices takes some examples back through their last layer, and leaves in the head's
// output the slope of each unit.
func (g *Gradient) addChoices(n *Net, p *Pass, slopes []float32, first, end int) {
	width := n.shape.Head
	g.below = resize(g.below, 2*width)
	for i := first; i < end; i++ {
		from, to := int(p.firsts[i]), int(p.firsts[i+1])
		head, choices := p.output(n, headLayer, i, i+1), p.output(n, choiceLayer, from, to)
		sum := product{rows: 1, inner: to - from, width: width, across: 1}
		clear(g.below)
		multiply(g.below[width:], slopes[from:to], choices, &sum)
		gate(choices, head[width:], slopes[from:to])
		multiply(g.below[:width], g.ones, choices, &sum)
		copy(head, g.below)
		g.spread(choiceLayer, p.choices.part(from, to), choices)
	}
}

// addPositions takes them back through the other layers.
func (g *Gradient) addPositions(n *Net, p *Pass, first, end int) {
	count := end - first
	for i := headLayer; ; i-- {
		delta, width := p.output(n, i, first, end), n.layers[i].width
		multiply(g.layers[i].row(0), g.ones, delta, &product{rows: 1, inner: count, width: width, across: 1})
		g.touched[i][0] = true
		if i == inputLayer {
			g.spread(i, p.positions.part(first, end), delta)
			return
		}
		units, inputs := p.output(n, i-1, first, end), n.layers[i-1].width
		multiply(g.layers[i].weights[width:], units, delta, &product{rows: inputs, inner: count, width: width, down: 1, across: inputs})
		for row := range g.touched[i] {
			g.touched[i][row] = true
		}
		g.below = resize(g.below, len(units))
		clear(g.below)
		multiply(g.below, delta, n.layers[i].transposed, &product{rows: count, inner: width, width: inputs, down: width, across: 1})
		gate(units, g.below, g.ones[:1])
	}
}

// spread adds the gradient of an embedding's output to the rows that made it.
func (g *Gradient) spread(layer int, in *sparse, delta []float32) {
	scatter(g.layers[layer].weights, delta, g.layers[layer].width, in)
	touched := g.touched[layer]
	for _, row := range in.rows[in.starts[0]:in.starts[len(in.starts)-1]] {
		touched[row] = true
	}
}

// addScaled is to += scale × from.
func addScaled(to []float32, scale float32, from []float32) {
	multiply(to, []float32{scale}, from, &product{rows: 1, inner: 1, width: len(to)})
}

// MoveTo adds this gradient to another of the same net, and empties it.
func (g *Gradient) MoveTo(sum *Gradient, n *Net) {
	sum.fit(n)
	for i := range g.layers {
		g.drain(i, func(row int32, slopes []float32) {
			addScaled(sum.layers[i].row(row), 1, slopes)
			sum.touched[i][row] = true
		})
		for feature, count := range g.unknown[i] {
			sum.unknown[i][feature] += count
		}
		clear(g.unknown[i])
	}
}

// drain hands over each row of a layer that is not zero, and then zeroes it.
func (g *Gradient) drain(layer int, take func(row int32, slopes []float32)) {
	for row, touched := range g.touched[layer] {
		if touched {
			slopes := g.layers[layer].row(int32(row))
			take(int32(row), slopes)
			clear(slopes)
		}
	}
	clear(g.touched[layer])
}
