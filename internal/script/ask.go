package script

import (
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/foxfire-games/foxfire/game"
)

// A question is a turn that a script waits on.
type question struct {
	turn game.Turn
	// choices are those of the seat that is next, and others seat 1's if both choose.
	choices
	others []game.Move
	// seen holds those who see the answer in full. The rest see it masked or, if it is
	// secret, not at all.
	seen   audience
	secret bool
	prompt string
}

// choices are moves in order, each with the number of ways to make it. Weights is nil if all have one.
type choices struct {
	legal   []game.Move
	weights []int32
}

// takeOffers empties the moves on offer into choices.
func (r *runner) takeOffers() (c choices) {
	slices.Sort(r.offers)
	c.legal = slices.Compact(slices.Clone(r.offers))
	if len(c.legal) < len(r.offers) {
		c.weights = make([]int32, len(c.legal))
		i := 0
		for _, m := range r.offers {
			if c.legal[i] != m {
				i++
			}
			c.weights[i]++
		}
	}
	r.offers = r.offers[:0]
	return c
}

// choicesOf lists the moves that a script offers a seat.
func (r *runner) choicesOf(s seat, offers starlark.Value) (choices, error) {
	r.offers = r.offers[:0]
	if err := r.addOffers(s, offers, 0); err != nil {
		return choices{}, err
	}
	if len(r.offers) == 0 {
		return choices{}, fmt.Errorf("%v is asked to choose, but has no move to choose from", game.Seat(s))
	}
	return r.takeOffers(), nil
}

func (r *runner) addOffers(s seat, v starlark.Value, depth int) error {
	const deepest = 8
	switch v := v.(type) {
	case *offer:
		start := len(r.offers)
		if err := r.addProduct(s, v.action, v.choices); err != nil || v.where == nil {
			return err
		}
		return r.keepOffers(start, v)
	case *move:
		if v.number == anyMove {
			return r.addProduct(s, v.action, nil)
		}
		r.offers = append(r.offers, v.number)
		return nil
	case starlark.Indexable:
		if _, isText := v.(starlark.String); !isText && depth < deepest {
			for i := range v.Len() {
				if err := r.addOffers(s, v.Index(i), depth+1); err != nil {
					return err
				}
			}
			return nil
		}
	}
	return fmt.Errorf(`ask offers actions, not %.60s; declare one at the top, such as Pick = Action("pick", side=["left", "right"]), and ask(seat, Pick)`, v)
}

// keepOffers drops the latest offers that fail a script's test. A replay skips the test, so
// it must leave no trace.
func (r *runner) keepOffers(start int, o *offer) error {
	defer func(before memory) { r.memory, r.playing, r.testing = before, true, false }(r.memory)
	r.memory, r.playing, r.testing = memory{}, false, true
	kept := r.offers[:start]
	for _, m := range r.offers[start:] {
		passed, err := starlark.Call(r.thread, o.where, starlark.Tuple{&move{action: o.action, number: m}}, nil)
		if err != nil {
			return err
		} else if passed.Truth() {
			kept = append(kept, m)
		}
	}
	r.offers = kept
	return nil
}

// addProduct offers every move that takes one of its choices for each slot.
func (r *runner) addProduct(s seat, a *action, given starlark.Tuple) (err error) {
	// The offers from here on are numbers within the action, and gain a digit with each slot.
	start := len(r.offers)
	r.offers = append(r.offers, 0)
	for i := range a.slots {
		var choice starlark.Value
		if given != nil {
			choice = given[i]
		}
		if r.digits, err = r.appendDigits(r.digits[:0], s, a, &a.slots[i], choice); err != nil {
			return err
		}
		end := len(r.offers)
		if start+(end-start)*len(r.digits) > maxItems {
			return errTooManyMoves
		}
		for _, number := range r.offers[start:end] {
			for _, digit := range r.digits {
				r.offers = append(r.offers, number*game.Move(len(a.slots[i].values.words))+digit)
			}
		}
		r.offers = slices.Delete(r.offers, start, end)
	}
	for i := start; i < len(r.offers); i++ {
		r.offers[i] += a.first
	}
	return nil
}

