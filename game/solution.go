package game

import (
	"context"
	"math/big"
)

// A Solver is a [Game] that can solve itself, by a method that knows more than
// the general solver does.
type Solver interface {
	// Solve calls progress from time to time, and stops if ctx is cancelled.
	Solve(ctx context.Context, settings Settings, progress func(done, total int64)) (Solution, error)
}

// A Solution is a game's own account of its equilibrium.
type Solution struct {
	// Method names the algorithm and its arithmetic.
	Method string
	// Value is seat 0's expected payoff. Exact means that nothing was rounded.
	Value *big.Rat
	Exact bool
	// Exploitability is at least half the sum of what the two seats would gain
	// by best responses.
	Exploitability float64
	// Fields go into the JSON answer beside the above, under keys that the
	// answer does not have already.
	Fields map[string]any
	// Text presents the strategy to people.
	Text string
}

// An Exploiter is a [Game] that can work out how far some of its bots could be
// exploited by a rival who knew their policies.
type Exploiter interface {
	Exploitabilities(ctx context.Context, settings Settings) ([]Exploitability, error)
}

// An Exploitability is half the sum of what best responses gain against one bot,
// in each seat, over the value of the game.
type Exploitability struct {
	Bot   string
	Value *big.Rat
	// Exact is false if Value is only an upper bound.
	Exact bool
	// Margins, if known, are what a best response in each seat can expect over
	// the bot's payoff.
	Margins *[2]float64
}

// An ExploitSource is a [Game] too large to be an [Exploiter], which states what
// "foxfire exploit" has measured of its suite's bots. A report cites those that played.
type ExploitSource interface {
	// Exploits lists only what was measured under these settings.
	Exploits(Settings) []Exploit
}

// An Exploit is how well one rival did against a bot whose policy it knew. A best
// response would do at least as well, so it bounds exploitability from below.
type Exploit struct {
	// Bot is named as in the suite, with its effort: "expert:1000".
	Bot string `json:"bot"`
	// Credit is the rival's over both seats, and Low and High are its 95% interval.
	Credit float64 `json:"credit"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
	Games  int64   `json:"games"`
	// Command repeats the measurement.
	Command string `json:"command,omitempty"`
}
