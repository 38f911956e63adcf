package stats_test

import (
	"math"
	"slices"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/stats"
)

func TestLookSizes(t *testing.T) {
	for most, want := range map[int64][]int64{4000: {500, 1000, 2000, 4000}, 60: {8, 16, 30, 60}, 101: {14, 26, 52, 101}, 1: {1, 1, 1, 1}} {
		if got := stats.LookSizes(most); !slices.Equal(got, want) {
			t.Errorf("at most %d games: looks at %v, want %v", most, got, want)
		}
	}
}

// The chance that a Brownian motion is outside the boundary at any look, by
// Armitage, McPherson and Rowe's recursion on the density of those still inside.
func TestTheBoundaryIsCrossedOneTimeInTwenty(t *testing.T) {
	const most, points = 800, 200
	places, masses, before := []float64{0}, []float64{1}, 0.0
	for _, games := range stats.LookSizes(most) {
		now := float64(games) / most
		edge, variance := float64(stats.Sequential(games, most))*math.Sqrt(now), now-before
		width := 2 * edge / points
		nextPlaces, nextMasses := make([]float64, points), make([]float64, points)
		for i := range points {
			nextPlaces[i] = -edge + width*(float64(i)+0.5)
			for j, from := range places {
				step := nextPlaces[i] - from
				nextMasses[i] += masses[j] * width * math.Exp(-step*step/2/variance) / math.Sqrt(2*math.Pi*variance)
			}
		}
		places, masses, before = nextPlaces, nextMasses, now
	}
	crossed := 1.0
	for _, mass := range masses {
		crossed -= mass
	}
	if crossed > 0.05 || crossed < 0.049 {
		t.Errorf("it is crossed with probability %.4f, want just under 0.05", crossed)
	}
}

// The worst rule for stopping is one that stops at any look whose interval misses
// the truth. Sequential intervals must survive it, for one sample and for the gap
// between two that stop together, and plain ones must be seen not to.
func TestCoverageUnderRepeatedLooks(t *testing.T) {
	const runs = 3000
	for _, c := range []struct {
		most   int64
		truth  float64
		copied bool
	}{{200, 0.6, false}, {800, 0.5, false}, {800, 0.25, false}, {800, 0.6, true}, {800, 0.85, true}} {
		rng := game.NewRand(1)
		var sequential, gap, plain float64
		for range runs {
			var a, b stats.Share
			held := [3]float64{1, 1, 1}
			for _, games := range stats.LookSizes(c.most) {
				a.Merge(sample(rng, int(games/2-a.Pairs), c.truth, c.copied))
				b.Merge(sample(rng, int(games/2-b.Pairs), c.truth, c.copied))
				z := stats.Sequential(games, c.most)
				for i, missed := range []bool{z.Share(a).Excludes(c.truth), z.Share(a).Minus(z.Share(b)).Excludes(0), a.Estimate().Excludes(c.truth)} {
					if missed {
						held[i] = 0
					}
				}
			}
			sequential, gap, plain = sequential+held[0]/runs, gap+held[1]/runs, plain+held[2]/runs
		}
		t.Logf("%+v: sequential %.3f, their gap %.3f, plain %.3f", c, sequential, gap, plain)
		// The simulation's own standard error is 0.004.
		if sequential < 0.94 || gap < 0.94 || plain > 0.90 {
			t.Errorf("%+v: coverage is %.3f, %.3f for a gap and %.3f for plain looks; want 0.95, 0.95 and under 0.90", c, sequential, gap, plain)
		}
	}
}

func TestMean(t *testing.T) {
	var h stats.Histogram
	h.AddBin(stats.Bin{Value: 0, Count: 14})
	if h.AddBin(stats.Bin{Value: 2, Count: 15}); func() bool { _, ok := stats.Fixed.Mean(h); return ok }() {
		t.Error("29 values have an interval")
	}
	h.AddBin(stats.Bin{Value: 0, Count: 36})
	h.AddBin(stats.Bin{Value: 2, Count: 35})
	// The variance is 100/99, so the reach is 1.96/√99.
	mean, _ := stats.Fixed.Mean(h)
	near(t, "50 each of 0 and 2", mean, 0.8030, 1.1970)
}
