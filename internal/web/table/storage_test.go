package table

import (
	"maps"
	"slices"
	"time"
)

// memory is the storage of a test that has no bots, and so one goroutine.
type memory map[string]Saved

func (m memory) Create(s Saved) error {
	m[s.ID] = s
	return nil
}

func (m memory) Load(id string) (Saved, error) {
	s, ok := m[id]
	if !ok {
		return Saved{}, ErrNotFound
	}
	s.Keys, s.Events = maps.Clone(s.Keys), slices.Clone(s.Events)
	return s, nil
}

func (m memory) Append(id string, first int, events []Event, keys Keys, now time.Time) error {
	s, err := m.Load(id)
	if err != nil {
		return err
	}
	s.Events, s.Updated = append(s.Events[:first], events...), now
	maps.Copy(s.Keys, keys)
	return m.Create(s)
}

func (m memory) Count() (int64, error) { return int64(len(m)), nil }

func (m memory) Expire(before time.Time) (int64, error) {
	had := len(m)
	maps.DeleteFunc(m, func(_ string, s Saved) bool { return !s.Owned && s.Updated.Before(before) })
	return int64(had - len(m)), nil
}

func (memory) Owned(int) ([]string, error) { panic("these tests have no owner's list") }
func (memory) Disown(string) error         { panic("these tests have no owner's list") }
