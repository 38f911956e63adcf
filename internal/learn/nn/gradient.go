package nn

// A Gradient sums how a net's weights should change, over many examples. The zero
// value is ready.
type Gradient struct {
	layers [layerCount]layer
	// touched marks the rows that are not zero.
	touched [layerCount][]bool
	// unknown counts the features that the examples had and the net did not.
	unknown [layerCount]map[uint64]int

	delta, below, zeros, ones []float32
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
	g.zeros = resize(g.zeros, n.shape.Head)
}

// Add backpropagates one example, and uses up its pass. The slopes say how much
// the objective rises with each score.
func (g *Gradient) Add(n *Net, p *Pass, slopes []float32) {
	g.fit(n)
	for len(g.ones) < len(slopes) {
		g.ones = append(g.ones, 1)
	}
	width, each := n.shape.Head, batch{counting(len(slopes)), slopes, []int32{int32(len(slopes))}}
	g.delta = resize(g.delta, 2*width)
	gather(g.delta[width:], g.zeros, p.choices, &each)
	gate(p.choices, p.head[width:], slopes)
	each.weights = g.ones
	gather(g.delta[:width], g.zeros, p.choices, &each)
	g.spread(choiceLayer, p, p.choices)

	for i := headLayer; ; i-- {
		g.spread(i, p, g.delta)
		g.addToRow(i, 0, g.delta)
		if i == inputLayer {
			return
		}
		active := p.in[i].rows
		g.below = resize(g.below, len(active))
		dots(g.below, n.layers[i].weights, g.delta, active)
		g.delta = resize(g.delta, n.layers[i-1].width)
		clear(g.delta)
		for j, row := range active {
			g.delta[row-1] = g.below[j]
		}
	}
}

// spread adds the gradient of a layer's output to the rows that made it.
func (g *Gradient) spread(layer int, p *Pass, delta []float32) {
	scatter(g.layers[layer].weights, delta, g.layers[layer].width, &p.in[layer])
	touched := g.touched[layer]
	for _, row := range p.in[layer].rows {
		touched[row] = true
	}
	for _, feature := range p.unknown[layer] {
		g.unknown[layer][feature]++
	}
}

func (g *Gradient) addToRow(layer int, row int32, delta []float32) {
	addScaled(g.layers[layer].row(row), 1, delta)
	g.touched[layer][row] = true
}

// addScaled is to += scale × from.
func addScaled(to []float32, scale float32, from []float32) {
	scatter(to, from, len(to), &batch{[]int32{0}, []float32{scale}, []int32{1}})
}

// MoveTo adds this gradient to another of the same net, and empties it.
func (g *Gradient) MoveTo(sum *Gradient, n *Net) {
	sum.fit(n)
	for i := range g.layers {
		g.drain(i, func(row int32, slopes []float32) { sum.addToRow(i, row, slopes) })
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
