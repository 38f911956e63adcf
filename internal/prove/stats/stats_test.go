package stats_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/stats"
)

func near(t *testing.T, what string, got stats.Estimate, low, high float64) {
	t.Helper()
	if math.Abs(got.Low-low) > 1e-4 || math.Abs(got.High-high) > 1e-4 {
		t.Errorf("%s: interval %.4f to %.4f, want %.4f to %.4f", what, got.Low, got.High, low, high)
	}
}

func TestWilson(t *testing.T) {
	// With none in n, the bound is z²/(n+z²): 3.8415/23.8415.
	near(t, "0 of 20", stats.Wilson(0, 20), 0, 0.1611)
	// At a half, the reach is z/(2√(n+z²)): 1.96/(2 x 10.190).
	near(t, "50 of 100", stats.Wilson(0.5, 100), 0.4038, 0.5962)
	near(t, "no trials", stats.Wilson(0, 0), 0, 1)
}

func TestDistanceAndDifference(t *testing.T) {
	near(t, "straddling", stats.Estimate{Value: 0.52, Low: 0.45, High: 0.59}.DistanceFrom(0.5), 0, 0.09)
	near(t, "below", stats.Estimate{Value: 0.3, Low: 0.25, High: 0.35}.DistanceFrom(0.5), 0.15, 0.25)
	// Reaches of 0.03 and 0.04 combine to 0.05.
	a, b := stats.Estimate{Value: 0.6, Low: 0.57, High: 0.63}, stats.Estimate{Value: 0.5, Low: 0.46, High: 0.54}
	near(t, "difference", a.Minus(b), 0.05, 0.15)
}

func TestSmallAndOneSidedSamplesStayWide(t *testing.T) {
	var one, sweep stats.Share
	one.Add(1, 2)
	if got := one.Estimate(); got.Low > 0.1 || got.High < 0.9 {
		t.Errorf("one split pair gives %+v, want wider than 0.1 to 0.9", got)
	}
	for range 50 {
		sweep.Add(2, 2)
	}
	near(t, "100 wins of 100", sweep.Estimate(), 50/53.8415, 1)
}

// Intervals must cover the truth 95% of the time whether a pair's second game
// is a fresh one or a copy of the first. Counting games would cover copies 83%
// of the time.
func TestCoverage(t *testing.T) {
	const runs = 2000
	for _, copied := range []bool{false, true} {
		for _, pairs := range []int{3, 20, 400} {
			for _, truth := range []float64{0.1, 0.5} {
				rng, covered := game.NewRand(1), 0
				for range runs {
					if !sample(rng, pairs, truth, copied).Estimate().Excludes(truth) {
						covered++
					}
				}
				if covered < 0.935*runs {
					t.Errorf("%d pairs at %v, copied %v: covered %d of %d", pairs, truth, copied, covered, runs)
				}
			}
		}
	}
}

func TestIndependentGamesCountInFull(t *testing.T) {
	got := sample(game.NewRand(1), 50_000, 0.5, false).Estimate()
	want := stats.Wilson(got.Value, 100_000)
	near(t, "100,000 independent games", got, want.Low, want.High)
}

func sample(rng *game.Rand, pairs int, chance float64, copied bool) (share stats.Share) {
	flip := func() int64 {
		if rng.Float64() < chance {
			return 1
		}
		return 0
	}
	for range pairs {
		first := flip()
		second := first
		if !copied {
			second = flip()
		}
		share.Add(first+second, 2)
	}
	return share
}

func TestHistogramFigures(t *testing.T) {
	var h stats.Histogram
	for _, value := range []float64{1, 1, 2, 5000, -4, 1.0 / 3} {
		h.Add(value)
	}
	text, _ := json.Marshal(h)
	if want := `{"-4":1,"0.3333":1,"1":2,"2":1,"5000":1}`; string(text) != want {
		t.Errorf("JSON is %s, want %s", text, want)
	}
	if got, want := h.Mean(), 5000.3333/6; math.Abs(got-want) > 1e-9 {
		t.Errorf("mean is %v, want %v", got, want)
	}
	if got := []float64{h.Quantile(0), h.Quantile(0.5), h.Quantile(1)}; !slices.Equal(got, []float64{-4, 1, 5000}) {
		t.Errorf("least, median and most are %v, want -4, 1 and 5000", got)
	}
}

func TestHistogramsMergeExactlyThroughJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var whole, merged stats.Histogram
		for _, values := range rapid.SliceOf(rapid.SliceOf(rapid.Float64Range(-2e6, 2e6))).Draw(t, "parts") {
			var part, read stats.Histogram
			for _, value := range values {
				whole.Add(value)
				part.Add(value)
			}
			text, _ := json.Marshal(part)
			if err := json.Unmarshal(text, &read); err != nil {
				t.Fatal(err)
			}
			merged.Merge(read)
		}
		if !slices.Equal(whole.Bins(), merged.Bins()) {
			t.Fatalf("merged %v, want %v", merged.Bins(), whole.Bins())
		}
	})
}
