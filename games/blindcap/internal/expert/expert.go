// Package expert is Blindcap's strongest player. From its view alone it reads
// the rival's moves into a belief, searches with a model learned by self-play,
// and solves the end of the game as the game of hidden information that it is.
package expert

import (
	"context"
	"slices"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/endgame"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// Settings are the expert's temperament.
type Settings struct {
	// Expects is what kind of rival it expects before the first move.
	Expects Temperaments
	// Slip is how often even a careful rival is expected to move at random.
	Slip float64
	// Habit is how often an imagined rival follows that prediction, where it would
	// otherwise adapt within the search, and so learn secrets that it cannot know.
	Habit float64
	// Exploration is PUCT's constant.
	Exploration float64
	// Floor is the share of a prior that is spread evenly, and RootFloor that
	// share for the move to be played.
	Floor, RootFloor float64
	// Ripeness is how many visits a view needs before the search looks past it.
	Ripeness int
	// A move's share of the play is its visits to the power of Sharpness, times e
	// for each Temperature of its chance to win.
	Sharpness, Temperature float64
	// SolveFrom is the first move, counted from 0, that may be solved.
	SolveFrom int
}

// Standard are the settings that the expert plays with.
var Standard = Settings{
	Expects: Temperaments{Careless: 0.1, Casual: 0.15, Keen: 0.45, Plain: 0.3}, Slip: 0.05, Habit: 0.5,
	Exploration: 0.8, Floor: 0.05, RootFloor: 0.15, Ripeness: 1,
	Sharpness: 2, Temperature: 0.01,
	SolveFrom: endgame.FirstPly,
}

// An Expert is a [game.Bot].
type Expert struct {
	Settings
	// effort is a number of simulations, or 0 to go by the clock.
	effort    int
	intuition Intuition
	search    search
	// habits, if set, correct the model's idea of a keen rival.
	habits *habits
}

// New returns an expert that runs effort simulations for a move, or work to
// match in the endgame. With an effort of 0 it uses the time it is given.
func New(model *Model, settings Settings, effort int) *Expert {
	return &Expert{Settings: settings, effort: effort, intuition: Intuition{Model: model}}
}

// An Analysis is the expert's opinion of one decision.
type Analysis struct {
	// Ratings has every legal move, in the order that the rules list them.
	Ratings []Rating
	// Worlds are what the rival's mushrooms could be.
	Worlds []World
	// Solved means that the ratings come from an equilibrium of the rest of the
	// game, given both seats' beliefs, that is exploitable by Exploitability.
	Solved         bool
	Exploitability float64
}

// A Rating is the expert's opinion of one move.
type Rating struct {
	Move game.Move
	// Chance is the mover's expected win credit after it.
	Chance float64
	// Share is how often the expert would play it.
	Share float64
}

// Choose draws a move by its share.
func (e *Expert) Choose(ctx context.Context, d game.Decision) (game.Move, error) {
	if len(d.Legal) == 1 {
		return d.Legal[0], nil
	}
	analysis, err := e.Analyse(ctx, d)
	if err != nil {
		return 0, err
	}
	offered := slices.DeleteFunc(analysis.Ratings, func(r Rating) bool { return !slices.Contains(d.Legal, r.Move) })
	return Draw(offered, d.Rand), nil
}

// Draw picks a move by its share.
func Draw(ratings []Rating, rng *game.Rand) game.Move {
	total := 0.0
	for _, r := range ratings {
		total += r.Share
	}
	ticket := total * rng.Float64()
	for _, r := range ratings {
		if ticket -= r.Share; ticket < 0 {
			return r.Move
		}
	}
	return ratings[0].Move
}

// Analyse rates every legal move.
func (e *Expert) Analyse(ctx context.Context, d game.Decision) (*Analysis, error) {
	allowed := newAllowance(ctx, e.effort, d.Budget)
	seat := d.View.Seat()
	// Any world that fits the view will do, to carry what the seat knows.
	var present rules.State
	d.View.(game.Sampler).Sample(&present, d.Rand)
	a := &Analysis{}
	var rival Temperaments
	a.Worlds, rival = e.Worlds(&present, seat.Rival())
	for _, move := range present.Legal(seat, nil) {
		a.Ratings = append(a.Ratings, Rating{Move: move})
	}
	// An equilibrium wastes chances against a rival who is not paying attention.
	if present.Ply() >= e.SolveFrom && rival[Careless] < 0.8 && e.solve(a, &present, allowed) {
		return a, ctx.Err()
	}
	e.search.start(e, seat, a.Worlds, rival, d.Rand)
	for more := true; more; more = allowed.spend(simulationCost) {
		e.search.simulate()
	}
	e.search.rate(a.Ratings)
	return a, ctx.Err()
}

// Work is counted in units of about a nanosecond on the machine that the costs
// were measured on, so that a fixed effort takes a like time in every phase.
const simulationCost = 1500

// An allowance is how much work a decision may take: a fixed amount, or whatever
// fits before a deadline.
type allowance struct {
	cancelled func() error
	deadline  time.Time
	timed     bool
	// left is the work to go. Against a deadline it is only an estimate.
	left, unchecked int64
}

func newAllowance(ctx context.Context, effort int, budget time.Duration) *allowance {
	if effort > 0 {
		return &allowance{cancelled: ctx.Err, left: int64(effort) * simulationCost}
	}
	return &allowance{cancelled: ctx.Err, timed: true, deadline: time.Now().Add(budget), left: budget.Nanoseconds()}
}

// spend counts work done, and reports whether there is room for more.
func (a *allowance) spend(work int64) bool {
	const checkEvery = 50_000
	a.left -= work
	if a.unchecked += work; a.unchecked >= checkEvery {
		if a.unchecked = 0; a.cancelled() != nil {
			a.left = 0
		} else if a.timed {
			a.left = time.Until(a.deadline).Nanoseconds()
		}
	}
	return a.left > 0
}
