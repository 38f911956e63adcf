package playtest_test

import (
	"testing"

	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/internal/base/cputime"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/playtest"
)

// BenchmarkRandomBlindcap times a whole playtest on one worker, with its audit,
// statistics and report, and no traces.
func BenchmarkRandomBlindcap(b *testing.B) {
	const games = 4_000_000
	v, _ := match.NewVariant(blindcap.New(), nil)
	spent := cputime.Measure(func() {
		for b.Loop() {
			if _, err := playtest.Run(b.Context(), v, playtest.Request{Bots: [2]string{"random", "random"}, Games: games, Workers: 1}); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.ReportMetric(games*float64(b.N)/spent.Seconds(), "games/s")
}
