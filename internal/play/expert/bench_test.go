package expert_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/expert"
)

// BenchmarkTimedGame has the expert play itself at 100 ms a move.
func BenchmarkTimedGame(b *testing.B) {
	const budget = 100 * time.Millisecond
	v, rng := variant(b, nil), game.NewRand(1)
	player := newExpert(v, expert.Standard, 0)
	var times []float64
	var solved [24]float64
	for b.Loop() {
		for s, ply := v.Rules.Start(), 0; s.Turn() != game.Over; ply++ {
			d, began := decision(s, rng.Uint64()), time.Now()
			d.Budget = budget
			analysis, err := player.Analyse(b.Context(), d)
			if err != nil {
				b.Fatal(err)
			}
			if times = append(times, float64(time.Since(began))/float64(budget)); analysis.Solved {
				solved[ply]++
			}
			var policy []float64
			for _, r := range analysis.Ratings {
				policy = append(policy, r.Probability)
			}
			_ = s.Play(d.Draw(policy))
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100], "p99-of-budget")
	for name, ply := range map[string]int{"%-solved-move-21": 20, "%-solved-move-22": 21, "%-solved-move-23": 22} {
		b.ReportMetric(100*solved[ply]/float64(b.N), name)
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

// BenchmarkNoise holds the coach's cost of every legal move against a search ten times as
// long. An iteration is a game in which half of the moves are made at random.
func BenchmarkNoise(b *testing.B) {
	v, rng := variant(b, nil), game.NewRand(1)
	usual, deep := expert.NewCoach(v, bot.Roster{}.ModelOf(v)), expert.NewCoach(v, bot.Roster{}.ModelOf(v))
	deep.Deepen(10)
	var gaps []float64
	var good, accused float64
	for b.Loop() {
		for s := v.Rules.Start(); s.Turn() != game.Over; {
			advice, _ := usual.Advise(b.Context(), decision(s, rng.Uint64()))
			second, _ := deep.Advise(b.Context(), decision(s, rng.Uint64()))
			got, want := costs(advice), costs(second)
			for i := range got {
				gaps = append(gaps, math.Abs(got[i]-want[i]))
				if want[i] <= 0.025 {
					if good++; got[i] > advice.Tolerance {
						accused++
					}
				}
			}
			s.(game.Stepper).Step([2]int{slices.Index(want, slices.Min(want)), rng.IntN(len(want))}[rng.IntN(2)])
		}
	}
	slices.Sort(gaps)
	b.ReportMetric(float64(len(gaps)), "moves")
	b.ReportMetric(100*gaps[len(gaps)/2], "%-median-gap")
	b.ReportMetric(100*gaps[len(gaps)*95/100], "%-p95-gap")
	b.ReportMetric(good, "good-moves")
	b.ReportMetric(accused, "good-moves-faulted")
}
