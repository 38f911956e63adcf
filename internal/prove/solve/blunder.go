package solve

import (
	"context"
	"slices"
)

// Regret minimization learns nothing where the rival has stopped going, so its
// play after a blunder is whatever the first few iterations left. A tutor
// relearns those rare sets against a rival who sometimes slips, judging each
// action by its worth once there, however unlikely that is.
const (
	slipChance   = 1e-6
	lessonRounds = 100
	// trialWork bounds the leaves visited in trying lessons out.
	trialWork = 5_000_000
)

type tutor struct {
	*player
	// rare marks the choices being relearnt.
	rare                  []bool
	policy, regrets, mass []rounded
	// total sums the policies of the later rounds.
	total []rounded
}

// mendRareSets improves the policies at sets that are reached less often than
// rarity, as far as it can without exploitability passing limit. The limit
// matters: a threat that looks foolish may be what keeps the rival away.
func mendRareSets(ctx context.Context, players [2]*player, policies [2][]rounded, rarity, limit float64) {
	var tutors [2]*tutor
	var plans [2][]rounded
	for seat, p := range players {
		plans[seat] = p.realize(policies[seat], 0, p.vector())
	}
	for seat, p := range players {
		t := &tutor{player: p, policy: slices.Clone(policies[seat]), regrets: p.vector(), mass: p.vector(), total: p.vector()}
		t.weigh(plans[seat^1])
		for _, c := range p.choices {
			t.rare = append(t.rare, float64(plans[seat][c.parent]*t.mass[c.first]) < rarity)
		}
		tutors[seat] = t
	}
	for round := range lessonRounds {
		if ctx.Err() != nil {
			return
		}
		for seat, t := range tutors {
			rival := tutors[seat^1]
			t.learn(rival.realize(rival.policy, slipChance, plans[seat^1]), round >= lessonRounds/2)
		}
	}
	for seat, t := range tutors {
		rival := players[seat^1]
		gain := t.bestAgainst(rival.realize(policies[seat^1], 0, plans[seat^1]))
		trials := max(16, trialWork/len(t.terms))
		t.adopt(policies[seat], t.lessons(), &trials, func() bool {
			return float64(gain+rival.bestAgainst(t.realize(policies[seat], 0, plans[seat])))/2 <= limit
		})
	}
}

// weigh finds how likely chance and the rival are to allow each sequence.
func (t *tutor) weigh(rivalPlan []rounded) {
	for sequence := range t.mass {
		t.mass[sequence] = 0
		for _, leaf := range t.terms[t.starts[sequence]:t.starts[sequence+1]] {
			t.mass[sequence] += leaf.chance * rivalPlan[leaf.rival]
		}
	}
	for _, c := range slices.Backward(t.choices) {
		t.mass[c.parent] += t.mass[c.first]
	}
}

func (t *tutor) learn(rivalPlan []rounded, counts bool) {
	t.weigh(rivalPlan)
	values := t.collect(rivalPlan)
	for i, c := range slices.Backward(t.choices) {
		earned, regrets, policy := values[c.first:c.end], t.regrets[c.first:c.end], t.policy[c.first:c.end]
		if mass := t.mass[c.first]; t.rare[i] && mass > 0 {
			expected := dot(policy, earned)
			for a := range regrets {
				// Old regrets fade, as the sets further on are changing too.
				regrets[a] = max(0, 0.9*regrets[a]+(earned[a]-expected)/mass)
			}
			if slices.Max(regrets) > 0 {
				proportions(policy, regrets)
			}
		}
		values[c.parent] += dot(policy, earned)
	}
	if counts {
		for i, p := range t.policy {
			t.total[i] += p
		}
	}
}

// lessons groups each rare choice with those that follow it.
func (t *tutor) lessons() [][]choice {
	var lessons [][]choice
	lessonOf := map[int32]int{}
	for i, c := range t.choices {
		if !t.rare[i] {
			continue
		}
		lesson, follows := lessonOf[c.parent]
		if !follows {
			lesson, lessons = len(lessons), append(lessons, nil)
		}
		lessons[lesson] = append(lessons[lesson], c)
		for sequence := c.first; sequence < c.end; sequence++ {
			lessonOf[sequence] = lesson
		}
	}
	return lessons
}

// adopt copies the lessons into policy if it then stays safe, and otherwise
// tries each half of them, while trials last.
func (t *tutor) adopt(policy []rounded, lessons [][]choice, trials *int, safe func() bool) {
	if len(lessons) == 0 || *trials == 0 {
		return
	}
	*trials--
	before := slices.Clone(policy)
	for _, lesson := range lessons {
		for _, c := range lesson {
			proportions(policy[c.first:c.end], t.total[c.first:c.end])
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
