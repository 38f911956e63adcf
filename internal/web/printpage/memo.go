package printpage

import (
	"context"
	"slices"
	"sync"

	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/web/jobs"
)

// key names something made from one set of parts.
type key struct {
	game      string
	clearance float64
	name      string
}

func keyIn(set *partset.Set, name string) key { return key{set.Game.Info().Name, set.Clearance, name} }

// memo keeps the latest results of one kind of heavy work.
type memo[T any] struct {
	gate *jobs.Gate
	size int

	mu     sync.Mutex
	values map[key]T
	order  []key // oldest first
}

func newMemo[T any](gate *jobs.Gate, size int) *memo[T] {
	return &memo[T]{gate: gate, size: size, values: map[key]T{}}
}

// get returns the value for k. Only if it has to be made does it wait at the gate.
func (m *memo[T]) get(ctx context.Context, k key, work func() (T, error)) (T, error) {
	value, ok := m.find(k)
	if ok {
		return value, nil
	}
	err := m.gate.Do(ctx, func() (err error) {
		if value, ok = m.find(k); ok { // made while this request waited
			return nil
		}
		if value, err = work(); err == nil {
			m.keep(k, value)
		}
		return err
	})
	return value, err
}

func (m *memo[T]) find(k key) (T, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	value, ok := m.values[k]
	return value, ok
}

func (m *memo[T]) keep(k key, value T) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.values[k] = value
	if !slices.Contains(m.order, k) {
		m.order = append(m.order, k)
	}
	if len(m.order) > m.size {
		delete(m.values, m.order[0])
		m.order = m.order[1:]
	}
}
