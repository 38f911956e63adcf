package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// readJSONLines starts from the reader's current line, and returns false if
// yield did.
func readJSONLines(lines *lineReader, yield func(*Record, error) bool) bool {
	for more := true; more; more = lines.next() {
		first, text := lines.number, lines.text
		if string(text) == "{" {
			text = readIndented(lines)
		}
		if lines.err != nil {
			break
		}
		r, err := Decode(text)
		if err == nil {
			r.line = first
		}
		if !yield(r, at(first, err)) {
			return false
		}
	}
	return true
}

// readIndented gathers an object that a tool has spread over many lines.
func readIndented(lines *lineReader) []byte {
	text := []byte("{")
	for depth := 1; depth > 0 && lines.next(); {
		if text = append(text, lines.text...); len(text) > maxRecordBytes {
			lines.err = at(lines.number, errTooLong)
		}
		if lines.text[0] == '}' {
			depth--
		}
		if bytes.HasSuffix(lines.text, []byte("{")) {
			depth++
		}
	}
	return text
}

var fieldForms = map[string]string{
	"game": "a name", "set": "an object of options", "players": "a list of names", "moves": "a list of strings",
	"scores": "two whole numbers", "decided_by": "a string", "record_version": "a whole number",
}

// Decode reads one line of the JSON Lines form.
func Decode(line []byte) (*Record, error) {
	var fields struct {
		Record
		// These stand in front of the record's own, to be read more loosely.
		Version float64         `json:"record_version"` // A data frame may write 1.0.
		Ended   json.RawMessage `json:"ended"`
		Seed    json.RawMessage `json:"seed"`
		Bots    any             `json:"bots"`
		Minutes any             `json:"minutes"`
		Scores  []int           `json:"scores"`
		Seat    json.RawMessage `json:"seat"`
		Reason  json.RawMessage `json:"reason"`
	}
	err := json.Unmarshal(line, &fields)
	r := &fields.Record
	r.Version = int(math.Ceil(min(fields.Version, math.MaxInt32)))
	if tooNew := checkVersion(r.Version); tooNew != nil {
		return nil, tooNew
	}
	switch {
	case err != nil:
		return nil, explainJSON(err)
	case r.Moves == nil:
		return nil, errors.New(`the record has no "moves"`)
	case len(fields.Scores) == 2:
		r.Scores = (*[2]int)(fields.Scores)
	case fields.Scores != nil:
		return nil, fmt.Errorf(`"scores" must be %s`, fieldForms["scores"])
	}
	// The seed is only a note of where the game came from, in any program's form.
	if json.Unmarshal(fields.Seed, &r.Seed) != nil {
		r.Seed = nil
	}
	r.decodeRemarks(fields.Bots, fields.Minutes)
	if r.Ended, err = r.decodeEnding(fields.Ended, fields.Seat, fields.Reason); err != nil {
		return nil, err
	}
	return r, nil
}

// decodeRemarks takes either field in its own form or the text form's. Any other
// value is another program's use of the name, and is ignored as unknown fields are.
func (r *Record) decodeRemarks(bots, minutes any) {
	switch bots := bots.(type) {
	case string:
		_ = r.readBots(bots)
	case []any:
		if len(bots) == 2 && (bots[0] == true || bots[0] == false) && (bots[1] == true || bots[1] == false) {
			r.Bots = &[2]bool{bots[0] == true, bots[1] == true}
		}
	}
	switch minutes := minutes.(type) {
	case string:
		_ = r.readMinutes(minutes)
	case float64:
		_ = r.readMinutes(strconv.FormatFloat(minutes, 'f', -1, 64))
	}
}

func explainJSON(err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("not valid JSON at byte %d: %w", syntax.Offset, err)
	}
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err
	}
	for field, form := range fieldForms {
		if mismatch.Field == field || mismatch.Field == "Record."+field {
			return fmt.Errorf("%q must be %s", field, form)
		}
	}
	return errors.New("a record must be a JSON object")
}

// decodeEnding reads an object, or a string as in the text form, or a bare kind
// with the seat and reason beside it.
func (r *Record) decodeEnding(ended, seat, reason json.RawMessage) (*match.Ending, error) {
	if ended == nil || string(ended) == "null" {
		return nil, nil
	}
	var object struct {
		Kind   string
		Type   string
		Seat   *game.Seat
		Reason string
	}
	if json.Unmarshal(ended, &object.Kind) == nil {
		if json.Unmarshal(seat, &object.Seat) != nil {
			return r.parseEnding(object.Kind)
		}
		_ = json.Unmarshal(reason, &object.Reason)
	} else if json.Unmarshal(ended, &object) != nil {
		object.Seat = nil
	}
	if object.Kind = cmp.Or(object.Kind, object.Type); object.Seat == nil || object.Kind == "" {
		return nil, errors.New(`"ended" is written {"kind":"resign","seat":1,"reason":"..."}`)
	}
	return &match.Ending{Kind: match.Normalize(object.Kind), Seat: *object.Seat, Reason: object.Reason}, nil
}
