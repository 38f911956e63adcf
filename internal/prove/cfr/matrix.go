package cfr

// A Leaf is an end of the game.
type Leaf struct {
	// At holds each seat's sequence.
	At [2]int32
	// Payoff is seat 0's, times the probability that chance leads here. Seat 1
	// gets its negative.
	Payoff float64
}

// A Matrix holds one seat's payoffs, sparsely. It is sorted by the rival's
// sequence, because regret matching soon stops playing most of them, and their
// leaves then cost nothing.
type Matrix struct {
	// starts gives the first leaf of each of the rival's sequences.
	starts []int32
	// own and payoffs give each leaf's other sequence and its payoff.
	own     []int32
	payoffs []float64
}

// NewMatrix sorts the leaves for one seat, whose rival is given.
func NewMatrix(seat int, rival Side, leaves []Leaf) *Matrix {
	m := &Matrix{starts: make([]int32, rival.Sequences()+1), own: make([]int32, len(leaves)), payoffs: make([]float64, len(leaves))}
	// A counting sort: sum up to each sequence's end, and fill it backwards.
	for i := range leaves {
		m.starts[leaves[i].At[seat^1]]++
	}
	for i := range rival.Sequences() {
		m.starts[i+1] += m.starts[i]
	}
	sign := float64(1 - 2*seat)
	for _, leaf := range leaves {
		place := &m.starts[leaf.At[seat^1]]
		*place--
		m.own[*place], m.payoffs[*place] = leaf.At[seat], sign*leaf.Payoff
	}
	return m
}

// Times sets values to what each sequence earns, at its own leaves only, against
// the rival's plan. It returns the number of leaves that the plan reaches.
func (m *Matrix) Times(rivalPlan, values []float64) (reached int) {
	clear(values)
	for sequence, reach := range rivalPlan {
		if reach == 0 {
			continue
		}
		start, end := m.starts[sequence], m.starts[sequence+1]
		payoffs := m.payoffs[start:end]
		for i, own := range m.own[start:end] {
			values[own] += float64(reach * payoffs[i])
		}
		reached += len(payoffs)
	}
	return reached
}
