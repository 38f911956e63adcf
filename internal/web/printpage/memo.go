package printpage

import (
	"context"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/web/jobs"
)

// key names something made from one set of parts.
type key struct {
	game      string
	clearance float64
	name      string
}

func keyOf(g game.Game, clearance float64, name string) key {
	return key{match.PartsKey(g), clearance, name}
}

func keyIn(set *partset.Set, name string) key { return keyOf(set.Game, set.Clearance, name) }

// memo keeps the most recently used results of one kind of heavy work.
type memo[T any] struct {
	gate   *jobs.Gate
	values *lru.Cache[key, T]
}

func newMemo[T any](gate *jobs.Gate, size int) *memo[T] {
	values, _ := lru.New[key, T](size) // The size is valid.
	return &memo[T]{gate: gate, values: values}
}

// get returns the value for k. Only if it has to be made does it wait at the gate.
func (m *memo[T]) get(ctx context.Context, k key, work func() (T, error)) (T, error) {
	value, ok := m.values.Get(k)
	if ok {
		return value, nil
	}
	err := m.gate.Do(ctx, func() (err error) {
		if value, ok = m.values.Get(k); ok { // made while this request waited
			return nil
		}
		if value, err = work(); err == nil {
			m.values.Add(k, value)
		}
		return err
	})
	return value, err
}