// appendDigits appends the place of each chosen value among those of its slot.
func (r *runner) appendDigits(digits []game.Move, s seat, a *action, slot *slot, choice starlark.Value) ([]game.Move, error) {
	if choice == nil && slot.touchesFaces() {
		choice = &pile{runner: r, at: slot.zone.firstOf(s)}
	} else if choice == nil {
		for digit := range slot.values.words {
			digits = append(digits, game.Move(digit))
		}
		return digits, nil
	}
	var values starlark.Indexable
	switch choice := choice.(type) {
	case *pair:
		return nil, choice.needsSeat("")
	case *pile:
		values = choice.values()
	case *starlark.List:
		values = choice
	case starlark.Iterable:
		values = starlark.Tuple(slices.Collect(elements(choice)))
	default:
		values = starlark.Tuple{choice}
	}
	for i := range values.Len() {
		digit, ok := slot.values.find(values.Index(i))
		if !ok {
			return nil, fmt.Errorf("the %s in %q is one of %v, and not %.60s", slot.name, a.verb, slot.values, values.Index(i))
		}
		digits = append(digits, game.Move(digit))
	}
	return digits, nil
}

// touchesFaces reports whether a slot is a card in a hand or a pile. Those in a deck and on
// dice are named instead.
func (s *slot) touchesFaces() bool {
	z := s.zone
	return z != nil && z.board == nil && z.sides == nil && z.seenBy != byNobody
}

// answer returns the move that a question got, or waits for one.
func (r *runner) answer(q question, offers starlark.Value) (_ game.Move, err error) {
	if m, known := r.recorded(); known {
		return m, nil
	}
	if q.choices, err = r.choicesOf(seat(q.turn.Next()), offers); err != nil {
		return 0, err
	}
	return r.pose(q)
}

// tell puts a move in the log of some viewers, and returns it to the script.
func (r *runner) tell(m game.Move, s seat, to audience, secret bool) *move {
	kind := choosing
	if secret {
		kind = choosingUnseen
	}
	r.note(event{kind: kind, seen: to, seat: s, number: int(m)})
	return &move{action: r.actionOf(m), number: m}
}

func (r *runner) ask(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	if len(args) < 2 {
		return nil, errors.New("ask takes a seat, and then what it may do")
	}
	s := seat(game.Chance)
	if args[0] != chance {
		if err := s.Unpack(args[0]); err != nil {
			return nil, fmt.Errorf("ask: %w", err)
		}
	}
	q := question{turn: game.TurnOf(game.Seat(s)), seen: only(s)}
	if len(kwargs) > 0 {
		if err := starlark.UnpackArgs("ask", nil, kwargs, "prompt?", (*sentence)(&q.prompt), "secret?", &q.secret); err != nil {
			return nil, err
		}
	}
	m, err := r.answer(q, args[1:])
	if err != nil {
		return nil, err
	}
	return r.tell(m, s, everyone, q.secret), nil
}

func (r *runner) askBoth(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var offers [2]starlark.Value
	var prompt sentence
	var secret bool
	if err := starlark.UnpackArgs("ask_both", args, kwargs, "first", &offers[0], "second?", &offers[1], "prompt?", &prompt, "secret?", &secret); err != nil {
		return nil, err
	}
	if offers[1] == nil {
		offers[1] = offers[0]
	}
	var others choices
	if !r.replaying() {
		var err error
		if others, err = r.choicesOf(1, offers[1]); err != nil {
			return nil, err
		}
	}
	first, err := r.answer(question{turn: game.Both, others: others.legal, seen: only(0), secret: true, prompt: string(prompt)}, offers[0])
	if err != nil {
		return nil, err
	}
	r.tell(first, 0, only(0), secret)
	second, err := r.answer(question{turn: game.TurnOf(1), seen: only(1), secret: secret, prompt: string(prompt)}, offers[1])
	if err != nil {
		return nil, err
	}
	if !secret {
		r.note(event{kind: shown, seen: everyone &^ only(0), words: r.masked[first]})
	}
	return starlark.Tuple{r.tell(first, 0, everyone&^only(0), secret), r.tell(second, 1, everyone, secret)}, nil
}
