package anygame_test

import (
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/internal/base/cputime"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/duel"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// measure runs work b.N times, and reports its processor time and its mean count.
func measure(b *testing.B, unit string, work func(i int) (count int)) {
	total := 0
	used := cputime.Measure(func() {
		for i := 0; b.Loop(); i++ {
			total += work(i)
		}
	})
	b.ReportMetric(used.Seconds()*1000/float64(b.N), "cpu-ms/op")
	b.ReportMetric(float64(total)/float64(b.N), unit+"/op")
}

// BenchmarkBlindcap lists the worlds of a view late in a game that it has not met.
func BenchmarkBlindcap(b *testing.B) {
	rules := rulesOf(b, blindcap.New(), nil)
	var late []game.State
	for seed := range uint64(500) {
		late = append(late, randomGame(rules, seed)[19])
	}
	for _, seat := range []game.Seat{0, game.Spectator} {
		b.Run(seat.String(), func(b *testing.B) {
			im := anygame.NewImaginer(rules, nil)
			measure(b, "worlds", func(i int) int {
				worlds, exact, err := im.Worlds(b.Context(), late[i%len(late)].View(seat))
				if !exact {
					b.Fatalf("game %d was not listed (%v)", i, err)
				}
				return len(worlds)
			})
		})
	}
}

// BenchmarkLongMatch plays whole matches of the duel between two search:100 bots.
func BenchmarkLongMatch(b *testing.B) {
	v, err := match.NewVariant(duel.New(), match.Set{"rounds": "12"})
	if err != nil {
		b.Fatal(err)
	}
	spec, err := bot.Roster{}.Lookup(v, "search:100")
	if err != nil {
		b.Fatal(err)
	}
	var players [2]game.Bot
	for seat := range players {
		if players[seat], err = spec.New(); err != nil {
			b.Fatal(err)
		}
	}
	measure(b, "moves", func(i int) (moves int) {
		for s, rng := v.Rules.Start(), game.NewRand(uint64(i)); s.Turn() != game.Over; moves++ {
			seat := s.Turn().Next()
			legal := s.Legal(seat, nil)
			move := legal[anygame.Draw(s, legal, rng)]
			if seat.IsPlayer() {
				if move, err = players[seat].Choose(b.Context(), game.Decision{View: s.View(seat), Legal: legal, Rand: rng}); err != nil {
					b.Fatal(err)
				}
			}
			_ = s.Play(move)
		}
		return moves
	})
}

// BenchmarkShapes imagines the worlds at every decision of a random game.
func BenchmarkShapes(b *testing.B) {
	for _, c := range []struct {
		name  string
		rules game.Rules
	}{
		{"duel", duelRules(b, 12)},
		{"tricks", (&tricks{ranks: 10, hand: 5, deals: 1}).rules()},
		{"tricks filled in", (&tricks{ranks: 10, hand: 5, deals: 1, fillIn: true}).rules()},
		{"short deals filled in", (&tricks{ranks: 4, hand: 2, deals: 8, fillIn: true, showdown: 5}).rules()},
		{"ships", fleets{size: 8, ships: []int{5, 4, 3, 3, 2}}.rules()},
	} {
		b.Run(c.name, func(b *testing.B) {
			im := anygame.NewImaginer(c.rules, nil)
			measure(b, "moves", func(i int) int {
				states := randomGame(c.rules, uint64(i))
				for _, s := range states {
					if seat := s.Turn().Next(); seat.IsPlayer() {
						if _, _, err := im.Worlds(b.Context(), s.View(seat)); err != nil {
							b.Fatal(err)
						}
					}
				}
				return len(states)
			})
		})
	}
}

func BenchmarkRefusal(b *testing.B) {
	rules, v := scrambled()
	measure(b, "worlds", func(int) int {
		worlds, _, _ := anygame.NewImaginer(rules, nil).Worlds(b.Context(), v)
		return len(worlds)
	})
}
