package arena

import (
	"context"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/prove/stats"
)

// A table is one worker's state, bots and tally. Between uniform players, a game
// that keeps no trace allocates nothing.
type table struct {
	*Contest
	keepTraces bool
	counter    counter

	// bots are by player, and nil for a uniform one.
	bots [2]game.Bot
	// movers and streams are by seat, for the game in hand. Chance has a stream.
	movers  [2]game.Bot
	streams [3]game.Rand

	start, state game.State
	stepper      game.Stepper
	legal        []game.Move
	pair         [2]played
	// rewind puts the state where the first steps of the game in hand lead.
	rewind func(steps []step)
}

// played is what is kept of a game until its pair is counted.
type played struct {
	number int64
	// seating is which player has seat 0.
	seating int
	steps   []step
	// draws is how many of the steps were chance's.
	draws  int
	result game.Result
	// reason is the result's index in the rules' reasons.
	reason int
	// halfTimeLead is seat 0's lead after half of the moves.
	halfTimeLead float64
	counts       []game.Count
	deals        [2]deal
	// fault and resigned are nil for a game that was played out.
	fault    *Fault
	resigned *game.Seat
}

// A step is one move, and the choice that it was made from.
type step struct {
	move  game.Move
	index int32
	kind  turnKind
}

// unnamed is the move of a step that the rules have not come back from.
const unnamed game.Move = -1

func newTable(c *Contest, keepTraces bool) (*table, error) {
	t := &table{Contest: c, keepTraces: keepTraces, counter: newCounter(c.Variant.Rules)}
	t.rewind = t.restep
	for i, player := range c.Players {
		if player.Uniform {
			continue
		}
		var err error
		if t.bots[i], err = player.New(); err != nil {
			t.close()
			return nil, fmt.Errorf("bot %s: %w", player.Name, err)
		}
	}
	return t, nil
}

func (t *table) close() {
	for _, b := range t.bots {
		if closer, ok := b.(io.Closer); ok {
			_ = closer.Close()
		}
	}
}

func (t *table) playBatch(ctx context.Context, b *batch) {
	for first := b.first; first < b.end && ctx.Err() == nil; first += 2 {
		pair := t.pair[:min(2, b.end-first)]
		for i := range pair {
			t.play(ctx, &pair[i], first+int64(i))
		}
		// A bot that was cut short may have moved in haste, or not at all.
		if ctx.Err() != nil {
			return
		}
		if t.keepTraces {
			for i := range pair {
				b.traces = t.appendTrace(b.traces, &pair[i])
			}
		}
		t.counter.addPair(pair)
		b.played += int64(len(pair))
	}
}

func (t *table) play(ctx context.Context, p *played, number int64) {
	p.number, p.seating, p.steps, p.draws, p.fault = number, int(number&1), p.steps[:0], 0, nil
	defer t.catchPanic(p)
	t.setUp(p)

	// A game that lasts as long as it may needs no second look for half-time.
	most := t.Variant.Rules.MaxLength
	turn, choices := t.advance(ctx, p, t.state.Turn(), t.stepper.Count(), most/2)
	if len(p.steps) == most/2 {
		p.halfTimeLead = t.state.Result().Lead(0)
	}
	turn, choices = t.advance(ctx, p, turn, choices, most)

	switch {
	case p.fault != nil:
		p.result = t.state.Result()
	case turn == game.Over:
		t.finish(p)
	case choices == 0:
		t.fail(p, Deadlock, fmt.Sprintf(deadlock, turn.Next()))
	default:
		t.fail(p, Endless, fmt.Sprintf(endless, most))
	}
}

func (t *table) setUp(p *played) {
	if t.state == nil {
		t.start, t.state = t.Variant.Rules.Start(), t.Variant.Rules.Start()
		t.stepper = anygame.Stepping(t.state)
	}
	t.state.CopyFrom(t.start)
	for seat := range t.movers {
		t.movers[seat], t.streams[seat] = t.bots[p.seating^seat], t.stream(p, game.Seat(seat))
	}
}

func (t *table) stream(p *played, seat game.Seat) game.Rand {
	return *game.NewRand(t.Seed, uint64(p.number), uint64(seat))
}

// advance plays on until the game has this many moves, or cannot go on.
func (t *table) advance(ctx context.Context, p *played, turn game.Turn, choices, moves int) (game.Turn, int) {
	named := uint(len(t.Variant.Rules.Moves))
	for len(p.steps) < moves && choices > 0 && turn != game.Over {
		seat, index := turn.Next(), 0
		if seat.IsPlayer() && t.movers[seat] == nil {
			index = t.streams[seat].IntN(choices)
		} else if index = t.choose(ctx, p, seat); p.fault != nil {
			return game.Over, 0
		}
		p.steps = append(p.steps, step{unnamed, int32(index), kindOf(seat, choices)})
		s := &p.steps[len(p.steps)-1]
		s.move, turn, choices = t.stepper.Step(index)
		if uint(s.move) >= named || uint(s.kind.choices()) > named {
			t.fail(p, Undefined, "it offered a legal move that is repeated, or is not among the rules' Moves")
			return game.Over, 0
		}
	}
	return turn, choices
}

// choose returns the index of the move that chance or a bot makes.
func (t *table) choose(ctx context.Context, p *played, seat game.Seat) int {
	t.legal = t.state.Legal(seat, t.legal[:0])
	if seat == game.Chance {
		if p.draws++; p.draws == 1 {
			t.streams[seat] = t.stream(p, seat)
		}
		return anygame.Draw(t.state, t.legal, &t.streams[seat])
	}
	mover := t.movers[seat]
	if peeker, ok := mover.(game.Peeker); ok {
		peeker.Peek(t.state)
	}
	decision := game.Decision{View: t.state.View(seat), Legal: t.legal, Budget: t.Budget, Rand: &t.streams[seat]}
	move, err := mover.Choose(ctx, decision)
	index := slices.Index(t.legal, move)
	if err == nil && index < 0 {
		err = fmt.Errorf("chose move number %d, which is not legal", move)
	}
	if err != nil {
		t.fail(p, Forfeit, err.Error())
		p.fault.Seat = new(seat)
	}
	return index
}

func (t *table) finish(p *played) {
	p.result, p.counts = t.state.Result(), p.counts[:0]
	if p.reason = slices.Index(t.Variant.Rules.Reasons, p.result.Reason); p.reason < 0 {
		t.fail(p, Undefined, fmt.Sprintf("it was decided by %.60q, which is not among the rules' Reasons", p.result.Reason))
		return
	}
	if size := math.Abs(p.result.Payoffs[0]) + math.Abs(p.result.Payoffs[1]); math.IsNaN(size) || size > stats.MaxValue {
		t.fail(p, Undefined, fmt.Sprintf("its payoffs are %v", p.result.Payoffs))
		return
	}
	if counter, ok := t.state.(game.Counter); ok {
		p.counts = counter.AppendCounts(p.counts[:0])
	}
	if p.studied() {
		t.noteDeals(p)
	}
	if half := len(p.steps) / 2; half != t.Variant.Rules.MaxLength/2 {
		t.rewind(p.steps[:half])
		p.halfTimeLead = t.state.Result().Lead(0)
	}
}

func (t *table) restep(steps []step) {
	t.state.CopyFrom(t.start)
	t.stepper.Count()
	for _, s := range steps {
		t.stepper.Step(int(s.index))
	}
}
