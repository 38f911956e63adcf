package anygame

import (
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// A particle is one sampled world.
type particle struct {
	state game.State
	// moves are those since the filter's anchor.
	moves  []game.Move
	weight float64
	// lineage is shared by the particles that had one ancestor when the population
	// was last fresh.
	lineage int
	// rank orders new children by their last move, and then by parent.
	rank int64
}

// A population is a list of particles that reuses their memory.
type population []particle

// add appends a copy of p, and returns it.
func (pop *population) add(rules game.Rules, p *particle) *particle {
	*pop = slices.Grow(*pop, 1)[:len(*pop)+1]
	added := &(*pop)[len(*pop)-1]
	if added.state == nil {
		added.state = rules.Start()
	}
	added.copyFrom(p)
	return added
}

func (p *particle) copyFrom(other *particle) {
	p.state.CopyFrom(other.state)
	p.moves, p.weight, p.lineage = append(p.moves[:0], other.moves...), other.weight, other.lineage
}

func (pop population) normalize() {
	total := 0.0
	for _, p := range pop {
		total += p.weight
	}
	for i := range pop {
		pop[i].weight /= total
	}
}

// at returns the particle at a point from 0 to 1 along the normalized weights.
func (pop population) at(ticket float64) *particle {
	for i := range pop {
		if ticket -= pop[i].weight; ticket < 0 {
			return &pop[i]
		}
	}
	return &pop[len(pop)-1]
}

// diversity is the effective sample size, 1/Σw², of the lineages' normalized weights.
func (pop population) diversity(width int) float64 {
	weights := make([]float64, width)
	for _, p := range pop {
		weights[p.lineage] += p.weight
	}
	squares := 0.0
	for _, w := range weights {
		squares += float64(w * w)
	}
	return 1 / squares
}
