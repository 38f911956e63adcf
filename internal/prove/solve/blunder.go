package solve

import (
	"context"
	"slices"

	"github.com/foxfire-games/foxfire/internal/prove/cfr"
)

// Regret minimization learns nothing where the rival has stopped going, so its
// play after a blunder is whatever the first few iterations left. A tutor
// relearns those rare sets against a rival who sometimes trembles, judging each
// action by its worth once there, however unlikely that is.
const (
	tremble      = 1e-6
	lessonRounds = 100
	// trialWork bounds the leaves visited in trying lessons out.
	trialWork = 5_000_000
)

type tutor struct {
	cfr.Side
	// payoffs has the leaves' payoffs, and chances only their probabilities.
	payoffs, chances *cfr.Matrix
	// rare marks the choices being relearnt.
	rare                          []bool
	policy, regrets, mass, values []float64
	// total sums the policies of the later rounds.
	total []float64
}

// mendRareSets improves the policies at sets that are reached less often than
// rarity, as far as it can without exploitability passing limit. The limit
// matters: a threat that looks foolish may be what keeps the rival away.
func mendRareSets(ctx context.Context, f *form, solver *cfr.Solver, policies [2][]float64, rarity, limit float64) {
	var tutors [2]*tutor
	var trials [2]int
	var plans [2][]float64
	for seat, p := range f.sides {
		plans[seat] = p.Realize(policies[seat], 0, p.Vector())
	}
	for seat, p := range f.sides {
		// Seat 1's matrix negates its leaves.
		leaves := f.leaves(func(chance, _ rounded) rounded { return chance * rounded(1-2*seat) })
		trials[seat] = max(16, trialWork/len(leaves))
		t := &tutor{
			Side: p.Side, payoffs: solver.Payoffs(seat), chances: cfr.NewMatrix(seat, f.sides[seat^1].Side, leaves),
			policy: slices.Clone(policies[seat]), regrets: p.Vector(), mass: p.Vector(), values: p.Vector(), total: p.Vector(),
		}
		t.weigh(plans[seat^1])
		for _, c := range p.Choices {
			t.rare = append(t.rare, plans[seat][c.Parent]*t.mass[c.First] < rarity)
		}
		tutors[seat] = t
	}
	for round := range lessonRounds {
		if ctx.Err() != nil {
			return
		}
		for seat, t := range tutors {
			rival := tutors[seat^1]
			t.learn(rival.Realize(rival.policy, tremble, plans[seat^1]), round >= lessonRounds/2)
		}
	}
	for seat, t := range tutors {
		rival := tutors[seat^1]
		gain := t.bestAgainst(rival.Realize(policies[seat^1], 0, plans[seat^1]))
		t.adopt(policies[seat], t.lessons(), &trials[seat], func() bool {
			return (gain+rival.bestAgainst(t.Realize(policies[seat], 0, plans[seat])))/2 <= limit
		})
	}
}

// bestAgainst returns the most that can be earned against a plan.
func (t *tutor) bestAgainst(rivalPlan []float64) float64 {
	t.payoffs.Times(rivalPlan, t.values)
	return t.Respond(t.values)
}

// weigh finds how likely chance and the rival are to allow each sequence.
func (t *tutor) weigh(rivalPlan []float64) {
	t.chances.Times(rivalPlan, t.mass)
	for _, c := range slices.Backward(t.Choices) {
		t.mass[c.Parent] += t.mass[c.First]
	}
}

func (t *tutor) learn(rivalPlan []float64, counts bool) {
	t.weigh(rivalPlan)
	t.payoffs.Times(rivalPlan, t.values)
	for i, c := range slices.Backward(t.Choices) {
		earned, regrets, policy := t.values[c.First:c.End], t.regrets[c.First:c.End], t.policy[c.First:c.End]
		if mass := t.mass[c.First]; t.rare[i] && mass > 0 {
			expected := cfr.Expectation(policy, earned)
			for a := range regrets {
				// Old regrets fade, as the sets further on are changing too.
				regrets[a] = max(0, float64(0.9*regrets[a])+(earned[a]-expected)/mass)
			}
			if slices.Max(regrets) > 0 {
				cfr.Proportions(policy, regrets)
			}
		}
		t.values[c.Parent] += cfr.Expectation(policy, earned)
	}
	if counts {
		for i, p := range t.policy {
			t.total[i] += p
		}
	}
}

// lessons groups each rare choice with those that follow it.
func (t *tutor) lessons() [][]cfr.Choice {
	var lessons [][]cfr.Choice
	lessonOf := map[int32]int{}
	for i, c := range t.Choices {
		if !t.rare[i] {
			continue
		}
		lesson, follows := lessonOf[c.Parent]
		if !follows {
			lesson, lessons = len(lessons), append(lessons, nil)
		}
		lessons[lesson] = append(lessons[lesson], c)
		for sequence := c.First; sequence < c.End; sequence++ {
			lessonOf[sequence] = lesson
		}
	}
	return lessons
}

// adopt copies the lessons into policy if it then stays safe, and otherwise
// tries each half of them, while trials last.
func (t *tutor) adopt(policy []float64, lessons [][]cfr.Choice, trials *int, safe func() bool) {
	if len(lessons) == 0 || *trials == 0 {
		return
	}
	*trials--
	before := slices.Clone(policy)
	for _, lesson := range lessons {
		for _, c := range lesson {
			cfr.Proportions(policy[c.First:c.End], t.total[c.First:c.End])
		}
	}
	if safe() {
		return
	}
	copy(policy, before)
	if half := len(lessons) / 2; half > 0 {
		t.adopt(policy, lessons[:half], trials, safe)
		t.adopt(policy, lessons[half:], trials, safe)
	}
}
