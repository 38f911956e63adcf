package learn

import (
	"context"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

// A player plays games for a trainer, and puts them on its tape.
type player struct {
	trainer *trainer
	tape    tape
	// dealers has an entry for each variant, if the game has ranges.
	dealers []*dealer

	example model.Example
	// rivals holds the present decisions of the trainer's rival.
	rivals nn.Pass
	policy []float64
}

func newPlayer(t *trainer) *player {
	p := &player{trainer: t, tape: tape{trainer: t}}
	for i, v := range t.variants {
		if tracker := model.NewTracker(v.Rules, t.encoders[i]); tracker != nil {
			p.dealers = append(p.dealers, newDealer(p, v.Rules, tracker))
		}
	}
	return p
}

// An episode is one game that is being learnt from.
type episode struct {
	variant int
	rules   game.Rules
	encoder *model.Encoder
	rng     *game.Rand
	// rivalSeat is the one that the trainer's rival has, if any.
	rivalSeat game.Seat

	state  game.State
	length int
	legal  []game.Move
	// number is the game's on the tape. decision is the place there of the choice that is
	// due, and example its place among the rival's.
	number, decision, example int
}

func (t *trainer) newEpisode(number int64) *episode {
	e := &episode{rng: game.NewRand(t.Seed, 2, uint64(number)), rivalSeat: game.Spectator}
	e.variant = e.rng.IntN(len(t.variants))
	e.rules, e.encoder = t.variants[e.variant].Rules, t.encoders[e.variant]
	if e.state = e.rules.Start(); t.rival != nil {
		e.rivalSeat = game.Seat(number % 2)
	}
	return e
}

func (e *episode) play(choice int) {
	play(e.rules, e.state, e.legal[choice], e.length)
	e.length++
}

// hasChoice lists the legal moves, and reports whether a player has several.
func (e *episode) hasChoice() bool {
	seat := e.state.Turn().Next()
	e.legal = e.state.Legal(seat, e.legal[:0])
	return seat != game.Chance && len(e.legal) != 1
}

// advance plays on to a player's next real choice, and reports whether there is one.
func (e *episode) advance() bool {
	for e.state.Turn() != game.Over {
		if e.hasChoice() {
			return true
		}
		e.play(anygame.Draw(e.state, e.legal, e.rng))
	}
	return false
}

// explore follows a policy, but for trembles, so that the model also learns what to do
// after a move that it would not make itself.
func (e *episode) explore(policy []float64) int {
	if e.state.Turn().Next() != e.rivalSeat && e.rng.Float64() < model.Tremble {
		return e.rng.IntN(len(policy))
	}
	return anygame.Pick(policy, e.rng)
}

// learnFrom plays games and sums their gradients.
func (p *player) learnFrom(ctx context.Context, games []*episode) {
	if p.dealers == nil {
		p.playInStep(ctx, games)
		return
	}
	for _, e := range games {
		p.dealers[e.variant].learnFrom(e)
	}
}

// playInStep makes one choice in each game at a time, so that the policy takes them as a batch.
func (p *player) playInStep(ctx context.Context, games []*episode) {
	t, tp := p.trainer, &p.tape
	tp.outcomes = tp.outcomes[:0]
	for _, e := range games {
		e.number = tp.begin()
	}
	for len(games) > 0 && ctx.Err() == nil {
		games = slices.DeleteFunc(games, func(e *episode) bool {
			if e.advance() {
				return false
			}
			tp.end(e.number, e.state)
			return true
		})
		if tp.full() {
			// The value judges the games that go on.
			for _, e := range games {
				p.record(e, nil, false)
			}
			tp.learn()
		}
		p.rivals.Reset()
		for _, e := range games {
			rival := e.state.Turn().Next() == e.rivalSeat
			if p.record(e, nil, !rival); rival {
				e.example = p.example.AddView(t.rival, &p.rivals)
			}
		}
		if tp.score(); t.rival != nil {
			t.rival.Forward(&p.rivals)
		}
		for _, e := range games {
			d := &tp.decisions[e.decision]
			if d.example == none {
				p.policy = nn.Softmax(p.policy[:0], p.rivals.Scores(e.example))
				d.choice = e.explore(p.policy)
			} else {
				d.choice = e.explore(tp.policy(*d))
			}
			e.play(d.choice)
		}
	}
	tp.learn()
}

// record tapes the decision that is due, all but its choice.
func (p *player) record(e *episode, odds []float32, learning bool) {
	seat := e.state.Turn().Next()
	e.encoder.View(&p.example, e.state, odds)
	e.encoder.Secrets(&p.example, e.state, odds, seat == e.rivalSeat)
	e.decision = p.tape.add(e.number, &p.example, seat, learning)
}
