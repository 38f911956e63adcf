// Package record reads, writes and replays games. A record has two forms: JSON
// Lines for programs, and text, which is only read, for people who note a game at the table.
package record

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/textfile"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// Version is that of the format. A record that states none has version 1.
const Version = 1

// A Record is a game: its options and moves. Its JSON encoding is one line of
// the JSON Lines form.
type Record struct {
	Version int            `json:"record_version,omitempty"`
	Game    string         `json:"game"`
	Set     map[string]any `json:"set,omitempty"`
	Players []string       `json:"players,omitempty"`
	// Bots says which seats a bot had, if the record tells. People had the others.
	Bots *[2]bool `json:"bots,omitempty"`
	// Minutes is how long the game took, or 0 if nobody timed it.
	Minutes float64       `json:"minutes,omitempty"`
	Seed    *uint64       `json:"seed,omitempty"`
	Moves   []string      `json:"moves"`
	Ended   *match.Ending `json:"ended,omitempty"`

	// The result is optional. Whatever part is stated must follow from the moves.
	Scores    *[2]int `json:"scores,omitempty"`
	Winner    Winner  `json:"winner,omitzero"`
	DecidedBy string  `json:"decided_by,omitempty"`

	// line is where a record that was read begins; in the text form, moveLines
	// has a line for each move.
	line      int
	moveLines []int
}

// A Winner tells a shared win, which is null in JSON, from one left unstated.
type Winner struct {
	Stated bool
	Seat   *game.Seat
}

// MarshalJSON writes the seat, or null.
func (w Winner) MarshalJSON() ([]byte, error) { return json.Marshal(w.Seat) }

// UnmarshalJSON reads 0, 1 or null. A data frame writes a column that has nulls
// as floats, so 0.0 and 1.0 will do.
func (w *Winner) UnmarshalJSON(data []byte) error {
	switch w.Stated = true; string(data) {
	case "0", "0.0", "1", "1.0":
		w.Seat = new(game.Seat(data[0] - '0'))
	case "null":
	default:
		return fmt.Errorf(`"winner" must be 0, 1 or null, not %.20s`, data)
	}
	return nil
}

// Of returns the record of a match, with its result if it has finished.
func Of(m *match.Match, players ...string) Record {
	r := Record{
		Version: Version, Game: match.StoredName(m.Variant.Game), Set: m.Variant.Settings.Changed(),
		Players: players, Moves: append([]string{}, m.Moves()...), Ended: m.Ending(),
	}
	if outcome := m.Outcome(); outcome.Finished {
		r.Scores, r.DecidedBy = &outcome.Scores, outcome.DecidedBy
		r.Winner = Winner{Stated: true, Seat: outcome.Winner}
	}
	return r
}

// Assume fills in the options that the record does not state. One that names a
// preset has stated them all.
func (r *Record) Assume(set match.Set) {
	stated := map[string]bool{}
	for name := range r.Set {
		stated[match.Normalize(name)] = true
	}
	for name, value := range set {
		if stated[name] || stated[game.PresetKey] {
			continue
		}
		if r.Set == nil {
			r.Set = map[string]any{}
		}
		r.Set[name] = value
	}
}

// Names returns what to call the two seats.
func (r *Record) Names() [2]string {
	names := [2]string{"seat 0", "seat 1"}
	for seat, name := range r.Players[:min(2, len(r.Players))] {
		if name = textfile.OneLine(name); name != "" {
			names[seat] = name
		}
	}
	if names[0] == names[1] {
		return [2]string{names[0] + " (0)", names[1] + " (1)"}
	}
	return names
}

// At places an error at the line where the record begins.
func (r *Record) At(err error) error { return at(r.line, err) }

// An Error is a fault at a line of a file, counted from 1.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// at places an error, unless it is nil, has a place, or has no line.
func at(line int, err error) error {
	if _, placed := errors.AsType[*Error](err); err == nil || placed || line == 0 {
		return err
	}
	return &Error{Line: line, Err: err}
}

func checkVersion(version int) error {
	if version > Version {
		return fmt.Errorf("this record has version %d, and needs a newer Foxfire than this one, which reads up to %d", version, Version)
	}
	return nil
}
