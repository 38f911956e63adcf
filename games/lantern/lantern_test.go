package lantern

import (
	"math"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/game/gametest"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/explore"
)

func TestContract(t *testing.T) {
	for _, options := range [][]string{nil, {"target=1"}, {"target=7", "echo=3", "mimic=2"}} {
		if err := gametest.Check(New(), options...); err != nil {
			t.Error(err)
		}
	}
}

func play(t *testing.T, moves string) (*match.Match, error) {
	t.Helper()
	v, err := match.NewVariant(New(), nil)
	if err != nil {
		t.Fatal(err)
	}
	m := v.Start()
	for move := range strings.FieldsFuncSeq(moves, func(r rune) bool { return r == ',' }) {
		if err := m.Play(move); err != nil {
			return m, err
		}
	}
	return m, nil
}

func TestExchanges(t *testing.T) {
	const twoMimics = "fly arch, claim arch, reply reed, fly reed, claim arch, reply reed,"
	for _, tc := range []struct {
		name, moves string
		want        rules.Position
	}{
		{"a trusted truth", "fly arch, claim arch, reply arch", rules.Position{Scores: [2]int{0, 1}, Last: [2]rules.Route{rules.Arch}, Caller: 1}},
		{"a trusted lie", "fly reed, claim arch, reply arch", rules.Position{Scores: [2]int{1, 0}, Last: [2]rules.Route{rules.Reed}, Caller: 1}},
		{"a doubted truth, then a caught lie", twoMimics, rules.Position{Scores: [2]int{4, 0}, Last: [2]rules.Route{rules.Arch, rules.Reed}}},
		{"the score stops at five, and the leaf still turns", twoMimics + "fly fern, claim fern, reply reed",
			rules.Position{Scores: [2]int{5, 0}, Last: [2]rules.Route{rules.Fern, rules.Reed}, Caller: 1}},
		{"a foul", "foul 0", rules.Position{Scores: [2]int{0, 1}, Caller: 1}},
		{"a foul part way turns no leaf", "fly arch, claim reed, foul 1", rules.Position{Scores: [2]int{1, 0}, Caller: 1}},
	} {
		m, err := play(t, tc.moves)
		if got := m.View(game.Spectator).(*rules.View).Position; err != nil || got != tc.want {
			t.Errorf("%s: got %+v (%v), want %+v", tc.name, got, err, tc.want)
		}
	}
}

func TestABadMoveNamesItsRule(t *testing.T) {
	for moves, rule := range map[string]string{
		"fly fern":            "fern is forbidden",
		"fly arch,reply arch": "seat 0 must claim",
		"fly moss":            "the routes are",
		"hop arch":            "starts with fly",
		"foul 2":              "foul 0 or foul 1",
		"fly arch,claim arch,reply arch,foul 0,fly arch": "arch is forbidden",
		strings.Repeat("foul 1,", 6):                     "over",
	} {
		if _, err := play(t, moves); err == nil || !strings.Contains(err.Error(), rule) {
			t.Errorf("%q: got %v, want %q", moves, err, rule)
		}
	}
}

func TestAFlightShowsOnlyOnceRevealed(t *testing.T) {
	m, _ := play(t, "fly arch, claim reed, reply reed, fly reed, foul 1, fly fern")
	want := "fly arch, claim reed, reply reed, fly reed, foul 1, fly ?"
	if got := strings.Join(m.View(1).History(), ", "); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	view, err := anygame.Recall(m.Variant.Rules, 0, m.View(0).History())
	if err != nil || view.History()[3] != "fly ?" {
		t.Errorf("got %v (%v), want the fouled flight still hidden", view, err)
	}
}

func TestPublishedStateCount(t *testing.T) {
	m, _ := play(t, "")
	both, err := explore.Walk(t.Context(), m.Variant, progress.Silent)
	if err != nil || both.States != 1580 || both.Transitions != 7264 || both.Shortest != 3*3 || both.Longest != 9*3 {
		t.Errorf("got %+v (%v), want 1580 states, 7264 transitions, and 3 to 9 exchanges", both, err)
	}
	m.Variant.Rules.Openings = nil
	if one, err := explore.Walk(t.Context(), m.Variant, progress.Silent); err != nil || one.States != 790 || one.Transitions != 3632 {
		t.Errorf("from one opening got %+v (%v), want 790 and 3632", one, err)
	}
}

func TestSearchingAllocatesNothing(t *testing.T) {
	m, _ := play(t, "fly arch, claim reed, reply reed, fly reed")
	sampler, world, rng := m.View(0).(game.Sampler), m.Variant.Rules.Start(), game.NewRand(1)
	stepper := anygame.Stepping(world)
	if allocations := testing.AllocsPerRun(50, func() {
		world.CopyFrom(m.State())
		sampler.Sample(world, rng)
		for count := stepper.Count(); count > 0; {
			_, _, count = stepper.Step(rng.IntN(count))
		}
	}); allocations > 0 {
		t.Errorf("a game made %v allocations", allocations)
	}
}

func TestBotsPlayInCharacter(t *testing.T) {
	// Seat 1 has echoed both of seat 0's true claims, and seat 0 calls again.
	const trusted = "fly arch, claim arch, reply arch, fly arch, claim arch, reply arch," +
		"fly reed, claim reed, reply reed, fly reed, claim reed, reply reed, fly arch"
	for _, tc := range []struct {
		bot, moves string
		truth      float64
	}{
		{"optimizing", "foul 0,foul 0,foul 0,foul 0,fly arch", 5.0 / 13},
		{"expert", "fly arch", 0.5},
		{"social", trusted, 0.85},
		{"exploratory", trusted, 0.1},
		// Two echoes give a belief of Beta(5, 1), and at 2-2 a lie pays past 29/44.
		{"adversarial", trusted, math.Pow(29.0/44, 5)},
		{"expert:5", "fly arch, claim arch, reply reed, foul 1, fly reed", 1},
	} {
		m, _ := play(t, tc.moves)
		spec, err := bot.Roster{}.Lookup(m.Variant, tc.bot)
		if err != nil {
			t.Fatal(err)
		}
		player, _ := spec.New()
		d := game.Decision{View: m.View(0), Legal: m.Legal(0), Rand: game.NewRand(1)}
		const asked = 4000
		truths := 0.0
		for range asked {
			if move, _ := player.Choose(t.Context(), d); move == rules.Claim.Move(*d.View.(*rules.View).Current.Flown) {
				truths++
			}
		}
		if got := truths / asked; math.Abs(got-tc.truth) > 0.03 {
			t.Errorf("%s tells the truth %.3f of the time after %q, want %.3f", tc.bot, got, tc.moves, tc.truth)
		}
	}
}
