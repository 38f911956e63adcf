package script

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// A pile is a place as a script has it: a deck, one player's hand, some dice, a cell. It reads
// like a list of faces, from the bottom.
type pile struct {
	component
	runner *runner
	at     int
}

func (p *pile) place() place    { return p.runner.places[p.at] }
func (p *pile) pieces() []piece { return p.runner.world.at(p.at) }

func (p *pile) valueOf(one piece) starlark.Value { return p.runner.faces.values[one.face] }

func (p *pile) values() starlark.Tuple {
	values := make(starlark.Tuple, p.Len())
	for i, one := range p.pieces() {
		values[i] = p.valueOf(one)
	}
	return values
}

func (p *pile) String() string        { return starlark.NewList(p.values()).String() }
func (p *pile) Type() string          { return "pile" }
func (p *pile) Truth() starlark.Bool  { return p.Len() > 0 }
func (p *pile) Hash() (uint32, error) { return uint32(p.at), nil }
func (p *pile) Len() int              { return len(p.pieces()) }

// Iterate goes over the faces that are there now, so a loop may move them.
func (p *pile) Iterate() starlark.Iterator { return p.values().Iterate() }

func (p *pile) Get(key starlark.Value) (starlark.Value, bool, error) {
	i, err := starlark.AsInt32(key)
	if err != nil {
		return nil, false, fmt.Errorf("%v takes a position, such as 0, not %.40s", p.place(), key)
	}
	pieces := p.pieces()
	if i < 0 {
		i += len(pieces)
	}
	if i < 0 || i >= len(pieces) {
		return nil, false, fmt.Errorf("%v holds %d, so it has nothing at position %s", p.place(), len(pieces), key)
	}
	if pieces[i].loose && len(pieces) > 1 {
		return nil, false, fmt.Errorf("%v is shuffled, so deal from it, or peek", p.place())
	}
	return p.valueOf(pieces[i]), true, nil
}

// Has is the operator "in".
func (p *pile) Has(v starlark.Value) (bool, error) {
	face, err := p.runner.faces.known(v)
	return err == nil && p.find(face) >= 0, err
}

// Binary lets a pile be added to a list, or to another, which gives a list.
func (p *pile) Binary(op syntax.Token, other starlark.Value, side starlark.Side) (starlark.Value, error) {
	if rest, ok := other.(starlark.Iterable); ok && op == syntax.PLUS && side == starlark.Left {
		return starlark.NewList(slices.AppendSeq(p.values(), elements(rest))), nil
	} else if ok && op == syntax.PLUS {
		return starlark.NewList(append(slices.Collect(elements(rest)), p.values()...)), nil
	}
	return nil, nil //nolint:nilnil // That is how Starlark is told of no such operator.
}

// find returns the position of the highest piece with a face, or -1.
func (p *pile) find(face int) int {
	for i, one := range slices.Backward(p.pieces()) {
		if int(one.face) == face {
			return i
		}
	}
	return -1
}

var pileMethods = methodsOf(map[string]method[*pile]{
	"count": (*pile).count, "add": playing((*pile).add), "remove": playing((*pile).remove), "clear": playing((*pile).clear),
	"move": playing((*pile).move), "move_all": playing((*pile).moveAll), "deal": playing((*pile).deal),
	"shuffle": playing((*pile).shuffle), "peek": playing((*pile).peek), "roll": playing((*pile).roll),
})

// playing refuses a method at the top of a script.
func playing(m method[*pile]) method[*pile] {
	return func(p *pile, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		if !p.runner.playing {
			return nil, p.runner.notPlaying()
		}
		return m(p, args, kwargs)
	}
}

func (p *pile) AttrNames() []string {
	return append(slices.Sorted(maps.Keys(pileMethods)), "bottom", "owner", "top")
}

func (p *pile) Attr(name string) (starlark.Value, error) {
	if m := pileMethods[name]; m != nil {
		return m.BindReceiver(p), nil
	}
	position := 0
	switch pieces := p.pieces(); {
	case name != "top" && name != "bottom" && name != "owner":
		return nil, starlark.NoSuchAttrError(fmt.Sprintf("%v has no .%s", p.place(), name))
	case len(pieces) == 0, name == "owner" && seat(pieces[0].owner) == nobody:
		return starlark.None, nil
	case name == "owner":
		return starlark.MakeInt(int(pieces[0].owner)), nil
	case name == "top":
		position = -1
	}
	value, _, err := p.Get(starlark.MakeInt(position))
	return value, err
}

// Unpack reads the argument "to".
func (l *landing) Unpack(v starlark.Value) error {
	switch v := v.(type) {
	case *pile:
		l.place = v.at
		return nil
	case *pair:
		return v.needsSeat("")
	case *grid:
		return fmt.Errorf(`say which cell, as in %s["a1"]`, v.zone.name)
	}
	return fmt.Errorf("got %.40s, want a deck, a hand, a pile or a grid's cell", v)
}

// unpackLanding reads these arguments, and then those that say how a piece lands.
func unpackLanding(name string, args starlark.Tuple, kwargs []starlark.Tuple, to *landing, first ...any) error {
	to.owner = nobody
	return starlark.UnpackArgs(name, args, kwargs, append(first, "face_up?", &to.up, "owner??", &to.owner, "bottom?", &to.bottom)...)
}

func (p *pile) count(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var card starlark.Value
	if err := starlark.UnpackPositionalArgs("count", args, kwargs, 1, &card); err != nil {
		return nil, err
	}
	face, err := p.runner.faces.known(card)
	count := 0
	for _, one := range p.pieces() {
		if int(one.face) == face {
			count++
		}
	}
	return starlark.MakeInt(count), err
}

