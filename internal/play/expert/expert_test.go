package expert_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/expert"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

func variant(t testing.TB, set match.Set) *match.Variant {
	t.Helper()
	v, err := match.NewVariant(blindcap.New(), set)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func newExpert(v *match.Variant, style expert.Style, effort int) *expert.Expert {
	return expert.New(v, bot.Roster{}.ModelOf(v), style, effort)
}

func position(t testing.TB, v *match.Variant, moves string) game.State {
	t.Helper()
	m := v.Start()
	for move := range strings.FieldsFuncSeq(moves, func(r rune) bool { return r == ',' }) {
		if err := m.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return m.State()
}

func decision(s game.State, seed uint64) game.Decision {
	seat := s.Turn().Next()
	return game.Decision{View: s.View(seat), Legal: s.Legal(seat, nil), Rand: game.NewRand(seed)}
}

// played returns the position after so many moves by these seats.
func played(t testing.TB, v *match.Variant, seats [2]game.Bot, moves int, seed uint64) game.State {
	t.Helper()
	s := v.Rules.Start()
	for ply := range moves {
		move, err := seats[s.Turn().Next()].Choose(t.Context(), decision(s, seed<<8|uint64(ply)))
		if err != nil || s.Play(move) != nil {
			t.Fatalf("move %d: %v", ply+1, err)
		}
	}
	return s
}

func TestEveryStylePlaysEveryVariantFromItsViewAlone(t *testing.T) {
	for _, tc := range []struct {
		set   match.Set
		style expert.Style
	}{
		{nil, expert.Standard},
		{match.Set{"probes": "1", "last-rounds": "second"}, expert.Maverick},
		{match.Set{"probes": "5", "closing": "same", "ties": "first", "double": "false"}, expert.Reader},
	} {
		v := variant(t, tc.set)
		used, twin := newExpert(v, tc.style, 400), v.Rules.Start()
		for s := v.Rules.Start(); s.Turn() != game.Over; {
			d := decision(s, 1)
			d.View.(game.Sampler).Sample(twin, game.NewRand(9))
			policy, err := used.Policy(t.Context(), d)
			again, _ := newExpert(v, tc.style, 400).Policy(t.Context(), decision(twin, 1))
			if err != nil || !slices.Equal(policy, again) {
				t.Fatalf("%v, after %q: got %v (%v), and %v with other secrets and no memory", v, d.View.History(), policy, err, again)
			}
			if err := s.Play(d.Draw(policy)); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestBeliefsCoverExactlyTheWorldsThatFit(t *testing.T) {
	v := variant(t, nil)
	s := position(t, v, "seed inkcap,seed deadhead,plant deadhead d1,probe d2 1,plant inkcap b2,probe c2 2,plant deadhead c1,crown d1")
	want, err := anygame.Worlds(v.Rules, 0, s.View(0).History())
	if err != nil {
		t.Fatal(err)
	}
	belief, err := newExpert(v, expert.Standard, 1).Believe(t.Context(), s.View(0))
	if err != nil {
		t.Fatal(err)
	}
	weights, total := map[uint64]float64{}, 0.0
	for _, world := range belief.Worlds {
		weights[anygame.Fingerprint(world.State, 1)] += world.Weight
		total += world.Weight
	}
	for _, world := range want {
		if weights[anygame.Fingerprint(world.State, 1)] <= 0 {
			t.Errorf("%q is given no chance", world.State.View(1).History())
		}
	}
	if len(belief.Worlds) != len(want) || math.Abs(total-1) > 1e-9 {
		t.Errorf("got %d worlds whose weights sum to %v, want %d", len(belief.Worlds), total, len(want))
	}
}

func TestItReadsACarefulRivalsMovesAndNotACarelessOnes(t *testing.T) {
	const games, moves = 40, 20
	v := variant(t, nil)
	reader, careful := newExpert(v, expert.Standard, 1), expert.NewBare(v, bot.Roster{}.ModelOf(v))
	random, _ := bot.Roster{}.Lookup(v, "random")
	careless, _ := random.New()
	judge := func(rival game.Bot) (bits, tremble float64) {
		for seed := range uint64(games) {
			s := played(t, v, [2]game.Bot{rival, careful}, moves, seed)
			belief, _ := reader.Believe(t.Context(), s.View(1))
			// Seat 0 has planted all six, so the pins alone make its worlds equally likely.
			truth := slices.IndexFunc(belief.Worlds, func(w anygame.World) bool { return anygame.Fingerprint(w.State, 0) == anygame.Fingerprint(s, 0) })
			bits += math.Log2(belief.Worlds[truth].Weight*float64(len(belief.Worlds))) / games
			tremble += belief.Tremble() / games
		}
		return bits, tremble
	}
	if bits, tremble := judge(careful); bits < 0.1 || tremble > 0.2 {
		t.Errorf("a careful rival's moves tell %.2f bits beyond the pins, and seem %.2f random", bits, tremble)
	}
	if bits, tremble := judge(careless); bits < -0.3 || tremble < 0.6 {
		t.Errorf("random moves tell %.2f bits beyond the pins, and seem only %.2f random", bits, tremble)
	}
}

// Before seat 0's last crown. Only e2 or e3 contests the four brackets, and saves the game.
const lastCrown = `seed inkcap, seed deadhead, plant deadhead d1, probe d2 1, plant inkcap b2, probe c2 2, plant deadhead c1, crown d1,
plant bracket f2, crown c1, plant hollow a2, probe b2 2, plant bracket e2, probe f2 1, plant hollow a3, crown a2,
plant bracket f1, crown b2, plant deadhead c3, probe b2 1, plant bracket e3, probe a2 1, crown f2`

func TestTheEndgameIsSolvedWhenThereIsRoom(t *testing.T) {
	v, moves := variant(t, nil), strings.Split(lastCrown, ",")
	style := expert.Standard
	style.Rivals = style.Rivals[:1] // It does not solve against a careless rival, as these moves suggest.
	for _, tc := range []struct {
		ply, effort int
		solved      bool
	}{{23, 500, true}, {21, 60_000, true}, {20, 10, false}, {17, 2000, false}} {
		analysis, err := newExpert(v, style, tc.effort).Analyse(t.Context(), decision(position(t, v, strings.Join(moves[:tc.ply], ",")), 1))
		if err != nil || analysis.Solved != tc.solved || analysis.Exploitability > 0.01 {
			t.Errorf("%+v: solved %v, exploitable by %.4f (%v)", tc, analysis.Solved, analysis.Exploitability, err)
		}
	}
	move, _ := newExpert(v, expert.Standard, 500).Choose(t.Context(), decision(position(t, v, lastCrown), 1))
	if name := v.Rules.Moves[move]; name != "crown e2" && name != "crown e3" {
		t.Errorf("the last move was %s, want a crown on e2 or e3", name)
	}
}

func TestItMixesItsOpening(t *testing.T) {
	v := variant(t, nil)
	policy, err := newExpert(v, expert.Standard, 300).Policy(t.Context(), decision(v.Rules.Start(), 1))
	if err != nil || slices.Max(policy) > 0.8 {
		t.Errorf("it seeds by %.2f (%v), so its seed is no secret", policy, err)
	}
}

func TestItKeepsToTheMovesOnOffer(t *testing.T) {
	v := variant(t, nil)
	for _, player := range []game.Bot{newExpert(v, expert.Standard, 50), expert.NewBare(v, bot.Roster{}.ModelOf(v))} {
		for seed := range uint64(10) {
			d := decision(v.Rules.Start(), seed)
			d.Legal = []game.Move{3, 1}
			if move, err := player.Choose(t.Context(), d); err != nil || !slices.Contains(d.Legal, move) {
				t.Fatalf("%T chose %d (%v)", player, move, err)
			}
		}
	}
}

func TestItStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	v := variant(t, nil)
	d := decision(v.Rules.Start(), 1)
	d.Budget = time.Hour
	if _, err := newExpert(v, expert.Standard, 0).Choose(ctx, d); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want a cancellation", err)
	}
}
