package coach

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/expert"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/encoder"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// bare is the game without its coach, which this package cannot import.
type bare struct{ encoder.Encoder }

func (bare) Info() game.Info { return game.Info{Name: "blindcap", Options: rules.Options} }

func (bare) Rules(settings game.Settings) (game.Rules, error) {
	return rules.New(settings).Contract(), nil
}

func after(t testing.TB, moves string) *rules.State {
	t.Helper()
	settings, err := game.Configure(bare{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	s := rules.New(settings).Start()
	for name := range strings.FieldsFuncSeq(moves, func(r rune) bool { return r == ',' }) {
		if err := s.Play(named(s, name)); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
	}
	return s
}

func named(s *rules.State, name string) game.Move {
	return game.Move(slices.Index(s.Rules().Contract().Moves, strings.TrimSpace(name)))
}

func newCoach(t testing.TB) Coach {
	t.Helper()
	file, err := os.ReadFile("../../blindcap.model")
	if err != nil {
		t.Fatal(err)
	}
	settings, _ := game.Configure(bare{}, nil)
	figures, err := expert.NewModel(bare{}, file).Coach(settings)
	if err != nil {
		t.Fatal(err)
	}
	return Coach{figures}
}

func beliefAt(t testing.TB, c Coach, s *rules.State, seat game.Seat) *belief {
	t.Helper()
	b, err := c.believe(t.Context(), s.View(seat))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func adviceAt(t testing.TB, c Coach, s *rules.State, seed uint64) game.Advice {
	t.Helper()
	seat := s.Turn().Next()
	advice, err := c.Advise(t.Context(), game.Decision{View: s.View(seat), Legal: s.Legal(seat, nil), Rand: game.NewRand(seed)})
	if err != nil {
		t.Fatal(err)
	}
	return advice
}

func TestOddsByThePinsAreExact(t *testing.T) {
	// A low one-dot pin leaves d2 one of two brackets or the hollow. For a1 that
	// leaves five mushrooms: 2 deadheads, 4/3 brackets, 1 inkcap and 2/3 hollows.
	s := after(t, "seed deadhead, seed hollow, plant inkcap f1, probe d2 1, plant deadhead a1")
	want := map[string]bySpecies{"d2": {0, 2.0 / 3, 0, 1.0 / 3}, "a1": {2.0 / 5, 4.0 / 15, 1.0 / 5, 2.0 / 15}}
	caps := newCoach(t).Assess(s.View(0)).Data.([]capOdds)
	if len(caps) != len(want) {
		t.Fatalf("got odds for %d caps, want %d", len(caps), len(want))
	}
	for _, odds := range caps {
		total := 0.0
		for species, chance := range want[odds.Socket.String()] {
			total += odds.Chances[species]
			if math.Abs(odds.ByPins[species]-chance) > 1e-12 || (odds.Chances[species] == 0) != (chance == 0) {
				t.Errorf("%v in %v: got %v by the pins and %v in all, want %v by the pins", rules.Species(species), odds.Socket, odds.ByPins[species], odds.Chances[species], chance)
			}
		}
		if math.Abs(total-1) > 1e-9 {
			t.Errorf("the chances in %v sum to %v", odds.Socket, total)
		}
	}
}

func TestReasons(t *testing.T) {
	// Seat 0 knows that d2 is the hollow, and its own bracket in c2 is crowned.
	const known = "seed bracket, seed hollow, plant deadhead a1, probe d2 1, plant deadhead f1, crown c2, plant deadhead f3, probe a1 1, plant inkcap a3, probe d2 2"
	c := newCoach(t)
	for _, test := range []struct{ before, move, want string }{
		{"", "seed inkcap", "your only inkcap, which scores double"},
		{known, "plant hollow d1", "Makes a grove with d2 for you to crown, since the pins show that d2 is a hollow."},
		{known, "plant bracket b2", "Grows the bracket grove that your rival has crowned on c2."},
		{known, "plant deadhead c1", "Takes a socket from the bracket that your rival has crowned on c2."},
		{known, "plant deadhead b1", "Joins your own deadhead in a1"},
		{known, "plant hollow e1", "beside f1, but is unlikely to join"},
		// Two hollows, doubled: 2 x 2 x 2.
		{known + ", plant hollow d1", "crown d2", "The pins show that d2 is a hollow. As the field stands, the crown averages 8.0 points."},
		{known + ", plant hollow d1", "probe f1 1", "means bracket, and high means deadhead or inkcap."},
		// Shared, the rival's 8 points become 4 each.
		{"seed hollow, seed hollow, plant deadhead a1, probe d2 1, plant deadhead f1, crown c2, plant deadhead f3, probe a1 1, plant inkcap a3, probe d2 2, plant bracket b1",
			"crown d2", "averages 4.0 points, and takes 4.0 from your rival"},
	} {
		s := after(t, test.before)
		if got := beliefAt(t, c, s, 0).reason(named(s, test.move)); !strings.Contains(got, test.want) {
			t.Errorf("%s: got %q, want %q in it", test.move, got, test.want)
		}
	}
}

func TestEveryMoveOfRandomGamesHasAShortReason(t *testing.T) {
	c, rng := newCoach(t), game.NewRand(1)
	for range 10 {
		for s := after(t, ""); s.Turn() != game.Over; s.Step(rng.IntN(s.Count())) {
			seat := s.Turn().Next()
			b := beliefAt(t, c, s, seat)
			for _, move := range s.Legal(seat, nil) {
				if reason := b.reason(move); !strings.HasSuffix(reason, ".") || strings.Contains(reason, "%!") || len(reason) > 240 {
					t.Fatalf("after %q, move %d has the reason %q", s.View(seat).History(), move, reason)
				}
			}
		}
	}
}

// costs returns what each move gives up against following the advice.
func costs(advice game.Advice) (all []float64) {
	value := 0.0
	for _, r := range advice.Ratings {
		value += r.Share * r.Chance
	}
	for _, r := range advice.Ratings {
		all = append(all, max(0, value-r.Chance))
	}
	return all
}

func TestFeedingTheRivalsCrownIsAFault(t *testing.T) {
	// The rival has crowned c2, so a second bracket beside it makes 1 point into 4.
	s := after(t, "seed bracket, seed hollow, plant deadhead a1, probe d2 1, plant deadhead f1, crown c2, plant deadhead f3, probe a1 1, plant inkcap a3, probe d2 2")
	advice := adviceAt(t, newCoach(t), s, 1)
	i := slices.IndexFunc(advice.Ratings, func(r game.Rating) bool { return r.Move == named(s, "plant bracket b2") })
	if cost := costs(advice)[i]; cost <= advice.Tolerance || advice.Exact {
		t.Errorf("got a cost of %.3f (exact: %v), want an estimate above %.3f", cost, advice.Exact, advice.Tolerance)
	}
}
