package script

import (
	"go.starlark.net/starlark"

	"github.com/foxfire-games/foxfire/game"
)

// Position hashes the table, and every variable and line of the calls that are under way. Two
// games that agree on those go on alike, whatever order their cards were drawn in. It misses
// only a value that is halfway through an expression, or that only a loop holds.
func (s *state) Position() uint64 {
	if s.before == nil || s.turn == game.Over {
		return s.path()
	}
	// Only a runner that waits here has the variables.
	for !s.runner.waiting.CompareAndSwap(s.node, busy) {
		move := s.move
		s.node = s.before
		s.advance(move)
	}
	defer s.runner.waiting.Store(s.node)

	hash := uint64(0)
	for _, start := range s.world.starts {
		hash = hash*31 + uint64(start)
	}
	for _, p := range s.world.pieces {
		hash = game.Hash(hash, p.bits())
	}
	for _, value := range s.world.tracks {
		hash = hashText(hash, value.String())
	}
	for thread, depth := s.runner.thread, 0; depth < thread.CallStackDepth(); depth++ {
		frame := thread.DebugFrame(depth)
		hash = game.Hash(hash, uint64(frame.Position().Line)<<32|uint64(frame.Position().Col))
		for i := range frame.NumLocals() {
			switch _, value := frame.Local(i); value := value.(type) {
			case nil:
				hash = game.Hash(hash, 0)
			case *pile:
				hash = game.Hash(hash, uint64(value.at))
			case *starlark.Function:
				return s.path()
			default:
				// A variable that a nested function shares cannot be read.
				if value.Type() == "cell" {
					return s.path()
				}
				hash = hashText(hash, value.String())
			}
		}
	}
	return hash
}

// path hashes the moves, which no other game shares.
func (n *node) path() (hash uint64) {
	for ; n.before != nil; n = n.before {
		hash = game.Hash(hash, uint64(n.move))
	}
	return hash
}

func (p piece) bits() uint64 {
	bits := uint64(p.face) | uint64(p.owner)<<16 | uint64(p.known)<<24
	if p.up {
		bits |= 1 << 32
	}
	if p.loose {
		bits |= 1 << 33
	}
	return bits
}

func hashText(hash uint64, text string) uint64 { return game.Hash(stir(hash, text), uint64(len(text))) }

// stir is FNV-1a, which gives the same for a text in any number of parts.
func stir(hash uint64, text string) uint64 {
	for i := range len(text) {
		hash = (hash ^ uint64(text[i])) * 0x100000001b3
	}
	return hash
}
