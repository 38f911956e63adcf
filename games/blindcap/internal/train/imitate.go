package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/network"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// imitate returns a network that predicts the moves in a playtest's traces, which
// must be of the published rules.
func imitate(traces io.Reader, seed uint64) (*network.Net, error) {
	const passes = 4
	lessons, err := observe(traces)
	if err != nil {
		return nil, err
	}
	rng := game.NewRand(seed)
	s := newStudent(rng)
	learn := s.moveTutor()
	for pass := range passes {
		s.moves.Age(0.7, 0.997)
		surprise := 0.0
		for range lessons {
			surprise += learn(&lessons[rng.IntN(len(lessons))], 0.03/float32(1+pass))
		}
		log.Printf("pass %d of %d: a move surprises by %.3f nats", pass+1, passes, surprise/float64(len(lessons)))
	}
	return s.moves.Net(), nil
}

// observe makes a lesson of each move that was played.
func observe(traces io.Reader) (lessons []lesson, err error) {
	settings, err := game.Configure(blindcap.New(), nil)
	if err != nil {
		return nil, err
	}
	r := rules.New(settings)
	names := r.Contract().Moves
	for records, number := json.NewDecoder(traces), 1; number == 1 || records.More(); number++ {
		var record struct{ Moves []string }
		if err := records.Decode(&record); err != nil {
			return nil, fmt.Errorf("trace %d: %w", number, err)
		}
		s := r.Start()
		for _, name := range record.Moves {
			legal := s.Legal(s.Turn().Next(), nil)
			played := slices.IndexFunc(legal, func(m game.Move) bool { return names[m] == name })
			if played < 0 {
				return nil, fmt.Errorf("trace %d: %.40q is not legal as move %d", number, name, s.Ply()+1)
			}
			policy := make([]float32, len(legal))
			policy[played] = 1
			lessons = append(lessons, lesson{state: *s, policy: policy})
			s.Step(played)
		}
	}
	return lessons, nil
}
