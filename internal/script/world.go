package script

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"
)

const maxPieces = 1024

var errTooManyPieces = fmt.Errorf("a table holds at most %d cards and pieces", maxPieces)

// A piece is one card, token or die.
type piece struct {
	face  uint16
	owner int8
	// known holds the viewers who have seen it and can still tell which it is.
	known audience
	// up means face up, wherever it lies.
	up bool
	// loose means shuffled: it has no position until chance gives it one.
	loose bool
}

// A world is everything on the table. Nodes share one until it changes.
type world struct {
	// pieces are in the order of their places, each from the bottom. starts has the first of
	// each place, and then the count of them all.
	pieces []piece
	starts []uint16
	tracks []starlark.Value
}

// at returns the pieces in a place.
func (w *world) at(place int) []piece { return w.pieces[w.starts[place]:w.starts[place+1]] }

// A draft is a world that may change. It copies a part before its first change.
type draft struct {
	world
	ownPieces, ownTracks bool
}

// keep returns the world as it stands, for good.
func (d *draft) keep() world {
	d.ownPieces, d.ownTracks = false, false
	return d.world
}

// edit is [world.at], for changing those pieces.
func (d *draft) edit(place int) []piece {
	if !d.ownPieces {
		const room = 2
		d.pieces, d.starts, d.ownPieces = append(make([]piece, 0, len(d.pieces)+room), d.pieces...), slices.Clone(d.starts), true
	}
	return d.at(place)
}

func (d *draft) insert(place, i int, p piece) {
	d.edit(place)
	d.pieces = slices.Insert(d.pieces, int(d.starts[place])+i, p)
	for later := place + 1; later < len(d.starts); later++ {
		d.starts[later]++
	}
}

func (d *draft) remove(place, i int) piece {
	p, at := d.edit(place)[i], int(d.starts[place])+i
	d.pieces = slices.Delete(d.pieces, at, at+1)
	for later := place + 1; later < len(d.starts); later++ {
		d.starts[later]--
	}
	return p
}

func (d *draft) set(track int, value starlark.Value) {
	if !d.ownTracks {
		d.tracks, d.ownTracks = slices.Clone(d.tracks), true
	}
	d.tracks[track] = value
}

func sortPieces(pieces []piece) {
	slices.SortStableFunc(pieces, func(a, b piece) int { return int(a.face) - int(b.face) })
}

func shuffle(pieces []piece) {
	for i, p := range pieces {
		pieces[i] = piece{face: p.face, owner: p.owner, loose: true}
	}
	sortPieces(pieces)
}

// open holds the viewers who see a piece just by its lying in this place.
func (pl place) open(p piece) audience {
	switch {
	case p.up:
		return everyone
	case pl.each:
		return pl.seenBy.audience(pl.seat)
	}
	return pl.seenBy.audience(seat(p.owner))
}

// shows holds all who see a piece here.
func (pl place) shows(p piece) audience { return pl.open(p) | p.known }
