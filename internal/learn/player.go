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
		for length := 0; s.Turn() != game.Over; length++ {
			choice := p.move(s, nil, undecided)
			play(p.rules, s, p.example.Legal[choice], length)
		}
		p.learn(s)
		return
	}
	p.track(p.trackers[variant], s)
	for range redeals {
		p.redeal(s)
	}
}

// learn empties the tape, given the finished game.
func (p *player) learn(s game.State) { p.tape.learn(marginOf(s) / p.trainer.model.LargestMargin) }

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

// choose draws the next move without taping it.
func (p *player) choose(s game.State, odds []float32) int {
	if seat := s.Turn().Next(); seat != game.Chance {
		p.encoder.View(&p.example, s, odds)
		return p.draw(seat)
	}
	p.example.Legal = s.Legal(game.Chance, p.example.Legal[:0])
	return anygame.Draw(s, p.example.Legal, p.rng)
}

// track plays a game while keeping its ranges, and leaves in line every position before
// its last move. It tapes nothing.
func (p *player) track(tracker *model.Tracker, s game.State) {
	p.line, p.choices = p.line[:0], p.choices[:0]
	for r := tracker.Start(p.netOf(p.rivalSeat)); r != nil; {
		p.line = append(p.line, r)
		choice := p.choose(s, r.Odds)
		r, p.choices = tracker.After(r, s, choice), append(p.choices, choice)
		play(p.rules, s, p.example.Legal[choice], len(p.line)-1)
	}
}

// redeal learns from the tracked game with other hands, drawn from its last ranges. That
// is as fair a sample of play as the game itself, and spares working the ranges out again.
func (p *player) redeal(s game.State) {
	last := len(p.line) - 1
	p.places = append(p.places[:0], make([][2]int32, len(p.line))...)
	ending, found := p.drawEnding(s)
	if !found {
		return
	}
	for i := last; i > 0; i-- {
		for seat, place := range p.places[i] {
			p.places[i-1][seat] = p.line[i].Origins[seat][place].Hand
		}
	}
	for i, r := range p.line[:last] {
		p.deal(s, i)
		choice := p.choices[i]
		if mover := s.Turn().Next(); mover.IsPlayer() && p.isRedealt(mover) {
			choice = int(p.line[i+1].Origins[mover][p.places[i+1][mover]].Choice)
		}
		p.move(s, r.Odds, choice)
	}
	p.deal(s, last)
	p.move(s, p.line[last].Odds, ending)
	play(p.rules, s, p.example.Legal[ending], last)
	p.learn(s)
}

// drawEnding draws the hands at the last position, and a move there that ends the game as
// the real one did. Any other move would make early ends seem rarer than they are.
func (p *player) drawEnding(s game.State) (choice int, found bool) {
	const tries = 200
	last := len(p.line) - 1
	for range tries {
		for seat, held := range p.line[last].Seats {
			p.places[last][seat] = int32(anygame.Pick(held.Probabilities, p.rng))
		}
		p.deal(s, last)
		choice = p.choose(s, p.line[last].Odds)
		play(p.rules, s, p.example.Legal[choice], last)
		if s.Turn() == game.Over {
			return choice, true
		}
	}
	return 0, false
}

// isRedealt is false of a seat that is learning to beat a rival. The ranges are then the
// rival's own, and wrong about that seat, so it keeps its real hand.
func (p *player) isRedealt(seat game.Seat) bool { return p.trainer.rival == nil || seat == p.rivalSeat }

// deal makes s the position at this place in the line, with the hands of the redeal.
func (p *player) deal(s game.State, i int) {
	s.CopyFrom(p.line[i].State)
	for seat := range game.Seat(2) {
		if p.isRedealt(seat) {
			p.encoder.Ranges.SetHand(s, seat, p.line[i].Seats[seat].Hands[p.places[i][seat]])
		}
	}
}
