package arena

import (
	"fmt"
	"slices"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A Replayer counts games that were played elsewhere, just as a [Contest] counts
// its own. Each two in turn are taken as a pair.
type Replayer struct {
	table
	games int64
	// moves are those of the game in hand, with its rulings, and places has the
	// index there of each step.
	moves  []string
	places []int
}

// NewReplayer returns one for games of this variant between the same two players.
func NewReplayer(v *match.Variant) *Replayer {
	r := &Replayer{table: table{Contest: &Contest{Variant: v}, counter: newCounter(v.Rules)}}
	r.rewind = func(steps []step) {
		moves := r.moves
		if len(steps) < len(r.places) {
			moves = moves[:r.places[len(steps)]]
		}
		r.replayMoves(moves, func(int, game.State) {})
	}
	return r
}

// Games is how many have been counted.
func (r *Replayer) Games() int64 { return r.games }

// Add counts a game, in which the player numbered seating had seat 0. Its length
// is zero if unknown. Add returns false for a game that was merely left unfinished.
func (r *Replayer) Add(m *match.Match, seating int, length time.Duration) bool {
	p := &r.pair[r.games%2]
	*p = played{number: r.games, seating: seating, steps: p.steps[:0]}
	r.retrace(p, m.Moves())

	most := r.Variant.Rules.MaxLength
	switch turn, ending := r.state.Turn(), m.Ending(); {
	case ending != nil && ending.Kind == match.Resign:
		// Leaving these out would flatter the deals that players give up on.
		p.resigned = &ending.Seat
		r.noteDeals(p)
	case ending != nil:
		r.fail(p, Forfeit, ending.Reason)
		p.fault.Seat = &ending.Seat
	case len(p.steps) > most || len(p.steps) == most && turn != game.Over:
		r.fail(p, Endless, fmt.Sprintf(endless, most))
	case turn == game.Over:
		r.finish(p)
		if len(p.steps)/2 == most/2 { // A contest notes this one on its way.
			r.rewind(p.steps[:most/2])
			p.halfTimeLead = r.state.Result().Lead(0)
		}
	case len(r.state.Legal(turn.Next(), nil)) == 0:
		r.fail(p, Deadlock, fmt.Sprintf(deadlock, turn.Next()))
	default:
		return false
	}
	if length > 0 && p.fault == nil && p.resigned == nil {
		r.counter.tally.Seconds.Add(max(1, length.Round(time.Second).Seconds()))
	}
	if r.games++; r.games%2 == 0 {
		r.counter.addPair(r.pair[:])
	}
	return true
}

// retrace finds a game's steps, and leaves its last state.
func (r *Replayer) retrace(p *played, moves []string) {
	r.moves, r.places = moves, r.places[:0]
	r.replayMoves(moves, func(i int, before game.State) {
		seat := before.Turn().Next()
		r.legal = before.Legal(seat, r.legal[:0])
		// Anything else is a ruling.
		if move, named := r.Variant.Named(moves[i]); named && slices.Contains(r.legal, move) {
			p.steps, r.places = append(p.steps, step{move: move, kind: kindOf(seat, len(r.legal))}), append(r.places, i)
			p.draws += int(bit(seat == game.Chance))
		}
	})
}

func (r *Replayer) replayMoves(moves []string, visit func(i int, before game.State)) {
	m := r.Variant.Start()
	for i, text := range moves {
		visit(i, m.State())
		if err := m.Play(text); err != nil {
			panic("the rules refused a move that they took before: " + err.Error())
		}
	}
	r.state = m.State()
}

// Tally returns the counts, after the last game.
func (r *Replayer) Tally() *Tally {
	if r.games%2 == 1 {
		r.counter.addPair(r.pair[:1])
	}
	return r.counter.finish()
}
