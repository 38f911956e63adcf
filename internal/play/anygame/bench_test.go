package anygame_test

import (
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

func BenchmarkBlindcap(b *testing.B) {
	settings, _ := game.Configure(blindcap.New(), nil)
	rules, _ := blindcap.New().Rules(settings)
	for _, seat := range []game.Seat{0, game.Spectator} {
		var views []game.View
		for seed := range uint64(500) {
			s, rng := rules.Start(), game.NewRand(seed)
			for range 20 {
				legal := s.Legal(s.Turn().Next(), nil)
				_ = s.Play(legal[rng.IntN(len(legal))])
			}
			views = append(views, s.View(seat))
		}
		b.Run(seat.String(), func(b *testing.B) {
			im, total := anygame.NewImaginer(rules, nil), 0
			for i := 0; b.Loop(); i++ {
				worlds, _, err := im.Worlds(b.Context(), views[i%len(views)])
				if err != nil {
					b.Fatal(err)
				}
				total += len(worlds)
			}
			b.ReportMetric(float64(total)/float64(b.N), "worlds/op")
		})
	}
}
