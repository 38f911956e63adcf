package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/foxfire-games/foxfire/game"
)

// A sight says who sees the faces in a zone, or the value of a track.
type sight string

const (
	byEveryone sight = "everyone"
	byOwner    sight = "owner"
	byNobody   sight = "nobody"
)

func (s *sight) Unpack(v starlark.Value) error {
	if *s = sight(plainText(v)); *s != byEveryone && *s != byOwner && *s != byNobody {
		return fmt.Errorf("got %.40s, want EVERYONE, OWNER or NOBODY", v)
	}
	return nil
}

func (s sight) audience(owner seat) audience {
	switch s {
	case byEveryone:
		return everyone
	case byOwner:
		return only(owner)
	}
	return 0
}

var errNoOwner = errors.New("seen_by=OWNER needs each=True, since what is shared has no owner")

// A zone is a deck, a hand, a pile, some dice or a grid: one, or one for each player.
type zone struct {
	label
	each   bool
	seenBy sight
	// screened means that a rival sees only the pieces that it knows, and not even how many there are.
	screened bool
	// unordered pieces are kept sorted, so that their order tells nothing.
	unordered, stacked bool
	// back is the shape of a hidden piece, and sides the faces of a die.
	back  game.Shape
	sides []int
	// board is nil unless it is a grid.
	*board
	// first is its first place. Those of seat 1 follow those of seat 0.
	first int
}

// A place holds pieces: it is a pile, or a cell of a grid.
type place struct {
	*zone
	seat seat
	cell int
}

// size is the number of places that one owner has.
func (z *zone) size() int {
	if z.board == nil {
		return 1
	}
	return len(z.cells.words)
}

// seatsOf lists the owners of what each player has one of, or of what is shared.
func seatsOf(each bool) []seat {
	if each {
		return []seat{0, 1}
	}
	return []seat{nobody}
}

// firstOf is the first place that a seat has, or shares.
func (z *zone) firstOf(s seat) int {
	if z.each {
		return z.first + int(s&1)*z.size()
	}
	return z.first
}

// String is the place as a script would write it.
func (p place) String() string {
	name := p.name
	if p.each {
		name += fmt.Sprintf("[%d]", p.seat)
	}
	if p.board != nil {
		name += fmt.Sprintf("[%q]", p.cells.words[p.cell])
	}
	return name
}

func (z *zone) bind(r *runner) starlark.Value {
	own := func(s seat) starlark.Value {
		if z.board != nil {
			return newGrid(r, z, s)
		}
		return &pile{runner: r, at: z.firstOf(s)}
	}
	if z.each {
		return &pair{zone: z, own: [2]starlark.Value{own(0), own(1)}}
	}
	return own(nobody)
}

// zoneOf returns the zone that a value stands for, or nil.
func zoneOf(v starlark.Value) *zone {
	switch v := v.(type) {
	case *pair:
		return v.zone
	case *grid:
		return v.zone
	case *pile:
		return v.place().zone
	}
	return nil
}

// addZone gives each of a zone's places these pieces.
func (sp *spec) addZone(z *zone, pieces []piece) (declaration, error) {
	if err := sp.checkName(z.name); err != nil {
		return nil, err
	}
	if z.seenBy == byOwner && !z.each && z.board == nil {
		return nil, errNoOwner
	}
	z.first = len(sp.places)
	for _, s := range seatsOf(z.each) {
		for i := range pieces {
			pieces[i].owner = int8(s)
		}
		for cell := range z.size() {
			sp.places = append(sp.places, place{z, s, cell})
			if sp.start.pieces = append(sp.start.pieces, pieces...); len(sp.start.pieces) > maxPieces {
				return nil, errTooManyPieces
			}
			sp.start.starts = append(sp.start.starts, uint16(len(sp.start.pieces)))
		}
	}
	sp.zones = append(sp.zones, z)
	return z, nil
}

// contents reads a list of faces, or a dict of how many there are of each.
func (sp *spec) contents(cards starlark.Iterable, shape game.Shape) (pieces []piece, _ error) {
	for card := range elements(cards) {
		copies := 1
		if counts, ok := cards.(starlark.Mapping); ok {
			count, _, _ := counts.Get(card)
			if starlark.AsInt(count, &copies) != nil || copies < 0 {
				return nil, fmt.Errorf("there cannot be %.40s of %.60s", count, card)
			}
		}
		face, err := sp.faces.include(card, shape)
		if err != nil {
			return nil, err
		} else if copies > maxPieces-len(pieces) {
			return nil, errTooManyPieces
		}
		pieces = append(pieces, slices.Repeat([]piece{{face: uint16(face)}}, copies)...)
	}
	return pieces, nil
}

