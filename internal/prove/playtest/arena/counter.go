package arena

import (
	"math"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/stats"
)

// A counter builds one worker's tally. What it counts at every move goes into
// plain slices: through histograms, that was a fifth of a random game's time.
type counter struct {
	tally Tally
	// moves is by move, and turns by seating and then by [turnKind].
	moves []int64
	turns [2][]int64
	kinds kindCounter
	own   ownCounter
}

// A turnKind is a seat, or chance, and its number of legal moves.
type turnKind int32

func kindOf(seat game.Seat, choices int) turnKind { return turnKind(choices<<2 | int(seat)) }

func (k turnKind) seat() game.Seat { return game.Seat(k & 3) }
func (k turnKind) choices() int    { return int(k >> 2) }

func newCounter(rules game.Rules) counter {
	kinds := kindOf(0, max(len(rules.Moves), FewChoices)+1)
	return counter{
		moves: make([]int64, len(rules.Moves)), turns: [2][]int64{make([]int64, kinds), make([]int64, kinds)},
		kinds: newKindCounter(rules.Moves),
	}
}

// finish returns the tally, after the last pair.
func (c *counter) finish() *Tally {
	for move, count := range c.moves {
		c.tally.Moves.AddBin(stats.Bin{Value: float64(move), Count: count})
	}
	for seating, turns := range c.turns {
		for i, count := range turns {
			if kind := turnKind(i); kind.seat().IsPlayer() {
				c.tally.Seatings[seating].Seats[kind.seat()].Branching.AddBin(stats.Bin{Value: float64(kind.choices()), Count: count})
			}
		}
	}
	c.kinds.enter(&c.tally.Study.Kinds)
	return &c.tally
}

// pairSums gathers a pair's games, which enter the shares as one observation.
type pairSums struct {
	results, seatCredit, botCredit, shared int64
	turns, led, leaderCredit               int64
}

func (c *counter) addPair(pair []played) {
	var sums pairSums
	forced, narrow := c.narrowTurns()
	for i := range pair {
		c.addGame(&pair[i], &sums)
	}
	forcedNow, narrowNow := c.narrowTurns()
	t := &c.tally
	t.Games += int64(len(pair))
	t.SeatCredit.Add(sums.seatCredit, 2*sums.results)
	t.BotCredit.Add(sums.botCredit, 2*sums.results)
	t.Shared.Add(sums.shared, sums.results)
	t.Forced.Add(forcedNow-forced, sums.turns)
	t.Narrow.Add(narrowNow-narrow, sums.turns)
	t.LeaderCredit.Add(sums.leaderCredit, 2*sums.led)
}

// narrowTurns counts the players' turns so far with one move, and with few.
func (c *counter) narrowTurns() (forced, narrow int64) {
	for _, turns := range c.turns {
		forced += turns[kindOf(0, 1)] + turns[kindOf(1, 1)]
		for choices := 1; choices < FewChoices; choices++ {
			narrow += turns[kindOf(0, choices)] + turns[kindOf(1, choices)]
		}
	}
	return forced, narrow
}

func (c *counter) addGame(p *played, sums *pairSums) {
	seating := &c.tally.Seatings[p.seating]
	var credit [2]int64
	switch {
	case p.resigned != nil:
		seating.Seats[*p.resigned].Resigned++
		seating.Line = varied
		credit[p.resigned.Rival()] = 2
	case p.fault == nil:
		countSteps(p.steps, c.moves, c.turns[p.seating])
		if seating.Line != varied {
			seating.Line = seating.Line.plus(lineOf(p.steps))
		}
		credit = seating.addEnding(p)
		led := bit(p.halfTimeLead != 0)
		sums.led += led
		sums.leaderCredit += led * credit[bit(p.halfTimeLead < 0)]
		sums.turns += int64(len(p.steps) - p.draws)
		if len(p.counts) > 0 {
			c.own.add(&c.tally.Counts, p)
		}
	default:
		c.tally.addFaults(p.fault.Kind, Faults{Count: 1, Examples: []Fault{*p.fault}})
		if p.fault.Kind != Forfeit {
			return
		}
		seating.Seats[*p.fault.Seat].Forfeits++
		credit[p.fault.Seat.Rival()] = 2
	}
	if p.studied() {
		c.study(p, credit)
	}
	sums.results++
	sums.seatCredit += credit[0]
	sums.botCredit += credit[p.seating]
	sums.shared += bit(credit[0] == 1)
}

func countSteps(steps []step, moves, turns []int64) {
	for _, s := range steps {
		moves[s.move]++
		turns[s.kind]++
	}
}

func lineOf(steps []step) Line {
	var hash uint64
	for _, s := range steps {
		hash = game.Hash(hash, uint64(s.move))
	}
	return Line(hash>>33 | 1)
}

// addEnding returns each seat's credit, in half wins. Who won is a coin toss to
// the branch predictor, so it is used only in arithmetic.
func (s *Seating) addEnding(p *played) [2]int64 {
	payoffs := &p.result.Payoffs
	credit := 1 + bit(payoffs[0] > payoffs[1]) - bit(payoffs[1] > payoffs[0])
	endings := [...]*Endings{&s.Seats[1].Wins, &s.Shared, &s.Seats[0].Wins}[credit]
	endings.Margins.Add(math.Abs(p.result.Lead(0)))
	endings.Lengths.Add(float64(len(p.steps)))
	endings.Stakes.Add(math.Abs(payoffs[0] - payoffs[1]))
	endings.Reasons.Add(float64(p.reason))
	s.Seats[0].Payoffs.Add(payoffs[0])
	s.Seats[1].Payoffs.Add(payoffs[1])
	return [2]int64{credit, 2 - credit}
}

func bit(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
