package script

import (
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// This file moves pieces, and keeps track of who knows which is which. A viewer is never
// shown more than it could have followed with its own eyes.

// A landing says where a piece goes, and how.
type landing struct {
	// place is offTable for a piece that leaves the game.
	place int
	// owner is nobody unless the script gave one.
	owner      seat
	up, bottom bool
}

const offTable = -1

// arrive returns a piece as it will lie, and all who see it there.
func (r *runner) arrive(p piece, from int, to landing) (piece, audience) {
	p.loose = false
	if to.place == offTable {
		return p, 0
	}
	there := r.places[to.place]
	p.up = to.up || p.up && from != offTable && r.places[from].zone == there.zone
	if to.owner != nobody {
		p.owner = int8(to.owner)
	} else if there.each || there.board == nil {
		p.owner = int8(there.seat)
	}
	return p, there.open(p)
}

func (r *runner) put(p piece, to landing) {
	if to.place == offTable {
		return
	}
	there, pieces := r.places[to.place], r.world.at(to.place)
	i := len(pieces)
	if there.unordered {
		i, _ = slices.BinarySearchFunc(pieces, p, func(a, b piece) int { return int(a.face) - int(b.face) })
	} else if to.bottom {
		i = 0
	}
	if there.screened {
		p.known = 0
	}
	r.world.insert(to.place, i, p)
}

// witnesses returns all who see a piece's face as it goes from one place to another.
func (r *runner) witnesses(p piece, from int, to landing) audience {
	_, after := r.arrive(p, from, to)
	return after | r.places[from].open(p)
}

// carry moves a piece that everybody can follow, such as the top card of a deck.
func (r *runner) carry(from, i int, to landing) {
	p := r.world.remove(from, i)
	p.known = r.places[from].shows(p)
	p, _ = r.arrive(p, from, to)
	r.put(p, to)
}

// pick moves a piece that was chosen from among others. Whoever does not see its face can no
// longer be sure of any of them.
func (r *runner) pick(from, i int, to landing) {
	pieces := r.world.edit(from)
	picked, seen := pieces[i], r.witnesses(pieces[i], from, to)
	if picked.up || !slices.ContainsFunc(pieces[:i], isDown) && !slices.ContainsFunc(pieces[i+1:], isDown) {
		r.carry(from, i, to)
		return
	}
	// In a hand, a witness who knew of a card like this one takes it for the one that left.
	// In a pile it would also learn where that card had been.
	sure, accounted := seen, picked.known
	if !r.places[from].unordered {
		sure = 0
	}
	for k := range pieces {
		other := &pieces[k]
		if other.known &= sure; k != i && other.face == picked.face {
			other.known, accounted = other.known&accounted, accounted|other.known
		}
	}
	pieces[i].known = seen
	r.carry(from, i, to)
}

func isDown(p piece) bool { return !p.up }

// show puts a face in the histories of those who have just seen it.
func (r *runner) show(p piece, seen audience) {
	if seen != 0 {
		r.note(event{kind: shown, seen: seen, words: r.faces.words[p.face]})
	}
}

// chooseAmong has chance pick a face, with each of these as likely as any other.
func (r *runner) chooseAmong(first game.Move, faces func(yield func(int) bool), seen audience) (face int, _ error) {
	move, known := r.recorded()
	if !known {
		for face := range faces {
			r.offers = append(r.offers, first+game.Move(face))
		}
		var err error
		if move, err = r.pose(question{turn: game.TurnOf(game.Chance), choices: r.takeOffers(), seen: seen}); err != nil {
			return 0, err
		}
	}
	return int(move - first), nil
}

// drawFrom has chance pick one of a place's pieces that are loose or, in a hand, of them all.
func (r *runner) drawFrom(place int, seen audience) (i int, _ error) {
	pieces, all := r.world.at(place), r.places[place].unordered
	face, err := r.chooseAmong(r.firstDeal, func(yield func(int) bool) {
		for _, p := range pieces {
			if (all || p.loose) && !yield(int(p.face)) {
				return
			}
		}
	}, seen)
	return slices.IndexFunc(pieces, func(p piece) bool { return (all || p.loose) && int(p.face) == face }), err
}

// settle gives a face to a position in a shuffled pile, which must be the highest that has none.
func (r *runner) settle(place, i int, seen audience) error {
	drawn, err := r.drawFrom(place, seen)
	if err == nil {
		p := r.world.remove(place, drawn)
		p.loose, p.known = false, seen
		r.world.insert(place, i, p)
	}
	return err
}

// deal moves the top card of a pile, or any card of a hand.
func (r *runner) deal(from int, to landing) (dealt piece, _ error) {
	pieces := r.world.at(from)
	if len(pieces) == 0 {
		return piece{}, fmt.Errorf("%v is empty, so there is nothing to deal", r.places[from])
	}
	top := len(pieces) - 1
	seen := r.witnesses(piece{owner: pieces[top].owner, up: pieces[top].up && !r.places[from].unordered}, from, to)
	switch {
	case r.places[from].unordered:
		i, err := r.drawFrom(from, seen)
		if err != nil {
			return piece{}, err
		}
		dealt = r.world.at(from)[i]
		r.pick(from, i, to)
	case pieces[top].loose:
		if err := r.settle(from, top, seen); err != nil {
			return piece{}, err
		}
		dealt = r.world.at(from)[top]
		r.carry(from, top, to)
	default:
		dealt = pieces[top]
		r.show(dealt, seen)
		r.carry(from, top, to)
	}
	r.note(event{kind: dealing, seen: seen, from: int16(from), to: int16(to.place), number: int(dealt.face)})
	return dealt, nil
}

// loosen puts a piece among a pile's shuffled ones, or on its top if it has none.
func (r *runner) loosen(p piece, place int) {
	pieces := r.world.at(place)
	i := slices.IndexFunc(pieces, isLoose)
	if i < 0 {
		i = len(pieces)
	}
	for i < len(pieces) && pieces[i].loose && pieces[i].face < p.face {
		i++
	}
	p, _ = r.arrive(p, offTable, landing{place: place, owner: nobody})
	r.world.insert(place, i, piece{face: p.face, owner: p.owner, loose: true})
}