func (p *pile) add(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var card starlark.Value
	r, to := p.runner, landing{place: p.at}
	if err := unpackLanding("add", args, kwargs, &to, "card", &card); err != nil {
		return nil, err
	}
	face, err := r.faces.known(card)
	if err != nil {
		return nil, err
	} else if len(r.world.pieces) == maxPieces {
		return nil, errTooManyPieces
	}
	added, seen := r.arrive(piece{face: uint16(face), owner: int8(nobody)}, offTable, to)
	r.show(added, seen)
	r.put(added, to)
	return starlark.None, nil
}

func (p *pile) remove(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var card starlark.Value
	if err := starlark.UnpackArgs("remove", args, kwargs, "card", &card); err != nil {
		return nil, err
	}
	return starlark.None, p.send(card, landing{place: offTable})
}

func (p *pile) move(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var card starlark.Value
	var to landing
	if err := unpackLanding("move", args, kwargs, &to, "card", &card, "to", &to); err != nil {
		return nil, err
	}
	return starlark.None, p.send(card, to)
}

func (p *pile) send(card starlark.Value, to landing) error {
	r := p.runner
	if chosen, ok := card.(*move); ok && len(chosen.slots) > 0 {
		return fmt.Errorf("%q is a whole move; its parts have names, as in move.%s", chosen, chosen.slots[0].name)
	}
	face, err := r.faces.known(card)
	if err != nil {
		return err
	}
	i := p.find(face)
	if i < 0 {
		return fmt.Errorf("%v has no %s; it holds %.200s", p.place(), card, p)
	}
	r.show(p.pieces()[i], r.witnesses(p.pieces()[i], p.at, to))
	r.pick(p.at, i, to)
	return nil
}

func (p *pile) clear(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	if err := starlark.UnpackArgs("clear", args, kwargs); err != nil {
		return nil, err
	}
	for p.Len() > 0 {
		p.runner.world.remove(p.at, 0)
	}
	return starlark.None, nil
}

func (p *pile) moveAll(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var to landing
	if err := unpackLanding("move_all", args, kwargs, &to, "to", &to); err != nil || to.place == p.at {
		return starlark.None, err
	}
	r, here, there := p.runner, p.place(), p.runner.places[to.place]
	// Side by side, the order of a hand or of a shuffled pile would seem to mean something.
	mixed := !there.unordered && p.Len() > 1 && (here.unordered || slices.ContainsFunc(p.pieces(), isLoose))
	for p.Len() > 0 {
		one := p.pieces()[0]
		_, after := r.arrive(one, p.at, to)
		if mixed && after == 0 {
			r.world.remove(p.at, 0)
			r.loosen(one, to.place)
			continue
		}
		r.show(one, after&^here.open(one))
		if mixed {
			r.world.edit(p.at)[0].known = 0
		}
		r.carry(p.at, 0, to)
	}
	return starlark.None, nil
}

func isLoose(p piece) bool { return p.loose }

func (p *pile) deal(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var to landing
	count := 1
	if err := unpackLanding("deal", args, kwargs, &to, "to", &to, "count?", &count); err != nil {
		return nil, err
	}
	var last starlark.Value = starlark.None
	for range min(count, maxPieces) {
		dealt, err := p.runner.deal(p.at, to)
		if err != nil {
			return nil, err
		}
		last = p.valueOf(dealt)
	}
	return last, nil
}

func (p *pile) shuffle(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	if err := starlark.UnpackArgs("shuffle", args, kwargs); err != nil {
		return nil, err
	}
	pieces := p.runner.world.edit(p.at)
	shuffle(pieces)
	for i := range pieces {
		// A hand is dealt from at random anyway, so shuffling one only makes it unknown.
		pieces[i].loose = !p.place().unordered
	}
	return starlark.None, nil
}

func (p *pile) peek(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var seen audience
	r, count := p.runner, 1
	if err := starlark.UnpackArgs("peek", args, kwargs, "seat", &seen, "count?", &count); err != nil {
		return nil, err
	}
	if p.place().unordered {
		return nil, fmt.Errorf("%v has no top; show it with reveal", p.place())
	}
	var faces []starlark.Value
	var looked []piece
	for i := p.Len() - 1; i >= max(0, p.Len()-count); i-- {
		if !p.pieces()[i].loose {
			r.show(p.pieces()[i], seen)
			r.world.edit(p.at)[i].known |= seen
		} else if err := r.settle(p.at, i, seen); err != nil {
			return nil, err
		}
		faces, looked = append(faces, p.valueOf(p.pieces()[i])), append(looked, p.pieces()[i])
	}
	r.note(event{kind: peeking, seen: seen, from: int16(p.at), pieces: looked})
	return starlark.NewList(faces), nil
}

func (p *pile) roll(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	r, here := p.runner, p.place()
	if err := starlark.UnpackArgs("roll", args, kwargs); err != nil {
		return nil, err
	} else if here.sides == nil {
		return nil, errors.New("only Dice can be rolled")
	}
	// The dice stay as they were until all have landed, so their order tells nothing.
	seen, rolled := here.seenBy.audience(here.seat), make([]piece, p.Len())
	for i := range rolled {
		face, err := r.chooseAmong(r.firstRoll, slices.Values(here.sides), seen)
		if err != nil {
			return nil, err
		}
		rolled[i] = piece{face: uint16(face), owner: int8(here.seat)}
	}
	sortPieces(rolled)
	copy(r.world.edit(p.at), rolled)
	r.note(event{kind: rolling, seen: seen, from: int16(p.at), pieces: rolled})
	if total, err := sumOf(p.values()); err == nil {
		return total, nil
	}
	return p.valueOf(rolled[len(rolled)-1]), nil
}
