package arena

import (
	"encoding/json"
	"errors"

	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/record"
)

// A trace is a record that also says which game of its run it is and, if the
// rules went wrong, how.
type trace struct {
	record.Record
	Number int64  `json:"number"`
	Fault  string `json:"fault,omitempty"`
}

// appendTrace adds a game's line. A finished game whose line does not replay to
// the same result becomes a fault, so the tally never claims what a trace denies.
func (t *table) appendTrace(lines []byte, p *played) []byte {
	line := t.encode(p)
	if p.fault == nil || p.fault.Kind == Forfeit {
		if err := t.replay(line); err != nil {
			t.fail(p, Undefined, "its record does not replay: "+err.Error())
			line = t.encode(p)
		}
	}
	return append(append(lines, line...), '\n')
}

func (t *table) encode(p *played) []byte {
	tr := trace{Number: p.number, Record: record.Record{
		Version: record.Version, Game: match.StoredName(t.Variant.Game), Set: t.Variant.Settings.Changed(), Seed: &t.Seed,
		Players: []string{t.Players[p.seating].Name, t.Players[1-p.seating].Name}, Moves: t.names(p.steps),
	}}
	switch {
	case p.fault == nil:
		tr.Scores, tr.DecidedBy, tr.Winner.Stated = &p.result.Scores, p.result.Reason, true
		if winner, won := p.result.Winner(); won {
			tr.Winner.Seat = &winner
		}
	case p.fault.Kind == Forfeit:
		tr.Ended = &match.Ending{Kind: match.Forfeit, Seat: *p.fault.Seat, Reason: p.fault.Reason}
		tr.Scores, tr.DecidedBy = &p.result.Scores, match.Forfeit
		tr.Winner = record.Winner{Stated: true, Seat: new(p.fault.Seat.Rival())}
	default:
		tr.Fault = p.fault.Reason
	}
	// Strings, whole numbers and truth values always encode.
	line, _ := json.Marshal(tr)
	return line
}

func (t *table) replay(line []byte) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = errors.New(DescribePanic(value))
		}
	}()
	r, err := record.Decode(line)
	if err == nil {
		_, err = r.ReplayAs(t.Variant)
	}
	return err
}
