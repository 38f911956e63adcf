package script

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/foxfire-games/foxfire/game"
)

// An action is a kind of move: a verb, and a word for each slot.
type action struct {
	verb             string
	label, help, say sentence
	slots            []slot
	// first is its first move. The last slot changes fastest in those that follow.
	first game.Move
}

// A slot is one choice within a move.
type slot struct {
	name   string
	secret bool
	// zone is where the choice is made, or nil.
	zone   *zone
	values *vocabulary
}

func (sp *spec) declareAction(args starlark.Tuple, kwargs []starlark.Tuple) (declaration, error) {
	a := &action{}
	var verb starlark.Value
	var secret starlark.Value = starlark.False
	var own []starlark.Tuple
	for _, pair := range kwargs {
		name := plainText(pair[0])
		if slices.Contains([]string{"verb", "secret", "say", "label", "help"}, name) {
			own = append(own, pair)
			continue
		}
		s, err := sp.newSlot(name, pair[1])
		if err != nil {
			return nil, fmt.Errorf("Action: for %s: %w", name, err) //nolint:staticcheck // It is a name.
		}
		a.slots = append(a.slots, s)
	}
	if len(args) > 1 {
		return nil, errors.New(`give each choice in an Action a name, as in Action("play", card=hand)`)
	}
	err := starlark.UnpackArgs("Action", args, own, "verb", &verb, "secret?", &secret, "say?", &a.say, "label?", &a.label, "help?", &a.help)
	if err != nil {
		return nil, err
	}
	if a.verb, err = wordOf(verb); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(sp.actions, func(other *action) bool { return other.verb == a.verb }) {
		return nil, fmt.Errorf("two actions have the verb %q", a.verb)
	}
	sp.actions = append(sp.actions, a)
	return constant{&move{action: a, number: anyMove}}, errors.Join(a.hide(secret), a.checkSentence())
}

func (sp *spec) newSlot(name string, values starlark.Value) (slot, error) {
	s := slot{name: name, zone: zoneOf(values), values: &vocabulary{}}
	listed, ok := values.(starlark.Iterable)
	switch {
	case name == "player" || name == "action" || name == "where":
		return s, errors.New("that name is taken")
	case s.zone == nil && !ok:
		return s, fmt.Errorf("got %.40s, want a list of the choices, or a hand, pile or grid", values)
	case s.zone == nil:
	case s.zone.board != nil:
		s.values = &s.zone.cells
		return s, nil
	case s.zone.sides == nil:
		s.values = &sp.faces.vocabulary
		return s, nil
	default:
		var sides starlark.Tuple
		for _, face := range s.zone.sides {
			sides = append(sides, sp.faces.values[face])
		}
		listed = sides
	}
	for value := range elements(listed) {
		if _, err := s.values.add(value); err != nil {
			return s, err
		} else if len(s.values.words) > maxMoves {
			return s, errTooManyMoves
		}
	}
	return s, nil
}

// hide reads the argument "secret": True for every slot, or the names of some.
func (a *action) hide(secret starlark.Value) error {
	if all, ok := secret.(starlark.Bool); ok {
		if bool(all) && len(a.slots) == 0 {
			return fmt.Errorf("%q has no choice in it to hide; to hide which action is taken, give ask secret=True", a.verb)
		}
		for i := range a.slots {
			a.slots[i].secret = bool(all)
		}
		return nil
	}
	names, ok := secret.(starlark.Iterable)
	if !ok {
		names = starlark.Tuple{secret}
	}
	for name := range elements(names) {
		i := a.slotNamed(plainText(name))
		if i < 0 {
			return fmt.Errorf("%q has no choice named %.40s to keep secret", a.verb, name)
		}
		a.slots[i].secret = true
	}
	return nil
}

// blank matches a place in an action's sentence, such as {card}.
var blank = regexp.MustCompile(`\{[^{}]*\}`)

func (a *action) checkSentence() error {
	for _, found := range blank.FindAllString(string(a.say), -1) {
		if found != "{player}" && found != "{rival}" && a.slotNamed(strings.Trim(found, "{}")) < 0 {
			return fmt.Errorf("say has %s, which is not {player}, {rival} or a choice in %q", found, a.verb)
		}
	}
	return nil
}

func (a *action) slotNamed(name string) int {
	return slices.IndexFunc(a.slots, func(s slot) bool { return s.name == name })
}

// choice returns which of a slot's values a move has.
func (a *action) choice(m game.Move, slot int) int {
	n := int(m - a.first)
	for _, later := range a.slots[slot+1:] {
		n /= len(later.values.words)
	}
	return n % len(a.slots[slot].values.words)
}

// A move is what ask returns. An action is the move that equals any of its own, so that a
// script can write "if move == Fold".
type move struct {
	component
	*action
	number game.Move
}

const anyMove game.Move = -1

func (m *move) Type() string          { return "move" }
func (m *move) Name() string          { return m.verb }
func (m *move) Hash() (uint32, error) { return starlark.String(m.verb).Hash() }

func (m *move) String() string {
	words := []string{m.verb}
	for i, s := range m.slots {
		if m.number != anyMove {
			words = append(words, s.values.words[m.choice(m.number, i)])
		}
	}
	return strings.Join(words, " ")
}

func (m *move) CompareSameType(op syntax.Token, value starlark.Value, _ int) (bool, error) {
	if op != syntax.EQL && op != syntax.NEQ {
		return false, errors.New("moves have no order; compare their parts")
	}
	other := value.(*move)
	same := m.action == other.action && (m.number == other.number || m.number == anyMove || other.number == anyMove)
	return same == (op == syntax.EQL), nil
}

func (m *move) AttrNames() []string {
	names := []string{"action"}
	for _, s := range m.slots {
		names = append(names, s.name)
	}
	return names
}

func (m *move) Attr(name string) (starlark.Value, error) {
	if i := m.slotNamed(name); i >= 0 && m.number != anyMove {
		return m.slots[i].values.values[m.choice(m.number, i)], nil
	} else if name == "action" {
		return starlark.String(m.verb), nil
	}
	return nil, starlark.NoSuchAttrError(fmt.Sprintf("the move %q has no .%s", m, name))
}

// CallInternal narrows an action to some of its moves, as in Play(hand[seat]).
func (m *move) CallInternal(_ *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	if len(args) > len(m.slots) {
		return nil, fmt.Errorf("%q has %d choices in it, not %d", m.verb, len(m.slots), len(args))
	}
	o := &offer{action: m.action, choices: append(args, make(starlark.Tuple, len(m.slots)-len(args))...)}
	for _, pair := range kwargs {
		i := m.slotNamed(plainText(pair[0]))
		test, callable := pair[1].(starlark.Callable)
		switch {
		case i >= 0:
			o.choices[i] = pair[1]
		case plainText(pair[0]) != "where":
			return nil, fmt.Errorf("%q has no choice named %s", m.verb, pair[0])
		case !callable:
			return nil, errors.New("where takes a test of one move, as in where = lambda move: move.coins < 5")
		default:
			o.where = test
		}
	}
	return o, nil
}

// An offer is every move of an action that takes one of these choices for each slot. A
// choice is one value, several, or nil for all that there are.
type offer struct {
	component
	*action
	choices starlark.Tuple
	// where, if set, tests each move.
	where starlark.Callable
}

func (o *offer) String() string { return o.verb + " …" }
func (o *offer) Type() string   { return "offer" }

func (o *offer) Freeze() {
	if o.where != nil {
		o.where.Freeze()
	}
	for _, choice := range o.choices {
		if choice != nil {
			choice.Freeze()
		}
	}
}
