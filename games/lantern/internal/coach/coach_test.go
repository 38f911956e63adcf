package coach

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern/internal/equilibrium"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
)

var published = rules.Rules{Target: 5, Echo: 1, Mimic: 2}

func newCoach(t *testing.T, r rules.Rules) *coach {
	t.Helper()
	c, err := New(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	return c.(*coach)
}

// playGames returns seat 0's views of games in which both follow the coach,
// except where habit returns a move.
func playGames(t *testing.T, c *coach, rng *game.Rand, games int, habit func(*rules.View) (game.Move, bool)) (views []game.View) {
	t.Helper()
	for range games {
		s := c.rules.Start()
		for s.Turn() != game.Over {
			view, legal := s.View(s.Turn().Next()).(*rules.View), s.Legal(s.Turn().Next(), nil)
			move, decided := habit(view)
			if !decided {
				if move = legal[1]; rng.Float64() < c.rate(view, legal[0]).Share {
					move = legal[0]
				}
			}
			if err := s.Play(move); err != nil {
				t.Fatal(err)
			}
		}
		views = append(views, s.View(0))
	}
	return views
}

func TestNoSingleMoveCostsAnything(t *testing.T) {
	c := newCoach(t, published)
	playGames(t, c, game.NewRand(1), 50, func(v *rules.View) (game.Move, bool) {
		want := c.Assess(v).Chance
		if v.Viewer == 1 {
			want = 1 - want
		}
		shares := 0.0
		for _, route := range v.Forbidden().Others() {
			r := c.rate(v, v.Phase.Move(route))
			if shares += r.Share; math.Abs(r.Chance-want) > rounding || r.Share <= 0 {
				t.Fatalf("after %q, %v is rated %+v, want a share of the mix and a chance of %v", v.History(), route, r, want)
			}
		}
		if math.Abs(shares-1) > rounding {
			t.Fatalf("after %q the shares sum to %v", v.History(), shares)
		}
		return 0, false
	})
}

func TestReasonNamesTheStakes(t *testing.T) {
	s := published.At(rules.Position{Scores: [2]int{3, 1}})
	if err := s.Play(rules.Fly.Move(rules.Arch)); err != nil {
		t.Fatal(err)
	}
	got := newCoach(t, published).rate(s.View(0).(*rules.View), rules.Claim.Move(rules.Arch)).Reason
	if !strings.HasPrefix(got, "At 3–1, perfect play tells the truth") || !strings.HasSuffix(got, "Believed, your rival takes 1; doubted, you take the game.") {
		t.Errorf("got %q", got)
	}
}

func TestBestResponseAgreesWithTheSolversOwn(t *testing.T) {
	for _, r := range []rules.Rules{published, {Target: 4, Echo: 2, Mimic: 1}} {
		c := newCoach(t, r)
		for _, leans := range [][habitCount]lean{{}, {0.3, 0}, {0, -0.4}, {-0.2, 0.6}, {1, 1}} {
			policy := func(caller, watcher int) equilibrium.Mix {
				s := c.stages[caller][watcher]
				return equilibrium.Mix{
					Truth: new(big.Rat).SetFloat64(leans[truthHabit].from(s.Truth)), Echo: new(big.Rat).SetFloat64(leans[echoHabit].from(s.Echo)),
				}
			}
			gap, err := (&equilibrium.Exploit{Rules: r, Policy: policy}).Gap(t.Context())
			if got, want := c.exploitability(leans), equilibrium.Float(gap)/2; err != nil || math.Abs(got-want) > 1e-9 {
				t.Errorf("%+v with leans %v: got %v, want %v (%v)", r, leans, got, want, err)
			}
		}
	}
}

func TestAFavouriteRouteIsExploitable(t *testing.T) {
	// One exchange decides. The rival wins it always as Watcher and half the time
	// as Caller: 3/4, or 1/4 beyond half.
	if got := newCoach(t, rules.Rules{Target: 1, Echo: 1, Mimic: 2}).exploitability([habitCount]lean{routeHabit: 1}); math.Abs(got-0.25) > 1e-12 {
		t.Errorf("got %v, want 0.25", got)
	}
}

func TestPerfectPlayIsSeldomAccused(t *testing.T) {
	c, rng, accused := newCoach(t, published), game.NewRand(2), 0
	const players = 200
	for range players {
		if c.Habits(playGames(t, c, rng, 10, func(*rules.View) (game.Move, bool) { return 0, false })).Low > 0 {
			accused++
		}
	}
	if accused > players/20 {
		t.Errorf("%d of %d perfect players were told that they have a habit", accused, players)
	}
}

func TestAHabitIsProvenOnlyByEnoughGames(t *testing.T) {
	c, rng := newCoach(t, published), game.NewRand(3)
	const honesty = 0.6
	views := playGames(t, c, rng, 300, func(v *rules.View) (game.Move, bool) {
		if v.Viewer == 0 && v.Phase == rules.Claim && rng.Float64() < honesty {
			return rules.Claim.Move(*v.Current.Flown), true
		}
		return 0, false
	})
	truth := c.exploitability([habitCount]lean{truthHabit: honesty})
	for games, proven := range map[int]bool{0: false, 1: false, 30: true, 300: true} {
		h := c.Habits(views[:games])
		if h.Low > truth || h.High < truth || (h.Low > 0) != proven || strings.HasPrefix(h.Tendencies[truthHabit].Remedy, "Bluff more") != proven {
			t.Errorf("%d games: got %+v, want a range about %.3f, proven: %v", games, h, truth, proven)
		}
	}
}
