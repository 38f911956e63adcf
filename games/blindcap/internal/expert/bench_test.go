package expert_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/endgame"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/expert"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// BenchmarkTimedGame plays the expert against itself at 100 ms a move. It reports
// how often each late move is solved, how well, and how the clock is kept.
func BenchmarkTimedGame(b *testing.B) {
	const budget = 100 * time.Millisecond
	var (
		player         = newExpert(b, 0)
		solved         [rules.Length]int
		exploitability []float64
		took           []time.Duration
		seed           uint64
	)
	for b.Loop() {
		for s := position(b, nil, ""); s.Turn() != game.Over; seed++ {
			d, start := decision(s, seed), time.Now()
			d.Budget = budget
			analysis, err := player.Analyse(b.Context(), d)
			if took = append(took, time.Since(start)); err != nil {
				b.Fatal(err)
			}
			if analysis.Solved {
				solved[s.Ply()]++
				exploitability = append(exploitability, analysis.Exploitability)
			}
			_ = s.Play(expert.Draw(analysis.Ratings, d.Rand))
		}
	}
	for ply := endgame.FirstPly; ply < rules.Length; ply++ {
		b.ReportMetric(float64(solved[ply])/float64(b.N), fmt.Sprintf("solved/move%d", ply+1))
	}
	slices.Sort(exploitability)
	b.ReportMetric(exploitability[len(exploitability)/2], "median-exploitability")
	b.ReportMetric(slices.Max(exploitability), "worst-exploitability")
	slices.Sort(took)
	b.ReportMetric(float64(took[len(took)*99/100])/float64(budget), "p99-time/budget")
}
