package arena

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/stats"
)

// FewChoices is the number of legal moves that a narrow turn has fewer than.
const FewChoices = 3

// A Tally counts the games of a contest. A turn here is one move by a player.
// A forfeit or a resignation counts toward credit and as a win that is not
// shared; the other figures are of games that were played out.
type Tally struct {
	// Games counts every game, however it ended.
	Games  int64           `json:"games"`
	Faults map[Kind]Faults `json:"faults,omitempty"`

	// SeatCredit is seat 0's and BotCredit the first player's, in half wins.
	SeatCredit stats.Share `json:"seat_credit"`
	BotCredit  stats.Share `json:"bot_credit"`
	Shared     stats.Share `json:"shared"`
	// Forced and Narrow are of all turns.
	Forced stats.Share `json:"forced"`
	Narrow stats.Share `json:"narrow"`
	// LeaderCredit is of the games that somebody led at half-time.
	LeaderCredit stats.Share `json:"leader_credit"`

	// Seatings are by the player who had seat 0.
	Seatings [2]Seating `json:"seatings"`
	// Moves counts each move by its index, chance's included.
	Moves stats.Histogram `json:"moves"`

	// Counts are the game's own, by name.
	Counts Ledger[Counted] `json:"counts,omitempty"`
	Study  Study           `json:"study,omitzero"`
	// Seconds are the lengths of the recorded games that state one.
	Seconds stats.Histogram `json:"seconds,omitzero"`
}

// A Seating counts the games in which the players sat one way round.
type Seating struct {
	Seats  [2]Side `json:"seats"`
	Shared Endings `json:"shared"`
	Line   Line    `json:"line"`
}

// A Line is the hash of the moves that some games all had. It is 0 for no games,
// and varied once two have differed.
type Line int32

const varied Line = -1

func (l Line) plus(other Line) Line {
	if l == 0 || other == 0 || l == other {
		return l | other
	}
	return varied
}

// A Side counts what one seat or one player did.
type Side struct {
	Wins      Endings         `json:"wins"`
	Forfeits  int64           `json:"forfeits"`
	Resigned  int64           `json:"resigned,omitempty"`
	Branching stats.Histogram `json:"branching"`
	Payoffs   stats.Histogram `json:"payoffs"`
}

// Endings count how some games ended.
type Endings struct {
	Margins stats.Histogram `json:"margins"`
	Lengths stats.Histogram `json:"lengths"`
	// Stakes are the gaps between the two payoffs.
	Stakes stats.Histogram `json:"stakes"`
	// Reasons are indexes into the rules' reasons.
	Reasons stats.Histogram `json:"reasons"`
}

func (t *Tally) addFaults(kind Kind, faults Faults) {
	if t.Faults == nil {
		t.Faults = map[Kind]Faults{}
	}
	t.Faults[kind] = t.Faults[kind].plus(faults)
}

// Merge adds the games of another tally of the same players.
func (t *Tally) Merge(other *Tally) {
	t.Games += other.Games
	for kind, faults := range other.Faults {
		t.addFaults(kind, faults)
	}
	t.SeatCredit.Merge(other.SeatCredit)
	t.BotCredit.Merge(other.BotCredit)
	t.Shared.Merge(other.Shared)
	t.Forced.Merge(other.Forced)
	t.Narrow.Merge(other.Narrow)
	t.LeaderCredit.Merge(other.LeaderCredit)
	t.Moves.Merge(other.Moves)
	t.Counts.merge(other.Counts, game.MaxCounts)
	t.Study.merge(other.Study)
	t.Seconds.Merge(other.Seconds)
	for i, theirs := range other.Seatings {
		ours := &t.Seatings[i]
		for seat, side := range theirs.Seats {
			ours.Seats[seat] = ours.Seats[seat].plus(side)
		}
		ours.Shared = ours.Shared.plus(theirs.Shared)
		ours.Line = ours.Line.plus(theirs.Line)
	}
}

func (s Side) plus(other Side) Side {
	return Side{
		Wins: s.Wins.plus(other.Wins), Forfeits: s.Forfeits + other.Forfeits, Resigned: s.Resigned + other.Resigned,
		Branching: stats.Sum(s.Branching, other.Branching), Payoffs: stats.Sum(s.Payoffs, other.Payoffs),
	}
}

// GivenUp counts the games that this side lost before their end.
func (s Side) GivenUp() int64 { return s.Forfeits + s.Resigned }

func (e Endings) plus(other Endings) Endings {
	return Endings{
		Margins: stats.Sum(e.Margins, other.Margins), Lengths: stats.Sum(e.Lengths, other.Lengths),
		Stakes: stats.Sum(e.Stakes, other.Stakes), Reasons: stats.Sum(e.Reasons, other.Reasons),
	}
}

// BySeat returns what a seat did, whoever had it.
func (t *Tally) BySeat(seat int) Side {
	return t.Seatings[0].Seats[seat].plus(t.Seatings[1].Seats[seat])
}

// ByPlayer returns what a player did, in both seats.
func (t *Tally) ByPlayer(player int) Side {
	return t.Seatings[0].Seats[player].plus(t.Seatings[1].Seats[1-player])
}

// Endings returns how all the games that were played out ended.
func (t *Tally) Endings() Endings {
	return t.BySeat(0).Wins.plus(t.BySeat(1).Wins).plus(t.Seatings[0].Shared).plus(t.Seatings[1].Shared)
}

// Branching returns the number of legal moves at every turn.
func (t *Tally) Branching() stats.Histogram {
	return stats.Sum(t.BySeat(0).Branching, t.BySeat(1).Branching)
}

// Repeats reports whether several pairs were played out, all move for move alike.
func (t *Tally) Repeats() bool {
	return t.Forced.Pairs > 1 && t.Seatings[0].Line != varied && t.Seatings[1].Line != varied
}

// Estimate is a share's estimate, except that a pair which only repeats is
// counted once.
func (t *Tally) Estimate(share stats.Share, z stats.Z) stats.Estimate {
	estimate := z.Share(share)
	if t.Repeats() {
		return z.Wilson(estimate.Value, 1)
	}
	return estimate
}

// StakesVary reports whether some wins were worth more than others.
func (t *Tally) StakesVary() bool {
	return len(stats.Sum(t.BySeat(0).Wins.Stakes, t.BySeat(1).Wins.Stakes).Bins()) > 1
}

// StakesWon estimates the first player's share of all that was won. Its sample
// size is Kish's for weighted trials, halved as if each pair went together.
func (t *Tally) StakesWon(z stats.Z) stats.Estimate {
	won := t.ByPlayer(0).Wins.Stakes
	all, squares := stats.Sum(won, t.ByPlayer(1).Wins.Stakes), 0.0
	for _, bin := range all.Bins() {
		squares += bin.Value * bin.Value * float64(bin.Count)
	}
	if squares == 0 {
		return z.Wilson(0, 0)
	}
	trials := all.Weight() * all.Weight() / squares / 2
	if t.Repeats() {
		trials = 1
	}
	return z.Wilson(won.Weight()/all.Weight(), trials)
}

// Credit estimates seat 0's credit in this seating, from its number of results.
func (s Seating) Credit(z stats.Z) (credit stats.Estimate, results int64) {
	wins := func(seat int) int64 { return s.Seats[seat].Wins.Lengths.Total() + s.Seats[1-seat].GivenUp() }
	shared := s.Shared.Lengths.Total()
	results = wins(0) + wins(1) + shared
	trials := results
	if s.Line > 0 {
		trials = 1
	}
	return z.Wilson(stats.Ratio(2*wins(0)+shared, 2*results), float64(trials)), results
}
