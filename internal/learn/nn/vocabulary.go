package nn

import (
	"math/bits"
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// MaxFeatures is the most that one vocabulary learns. Later ones are ignored.
const MaxFeatures = 1 << 15

// A vocabulary gives each feature that a net has learnt its row in a layer. It is
// looked up a few hundred times for each decision, where a Go map costs as much as
// the rest of the net together.
type vocabulary struct {
	// features holds their keys, in the order of their rows, from row 1.
	features []uint64
	// slots is a hash table with linear probing. A slot holds a row in its low 16
	// bits and the rest of a hash above them, so that the table fits a cache. It is 0
	// if empty.
	slots []uint64
	shift uint8
}

const rowBits = 16

func newVocabulary(features []uint64) *vocabulary {
	size := bits.Len(uint(4 * (len(features) + 1)))
	v := &vocabulary{features: features, slots: make([]uint64, 1<<size), shift: uint8(64 - size)}
	for i, feature := range features {
		place, tag := v.find(feature)
		v.slots[place] = tag | uint64(i+1)
	}
	return v
}

// find returns the place of a feature's slot, or of the empty one where it belongs.
func (v *vocabulary) find(feature uint64) (place, tag uint64) {
	const golden = 0x9e3779b97f4a7c15
	hash := feature * golden
	hash = (hash ^ hash>>32) * golden
	place, tag = hash>>(v.shift&63), hash<<rowBits
	for (v.slots[place]^tag)>>rowBits != 0 && v.slots[place] != 0 {
		place = (place + 1) & uint64(len(v.slots)-1)
	}
	return place, tag
}

// lookUp adds each feature that has a row to a new vector, and the others to unknown.
func (v *vocabulary) lookUp(features []game.Feature, b *sparse, unknown *[]uint64) {
	count := len(b.rows)
	rows, weights := slices.Grow(b.rows, len(features))[:count+len(features)], slices.Grow(b.weights, len(features))[:count+len(features)]
	for _, feature := range features {
		if place, _ := v.find(feature.Key); v.slots[place] != 0 {
			rows[count], weights[count] = int32(uint16(v.slots[place])), feature.Weight
			count++
		} else if len(v.features) < MaxFeatures {
			*unknown = append(*unknown, feature.Key)
		}
	}
	b.rows, b.weights, b.starts = rows[:count], weights[:count], append(b.starts, int32(count))
}
