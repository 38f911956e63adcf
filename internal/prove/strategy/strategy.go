// Package strategy stores a solved game's strategy in a file, and plays it.
package strategy

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
	"github.com/foxfire-games/foxfire/internal/base/textfile"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

// Version is that of the format.
const Version = 1

const (
	maxBytes = 512 << 20
	// tolerance lets a person write thirds as 0.333.
	tolerance = 0.002
)

// A Strategy says how both seats play one variant. It is a [game.PolicyBot], and
// any number of goroutines may share it.
type Strategy struct {
	Version int       `json:"strategy_version"`
	Game    string    `json:"game"`
	Set     match.Set `json:"set,omitempty"`
	// Exploitability is as measured when the strategy was saved.
	Exploitability float64 `json:"exploitability"`
	// Odds gives each move's probability at each information set, by [tree.Key].
	Odds map[string]map[string]float64 `json:"odds"`

	moves []string
}

// For makes the strategy ready to play a variant, and returns it.
func (s *Strategy) For(v *match.Variant) *Strategy {
	s.moves = v.Rules.Moves
	return s
}

// Save writes the strategy to a file.
func (s *Strategy) Save(path string) error {
	data, err := json.MarshalIndent(s, "", " ")
	if err != nil {
		return err
	}
	if len(data) >= maxBytes {
		return fmt.Errorf("cannot write %s: a strategy may take at most %d MB", path, maxBytes>>20)
	}
	return atomicfile.Write(path, append(data, '\n'))
}

// Load reads a file, which must hold a strategy for this variant.
func Load(path string, v *match.Variant) (*Strategy, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	s, err := read(file, v)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

func read(r io.Reader, v *match.Variant) (*Strategy, error) {
	data, err := io.ReadAll(io.LimitReader(textfile.NewReader(r), maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		return nil, fmt.Errorf("a strategy may take at most %d MB", maxBytes>>20)
	}
	s := new(Strategy).For(v)
	// A field of the wrong type does not stop decoding, so a newer version is
	// known for one whatever else has changed.
	err = json.Unmarshal(data, s)
	syntax, malformed := errors.AsType[*json.SyntaxError](err)
	switch {
	case s.Version > Version:
		return nil, fmt.Errorf("this strategy has version %d, and needs a newer Foxfire than this one, which reads up to %d", s.Version, Version)
	case malformed:
		return nil, fmt.Errorf("not a strategy: byte %d: %w", syntax.Offset, err)
	case s.Version < 1:
		return nil, errors.New(`not a strategy: it has no "strategy_version"; "solve --save" writes one`)
	case err != nil:
		return nil, fmt.Errorf("not a strategy: %w", err)
	}
	return s, s.check(v)
}

func (s *Strategy) check(v *match.Variant) error {
	if s.Game != v.Info.Name {
		return fmt.Errorf("this strategy is for the game %.60q, not %s", s.Game, v.Info.Name)
	}
	solved, err := match.NewVariant(v.Game, s.Set)
	if err != nil {
		return err
	}
	if solved.String() != v.String() {
		return fmt.Errorf("this strategy is for %q, not %q; --set must give the same options", solved, v)
	}
	for _, key := range slices.Sorted(maps.Keys(s.Odds)) {
		total := 0.0
		for name, chance := range s.Odds[key] {
			if move, known := v.Named(name); !known || v.Rules.Moves[move] != name {
				return fmt.Errorf("at %.200q, %s has no move %.60q", key, v.Info.Name, name)
			}
			if chance < 0 {
				return fmt.Errorf("at %.200q, the probability of %q is negative", key, name)
			}
			total += chance
		}
		if math.Abs(total-1) > tolerance {
			return fmt.Errorf("at %.200q, the probabilities add up to %.6g, not 1", key, total)
		}
	}
	return nil
}

// Choose draws a move by the odds at the view's information set.
func (s *Strategy) Choose(_ context.Context, d game.Decision) (game.Move, error) {
	key := tree.Key(d.View)
	odds := s.Odds[key]
	var pick game.Move
	total := 0.0
	for _, move := range d.Legal {
		// Each move displaces the pick by its share of the odds so far.
		if chance := odds[s.moves[move]]; chance > 0 {
			if total += chance; d.Rand.Float64()*total <= chance {
				pick = move
			}
		}
	}
	if total == 0 {
		return 0, noMove(key)
	}
	return pick, nil
}

// Policy returns the odds at the view's information set.
func (s *Strategy) Policy(_ context.Context, d game.Decision) ([]float64, error) {
	key := tree.Key(d.View)
	odds, policy, total := s.Odds[key], make([]float64, len(d.Legal)), 0.0
	for i, move := range d.Legal {
		policy[i] = odds[s.moves[move]]
		total += policy[i]
	}
	if total == 0 {
		return nil, noMove(key)
	}
	for i := range policy {
		policy[i] /= total
	}
	return policy, nil
}

func noMove(key string) error {
	return fmt.Errorf("the strategy has no legal move for %.200q; if the rules have changed, solve the game again", key)
}
