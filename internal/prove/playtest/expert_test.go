package playtest

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/internal/learn"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/duel"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/audit"
)

func TestASolvedExpertTopsTheLadderWithItsExploitability(t *testing.T) {
	v, _ := match.NewVariant(kuhn.New(), nil)
	r, err := Run(t.Context(), v, Request{Games: 20})
	if err != nil {
		t.Fatal(err)
	}
	if top := r.Matchups[len(r.Matchups)-1]; top.Bots != [2]string{"expert", "expert"} || top.Purpose != game.Level {
		t.Errorf("the last matchup is %v, a %s", top.Bots, top.Purpose)
	}
	gain := func(bot string) float64 {
		return r.Exploitability[slices.IndexFunc(r.Exploitability, func(e audit.Exploitability) bool { return e.Bot == bot })].Value
	}
	if gain("expert") > 1e-9 || gain("random") < 0.458 || gain("random") > 0.459 {
		t.Errorf("got %+v, want 0 for the expert and 11/24 for random", r.Exploitability)
	}
}

type slow struct {
	game.Game
	times int
}

func (g slow) Rules(settings game.Settings) (game.Rules, error) {
	rules, err := g.Game.Rules(settings)
	start := rules.Start
	rules.Start = func() game.State { return slowState{start(), g.times} }
	return rules, err
}

type slowState struct {
	game.State
	times int
}

func (s slowState) Slowness() int             { return s.times }
func (s slowState) CopyFrom(other game.State) { s.State.CopyFrom(other.(slowState).State) }

// The bound is two minutes of two cores, at the 72,000 moves a second of a game
// that is 30 times slower, even if no matchup stops early.
func TestASlowGameGetsASuiteThatItCanAfford(t *testing.T) {
	usual, _ := match.NewVariant(slow{blindcap.New(), 1}, nil)
	slowed, _ := match.NewVariant(slow{blindcap.New(), 30}, nil)
	if top := generalSuite(costOf(usual))[5]; top.Bots[0] != "search:1000" || top.Games < 200 {
		t.Errorf("the usual suite ends in %+v", top)
	}
	c, steps := costOf(slowed), 0.0
	for _, m := range generalSuite(c) {
		for _, name := range m.Bots {
			effort, _ := strconv.Atoi(strings.TrimPrefix(name, "search:"))
			steps += float64(m.Games) * c.choices / 2 * (1 + float64(effort)*(c.length/2+overhead))
		}
		if m.Games < 100 {
			t.Errorf("%+v is too short to show anything", m)
		}
	}
	if steps > 120*2*72_000 {
		t.Errorf("the suite may take %.0f moves", steps)
	}
}

func TestALearntExpertJoinsTheLadder(t *testing.T) {
	v, _ := match.NewVariant(duel.New(), nil)
	roster := bot.Roster{Models: model.Library(t.TempDir())}
	if suite := suiteOf(v, roster); !strings.Contains(suite[len(suite)-1].Note, "learn GAME") {
		t.Errorf("with no model the suite ends in %+v, which does not say how to get one", suite[len(suite)-1])
	}
	var models [2]string
	for i := range models {
		if _, _, err := (learn.Course{Path: roster.Models.Path(v), Options: learn.Options{Games: 20}}).Run(t.Context(), v); err != nil {
			t.Fatal(err)
		}
		p, err := planPlaytest(v, Request{Roster: roster}.withDefaults())
		if err != nil {
			t.Fatal(err)
		}
		top := p.Fixtures[len(p.Fixtures)-1]
		if models[i] = top.Models[0]; top.Bots != [2]string{"expert:100", "expert:100"} || top.Purpose != game.Level {
			t.Errorf("the last matchup is %+v", top)
		}
	}
	if models[0] == models[1] {
		t.Errorf("both plans name the model %q, so their shards would merge", models[0])
	}
}
