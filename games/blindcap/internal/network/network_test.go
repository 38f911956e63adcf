package network

import (
	"bytes"
	"math"
	"testing"

	"github.com/foxfire-games/foxfire/game"
)

// Exclusive or is the smallest thing that a sum of features cannot express.
func TestALearnedNetSurvivesRoundingAndStorage(t *testing.T) {
	shape := Shape{Features: 5, Heads: 2}
	examples := []struct {
		features []Feature
		want     float64
	}{{[]Feature{0, 1, 3}, -1}, {[]Feature{0, 1, 4}, 1}, {[]Feature{0, 2, 3}, 1}, {[]Feature{0, 2, 4}, -1}}
	learner := NewLearner(shape, game.NewRand(1))
	var pass Pass
	for i := range 4000 {
		example := examples[i%len(examples)]
		learner.Forward(&pass, example.features, 1)
		learner.Backward(&pass, float32(pass.Output-example.want), 0.05)
	}
	var stored bytes.Buffer
	if err := learner.Net().Write(&stored); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(bytes.NewReader(stored.Bytes()[1:]), shape); err == nil {
		t.Error("a short file was read")
	}
	net, err := Read(&stored, shape)
	if err != nil {
		t.Fatal(err)
	}
	for _, example := range examples {
		if got := net.Evaluate(example.features, 1); math.Abs(got-example.want) > 0.03 {
			t.Errorf("%v gives %.3f, want %v", example.features, got, example.want)
		}
	}
}
