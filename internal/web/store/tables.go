package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"github.com/foxfire-games/foxfire/internal/web/table"
)

var _ table.Storage = (*Store)(nil)

// Create stores a new table.
func (s *Store) Create(t table.Saved) error {
	options, err := json.Marshal(t.Options)
	if err != nil {
		return err
	}
	return s.writer.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO tables (id, game, options, mode, guided, bot, host_name, guest_name, host_seat, owned, updated)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			t.ID, t.Game, string(options), t.Mode, t.Guided, t.Bot, t.HostName, t.GuestName, t.HostSeat, t.Owned, t.Updated.Unix())
		if err != nil {
			return err
		}
		return insert(tx, t.ID, 0, t.Events, t.Keys)
	})
}

// Append adds events, numbered from first, and keys: all of them or none. It
// returns once they are on disk.
func (s *Store) Append(id string, first int, events []table.Event, keys table.Keys, now time.Time) error {
	return s.writer.write(func(tx *sql.Tx) error {
		result, err := tx.Exec("UPDATE tables SET updated = ? WHERE id = ?", now.Unix(), id)
		if err != nil {
			return err
		}
		if found, _ := result.RowsAffected(); found == 0 {
			return table.ErrNotFound
		}
		return insert(tx, id, first, events, keys)
	})
}

func insert(tx *sql.Tx, id string, first int, events []table.Event, keys table.Keys) error {
	for i, e := range events {
		_, err := tx.Exec("INSERT INTO events (table_id, number, kind, seat, text) VALUES (?, ?, ?, ?, ?)", id, first+i, e.Kind, e.Seat, e.Text)
		if err != nil {
			return err
		}
	}
	for hash, role := range keys {
		if _, err := tx.Exec("INSERT INTO keys (table_id, hash, role) VALUES (?, ?, ?)", id, hash[:], role); err != nil {
			return err
		}
	}
	return nil
}

// Load reads a table, which nobody may be changing.
func (s *Store) Load(id string) (table.Saved, error) {
	t := table.Saved{ID: id, Keys: table.Keys{}}
	var options []byte
	var updated int64
	err := s.reader.QueryRow(`SELECT game, options, mode, guided, bot, host_name, guest_name, host_seat, owned, updated
		FROM tables WHERE id = ?`, id).
		Scan(&t.Game, &options, &t.Mode, &t.Guided, &t.Bot, &t.HostName, &t.GuestName, &t.HostSeat, &t.Owned, &updated)
	if errors.Is(err, sql.ErrNoRows) {
		return table.Saved{}, table.ErrNotFound
	} else if err != nil {
		return table.Saved{}, err
	}
	t.Updated = time.Unix(updated, 0)

	var e table.Event
	var hash []byte
	var role table.Role
	err = errors.Join(
		json.Unmarshal(options, &t.Options),
		s.each("SELECT kind, seat, text FROM events WHERE table_id = ? ORDER BY number", id, []any{&e.Kind, &e.Seat, &e.Text},
			func() { t.Events = append(t.Events, e) }),
		s.each("SELECT hash, role FROM keys WHERE table_id = ? AND length(hash) = 32", id, []any{&hash, &role},
			func() { t.Keys[table.Hash(hash)] = role }),
	)
	return t, err
}

// Owned lists the owner's most recently used tables.
func (s *Store) Owned(most int) (ids []string, err error) {
	var id string
	err = s.each("SELECT id FROM tables WHERE owned ORDER BY updated DESC LIMIT ?", most, []any{&id}, func() { ids = append(ids, id) })
	return ids, err
}

// each scans every row of a query into columns, and calls use after each.
func (s *Store) each(query string, argument any, columns []any, use func()) error {
	rows, err := s.reader.Query(query, argument)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(columns...); err != nil {
			return err
		}
		use()
	}
	return rows.Err()
}

// Disown takes a table off the owner's list, so that it expires like any other.
func (s *Store) Disown(id string) error {
	return s.writer.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("UPDATE tables SET owned = 0 WHERE id = ?", id)
		return err
	})
}

// Expire deletes the visitors' tables last used before a time, and says how
// many there were.
func (s *Store) Expire(before time.Time) (total int64, err error) {
	// A few at a time, so that moves are written in between.
	for {
		var deleted int64
		err := s.writer.write(func(tx *sql.Tx) error {
			result, err := tx.Exec("DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE NOT owned AND updated < ? LIMIT 50)", before.Unix())
			if err == nil {
				deleted, err = result.RowsAffected()
			}
			return err
		})
		if err != nil || deleted == 0 {
			return total, err
		}
		total += deleted
	}
}

// Count returns the number of tables.
func (s *Store) Count() (n int64, err error) {
	err = s.reader.QueryRow("SELECT count(*) FROM tables").Scan(&n)
	return n, err
}
