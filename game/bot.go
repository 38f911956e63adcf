package game

import (
	"context"
	"time"
)

// A Bot chooses moves. It may keep buffers and caches between calls, but each
// decision stands alone: the answer depends only on what is passed in. One
// goroutine uses a bot at a time.
type Bot interface {
	Choose(ctx context.Context, d Decision) (Move, error)
}

// A PolicyBot is a [Bot] that can report its whole policy, and not only one move
// drawn from it. That lets "foxfire exploit" measure it exactly.
type PolicyBot interface {
	// Policy returns the probability that Choose makes each move of d.Legal, in
	// that order. The caller may keep the slice. A bot that can only estimate its
	// policy, as a search does, draws on d.Rand; one that leaves d.Rand alone is
	// taken at its word.
	Policy(ctx context.Context, d Decision) ([]float64, error)
}

// A Decision is all that a bot is told.
type Decision struct {
	// View is that of the seat whose move is recorded next.
	View View
	// Legal is never empty. The bot must not change it.
	Legal []Move
	// Budget is how long to think. A bot with a fixed effort ignores it.
	Budget time.Duration
	// Rand is the bot's only source of randomness.
	Rand *Rand
}

// Best returns the legal move with the highest merit, and breaks ties at random.
// The merits are in the order of Legal.
func (d Decision) Best(merits []float64) Move {
	best, ties := 0, 0
	for i, merit := range merits {
		if merit > merits[best] {
			best, ties = i, 1
		} else if merit == merits[best] {
			if ties++; d.Rand.IntN(ties) == 0 {
				best = i
			}
		}
	}
	return d.Legal[best]
}

// Draw returns a legal move at random, by a policy in the order of Legal.
func (d Decision) Draw(policy []float64) Move {
	ticket, last := d.Rand.Float64(), 0
	for i, probability := range policy {
		if probability > 0 {
			if last, ticket = i, ticket-probability; ticket < 0 {
				break
			}
		}
	}
	return d.Legal[last]
}

// A BotSource is a [Game] with bots of its own, beside the general ones.
type BotSource interface {
	Bots() []BotSpec
}

// A BotSpec describes a bot and makes it.
type BotSpec struct {
	// Name is what users type.
	Name string
	// Summary says in a line how it plays.
	Summary string
	// TakesEffort means that its name may fix an effort, as in "search:1000".
	TakesEffort bool
	// Timed means that without a fixed effort it thinks for its whole budget,
	// so that its play is not repeatable.
	Timed bool
	// New makes one player. The effort is 0 unless the name gave one.
	New func(settings Settings, effort int) (Bot, error)
}

// A Peeker is a [Bot] that cheats, as a control for playtests. Foxfire refuses
// one anywhere else.
type Peeker interface {
	// Peek shows the true state just before Choose. The bot must not change it.
	Peek(truth State)
}

// A RivalSource is a [Game] that names the opponents its page offers.
type RivalSource interface {
	// Rivals lists them, gentlest first.
	Rivals() []Rival
}

// A Rival is a bot as a player meets it.
type Rival struct {
	// Name is its character, such as "Old Badger".
	Name string `json:"name"`
	// Blurb tells a player what to expect.
	Blurb string `json:"blurb"`
	// Bot is the bot behind it, as a command would name it.
	Bot string `json:"bot"`
}
