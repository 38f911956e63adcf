package encoder_test

import (
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/internal/base/cputime"
	"github.com/foxfire-games/foxfire/internal/learn"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// entries is Blindcap with the plainest features: one for each entry of the history, and
// for a move its name and its words.
type entries struct{ game.Game }

func (entries) Encoding() string { return "entries" }

func fact(key int) game.Feature { return game.Feature{Key: uint64(key), Weight: 1} }

func history(s *rules.State, low [2]rules.Sockets, out []game.Feature) []game.Feature {
	field, mover := rules.Field{Low: low}, s.Turn().Next()
	for ply := range s.Ply() {
		phase, seat := s.Rules().Due(ply)
		socket, mark := s.Logged(ply)
		out = append(out, fact((((int(socket)*4+int(mark))*4+int(field.SpeciesAt(socket)))*2+int(phase>>1))*2+int(seat^mover)))
	}
	return append(out, fact(-1-s.Ply()))
}

func (entries) EncodeView(state game.State, _ []float32, legal []game.Move, view []game.Feature, moves [][]game.Feature) []game.Feature {
	for i, move := range legal {
		p := rules.Split(move)
		moves[i] = append(moves[i], fact(int(move)), fact(1000+int(p.Socket)), fact(2000+int(p.Species)+4*int(p.Mark)+16*int(p.Phase)))
	}
	s := state.(*rules.State)
	return history(s, s.SeenLow(s.Turn().Next()), view)
}

func (entries) EncodeState(state game.State, _ []float32, buf []game.Feature) []game.Feature {
	s := state.(*rules.State)
	return history(s, s.Field().Low, buf)
}

// BenchmarkLearning gives the games that are played and learnt from in a CPU second: with
// large nets on plain features, and as the shipped model was trained, with ranges.
func BenchmarkLearning(b *testing.B) {
	for _, tc := range []struct {
		name  string
		game  game.Game
		shape nn.Shape
		games int64
	}{
		{"256x128", entries{blindcap.New()}, nn.Shape{Embedding: 256, Hidden: 128, Head: 32}, 20_000},
		{"ranges", blindcap.New(), learn.DefaultShape, 2000},
	} {
		b.Run(tc.name, func(b *testing.B) {
			v, _ := match.NewVariant(tc.game, nil)
			variants := []*match.Variant{v}
			m, _ := learn.NewModel(variants, tc.shape, 1)
			spent := cputime.Measure(func() {
				for b.Loop() {
					if err := learn.SelfPlay(b.Context(), m, variants, learn.Options{Games: tc.games, Workers: 1}); err != nil {
						b.Fatal(err)
					}
				}
			})
			b.ReportMetric(float64(m.Games)/spent.Seconds(), "games/cpu-s")
		})
	}
}
