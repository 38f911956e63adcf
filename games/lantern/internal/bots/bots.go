// Package bots holds False Lantern's own players. Each is a style: how likely
// it is to tell the truth as Caller, or to echo as Watcher.
package bots

import (
	"context"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern/internal/equilibrium"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
)

// A role is one side of an exchange. Each has a plain choice, which is the truth
// for the Caller and an echo for the Watcher, and a tricky one.
type role int

const (
	calling role = iota
	watching
)

func (r role) other() role { return 1 - r }

// A Style returns the chance of making the plain choice.
type Style func(situation) float64

// A situation is all that a style goes by.
type situation struct {
	role  role
	stage *stage
	// mine is the player's own habit in this role, and theirs is the rival's in
	// the other.
	mine, theirs habit
}

// A habit counts what one player did in one role, over the revealed exchanges.
type habit struct {
	seen, plain float64
	// expected is how many plain choices the equilibrium would have made.
	expected float64
}

// A stage is an [equilibrium.Stage] in floating point.
type stage struct {
	wins [2][2]float64
	// plain is the equilibrium's chance of the plain choice, by role.
	plain [2]float64
}

type player struct {
	style  Style
	stages [][]stage
}

// solved holds the stages of the rules in use, which never change. A server makes
// a player for every move, and the largest target takes most of a second to solve
// and half a megabyte to keep.
var solved, _ = lru.New[rules.Rules, [][]stage](32)

// New returns a player of this style.
func New(r rules.Rules, style Style) (game.Bot, error) {
	stages, ok := solved.Get(r)
	if !ok {
		solution, err := equilibrium.Approximate(context.Background(), r)
		if err != nil {
			return nil, err
		}
		stages = stagesOf(solution)
		solved.Add(r, stages)
	}
	return &player{style: style, stages: stages}, nil
}

func stagesOf(solution *equilibrium.Solution) [][]stage {
	stages := make([][]stage, len(solution.Stages))
	for caller, row := range solution.Stages {
		for _, exact := range row {
			s := stage{wins: exact.Chances(), plain: [2]float64{equilibrium.Float(exact.Truth), equilibrium.Float(exact.Echo)}}
			stages[caller] = append(stages[caller], s)
		}
	}
	return stages
}

func (p *player) Choose(_ context.Context, d game.Decision) (game.Move, error) {
	view := d.View.(*rules.View)
	if view.Phase == rules.Fly || len(d.Legal) == 1 {
		return d.Legal[d.Rand.IntN(len(d.Legal))], nil
	}
	plain, chance := p.plainChoice(view, d.Legal)
	if d.Rand.Float64() < chance {
		return d.Legal[plain], nil
	}
	return d.Legal[1-plain], nil
}

func (p *player) Policy(_ context.Context, d game.Decision) ([]float64, error) {
	view := d.View.(*rules.View)
	policy := slices.Repeat([]float64{1 / float64(len(d.Legal))}, len(d.Legal))
	if view.Phase != rules.Fly && len(d.Legal) > 1 {
		plain, chance := p.plainChoice(view, d.Legal)
		policy[plain], policy[1-plain] = chance, 1-chance
	}
	return policy, nil
}

// plainChoice returns which legal claim or reply is the plain one, and its chance.
func (p *player) plainChoice(view *rules.View, legal []game.Move) (index int, chance float64) {
	part, plainRoute := calling, view.Current.Flown
	if view.Phase == rules.Reply {
		part, plainRoute = watching, view.Current.Claim
	}
	return slices.Index(legal, view.Phase.Move(*plainRoute)), p.style(p.situation(view, part))
}

// situation reads both habits from the exchanges in which the roles were as now.
func (p *player) situation(view *rules.View, part role) situation {
	var habits [2]habit
	var scores [2]int
	stageAt := func() *stage { return &p.stages[scores[view.Caller]][scores[view.Caller.Rival()]] }
	for _, e := range view.Exchanges {
		if e.Caller == view.Caller && e.Reply != nil {
			habits[calling].add(*e.Claim == *e.Flown, stageAt().plain[calling])
			habits[watching].add(*e.Reply == *e.Claim, stageAt().plain[watching])
		}
		scores = e.Award.Scores
	}
	return situation{role: part, stage: stageAt(), mine: habits[part], theirs: habits[part.other()]}
}

func (h *habit) add(plain bool, chance float64) {
	h.seen++
	h.expected += chance
	if plain {
		h.plain++
	}
}
