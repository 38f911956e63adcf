package model

import (
	"math"
	"math/bits"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/foxfire-games/foxfire/game"
)

// This file describes any game to a network, by its views: each feature is a hash
// of a field's path and its value, or of a history entry and its place.

// viewFeatures names the features here. Saved models depend on every hash in this
// file, so a change needs a new name, and must leave this one working.
const viewFeatures = "views-1"

// The roots of the hashes.
const (
	moverView uint64 = iota + 1
	rivalView
	moveName
	moveWord
	moveWordInPlace
)

// The branches below a view's root.
const (
	seatFact uint64 = iota + 1
	lengthFact
	entryAnywhere
	entryFromStart
	entryFromEnd
	wordFromEnd
	fieldFact
	anyElement
	magnitude
)

// These limits keep the cost of a view from growing with the length of a game.
const (
	// shortHistory is how long a history may be for every entry to count. Past it,
	// the view's fields have to say where the game stands.
	shortHistory = 32
	// recentEntries always count, and latestEntries word by word too.
	recentEntries, latestEntries = 8, 3
	maxLegalFeatures             = 32
	maxFieldFeatures             = 512
	maxDepth                     = 8
)

func hashText(hash uint64, text string) uint64 {
	for i := range len(text) {
		hash = (hash ^ uint64(text[i])) * 0x100000001b3
	}
	return game.Hash(hash, uint64(len(text)))
}

func fact(key uint64) game.Feature { return game.Feature{Key: key, Weight: 1} }

func feature(root, branch, value uint64) game.Feature {
	return fact(game.Hash(game.Hash(root, branch), value))
}

// nameFeatures describes a move by its whole name, first, and then by its words,
// so that "plant inkcap b2" shares what is learnt with every other use of b2.
func nameFeatures(name string) []game.Feature {
	features := []game.Feature{fact(hashText(moveName, name))}
	if words := strings.Fields(name); len(words) > 1 {
		verb := hashText(0, words[0])
		for i, word := range words {
			features = append(features, feature(moveWordInPlace, verb+uint64(i), hashText(0, word)), fact(hashText(moveWord, word)))
		}
	}
	return features
}

func appendView(out []game.Feature, v game.View, root uint64) []game.Feature {
	seat, history := uint64(v.Seat()), v.History()
	out = append(out, feature(root, seatFact, seat))
	from := len(history) - recentEntries
	short := len(history) <= shortHistory
	if short {
		from, out = 0, append(out, feature(root, lengthFact, uint64(len(history))))
	}
	for i := from; i < len(history); i++ {
		entry, back := hashText(0, history[i]), uint64(len(history)-i)
		if short {
			out = append(out, feature(root, entryAnywhere, entry), feature(root, entryFromStart, entry+uint64(2*i)+seat))
		}
		if back <= recentEntries {
			out = append(out, feature(root, entryFromEnd, entry+back))
		}
		if back <= latestEntries {
			place := back << 8
			for word := range strings.SplitSeq(history[i], " ") {
				place++
				out = append(out, feature(root, wordFromEnd, hashText(place, word)))
			}
		}
	}
	w := fieldWalk{out: out, seat: int(seat), limit: len(out) + maxFieldFeatures}
	w.walk(reflect.ValueOf(v), game.Hash(root, fieldFact), 0)
	return w.out
}

// A fieldWalk visits what a view's JSON would hold.
type fieldWalk struct {
	out   []game.Feature
	seat  int
	limit int
}

func (w *fieldWalk) add(path, value uint64) {
	w.out = append(w.out, fact(game.Hash(path, value)))
}

func (w *fieldWalk) walk(v reflect.Value, path uint64, depth int) {
	if depth > maxDepth || len(w.out) >= w.limit {
		return
	}
	switch kind := v.Kind(); {
	case kind == reflect.Pointer || kind == reflect.Interface:
		w.walk(v.Elem(), path, depth+1)
	case kind == reflect.Struct:
		for _, f := range fieldsOf(v.Type()) {
			w.walk(v.Field(f.index), game.Hash(path, f.name), depth+1)
		}
	case kind == reflect.Slice || kind == reflect.Array:
		w.list(v, path, depth+1)
	case kind == reflect.Map:
		w.entries(v, path, depth+1)
	case kind == reflect.String:
		w.add(path, hashText(0, v.String()))
	case kind == reflect.Bool && v.Bool():
		w.add(path, 1)
	case v.CanInt():
		w.number(path, v.Int())
	case v.CanUint():
		w.number(path, int64(v.Uint()))
	case v.CanFloat() && math.Abs(v.Float()) < 1e15:
		w.number(path, int64(v.Float()*8))
	}
}

// number adds a value and, if it is large, its rough size, which others share.
func (w *fieldWalk) number(path uint64, n int64) {
	w.add(path, uint64(n))
	if size := uint64(max(n, -n)); size >= 16 {
		drop := bits.Len64(size) - 3
		w.add(game.Hash(path, magnitude), uint64(n>>drop<<drop))
	}
}

// list takes a pair for one entry a seat, and puts the viewer's first. The elements
// of other lists count twice: in their place, as on a board, and in any, as in a hand.
func (w *fieldWalk) list(v reflect.Value, path uint64, depth int) {
	if v.Len() == 2 && v.Kind() == reflect.Array {
		w.walk(v.Index(w.seat&1), game.Hash(path, 0), depth)
		w.walk(v.Index(^w.seat&1), game.Hash(path, 1), depth)
		return
	}
	w.number(game.Hash(path, lengthFact<<32), int64(v.Len()))
	// From the end, since that is where a long list is newest.
	for i := v.Len() - 1; i >= 0 && len(w.out) < w.limit; i-- {
		w.walk(v.Index(i), game.Hash(path, uint64(i)), depth)
		w.walk(v.Index(i), game.Hash(path, anyElement<<32), depth)
	}
}

// entries visits a map in the order of its keys' hashes, so that sums repeat.
func (w *fieldWalk) entries(v reflect.Value, path uint64, depth int) {
	values := map[uint64]reflect.Value{}
	var keys []uint64
	for key, value := range v.Seq2() {
		name := fieldWalk{limit: 1}
		if name.walk(key, path, 0); len(name.out) > 0 {
			keys, values[name.out[0].Key] = append(keys, name.out[0].Key), value
		}
	}
	slices.Sort(keys)
	for _, key := range keys {
		w.walk(values[key], key, depth)
	}
}

type field struct {
	index int
	name  uint64
}

// fields holds a []field for each struct type that has been met.
var fields sync.Map

func fieldsOf(t reflect.Type) []field {
	if known, ok := fields.Load(t); ok {
		return known.([]field)
	}
	var found []field
	for f := range t.Fields() {
		if (f.IsExported() || f.Anonymous) && f.Tag.Get("json") != "-" {
			found = append(found, field{f.Index[0], hashText(0, f.Name)})
		}
	}
	fields.Store(t, found)
	return found
}
