// Package coach teaches False Lantern from its equilibrium. Under the published
// rules every choice is part of the perfect mix, so no one move is a mistake.
// What a rival can punish is a habit, and that is measured over many games.
package coach

import (
	"context"
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern/internal/equilibrium"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
)

// rounding is the most that floating point may part two equal chances by.
const rounding = 1e-9

type coach struct {
	rules rules.Rules
	// stages are by the Caller's score, then the Watcher's.
	stages [][]stage
	exact  bool
}

// A stage is the perfect play of one exchange. Its JSON is what the table draws.
type stage struct {
	// Value is the Caller's chance to win the game.
	Value float64 `json:"value"`
	Truth float64 `json:"truth"`
	Echo  float64 `json:"echo"`
	// wins is the Caller's chance by whether it lies, then whether the Watcher mimics.
	wins [2][2]float64
}

// coaches never change, so every hint under the same rules can share one.
var coaches, _ = lru.New[rules.Rules, *coach](16)

// New returns the coach of these rules, and solves the game if it must.
func New(ctx context.Context, r rules.Rules) (game.Coach, error) {
	if c, ok := coaches.Get(r); ok {
		return c, nil
	}
	solution, err := equilibrium.Solve(ctx, r)
	if err != nil {
		return nil, err
	}
	c := &coach{rules: r, stages: make([][]stage, r.Target), exact: solution.Exact}
	for caller, row := range solution.Stages {
		for _, solved := range row {
			s := stage{Value: equilibrium.Float(solved.Value), Truth: equilibrium.Float(solved.Truth), Echo: equilibrium.Float(solved.Echo), wins: solved.Chances()}
			c.stages[caller] = append(c.stages[caller], s)
		}
	}
	coaches.Add(r, c)
	return c, nil
}

func (c *coach) stageAt(scores [2]int, caller game.Seat) *stage {
	return &c.stages[scores[caller]][scores[caller.Rival()]]
}

// afterClaim is the Caller's chance once it has told the truth, or not.
func (s *stage) afterClaim(truthful bool) float64 {
	wins := s.wins[1]
	if truthful {
		wins = s.wins[0]
	}
	return s.Echo*wins[0] + (1-s.Echo)*wins[1]
}

func (c *coach) Advise(_ context.Context, d game.Decision) (game.Advice, error) {
	advice := game.Advice{Exact: c.exact, Tolerance: rounding, Method: "The equilibrium at this score, against a perfect rival."}
	if !c.exact {
		advice.Method = "The equilibrium at this score, against a perfect rival, in floating point."
	}
	for _, move := range d.Legal {
		advice.Ratings = append(advice.Ratings, c.rate(d.View.(*rules.View), move))
	}
	return advice, nil
}

func (c *coach) rate(v *rules.View, move game.Move) game.Rating {
	s, e := c.stageAt(v.Scores, v.Caller), v.Current
	mine, theirs := v.Viewer, v.Viewer.Rival()
	// takes words the end of the exchange.
	takes := func(seat game.Seat, sparks int) string {
		who, prize := "you take", fmt.Sprint(sparks)
		if seat == theirs {
			who = "your rival takes"
		}
		if v.Scores[seat]+sparks >= v.Target {
			prize = "the game"
		}
		return who + " " + prize
	}
	r := game.Rating{Move: move}
	var deed, stakes string
	switch phase, route := rules.Split(move); {
	case phase == rules.Fly:
		r.Chance, r.Share = s.Value, 0.5
		r.Reason = "The two open routes are alike, so toss a coin: a favourite route could be read."
		return r
	case phase == rules.Claim && route == *e.Flown:
		r.Chance, r.Share, deed = s.afterClaim(true), s.Truth, "tells the truth"
		stakes = fmt.Sprintf("Believed, %s; doubted, %s.", takes(theirs, v.Echo), takes(mine, v.Mimic))
	case phase == rules.Claim:
		r.Chance, r.Share, deed = s.afterClaim(false), 1-s.Truth, "bluffs"
		stakes = fmt.Sprintf("Believed, %s; caught, %s.", takes(mine, v.Echo), takes(theirs, v.Mimic))
	case route == *e.Claim:
		r.Chance, r.Share, deed = 1-s.Truth*s.wins[0][0]-(1-s.Truth)*s.wins[1][0], s.Echo, "believes the claim"
		stakes = fmt.Sprintf("If it is true, %s; if not, %s.", takes(mine, v.Echo), takes(theirs, v.Echo))
	default:
		r.Chance, r.Share, deed = 1-s.Truth*s.wins[0][1]-(1-s.Truth)*s.wins[1][1], 1-s.Echo, "doubts the claim"
		stakes = fmt.Sprintf("If it is a bluff, %s; if not, %s.", takes(mine, v.Mimic), takes(theirs, v.Mimic))
	}
	r.Reason = fmt.Sprintf("At %d–%d, perfect play %s %.0f%% of the time. %s", v.Scores[mine], v.Scores[theirs], deed, 100*r.Share, stakes)
	return r
}

func (c *coach) Assess(view game.View) game.Insight {
	v := view.(*rules.View)
	s := c.stageAt(v.Scores, v.Caller)
	chance := s.Value
	if e := v.Current; e.Flown != nil && e.Claim != nil {
		chance = s.afterClaim(*e.Flown == *e.Claim)
	}
	if v.Caller == 1 {
		chance = 1 - chance
	}
	return game.Insight{Chance: chance, Data: s, Text: fmt.Sprintf(
		"The perfect mix with the Caller on %d and the Watcher on %d: truth %.0f%%, bluff %.0f%%; Echo %.0f%%, Mimic %.0f%%.",
		v.Scores[v.Caller], v.Scores[v.Caller.Rival()], 100*s.Truth, 100*(1-s.Truth), 100*s.Echo, 100*(1-s.Echo))}
}

func (c *coach) Reveal(s game.State) (any, game.Insight) {
	view := s.View(game.Spectator).(*rules.View)
	seen := [2]*rules.View{s.View(0).(*rules.View), s.View(1).(*rules.View)}
	for i, e := range view.Exchanges {
		view.Exchanges[i].Flown = seen[e.Caller].Exchanges[i].Flown
	}
	if view.Current = seen[view.Caller].Current; view.Current == nil {
		return view, game.Insight{}
	}
	return view, c.Assess(view)
}
