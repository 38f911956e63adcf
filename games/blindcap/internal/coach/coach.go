// Package coach teaches Blindcap. The expert supplies the figures, and this
// package puts its belief and its moves into words.
package coach

import (
	"context"
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/expert"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

const (
	// sharpFrom is the move from which a short search overrates its favourite.
	sharpFrom = rules.Length / 2
	// The efforts are in simulations, before sharpFrom and after.
	earlyEffort, lateEffort = 60_000, 240_000
	// lastTurns is the number of moves before the last plant.
	lastTurns = rules.Length - 4
	// The tolerances are above most of the noise in a move's cost, which
	// BenchmarkNoise measures. The wider is for a late search that is not solved.
	tolerance, sharpTolerance = 0.05, 0.08
)

type coach struct {
	intuition   expert.Intuition
	early, late *expert.Expert
}

// New returns a coach for any options.
func New() (game.Coach, error) {
	model, err := expert.Trained()
	if err != nil {
		return nil, err
	}
	settings := expert.Standard
	// A player only has to find a good move. A coach must also price the poor one
	// that was played, so it spreads its search far wider.
	settings.RootFloor, settings.Exploration = 0.85, 1.5
	// It reads less into a person's moves than into an expert's. But it expects
	// good play from here on, or against a beginner every move would seem to win.
	settings.Slip, settings.Expects = 0.3, expert.Temperaments{expert.Casual: 1}
	return &coach{
		intuition: expert.Intuition{Model: model},
		early:     expert.New(model, settings, earlyEffort),
		late:      expert.New(model, settings, lateEffort),
	}, nil
}

func (c *coach) Advise(ctx context.Context, d game.Decision) (game.Advice, error) {
	analyst, noise := c.early, tolerance
	if len(d.View.History()) >= sharpFrom {
		analyst, noise = c.late, sharpTolerance
	}
	analysis, err := analyst.Analyse(ctx, d)
	if err != nil {
		return game.Advice{}, err
	}
	advice := game.Advice{Tolerance: noise, Method: "The expert's search, over what the rival's mushrooms could be."}
	if analysis.Solved {
		advice.Tolerance = tolerance + analysis.Exploitability
		advice.Method = fmt.Sprintf("The endgame is solved to within %.1f%%, but from an estimate of what each player holds.",
			max(0.1, 100*analysis.Exploitability))
	}
	b := newBelief(d.View.Seat(), analysis.Worlds)
	for _, r := range analysis.Ratings {
		advice.Ratings = append(advice.Ratings, game.Rating{Move: r.Move, Chance: r.Chance, Share: r.Share, Reason: b.reason(r.Move)})
	}
	return advice, nil
}

func (c *coach) Assess(v game.View) game.Insight {
	// Any world that fits the view will do, to carry what the seat knows.
	var present rules.State
	v.(game.Sampler).Sample(&present, game.NewRand(0))
	worlds, _ := c.early.Worlds(&present, v.Seat().Rival())
	b := newBelief(v.Seat(), worlds)
	insight := game.Insight{Data: b.caps, Text: b.String()}
	for i := range worlds {
		insight.Chance += worlds[i].Chance * c.value(&worlds[i].State, 1)
	}
	return insight
}

func (c *coach) Reveal(state game.State) (any, game.Insight) {
	s := state.(*rules.State)
	view, field := s.View(game.Spectator).(*rules.View), s.Field()
	for i := range view.Mushrooms {
		m := &view.Mushrooms[i]
		m.Species = new(field.SpeciesAt(m.Socket))
	}
	return view, game.Insight{Chance: c.value(s, 1)}
}

// value is seat 0's chance in one world, which play reaches with this chance. Near
// the harvest, where one crown can decide the game, it follows the likelier moves
// to the end.
func (c *coach) value(s *rules.State, reach float64) (chance float64) {
	const unlikely = 0.04
	if s.Turn() == game.Over || s.Ply() < lastTurns || reach < unlikely {
		return c.intuition.Value(s)
	}
	_, shares := c.intuition.Policy(s, 1)
	for i, share := range slices.Clone(shares) {
		after := *s
		after.Step(i)
		chance += share * c.value(&after, reach*share)
	}
	return chance
}
