package playtest_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/verdict"
)

// Seat 0 wins when seat 1 folds (1/4), and half of the showdowns (5/8): 9/16.
func TestKuhnAtRandom(t *testing.T) {
	r := run(t, variant(t, kuhn.New()), between("random", "random", 100_000))
	if credit := r.Intervals.SeatCredit; credit.Excludes(9.0 / 16) {
		t.Errorf("seat 0's credit is %+v, want 9/16", credit)
	}
	// The showdowns cancel. Seat 1 folds a chip 1/4 of the time, and seat 0 1/8.
	if payoff := r.BySeat[0].MeanPayoff; math.Abs(payoff-0.125) > 0.02 {
		t.Errorf("seat 0's mean payoff is %v, want 1/8", payoff)
	}
}

// Search folds its weak cards, so it wins more chips than games.
func TestTheLadderWeighsStakes(t *testing.T) {
	r := run(t, variant(t, ladderOnly{kuhn.New()}), playtest.Request{Seed: 1})
	expect(t, r, "skill-ladder", verdict.Pass, "of the stakes against random")
	if m := r.Matchups[0]; m.Intervals.StakesWon.Value < m.BotCredit[0]+0.02 {
		t.Errorf("search wins %+v of the stakes, and %v of the games", m.Intervals.StakesWon, m.BotCredit[0])
	}
}

type ladderOnly struct{ game.Game }

func (ladderOnly) Suite(game.Settings) []game.Matchup {
	return []game.Matchup{{Purpose: game.Rung, Bots: [2]string{"search:100", "random"}, Games: 4000}}
}

func TestBlindcapsDeadTiebreakIsFound(t *testing.T) {
	r := run(t, variant(t, blindcap.New()), between("random", "random", 20_000))
	expect(t, r, "dead-tiebreaks", verdict.Warn, "in these games: distinct-probed, which")
	expect(t, r, "dead-moves", verdict.Pass, "")
}

// Ties between peeking players never turn on the largest grove, but others do.
func TestATiebreakThatOnlyTheseBotsNeverNeedIsNotDead(t *testing.T) {
	r := run(t, variant(t, blindcap.New()), between("peek", "peek", 600))
	expect(t, r, "dead-tiebreaks", verdict.Warn, "in these games: distinct-probed, which")
	expect(t, r, "dead-tiebreaks", verdict.Warn, "decided none. Alive in random play, though not in these games: largest-grove.")
}

func TestBlindcapsSuiteCatchesPeekAndFailsNothing(t *testing.T) {
	r := run(t, variant(t, blindcap.New()), playtest.Request{Games: 2, Seed: 1})
	expect(t, r, "peeking-control", verdict.Pass, "peek changed its move")
	expect(t, r, "leaks", verdict.Pass, "")
	if with, without := r.Matchups[0], r.Matchups[1]; !with.Peeking || without.Label != "peek (peeking) v itself, tiebreaks=3" {
		t.Errorf("the suite starts with %q and %q, want peek with and without the last two tiebreaks", with.Label, without.Label)
	}
	if r.Verdict == verdict.Fail {
		t.Error(r.Headline)
	}
}

func TestLanternsSuite(t *testing.T) {
	v := variant(t, lantern.New())
	r := run(t, v, playtest.Request{Seed: 1})
	for _, check := range r.Checks {
		expect(t, r, check.Name, verdict.Pass, "")
	}
	if len(r.Exploitability) == 0 || r.Exploitability[0].Bot != "optimizing" || r.Exploitability[0].Exact != "0" {
		t.Errorf("the exploitabilities are %v, want optimizing's first, at exactly 0", r.Exploitability)
	}
	pairs := map[[2]string]int64{}
	for _, m := range r.Matchups {
		if m.Purpose == game.Survey {
			pairs[m.Bots] += m.Games / 2
			pairs[[2]string{m.Bots[1], m.Bots[0]}] += m.Games / 2
		}
		// A level's first 100 games stand for its policy against itself.
		if m.Purpose == game.Level && strings.Contains(m.Note, "published") {
			pairs[m.Bots] += min(m.Games, 100)
		}
		if longest := m.LengthRange[1]; longest > 3*9 {
			t.Errorf("%s: a game had %v moves, over nine exchanges", m.Label, longest)
		}
	}
	for pair, games := range pairs {
		if games != 100 || len(pairs) != 16 {
			t.Errorf("%v has %d games, among %d ordered pairs; want 100, among 16", pair, games, len(pairs))
		}
	}
}

func TestBotsAreRankedOnlyBeyondTheInterval(t *testing.T) {
	v := variant(t, lantern.New())
	for _, c := range []struct {
		request         playtest.Request
		strongest, note string
	}{
		{between("social", "optimizing", 200), "", "optimizing plays an equilibrium"},
		{between("social", "exploratory", 4), "", "do not show whether social or exploratory"},
		{between("exploratory", "social", 400), "social", "social is not perfect"},
	} {
		r := run(t, v, c.request)
		if notes := strings.Join(r.Notes(), " "); r.Strongest != c.strongest || !strings.Contains(notes, c.note) {
			t.Errorf("%v: the strongest is %q, with the notes %q; want %q, with %q", c.request.Bots, r.Strongest, notes, c.strongest, c.note)
		}
	}
}

func TestNoSuiteListsAMatchupTwice(t *testing.T) {
	for _, g := range []game.Game{lantern.New(), blindcap.New()} {
		listed := map[string]bool{}
		for _, m := range g.(game.SuiteSource).Suite(variant(t, g).Settings) {
			key := fmt.Sprint(m.Bots, m.Set)
			if listed[key] {
				t.Errorf("%s lists %s twice", g.Info().Name, key)
			}
			listed[key] = true
		}
	}
}

func TestAGameWithNoScoreHasNoLeaderToJudge(t *testing.T) {
	expect(t, run(t, variant(t, kuhn.New()), between("random", "random", 400)), "half-time-leader", verdict.Undecided, "nobody ever led")
}
