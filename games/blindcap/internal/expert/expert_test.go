package expert_test

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/expert"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

func newExpert(t testing.TB, effort int) *expert.Expert {
	t.Helper()
	model, err := expert.Trained()
	if err != nil {
		t.Fatal(err)
	}
	return expert.New(model, expert.Standard, effort)
}

func position(t testing.TB, set match.Set, moves string) *rules.State {
	t.Helper()
	v, err := match.NewVariant(blindcap.New(), set)
	if err != nil {
		t.Fatal(err)
	}
	m := v.Start()
	for move := range strings.FieldsFuncSeq(moves, func(r rune) bool { return r == ',' }) {
		if err := m.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return m.State().(*rules.State)
}

func decision(s *rules.State, seed uint64) game.Decision {
	seat := s.Turn().Next()
	return game.Decision{View: s.View(seat), Legal: s.Legal(seat, nil), Rand: game.NewRand(seed)}
}

func TestItPlaysEveryVariantFromItsViewAlone(t *testing.T) {
	used := newExpert(t, 400)
	for _, set := range []match.Set{nil, {"probes": "1", "last-rounds": "second"}, {"probes": "5", "closing": "same", "ties": "first", "double": "false"}} {
		for s := position(t, set, ""); s.Turn() != game.Over; {
			var twin rules.State
			s.View(s.Turn().Next()).(game.Sampler).Sample(&twin, game.NewRand(9))
			move, err := used.Choose(t.Context(), decision(s, 1))
			again, _ := newExpert(t, 400).Choose(t.Context(), decision(&twin, 1))
			if err != nil || move != again {
				t.Fatalf("%v, ply %d: chose %d (%v), and %d with other secrets", set, s.Ply(), move, err, again)
			}
			if err := s.Play(move); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestBeliefsCoverExactlyTheWorldsThatFit(t *testing.T) {
	s := position(t, nil, "seed inkcap,seed deadhead,plant deadhead d1,probe d2 1,plant inkcap b2,probe c2 2,plant deadhead c1,crown d1")
	want, err := anygame.Worlds(s.Rules().Contract(), 0, s.View(0).History())
	if err != nil {
		t.Fatal(err)
	}
	worlds, _ := newExpert(t, 1).Worlds(s, 1)
	chances, total := map[uint64]float64{}, 0.0
	for _, world := range worlds {
		chances[world.State.Fingerprint(1)] += world.Chance
		total += world.Chance
	}
	for _, world := range want {
		if chances[anygame.Fingerprint(world.State, 1)] <= 0 {
			t.Errorf("%q is given no chance", world.State.View(1).History())
		}
	}
	if len(worlds) != len(want) || math.Abs(total-1) > 1e-9 {
		t.Errorf("got %d worlds whose chances sum to %v, want %d", len(worlds), total, len(want))
	}
}

func TestMovesAreEvidenceAsWellAsPins(t *testing.T) {
	const games, ply = 60, 20
	player, gain := newExpert(t, 200), 0.0
	for seed := range uint64(games) {
		s := position(t, nil, "")
		for s.Ply() < ply {
			move, _ := player.Choose(t.Context(), decision(s, seed*rules.Length+uint64(s.Ply())))
			_ = s.Play(move)
		}
		// Seat 0 has planted all six, so the pins alone make its worlds equally likely.
		worlds, _ := player.Worlds(s, 0)
		for _, world := range worlds {
			if world.State.Field() == s.Field() {
				gain += math.Log2(world.Chance*float64(len(worlds))) / games
			}
		}
	}
	if gain < 0.1 {
		t.Errorf("reading the moves tells %.2f bits more about the true species than the pins do", gain)
	}
}

// Before seat 0's last crown. Only e2 or e3 contests the four brackets, and saves the game.
const lastCrown = `seed inkcap, seed deadhead, plant deadhead d1, probe d2 1, plant inkcap b2, probe c2 2, plant deadhead c1, crown d1,
plant bracket f2, crown c1, plant hollow a2, probe b2 2, plant bracket e2, probe f2 1, plant hollow a3, crown a2,
plant bracket f1, crown b2, plant deadhead c3, probe b2 1, plant bracket e3, probe a2 1, crown f2`

func TestTheEndgameIsSolvedWhenThereIsRoom(t *testing.T) {
	moves := strings.Split(lastCrown, ",")
	for _, tc := range []struct {
		ply, effort int
		solved      bool
	}{{23, 500, true}, {21, 60_000, true}, {20, 10, false}, {17, 2000, false}} {
		player := newExpert(t, tc.effort)
		player.Expects[expert.Careless] = 0 // It does not solve against a careless rival, as these moves suggest.
		analysis, err := player.Analyse(t.Context(), decision(position(t, nil, strings.Join(moves[:tc.ply], ",")), 1))
		if err != nil || analysis.Solved != tc.solved || analysis.Exploitability > 0.005 {
			t.Errorf("%+v: solved %v, exploitable by %.4f (%v)", tc, analysis.Solved, analysis.Exploitability, err)
		}
	}
	move, _ := newExpert(t, 500).Choose(t.Context(), decision(position(t, nil, lastCrown), 1))
	if socket := rules.Split(move).Socket.String(); socket != "e2" && socket != "e3" {
		t.Errorf("the last crown went on %s, want e2 or e3", socket)
	}
}

func TestItMixesItsOpening(t *testing.T) {
	player, played := newExpert(t, 300), map[game.Move]bool{}
	for seed := range uint64(20) {
		move, _ := player.Choose(t.Context(), decision(position(t, nil, ""), seed))
		played[move] = true
	}
	if len(played) < 2 {
		t.Error("it seeds the same species every time, so its seed is no secret")
	}
}

func TestItStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	d := decision(position(t, nil, ""), 1)
	d.Budget = time.Hour
	if _, err := newExpert(t, 0).Choose(ctx, d); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want a cancellation", err)
	}
}

func TestItTellsWhatKindOfRivalItFaces(t *testing.T) {
	const games = 12
	v, _ := match.NewVariant(blindcap.New(), nil)
	player := newExpert(t, 200)
	for name, kind := range map[string]int{"random": expert.Careless, "search:2000": expert.Plain} {
		spec, err := bot.Lookup(v, name)
		if err != nil {
			t.Fatal(err)
		}
		rival, _ := spec.New()
		seats, belief := [2]game.Bot{player, rival}, 0.0
		for seed := range uint64(games) {
			s := position(t, nil, "")
			for s.Ply() < 18 {
				move, _ := seats[s.Turn().Next()].Choose(t.Context(), decision(s, seed*rules.Length+uint64(s.Ply())))
				_ = s.Play(move)
			}
			_, judged := player.Worlds(s, 1)
			belief += judged[kind] / games
		}
		if belief < 0.5 {
			t.Errorf("it gives %s its true kind with a chance of %.2f", name, belief)
		}
	}
}
