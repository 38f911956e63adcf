package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A Grade sums up a decision.
type Grade string

// The grades. A move is Sound if its cost is within the coach's tolerance, and
// Best if it is also the coach's first choice where the choice mattered.
const (
	Forced     Grade = "forced"
	Best       Grade = "best"
	Sound      Grade = "sound"
	Inaccuracy Grade = "inaccuracy"
	Mistake    Grade = "mistake"
	Blunder    Grade = "blunder"
)

// The least costs of the two worst grades.
const mistakeCost, blunderCost = 0.1, 0.2

// costliestShown is how many of each player's faults a review singles out.
const costliestShown = 3

// A Review is a coach's account of one game.
type Review struct {
	Game  string         `json:"game"`
	Set   map[string]any `json:"set,omitempty"`
	Seed  uint64         `json:"seed"`
	Title string         `json:"title"`
	match.Outcome
	// Result is the outcome in words.
	Result  string    `json:"result"`
	Players [2]Player `json:"players"`
	// Exact means that no chance in the review is an estimate.
	Exact bool `json:"exact"`
	// Notes say how to read the figures.
	Notes []string `json:"notes"`
	Moves []Move   `json:"moves"`
	// Chart has a point before the first move, and one after each. It takes no
	// notice of a resignation, and so shows what was given up.
	Chart []Point `json:"chart"`
}

// A Player is how one seat did.
type Player struct {
	Name      string `json:"name"`
	Decisions int    `json:"decisions"`
	// MeanCost is over the decisions that were not forced.
	MeanCost float64       `json:"mean_cost"`
	Grades   map[Grade]int `json:"grades"`
	// Costliest numbers the player's worst moves, worst first.
	Costliest []int   `json:"costliest"`
	Habits    *Habits `json:"habits,omitempty"`
}

// A Move is one line of the record.
type Move struct {
	Number int    `json:"number"`
	Move   string `json:"move"`
	// Seat and Decision are nil for a chance move or a ruling.
	Seat     *game.Seat `json:"seat"`
	Decision *Decision  `json:"decision,omitempty"`
}

// A Decision is a move as judged by what its maker could know.
type Decision struct {
	Advice
	Played Choice `json:"played"`
	// Cost is the chance to win that the move gave up.
	Cost  float64 `json:"cost"`
	Grade Grade   `json:"grade"`
	// Insight is how things looked to the mover beforehand.
	Insight game.Insight `json:"insight"`
}

// A Point gives seat 0's chance to win at one moment.
type Point struct {
	// Seen holds it as each seat could judge it.
	Seen [2]float64 `json:"seen"`
	// Truth takes in both seats' secrets. Without a [game.Revealer] it is the
	// mean of the two views.
	Truth float64 `json:"truth"`
}

// A Request says how to make a review.
type Request struct {
	// Number picks the game, counting from 1.
	Number int
	Seed   uint64
	// Models may hold one for the general coach to rest on.
	Models model.Library
	// Pace runs each piece of work, of which done out of total came before. It
	// lets the caller show progress, or take turns with other work.
	Pace func(done, total int, work func() error) error
	// Show, if set, is given the table before the first move and after each.
	Show func(Frame)
}

type reviewer struct {
	Request
	*Review
	coach game.Coach
	// match is the game so far.
	match *match.Match
}

// Review judges one of the games. Habits are read from all that its players,
// by name, played under the same options.
func (games Games) Review(ctx context.Context, request Request) (*Review, error) {
	g, err := games.Pick(request.Number)
	if err != nil {
		return nil, err
	}
	names, moves := g.Record.Names(), g.Moves()
	r := reviewer{Request: request, match: g.Variant.Start(), Review: &Review{
		Game: g.Variant.Info.Name, Set: g.Variant.Settings.Changed(), Seed: request.Seed, Title: g.Title(names),
		Outcome: g.Outcome(), Result: g.Result(names), Moves: []Move{},
	}}
	steps := []func() error{func() (err error) {
		r.coach, err = coachOf(ctx, g.Variant, request.Models)
		return err
	}}
	for _, text := range moves {
		steps = append(steps, func() error { return r.step(ctx, text) })
	}
	steps = append(steps, func() error {
		r.observe()
		for seat := range game.Seat(2) {
			r.Players[seat] = summarize(r.Moves, seat)
			r.Players[seat].Name = names[seat]
			r.Players[seat].Habits = readHabits(r.coach, g.Variant, names[seat], games.viewsOfSeat(g, seat))
		}
		return nil
	})
	for i, step := range steps {
		if err := cmp.Or(r.Pace(i, len(steps), step), ctx.Err()); err != nil {
			return nil, err
		}
	}
	r.Exact = allExact(r.Moves)
	r.Notes = r.notes()
	return r.Review, nil
}

