package expert

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"errors"
	"io"
	"math"
	"slices"
	"sync"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/features"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/network"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

//go:generate go run ../train -out model.gz
//go:generate go run ../../../../cmd/foxfire playtest blindcap --bots search:3000 --games 10000 --seed 1 --traces plain.jsonl
//go:generate go run ../train -imitate plain.jsonl -out plain.net

var (
	//go:embed model.gz
	trainedModel []byte
	//go:embed plain.net
	plainNet []byte
)

// A Model is what training has taught.
type Model struct {
	// Positions gives the log-odds that the seat that does not plant last wins.
	Positions *network.Net
	// Moves ranks a mover's choices as a good player would, from its view alone.
	Moves *network.Net
	// Plain ranks them as a [Plain] player would. It comes from watching one, and is
	// stored apart. It may be nil where no such rival is expected.
	Plain *network.Net
}

// Trained returns the model that ships with the game.
var Trained = sync.OnceValues(func() (*Model, error) {
	m, err := ReadModel(bytes.NewReader(trainedModel))
	if err == nil {
		m.Plain, err = network.Read(bytes.NewReader(plainNet), features.MoveShape)
	}
	return m, err
})

// ReadModel loads what [Model.Write] stored.
func ReadModel(r io.Reader) (*Model, error) {
	unpacked, err := gzip.NewReader(r)
	if err != nil {
		return nil, err
	}
	m := &Model{}
	if m.Positions, err = network.Read(unpacked, features.PositionShape); err != nil {
		return nil, err
	}
	if m.Moves, err = network.Read(unpacked, features.MoveShape); err != nil {
		return nil, err
	}
	if extra, _ := io.Copy(io.Discard, unpacked); extra > 0 {
		return nil, errors.New("the model was trained on other features")
	}
	return m, nil
}

// Write stores the model.
func (m *Model) Write(w io.Writer) error {
	packed := gzip.NewWriter(w)
	return errors.Join(m.Positions.Write(packed), m.Moves.Write(packed), packed.Close())
}

// An Intuition applies a model, with buffers of its own.
type Intuition struct {
	Model *Model

	sight    features.Sight
	features []network.Feature
	moves    []game.Move
	chances  []float64
}

// Value is seat 0's expected win credit in a world, if both seats play well.
func (in *Intuition) Value(s *rules.State) float64 { return in.ValueIf(s, features.Nobody) }

// ValueIf is Value if the careless seat moves at random from here on.
func (in *Intuition) ValueIf(s *rules.State, careless game.Seat) float64 {
	if s.Turn() == game.Over {
		return s.Result().Payoffs[0]
	}
	in.features = features.Position(s, careless, in.features[:0])
	odds := in.Model.Positions.Evaluate(in.features, s.Ply())
	if features.Late(s.Rules()) == 0 {
		odds = -odds
	}
	return 1 / (1 + math.Exp(-odds))
}

// Policy returns the legal moves, and how likely a good player is to make each,
// to the power of focus. Both are overwritten by the next call.
func (in *Intuition) Policy(s *rules.State, focus float64) ([]game.Move, []float64) {
	return in.policy(in.Model.Moves, s, focus)
}

func (in *Intuition) policy(net *network.Net, s *rules.State, focus float64) ([]game.Move, []float64) {
	in.sight.See(s)
	in.moves, in.chances = s.Legal(s.Turn().Next(), in.moves[:0]), in.chances[:0]
	for _, move := range in.moves {
		in.features = in.sight.Move(move, in.features[:0])
		in.chances = append(in.chances, focus*net.Evaluate(in.features, s.Ply()))
	}
	return in.moves, Softmax(in.chances)
}

// Softmax turns logarithms of weights into probabilities, in place.
func Softmax(logs []float64) []float64 {
	top := slices.Max(logs)
	for i, log := range logs {
		logs[i] = math.Exp(log - top)
	}
	return normalize(logs)
}

// normalize scales weights, not all zero, to sum to 1.
func normalize(weights []float64) []float64 {
	total := 0.0
	for _, w := range weights {
		total += w
	}
	for i := range weights {
		weights[i] /= total
	}
	return weights
}
