package nn

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"github.com/foxfire-games/foxfire/game"
)

var (
	position = append(facts(0, 7), game.Feature{Key: 99, Weight: 0.3})
	choices  = [][]game.Feature{facts(1, 2), nil, append(facts(2, 3), game.Feature{Key: 4, Weight: -0.5})}
)

func facts(keys ...uint64) (features []game.Feature) {
	for _, key := range keys {
		features = append(features, game.Feature{Key: key, Weight: 1})
	}
	return features
}

// small returns a net that knows the features above.
func small() *Net {
	n := New(Shape{64, 32, 32}, game.NewRand(1))
	optimizer := NewOptimizer(n)
	var g Gradient
	for range 3 {
		var p Pass
		n.Scores(&p, position, choices)
		g.Add(n, &p, make([]float32, len(choices)))
	}
	optimizer.Step(&g, 0)
	for _, i := range []int{inputLayer, choiceLayer} {
		copy(n.layers[i].weights, noise(game.NewRand(2), len(n.layers[i].weights)))
	}
	return n
}

func TestTheGradientIsTheSlopeOfTheScores(t *testing.T) {
	n, slopes := small(), []float32{1, -2, 0.5}
	var p Pass
	objective := func() (sum float64) {
		for i, score := range n.Scores(&p, position, choices) {
			sum += float64(score * slopes[i])
		}
		return sum
	}
	var g Gradient
	here := objective()
	g.Add(n, &p, slopes)
	for i, l := range n.layers {
		compared := 0
		for k, weight := range l.weights {
			const step = 1.0 / 512
			l.weights[k] = weight + step
			right := (objective() - here) / step
			l.weights[k] = weight - step
			left := (here - objective()) / step
			l.weights[k] = weight
			// The two differ at a ReLU's corner, where there is no one slope.
			if math.Abs(right-left) > 0.01 {
				continue
			}
			if got := float64(g.layers[i].weights[k]); math.Abs(got-right) > 0.02 {
				t.Fatalf("layer %d, weight %d: the slope is %g, want %g", i, k, got, right)
			} else if got != 0 {
				compared++
			}
		}
		if compared < l.width {
			t.Errorf("layer %d: only %d slopes were compared", i, compared)
		}
	}
}

func TestABatchIsTheSumOfItsExamples(t *testing.T) {
	n, rng := small(), game.NewRand(3)
	var batch, one Pass
	var together, apart Gradient
	var slopes []float32
	for i := range 2*chunk + 5 {
		facts, offered := position[rng.IntN(3):], choices[rng.IntN(3):]
		batch.Add(n, facts, offered)
		want := n.Scores(&one, facts, offered)
		if i%7 == 0 || i > 2*chunk {
			if n.Forward(&batch); !slices.Equal(batch.Scores(i), want) {
				t.Fatalf("example %d scores %v in a batch, and %v alone", i, batch.Scores(i), want)
			}
		}
		own := noise(rng, len(offered))
		apart.Add(n, &one, own)
		slopes = append(slopes, own...)
	}
	together.Add(n, &batch, slopes)
	for i, l := range together.layers {
		if !slices.Equal(l.weights, apart.layers[i].weights) {
			t.Errorf("layer %d has another gradient in a batch", i)
		}
	}
}

func TestANetLearnsWhatNoSumOfFeaturesCanSay(t *testing.T) {
	n := New(Shape{32, 32, 32}, game.NewRand(1))
	optimizer := NewOptimizer(n)
	var p Pass
	var g Gradient
	worst := 0.0
	for range 400 {
		worst = 0
		for i := range uint64(12) {
			a, b := i&1, i>>1&1
			miss := float32(a^b) - n.Scores(&p, facts(a, 2+b), [][]game.Feature{nil})[0]
			g.Add(n, &p, []float32{miss})
			worst = max(worst, math.Abs(float64(miss)))
		}
		optimizer.Step(&g, 0.001)
	}
	if worst > 0.2 {
		t.Errorf("exclusive or is still out by %.2f", worst)
	}
}

func TestAStoredNetScoresAlike(t *testing.T) {
	n := small()
	var file bytes.Buffer
	if err := n.Write(&file); err != nil {
		t.Fatal(err)
	}
	read, err := Read(&file)
	if err != nil {
		t.Fatal(err)
	}
	want := n.Scores(&Pass{}, position, choices)
	for i, got := range read.Scores(&Pass{}, position, choices) {
		if want[i] == 0 || math.Abs(float64(got-want[i])) > 0.1 {
			t.Errorf("choice %d scores %g, and %g before it was stored", i, got, want[i])
		}
	}
}

func FuzzRead(f *testing.F) {
	var file bytes.Buffer
	if err := small().Write(&file); err != nil {
		f.Fatal(err)
	}
	f.Add(file.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		if n, err := Read(bytes.NewReader(data)); err == nil {
			if score := n.Scores(&Pass{}, position, choices)[0]; math.IsNaN(float64(score)) {
				t.Error("a net that was accepted scores NaN")
			}
		}
	})
}