// step judges the next line of the record, and plays it.
func (r *reviewer) step(ctx context.Context, text string) error {
	frame := r.observe()
	move, seat := Move{Number: len(r.Moves) + 1, Move: text}, r.match.Turn().Next()
	if _, isMove := r.match.Variant.Named(text); isMove && seat.IsPlayer() {
		advice, err := advise(ctx, r.coach, r.match.Variant, decisionOf(r.match.View(seat), r.match.Legal(seat), r.Request.Seed))
		if err != nil {
			return err
		}
		move.Seat, move.Decision = &seat, judge(advice, text)
		move.Decision.Insight = frame.Seen[seat].Insight
		// The advice has looked further ahead than the insight.
		r.Chart[len(r.Moves)].Seen[seat] = [2]float64{advice.Chance, 1 - advice.Chance}[seat]
	}
	r.Moves = append(r.Moves, move)
	return r.match.Play(text)
}

// observe adds the present position to the chart.
func (r *reviewer) observe() Frame {
	frame := frameOf(r.coach, r.match)
	r.Chart = append(r.Chart, Point{
		Seen: [2]float64{frame.Seen[0].Insight.Chance, frame.Seen[1].Insight.Chance}, Truth: frame.Truth.Insight.Chance,
	})
	if r.Show != nil {
		r.Show(frame)
	}
	return frame
}

// allExact is false with no decision: the chart still has chances, and nothing
// has shown them to be more than estimates.
func allExact(moves []Move) bool {
	return slices.ContainsFunc(moves, func(m Move) bool { return m.Decision != nil }) &&
		!slices.ContainsFunc(moves, func(m Move) bool { return m.Decision != nil && !m.Decision.Exact })
}

func judge(advice Advice, played string) *Decision {
	rank := slices.IndexFunc(advice.all, func(c Choice) bool { return c.Move == played })
	d := &Decision{Advice: advice, Played: advice.all[rank]}
	if gap := advice.Chance - d.Played.Chance; rank > 0 && gap > 0 && (gap > advice.tolerance || !advice.Exact) {
		d.Cost = gap
	}
	switch {
	case len(advice.all) == 1:
		d.Grade = Forced
	case rank == 0 && !advice.Even:
		d.Grade = Best
	case d.Cost <= advice.tolerance:
		d.Grade = Sound
	case d.Cost < mistakeCost:
		d.Grade = Inaccuracy
	case d.Cost < blunderCost:
		d.Grade = Mistake
	default:
		d.Grade = Blunder
	}
	return d
}

func summarize(moves []Move, seat game.Seat) Player {
	p := Player{Grades: map[Grade]int{}, Costliest: []int{}}
	for _, m := range moves {
		if d := m.Decision; d != nil && *m.Seat == seat && d.Grade != Forced {
			p.Decisions++
			p.Grades[d.Grade]++
			p.MeanCost += d.Cost
			if d.Cost > d.tolerance {
				p.Costliest = append(p.Costliest, m.Number)
			}
		}
	}
	p.MeanCost /= float64(max(1, p.Decisions))
	slices.SortStableFunc(p.Costliest, func(a, b int) int { return cmp.Compare(moves[b-1].Decision.Cost, moves[a-1].Decision.Cost) })
	p.Costliest = p.Costliest[:min(costliestShown, len(p.Costliest))]
	return p
}
