package learn

import (
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

// lambda is the weight of the later values, against the next one's, in judging a move.
const lambda = 0.7

// evenness is how much the policy learns about all moves alike, where all have been
// valued, and not about those that it favours.
const evenness = 0.2

// A tape is full at so many decisions, or moves on offer. That is about tapeBytes.
const maxDecisions, maxOffered, tapeBytes = 768, 12_000, 8 << 20

// A tape holds the decisions of some games until what came of them is known, and then
// sums the gradients that they give.
type tape struct {
	trainer   *trainer
	gradients gradients
	// learnt counts the positions that were valued for the gradients.
	learnt int64

	decisions []decision
	// outcomes holds seat 0's value at the end of each game.
	outcomes []float64
	// values has an example for each decision, and policies for each that is learnt from.
	values, policies, magnet nn.Pass
	// probabilities and foreseen have an entry for each move in policies. The latter is the
	// mover's value after it, and is empty unless every move was tried.
	probabilities, foreseen []float64
	scored                  int

	pulls                     []float64
	policySlopes, valueSlopes []float32
}

// A decision has none for its example where only the value learns, and for its choice where
// its game was cut short.
type decision struct {
	game, example, choice int
	// sign is 1 for seat 0 and -1 for seat 1.
	sign float64
}

const none = -1

// begin returns a new game's number.
func (tp *tape) begin() int {
	tp.outcomes = append(tp.outcomes, 0)
	return len(tp.outcomes) - 1
}

// end says how a game finished.
func (tp *tape) end(number int, s game.State) {
	tp.outcomes[number] = marginOf(s) / tp.trainer.model.LargestMargin
}

// add tapes a seat's decision, all but its choice, and returns its place.
func (tp *tape) add(number int, x *model.Example, seat game.Seat, learning bool) int {
	d := decision{game: number, example: none, choice: none, sign: float64(1 - 2*seat)}
	if x.AddState(tp.trainer.model.Value, &tp.values); learning {
		d.example = x.AddView(tp.trainer.policy, &tp.policies)
	}
	tp.decisions = append(tp.decisions, d)
	return len(tp.decisions) - 1
}

func (tp *tape) full() bool {
	return len(tp.decisions) >= maxDecisions || len(tp.probabilities) >= maxOffered
}

// score works out the policy at the decisions that have been added since it last did.
func (tp *tape) score() {
	tp.trainer.policy.Forward(&tp.policies)
	for ; tp.scored < tp.policies.Len(); tp.scored++ {
		tp.probabilities = nn.Softmax(tp.probabilities, tp.policies.Scores(tp.scored))
	}
}

func (tp *tape) policy(d decision) []float64 {
	from, to := tp.policies.Span(d.example)
	return tp.probabilities[from:to]
}

// learn empties the tape into the gradients. Each move is credited with a blend of the
// values that followed it, the nearer ones weighing more (generalized advantage estimation).
func (tp *tape) learn() {
	t := tp.trainer
	if tp.score(); t.pace.magnet > 0 {
		t.model.Policy.ForwardAgain(&tp.magnet, &tp.policies)
	}
	t.model.Value.Forward(&tp.values)
	tp.policySlopes = slices.Grow(tp.policySlopes[:0], len(tp.probabilities))[:len(tp.probabilities)]
	tp.valueSlopes = slices.Grow(tp.valueSlopes[:0], len(tp.decisions))[:len(tp.decisions)]
	for i, d := range slices.Backward(tp.decisions) {
		value, outcome, surprise := model.ValueAt(&tp.values, i), float64(d.sign*tp.outcomes[d.game]), 0.0
		switch {
		case d.choice == none:
		case d.example == none:
			surprise = outcome - value
		case len(tp.foreseen) == 0:
			surprise = tp.learnFromChoice(d, outcome-value)
		default:
			surprise = tp.learnFromEveryMove(d, outcome) - value
		}
		// A margin beyond the largest must not push the value on without end.
		tp.valueSlopes[i] = float32(max(-1, min(1, value+surprise)) - value)
		tp.outcomes[d.game] = d.sign * (value + float64(lambda*surprise))
	}
	tp.gradients[1].Add(t.model.Value, &tp.values, tp.valueSlopes)
	tp.gradients[0].Add(t.policy, &tp.policies, tp.policySlopes)

	tp.learnt += int64(len(tp.decisions) + len(tp.foreseen))
	tp.decisions, tp.probabilities, tp.foreseen, tp.scored = tp.decisions[:0], tp.probabilities[:0], tp.foreseen[:0], 0
	tp.values.Reset()
	tp.policies.Reset()
}

// own is the probability that a choice was the policy's. A tremble says little of the policy.
func (tp *tape) own(d decision) float64 {
	policy := tp.policy(d)
	return policy[d.choice] / anygame.Trembling(policy[d.choice], model.Tremble, len(policy))
}

// learnFromChoice sets the slopes of advantage × log π(choice) + Σ π × pull, and returns the
// advantage as it counts for the policy.
func (tp *tape) learnFromChoice(d decision, advantage float64) float64 {
	advantage = float64(advantage * tp.own(d))
	gain := float64(advantage * tp.trainer.stakes())
	tp.pull(d)
	tp.setSlopes(d, 0, gain)[d.choice] += float32(gain)
	return advantage
}

// learnFromEveryMove sets the slopes of Σ π × (value + pull), and returns what the mover can
// expect. That is the mean over all the moves, corrected by what followed the one made, so
// it holds none of the luck of the choice.
func (tp *tape) learnFromEveryMove(d decision, outcome float64) (expected float64) {
	from, to := tp.policies.Span(d.example)
	values, pulls := tp.foreseen[from:to], tp.pull(d)
	for i, probability := range tp.policy(d) {
		expected += float64(probability * values[i])
		pulls[i] += float64(values[i] * tp.trainer.stakes())
	}
	tp.setSlopes(d, evenness, 0)
	return expected + float64(tp.own(d)*(outcome-values[d.choice]))
}

// pull returns what entropy and the magnet pay for making each move. Logits stand in for
// log probabilities, since a constant cancels in the gradient.
func (tp *tape) pull(d decision) []float64 {
	pace := &tp.trainer.pace
	tp.pulls = tp.pulls[:0]
	for _, logit := range tp.policies.Scores(d.example) {
		tp.pulls = append(tp.pulls, -(pace.entropy+pace.magnet)*float64(logit))
	}
	if pace.magnet > 0 {
		for i, logit := range tp.magnet.Scores(d.example) {
			tp.pulls[i] += float64(pace.magnet * float64(logit))
		}
	}
	return tp.pulls
}

// setSlopes moves each logit by how far its pull is above the mean and a baseline.
func (tp *tape) setSlopes(d decision, even, baseline float64) []float32 {
	from, to := tp.policies.Span(d.example)
	policy, slopes := tp.policy(d), tp.policySlopes[from:to]
	kept, shared := 1-even, even/float64(len(policy))
	for i, probability := range policy {
		baseline += float64((float64(kept*probability) + shared) * tp.pulls[i])
	}
	for i, probability := range policy {
		slopes[i] = float32((float64(kept*probability) + shared) * (tp.pulls[i] - baseline))
	}
	return slopes
}