// addCards adds a zone that starts with these cards.
func (sp *spec) addCards(z *zone, cards starlark.Iterable, shuffled bool) (declaration, error) {
	pieces, err := sp.contents(cards, game.Card)
	if err != nil {
		return nil, err
	}
	if shuffled {
		shuffle(pieces)
	} else if z.unordered {
		sortPieces(pieces)
	}
	if len(pieces) > 0 {
		z.back = sp.faces.looks[pieces[0].face].Shape
	}
	return sp.addZone(z, pieces)
}

func (sp *spec) declareDeck(args starlark.Tuple, kwargs []starlark.Tuple) (declaration, error) {
	z := &zone{seenBy: byNobody, stacked: true}
	var cards starlark.Iterable
	if err := starlark.UnpackArgs("Deck", args, kwargs, "name", &z.name, "cards?", &cards, "each?", &z.each, "title?", &z.title, "help?", &z.help); err != nil {
		return nil, err
	}
	return sp.addCards(z, cards, true)
}

func (sp *spec) declareHand(args starlark.Tuple, kwargs []starlark.Tuple) (declaration, error) {
	z := &zone{seenBy: byOwner, each: true, unordered: true}
	var cards starlark.Iterable
	err := starlark.UnpackArgs("Hand", args, kwargs, "name", &z.name, "cards?", &cards, "seen_by?", &z.seenBy, "screened?", &z.screened, "title?", &z.title, "help?", &z.help)
	if err != nil {
		return nil, err
	}
	return sp.addCards(z, cards, false)
}

func (sp *spec) declarePile(args starlark.Tuple, kwargs []starlark.Tuple) (declaration, error) {
	z := &zone{seenBy: byEveryone}
	var cards starlark.Iterable
	err := starlark.UnpackArgs("Pile", args, kwargs, "name", &z.name, "cards?", &cards, "each?", &z.each, "seen_by?", &z.seenBy,
		"stacked?", &z.stacked, "title?", &z.title, "help?", &z.help)
	if err != nil {
		return nil, err
	}
	return sp.addCards(z, cards, false)
}

func (sp *spec) declareDice(args starlark.Tuple, kwargs []starlark.Tuple) (declaration, error) {
	z, count := &zone{seenBy: byEveryone, unordered: true, back: game.Die}, 1
	var sides starlark.Value = starlark.MakeInt(6)
	err := starlark.UnpackArgs("Dice", args, kwargs, "name", &z.name, "count?", &count, "sides?", &sides, "each?", &z.each, "seen_by?", &z.seenBy,
		"title?", &z.title, "help?", &z.help)
	if err != nil {
		return nil, err
	}
	faces, _ := sides.(starlark.Iterable)
	if highest, err := starlark.AsInt32(sides); err == nil {
		var numbers starlark.Tuple
		for n := range min(highest, maxFaces+1) {
			numbers = append(numbers, starlark.MakeInt(n+1))
		}
		faces = numbers
	}
	die, err := sp.contents(faces, game.Die)
	if err != nil || len(die) == 0 || count < 0 || count > maxPieces {
		return nil, cmp.Or(err, fmt.Errorf("dice need a count from 0 to %d, and a number or a list of sides", maxPieces))
	}
	for _, side := range die {
		z.sides = append(z.sides, int(side.face))
	}
	return sp.addZone(z, slices.Repeat(die[:1], count))
}

// A pair is a zone that each player has one of.
type pair struct {
	component
	zone *zone
	own  [2]starlark.Value
}

func (p *pair) String() string { return p.zone.name }
func (p *pair) Type() string   { return "pair" }

func (p *pair) Get(key starlark.Value) (starlark.Value, bool, error) {
	var s seat
	if err := s.Unpack(key); err != nil {
		return nil, false, fmt.Errorf("%w; %w", err, p.needsSeat(""))
	}
	return p.own[s], true, nil
}

func (p *pair) Attr(name string) (starlark.Value, error) { return nil, p.needsSeat("." + name) }
func (p *pair) AttrNames() []string                      { return nil }

func (p *pair) needsSeat(rest string) error {
	return fmt.Errorf("each player has their own %s, so say whose, as in %[1]s[seat]%s", p.zone.name, rest)
}
