package model

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

// Tremble is how often a move is taken to be made at random. So no move is impossible,
// and none is ever proof of a hand.
const Tremble = 0.04

// negligible is the probability below which a hand's own policy is not worked out. Such
// a hand is taken to move as the others do on the whole, and so stays unlikely.
const negligible = 0.005

// Ranges say what each seat could hold at one public position, to a spectator who knows
// the policy.
type Ranges struct {
	Seats [2]game.Range
	// Origins says where each hand came from.
	Origins [2][]Origin
	// Before is the position before the last move, or nil at the start.
	Before *Ranges
	// State is some game that has reached this position.
	State game.State
	// Odds are the game's summary of the ranges.
	Odds []float32

	// key is the spectator's fingerprint.
	key   uint64
	after []*Ranges
	// policies holds the mover's, one hand after another, once a move has been made.
	policies []float32
	// ends has an entry for each hand. One that is negligible has no policy.
	ends []int32
}

// An Origin is a hand's place in the range before the last move, and the index of that
// move as it was made with it.
type Origin struct{ Hand, Choice int32 }

func (r *Ranges) forgetMoves() { r.after, r.policies, r.ends = r.after[:0], r.policies[:0], r.ends[:0] }

func (r *Ranges) add(seat game.Seat, hand uint64, weight float64, from Origin) {
	held := &r.Seats[seat]
	// Chance can reach one hand in several ways.
	for i := len(held.Hands) - 1; i >= 0 && r.Origins[seat][i].Hand == from.Hand; i-- {
		if held.Hands[i] == hand {
			held.Probabilities[i] += weight
			return
		}
	}
	held.Hands, held.Probabilities = append(held.Hands, hand), append(held.Probabilities, weight)
	r.Origins[seat] = append(r.Origins[seat], from)
}

// A Tracker keeps ranges by Bayes' rule, for one goroutine. It remembers every
// position since its last [Tracker.Start].
type Tracker struct {
	// Evaluations counts the runs of a policy.
	Evaluations int64

	rules   game.Rules
	encoder *Encoder
	net     *nn.Net
	// world and next are states to try hands and moves in.
	world, next game.State
	stepper     game.Stepper
	example     Example
	pass        nn.Pass
	legal       []game.Move
	policy      []float64
	// unlike marks the moves that a spectator would not take for the one that was made.
	unlike []bool
	// pending lists the new hands that wait for the likelihood of those with a policy.
	pending []int
	// made holds all the ranges ever made, of which so many are in use.
	made []*Ranges
	used int
}

// NewTracker returns nil unless the encoder has ranges.
func NewTracker(rules game.Rules, encoder *Encoder) *Tracker {
	if encoder.Ranges == nil {
		return nil
	}
	next := rules.Start()
	return &Tracker{rules: rules, encoder: encoder, world: rules.Start(), next: next, stepper: anygame.Stepping(next), unlike: make([]bool, len(rules.Moves))}
}

// Start returns the ranges before the first move of two seats that play by a policy. All
// earlier ranges are reused from then on.
func (t *Tracker) Start(policy *nn.Net) *Ranges {
	t.used, t.net = 0, policy
	r := t.fresh(nil, t.rules.Start())
	for seat := range game.Seat(2) {
		r.add(seat, t.encoder.Ranges.Hand(r.State, seat), 1, Origin{})
	}
	r.Odds = t.encoder.Ranges.EncodeRanges(r.State, r.Seats, r.Odds)
	return r
}

func (t *Tracker) fresh(before *Ranges, s game.State) *Ranges {
	if t.used == len(t.made) {
		t.made = append(t.made, &Ranges{State: t.rules.Start()})
	}
	r := t.made[t.used]
	t.used++
	r.State.CopyFrom(s)
	r.Before, r.key = before, anygame.Fingerprint(s, game.Spectator)
	r.forgetMoves()
	r.Odds = r.Odds[:0]
	for seat, old := range r.Seats {
		r.Seats[seat], r.Origins[seat] = game.Range{Hands: old.Hands[:0], Probabilities: old.Probabilities[:0]}, r.Origins[seat][:0]
	}
	return r
}

// try makes t.next the state after a choice, and returns how it looks.
func (t *Tracker) try(s game.State, choice int) (key uint64, move game.Move) {
	t.next.CopyFrom(s)
	t.stepper.Count()
	move, _, _ = t.stepper.Step(choice)
	return anygame.Fingerprint(t.next, game.Spectator), move
}

