package game

import "context"

// A CoachSource is a [Game] that can teach. It gets hints against its bots, a
// Review page, and "foxfire review".
type CoachSource interface {
	Coach(ctx context.Context, settings Settings) (Coach, error)
}

// A Coach judges from a view alone, so that a hint gives nothing away and a
// review does not take luck for skill. One goroutine uses a coach at a time.
// It may also be a [Revealer] and a [HabitReader].
type Coach interface {
	// Advise rates the moves of a decision. It ignores the budget and does a
	// fixed amount of work, under a second's, so that its answers repeat.
	Advise(ctx context.Context, d Decision) (Advice, error)
	// Assess says at once how an unfinished game looks to a player, whoever is
	// to move.
	Assess(v View) Insight
}

// Advice is a coach's opinion of one decision.
type Advice struct {
	// Ratings has one entry for each legal move, in any order.
	Ratings []Rating
	// Exact means that the chances are true of perfect play, and not estimates.
	Exact bool
	// Method says in a sentence where the figures come from.
	Method string
	// Tolerance is the widest gap between two chances that may be only noise.
	// A move that costs no more is never called a mistake.
	Tolerance float64
}

// A Rating is a coach's opinion of one move.
type Rating struct {
	Move Move
	// Chance is the mover's chance to win after it. A shared win counts half.
	Chance float64
	// Share is how often to play it. A decision's shares sum to 1.
	Share float64
	// Reason tells the mover what the move does, in a sentence or two.
	Reason string
}

// An Insight is a coach's reading of one position.
type Insight struct {
	// Chance is seat 0's chance to win, whoever is looking.
	Chance float64 `json:"chance"`
	// Data goes as JSON to the explain method of the game's table.
	Data any `json:"data,omitempty"`
	// Text says the same in lines of plain text.
	Text string `json:"text,omitempty"`
}

// A Revealer is a [Coach] that can show the truth in a review.
type Revealer interface {
	// Reveal returns the spectator's view with every secret filled in, for the
	// table to draw, and how an unfinished game looks to somebody who sees that.
	Reveal(s State) (view any, insight Insight)
}

// A HabitReader is a [Coach] that can tell how predictable a player is.
type HabitReader interface {
	// Habits takes one player's last view of each of their games.
	Habits(games []View) Habits
}

// Habits are the ways in which a player strays from perfect play, and their price.
type Habits struct {
	Tendencies []Tendency `json:"tendencies"`
	// Exploitability is what a best response to the tendencies, just as they
	// were counted, wins beyond half of its games, taking each seat in turn.
	Exploitability float64 `json:"exploitability"`
	// Low and High bound it with 95% confidence. While Low is 0, the counts
	// could have come from perfect play.
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// A Tendency counts one kind of choice.
type Tendency struct {
	// Name is the choice, such as "Told the truth".
	Name string `json:"name"`
	// Count is how often the player made it, Of the times that they could have.
	Count int `json:"count"`
	Of    int `json:"of"`
	// Expected is the mean count of perfect play in the same positions.
	Expected float64 `json:"expected"`
	// Remedy says what to do about it, and is empty unless the gap between
	// Count and Expected is too wide for chance.
	Remedy string `json:"remedy,omitempty"`
}
