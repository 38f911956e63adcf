package learn

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

// lambda is the weight of the later values, against the next one's, in judging a move.
const lambda = 0.7

// maxTape is how many decisions are held before they are learnt from, in a game that
// goes on longer.
const maxTape = 64

// A tape holds a game's decisions until what came of them is known, and then sums the
// gradients that they give.
type tape struct {
	trainer   *trainer
	gradients gradients
	// learnt counts the decisions in the gradients.
	learnt int64

	decisions []*decision
	length    int
	magnet    nn.Pass
	slopes    []float32
}

type decision struct {
	policyPass, valuePass nn.Pass
	// sign is 1 for seat 0 and -1 for seat 1, and value is the mover's.
	sign, value float64
	// policy is empty where only the value learns.
	policy []float64
	// pulls holds, for each move, what entropy and the magnet pay for making it.
	pulls  []float64
	choice int
}

// add tapes a seat's decision, all but its choice.
func (tp *tape) add(x *model.Example, seat game.Seat, learning bool) *decision {
	t := tp.trainer
	if tp.length == len(tp.decisions) {
		tp.decisions = append(tp.decisions, &decision{})
	}
	d := tp.decisions[tp.length]
	d.sign, d.value, d.policy, d.pulls = float64(1-2*seat), x.Value(t.model.Value, &d.valuePass), d.policy[:0], d.pulls[:0]
	if tp.length == maxTape {
		tp.learn(d.sign * d.value)
		tp.decisions[0], tp.decisions[maxTape] = d, tp.decisions[0]
	}
	tp.length++
	if !learning {
		return d
	}
	logits := x.Logits(t.policy, &d.policyPass)
	d.policy = nn.Softmax(d.policy, logits)
	// Logits stand in for log probabilities, since a constant cancels in the gradient.
	for _, logit := range logits {
		d.pulls = append(d.pulls, -(t.pace.entropy+t.pace.magnet)*float64(logit))
	}
	if t.pace.magnet > 0 {
		for i, logit := range t.model.Policy.ScoresAgain(&tp.magnet, &d.policyPass) {
			d.pulls[i] += float64(t.pace.magnet * float64(logit))
		}
	}
	return d
}

// learn empties the tape into the gradients, given seat 0's value at its end. Each move
// is credited with a blend of the values that followed it, the nearer ones weighing
// more (generalized advantage estimation).
func (tp *tape) learn(outcome float64) {
	t := tp.trainer
	for tp.learnt += int64(tp.length); tp.length > 0; tp.length-- {
		d := tp.decisions[tp.length-1]
		advantage := float64(d.sign*outcome) - d.value
		if len(d.policy) > 0 {
			// A move that was made by a tremble says little of the policy.
			made := d.policy[d.choice]
			advantage = float64(advantage * (made / anygame.Trembling(made, model.Tremble, len(d.policy))))
			tp.gradients[0].Add(t.policy, &d.policyPass, tp.policySlopes(d, advantage*t.model.LargestMargin/t.model.TypicalMargin))
		}
		// A margin beyond the largest must not push the value on without end.
		tp.slopes = append(tp.slopes[:0], float32(max(-1, min(1, d.value+advantage))-d.value))
		tp.gradients[1].Add(t.model.Value, &d.valuePass, tp.slopes)
		outcome = d.sign * (d.value + float64(lambda*advantage))
	}
}

// policySlopes is the gradient of advantage × log π(choice) + Σ π × pull, by logit.
func (tp *tape) policySlopes(d *decision, advantage float64) []float32 {
	mean := advantage
	for i, probability := range d.policy {
		mean += float64(probability * d.pulls[i])
	}
	tp.slopes = tp.slopes[:0]
	for i, probability := range d.policy {
		tp.slopes = append(tp.slopes, float32(probability*(d.pulls[i]-mean)))
	}
	tp.slopes[d.choice] += float32(advantage)
	return tp.slopes
}
