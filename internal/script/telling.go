package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// An event is something that happened after a move.
type event struct {
	kind eventKind
	// seen holds those who saw it. Of a deal or a roll, the others saw only that there was one.
	seen     audience
	from, to int16
	seat     seat
	// number is a move, a face or a count.
	number int
	// words go into the histories of those who saw it, and text into their logs.
	words, text string
	pieces      []piece
}

type eventKind uint8

const (
	shown eventKind = iota
	choosing
	choosingUnseen
	dealing
	rolling
	peeking
	revealing
	saying
	announcing
	counting
)

func (r *runner) reveal(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var what starlark.Value
	to := everyone
	if err := starlark.UnpackArgs("reveal", args, kwargs, "what", &what, "to??", &to); err != nil {
		return nil, err
	}
	return what, r.revealTo(what, to)
}

func (r *runner) revealTo(what starlark.Value, to audience) error {
	switch what := what.(type) {
	case *pair:
		return cmp.Or(r.revealTo(what.own[0], to), r.revealTo(what.own[1], to))
	case *pile:
		r.revealPlaces(what.at, 1, to)
	case *grid:
		r.revealPlaces(what.piles[0].at, what.Len(), to)
	case *marker:
		return errors.New("reveal takes a track's value, as in reveal(coins[seat])")
	default:
		words := strings.Join(strings.FieldsFunc(strings.ToLower(plainText(what)), func(c rune) bool {
			return c == ' ' || strings.ContainsRune(`"[]()`, c) || unfit.MatchString(string(c))
		}), " ")
		r.note(event{kind: shown, seen: to, words: cmp.Or(words, "nothing")})
		return limitText(words)
	}
	return nil
}

// revealPlaces shows the faces in a run of places.
func (r *runner) revealPlaces(first, count int, to audience) {
	var words []string
	e := event{kind: revealing, seen: to, from: int16(first), number: count}
	for at := first; at < first+count; at++ {
		pieces, here := r.world.edit(at), r.places[at]
		for i := range pieces {
			if p := &pieces[i]; !p.loose {
				p.known |= to
			}
		}
		if r.replaying() {
			continue
		}
		if here.board != nil && (len(pieces) > 0 || count == 1) {
			words = append(words, here.cells.words[here.cell])
		}
		for _, p := range pieces {
			words = append(words, r.faces.words[p.face])
		}
		if count == 1 {
			e.pieces = slices.Clone(pieces)
		}
	}
	e.words = cmp.Or(strings.Join(words, " "), "nothing")
	r.note(e)
}

func (r *runner) say(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	return r.speak("say", saying, args, kwargs)
}

func (r *runner) announce(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	return r.speak("announce", announcing, args, kwargs)
}

func (r *runner) speak(name string, kind eventKind, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	to := everyone
	if err := starlark.UnpackArgs(name, nil, kwargs, "to??", &to); err != nil || r.replaying() {
		return starlark.None, err
	}
	parts := make([]string, len(args))
	for i, part := range args {
		if cards, ok := part.(*pile); ok {
			parts[i] = r.faces.titles(cards.pieces())
		} else {
			parts[i] = plainText(part)
		}
	}
	text := strings.Join(parts, " ")
	r.note(event{kind: kind, seen: to, text: text})
	return starlark.None, limitText(text)
}

func (r *runner) count(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var name sentence
	s, amount := nobody, int32(1)
	if err := starlark.UnpackArgs("count", args, kwargs, "name", &name, "seat??", &s, "amount?", &amount); err != nil {
		return nil, err
	}
	r.note(event{kind: counting, seat: s, text: string(name), number: int(amount)})
	return starlark.None, nil
}

// maxEvents is the most that may happen between two moves.
const maxEvents = 2000

func (r *runner) note(e event) {
	if r.replaying() {
		return
	}
	if r.events = append(r.events, e); len(r.events) > maxEvents {
		r.thread.Cancel(fmt.Sprintf("over %d things happened without a move, which is the limit; is this loop endless?", maxEvents))
	}
}
