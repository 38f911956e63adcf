package learn

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

// redeals is how many pairs of hands a game with ranges is learnt from.
const redeals = 6

// A dealer learns from games that have ranges. Keeping those is slow, so it makes the most of
// each game: it deals it again with other hands, and values every move that was not made.
type dealer struct {
	*player
	tracker *model.Tracker

	// line holds every position of a game before its last move, choices its moves, and places
	// the hands of a redeal in each position's ranges.
	line    []*model.Ranges
	choices []int
	places  [][2]int32
	pass    nn.Pass

	// next is a state to try moves in.
	next    game.State
	stepper game.Stepper
	legal   []game.Move
	// pending lists the moves that wait for a value in pass.
	pending []pendingValue
}

// A pendingValue has a place among the tape's foreseen values, and is the mover's times sign.
type pendingValue struct {
	place int
	sign  float64
}

func newDealer(p *player, rules game.Rules, tracker *model.Tracker) *dealer {
	next := rules.Start()
	return &dealer{player: p, tracker: tracker, next: next, stepper: anygame.Stepping(next)}
}

func (d *dealer) learnFrom(e *episode) {
	d.track(e)
	d.tape.outcomes = d.tape.outcomes[:0]
	for range redeals {
		if d.redeal(e); d.tape.full() {
			d.tape.learn()
		}
	}
	d.tape.learn()
}

func (d *dealer) netOf(e *episode, seat game.Seat) *nn.Net {
	if seat == e.rivalSeat && seat.IsPlayer() {
		return d.trainer.rival
	}
	return d.trainer.policy
}

// choose draws the next move without taping it.
func (d *dealer) choose(e *episode, odds []float32) int {
	if !e.hasChoice() {
		return anygame.Draw(e.state, e.legal, e.rng)
	}
	e.encoder.View(&d.example, e.state, odds)
	d.policy = nn.Softmax(d.policy[:0], d.example.Logits(d.netOf(e, e.state.Turn().Next()), &d.pass))
	return e.explore(d.policy)
}

// track plays a game while keeping its ranges. It tapes nothing.
func (d *dealer) track(e *episode) {
	d.line, d.choices = d.line[:0], d.choices[:0]
	for r := d.tracker.Start(d.netOf(e, e.rivalSeat)); r != nil; {
		d.line = append(d.line, r)
		choice := d.choose(e, r.Odds)
		r, d.choices = d.tracker.After(r, e.state, choice), append(d.choices, choice)
		e.play(choice)
	}
}

// redeal tapes the tracked game with other hands, drawn from its last ranges. That is as
// fair a sample of play as the game itself.
func (d *dealer) redeal(e *episode) {
	last := len(d.line) - 1
	d.places = append(d.places[:0], make([][2]int32, len(d.line))...)
	ending, found := d.drawEnding(e)
	if !found {
		return
	}
	for i := last; i > 0; i-- {
		for seat, place := range d.places[i] {
			d.places[i-1][seat] = d.line[i].Origins[seat][place].Hand
		}
	}
	e.number = d.tape.begin()
	for i, r := range d.line {
		d.deal(e, i)
		if !e.hasChoice() {
			continue
		}
		mover, choice := e.state.Turn().Next(), d.choices[i]
		if i == last {
			choice = ending
		} else if d.isRedealt(e, mover) {
			choice = int(d.line[i+1].Origins[mover][d.places[i+1][mover]].Choice)
		}
		d.record(e, r.Odds, mover != e.rivalSeat)
		if d.tape.decisions[e.decision].choice = choice; mover != e.rivalSeat {
			d.foresee(e, r)
		}
	}
	e.play(ending)
	d.tape.end(e.number, e.state)
}

// drawEnding draws the hands at the last position, and a move there that ends the game as
// the real one did. Any other move would make early ends seem rarer than they are.
func (d *dealer) drawEnding(e *episode) (choice int, found bool) {
	const tries = 200
	last := len(d.line) - 1
	for range tries {
		for seat, held := range d.line[last].Seats {
			d.places[last][seat] = int32(anygame.Pick(held.Probabilities, e.rng))
		}
		d.deal(e, last)
		choice = d.choose(e, d.line[last].Odds)
		if e.play(choice); e.state.Turn() == game.Over {
			return choice, true
		}
	}
	return 0, false
}

// isRedealt is false of a seat that is learning to beat a rival. The ranges are then the
// rival's own, and wrong about that seat, so it keeps its real hand.
func (d *dealer) isRedealt(e *episode, seat game.Seat) bool {
	return d.trainer.rival == nil || seat == e.rivalSeat
}

// deal goes to this place in the line, with the hands of the redeal.
func (d *dealer) deal(e *episode, i int) {
	e.state.CopyFrom(d.line[i].State)
	e.length = i
	for seat := range game.Seat(2) {
		if d.isRedealt(e, seat) {
			e.encoder.Ranges.SetHand(e.state, seat, d.line[i].Seats[seat].Hands[d.places[i][seat]])
		}
	}
}

// foresee tapes the mover's value after each legal move.
func (d *dealer) foresee(e *episode, r *model.Ranges) {
	tp, m, mover := &d.tape, d.trainer.model, e.state.Turn().Next()
	d.pass.Reset()
	d.pending = d.pending[:0]
	for choice := range e.legal {
		value := 0.0
		if after := d.try(e, r, choice); after == nil {
			value = float64(1-2*mover) * marginOf(d.next) / m.LargestMargin
		} else {
			seat := d.next.Turn().Next()
			e.encoder.Secrets(&d.example, d.next, after.Odds, seat == e.rivalSeat)
			d.example.AddState(m.Value, &d.pass)
			d.pending = append(d.pending, pendingValue{len(tp.foreseen), float64(1 - 2*(seat^mover))})
		}
		tp.foreseen = append(tp.foreseen, value)
	}
	m.Value.Forward(&d.pass)
	for i, p := range d.pending {
		tp.foreseen[p.place] = p.sign * model.ValueAt(&d.pass, i)
	}
}

// try makes d.next the first real choice after a move, and returns its ranges, or nil if the
// game ends before that.
func (d *dealer) try(e *episode, r *model.Ranges, choice int) *model.Ranges {
	d.next.CopyFrom(e.state)
	d.stepper.Count()
	for length := e.length; ; length++ {
		limitLength(e.rules, length)
		r = d.tracker.After(r, d.next, choice)
		_, turn, count := d.stepper.Step(choice)
		if r == nil || turn.Next() != game.Chance && count != 1 {
			return r
		}
		d.legal = d.next.Legal(turn.Next(), d.legal[:0])
		choice = anygame.Draw(d.next, d.legal, e.rng)
	}
}