// After returns the ranges once a legal move, given by its index, is made in s, which is
// a game at r's position. It returns nil if that move ends the game.
func (t *Tracker) After(r *Ranges, s game.State, choice int) *Ranges {
	key, move := t.try(s, choice)
	if t.next.Turn() == game.Over {
		return nil
	}
	for _, after := range r.after {
		if after.key == key {
			return after
		}
	}
	after := t.fresh(r, t.next)
	r.after = append(r.after, after)
	clear(t.unlike)
	for seat := range game.Seat(2) {
		t.world.CopyFrom(s)
		if mover := s.Turn().Next(); mover == seat.Rival() {
			t.sift(after, seat, choice)
		} else {
			t.branch(after, seat, move)
		}
		anygame.Normalize(after.Seats[seat].Probabilities)
	}
	after.Odds = t.encoder.Ranges.EncodeRanges(after.State, after.Seats, after.Odds)
	return after
}

// sift keeps the hands under which the other seat's move would have looked the same.
func (t *Tracker) sift(after *Ranges, seat game.Seat, choice int) {
	before := after.Before.Seats[seat]
	for i, hand := range before.Hands {
		t.encoder.Ranges.SetHand(t.world, seat, hand)
		if key, _ := t.try(t.world, choice); key == after.key {
			after.add(seat, t.encoder.Ranges.Hand(t.next, seat), before.Probabilities[i], Origin{int32(i), int32(choice)})
		}
	}
}

// branch follows each hand through every move, its own or chance's, that looks like the
// one made.
func (t *Tracker) branch(after *Ranges, seat game.Seat, made game.Move) {
	r, mover := after.Before, t.world.Turn().Next()
	if mover == seat && len(r.ends) == 0 {
		t.evaluate(r, seat)
	}
	// weighed and kept are the probability of the hands that have a policy, before and after.
	var weighed, kept float64
	for i, hand := range r.Seats[seat].Hands {
		t.encoder.Ranges.SetHand(t.world, seat, hand)
		t.legal = t.world.Legal(mover, t.legal[:0])
		prior, first := r.Seats[seat].Probabilities[i], len(after.Origins[seat])
		likelihoods := t.likelihoods(r, i)
		for choice, move := range t.legal {
			if t.unlike[move] {
				continue
			}
			if key, _ := t.try(t.world, choice); key != after.key {
				t.unlike[move] = move != made && mover == seat
				continue
			}
			weight := prior
			if likelihoods != nil {
				weight = float64(prior * likelihoods[choice])
				kept += weight
			}
			after.add(seat, t.encoder.Ranges.Hand(t.next, seat), weight, Origin{int32(i), int32(choice)})
		}
		if likelihoods != nil {
			weighed += prior
			continue
		}
		added := after.Seats[seat].Probabilities[first:]
		for k := range added {
			added[k] /= float64(len(added))
			t.pending = append(t.pending, first+k)
		}
	}
	held := after.Seats[seat].Probabilities
	for _, i := range t.pending {
		held[i] = held[i] * (kept + 1e-9) / (weighed + 1e-9)
	}
	t.pending = t.pending[:0]
}

// likelihoods returns the probability of each of t.legal with one hand, or nil if that
// hand has no policy.
func (t *Tracker) likelihoods(r *Ranges, hand int) []float64 {
	t.policy = t.policy[:0]
	if t.world.Turn().Next() == game.Chance {
		for _, move := range t.legal {
			t.policy = append(t.policy, float64(anygame.Weight(t.world, move)))
		}
		return anygame.Normalize(t.policy)
	}
	policy := r.policies[r.ends[hand]:r.ends[hand+1]]
	if len(policy) == 0 {
		return nil
	}
	for _, probability := range policy {
		t.policy = append(t.policy, anygame.Trembling(float64(probability), Tremble, len(policy)))
	}
	return t.policy
}

// evaluate works out the mover's policy with each hand that matters.
func (t *Tracker) evaluate(r *Ranges, seat game.Seat) {
	held := r.Seats[seat]
	least := min(negligible, 1/float64(len(held.Hands)+1))
	t.pass.Reset()
	r.ends = append(r.ends, 0)
	for i, hand := range held.Hands {
		end := r.ends[i]
		if held.Probabilities[i] >= least {
			t.encoder.Ranges.SetHand(t.world, seat, hand)
			t.encoder.View(&t.example, t.world, r.Odds)
			t.example.AddView(t.net, &t.pass)
			end += int32(len(t.example.Legal))
		}
		r.ends = append(r.ends, end)
	}
	t.net.Forward(&t.pass)
	t.Evaluations += int64(t.pass.Len())
	for example := range t.pass.Len() {
		t.policy = nn.Softmax(t.policy[:0], t.pass.Scores(example))
		for _, probability := range t.policy {
			r.policies = append(r.policies, float32(probability))
		}
	}
}
