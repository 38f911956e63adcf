package learn

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

// redeals is how many pairs of hands a game with ranges is learnt from.
const redeals = 4

// A player plays games for a trainer, and puts them on its tape.
type player struct {
	trainer *trainer
	tape    tape
	// trackers has an entry for each variant, which is nil if the game has no ranges.
	trackers []*model.Tracker

	rules   game.Rules
	encoder *model.Encoder
	rng     *game.Rand
	// rivalSeat is the one that the trainer's rival has, if any.
	rivalSeat game.Seat

	example model.Example
	pass    nn.Pass
	policy  []float64
	// line holds a tracked game's positions, choices its moves, and places the hands
	// of a redeal in each position's ranges.
	line    []*model.Ranges
	choices []int
	places  [][2]int32
}

func newPlayer(t *trainer) *player {
	p := &player{trainer: t, tape: tape{trainer: t}}
	for i, v := range t.variants {
		p.trackers = append(p.trackers, model.NewTracker(v.Rules, t.encoders[i]))
	}
	return p
}

func (p *player) play(number int64) {
	t := p.trainer
	p.rng = game.NewRand(t.Seed, 2, uint64(number))
	variant := p.rng.IntN(len(t.variants))
	p.rules, p.encoder, p.rivalSeat = t.variants[variant].Rules, t.encoders[variant], game.Spectator
	if t.rival != nil {
		p.rivalSeat = game.Seat(number % 2)
	}
	s := p.rules.Start()
	if p.trackers[variant] == nil {
		p.finish(s, nil, 0)
		return
	}
	p.track(p.trackers[variant], s)
	for range redeals {
		p.redeal(s)
	}
}

// finish plays a game on to its end, with odds that will not change.
func (p *player) finish(s game.State, odds []float32, length int) {
	for ; s.Turn() != game.Over; length++ {
		choice := p.move(s, odds, undecided)
		play(p.rules, s, p.example.Legal[choice], length)
	}
	p.tape.learn(marginOf(s) / p.trainer.model.LargestMargin)
}

const undecided = -1

// move tapes a decision, and returns its choice: the one given, unless that is undecided.
func (p *player) move(s game.State, odds []float32, choice int) int {
	seat, x := s.Turn().Next(), &p.example
	if x.Legal = s.Legal(seat, x.Legal[:0]); seat == game.Chance || len(x.Legal) == 1 {
		if choice == undecided {
			choice = anygame.Draw(s, x.Legal, p.rng)
		}
		return choice
	}
	rival := seat == p.rivalSeat
	if !rival || choice == undecided {
		p.encoder.View(x, s, odds)
	}
	p.encoder.Secrets(x, s, odds, rival)
	d := p.tape.add(x, seat, !rival)
	switch {
	case choice != undecided:
	case rival:
		choice = p.draw(seat)
	default:
		choice = p.explore(d.policy)
	}
	d.choice = choice
	return choice
}

func (p *player) netOf(seat game.Seat) *nn.Net {
	if seat == p.rivalSeat && seat.IsPlayer() {
		return p.trainer.rival
	}
	return p.trainer.policy
}

// draw makes a seat's choice in the present example.
func (p *player) draw(seat game.Seat) int {
	p.policy = nn.Softmax(p.policy[:0], p.example.Logits(p.netOf(seat), &p.pass))
	if seat == p.rivalSeat {
		return anygame.Pick(p.policy, p.rng)
	}
	return p.explore(p.policy)
}

// explore follows a policy, but for trembles, so that the model also learns what to do
// after a move that it would not make itself.
func (p *player) explore(policy []float64) int {
	if p.rng.Float64() < model.Tremble {
		return p.rng.IntN(len(policy))
	}
	return anygame.Pick(policy, p.rng)
}

// track plays a game while keeping its ranges, and leaves in line every position before
// its last move. It tapes nothing.
func (p *player) track(tracker *model.Tracker, s game.State) {
	p.line, p.choices = p.line[:0], p.choices[:0]
	for r := tracker.Start(p.netOf(p.rivalSeat)); r != nil; {
		p.line = append(p.line, r)
		seat, x, choice := s.Turn().Next(), &p.example, 0
		if seat == game.Chance {
			x.Legal = s.Legal(seat, x.Legal[:0])
			choice = anygame.Draw(s, x.Legal, p.rng)
		} else {
			p.encoder.View(x, s, r.Odds)
			choice = p.draw(seat)
		}
		r, p.choices = tracker.After(r, s, choice), append(p.choices, choice)
		play(p.rules, s, x.Legal[choice], len(p.line)-1)
	}
}

// redeal learns from the tracked game with other hands, drawn from its last ranges. That
// is as fair a sample of play as the game itself, and spares working the ranges out again.
// Against a rival the ranges are the rival's own, and wrong about the learner, who
// therefore keeps its hand.
func (p *player) redeal(s game.State) {
	last := len(p.line) - 1
	p.places = append(p.places[:0], make([][2]int32, len(p.line))...)
	for seat := range 2 {
		p.places[last][seat] = int32(anygame.Pick(p.line[last].Seats[seat].Probabilities, p.rng))
		for i := last; i > 0; i-- {
			p.places[i-1][seat] = p.line[i].Origins[seat][p.places[i][seat]].Hand
		}
	}
	for i, r := range p.line {
		s.CopyFrom(r.State)
		mover, choice := s.Turn().Next(), p.choices[i]
		for seat := range game.Seat(2) {
			if seat == p.rivalSeat.Rival() {
				continue
			}
			p.encoder.Ranges.SetHand(s, seat, r.Seats[seat].Hands[p.places[i][seat]])
			if seat == mover && i < last {
				choice = int(p.line[i+1].Origins[seat][p.places[i+1][seat]].Choice)
			}
		}
		if i == last {
			p.finish(s, r.Odds, i)
		} else {
			p.move(s, r.Odds, choice)
		}
	}
}
