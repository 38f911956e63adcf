package rules

import (
	"iter"
	"math/bits"
)

// The size of the field.
const (
	Columns     = 6
	Rows        = 3
	SocketCount = Columns * Rows
)

// A Socket is a place for a mushroom, numbered a1, a2, a3, b1 and so on.
type Socket uint8

// SocketAt returns the socket in a column and row, both counted from 0.
func SocketAt(column, row int) Socket { return Socket(column*Rows + row) }

// Column counts from 0 for a.
func (s Socket) Column() int { return int(s) / Rows }

// Row counts from 0 for row 1.
func (s Socket) Row() int { return int(s) % Rows }

func (s Socket) String() string { return string([]byte{'a' + byte(s.Column()), '1' + byte(s.Row())}) }

// MarshalText writes the socket by name.
func (s Socket) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// Set returns the set of this socket alone.
func (s Socket) Set() Sockets { return 1 << (s & 31) }

// seedSockets are c2 and d2.
var seedSockets = [2]Socket{SocketAt(2, 1), SocketAt(3, 1)}

// plantSockets are the other sixteen, in order.
var plantSockets = func() (sockets [16]Socket) {
	next := sockets[:0]
	for s := range (WholeField &^ seedSockets[0].Set() &^ seedSockets[1].Set()).All() {
		next = append(next, s)
	}
	return sockets
}()

// Sockets is a set of sockets, one bit each.
type Sockets uint32

// WholeField holds every socket.
const WholeField Sockets = 1<<SocketCount - 1

// lastRow holds a3, b3 and so on: each octal digit is a column.
const lastRow Sockets = 0o444444

// Has reports whether the set holds s.
func (set Sockets) Has(s Socket) bool { return set&s.Set() != 0 }

// Count is the size of the set.
func (set Sockets) Count() int { return bits.OnesCount32(uint32(set)) }

// Neighbours returns the sockets that are beside one in the set.
func (set Sockets) Neighbours() Sockets {
	return (set&^lastRow<<1 | set>>1&^lastRow | set<<Rows | set>>Rows) & WholeField
}

// First is the lowest socket in a set that is not empty.
func (set Sockets) First() Socket { return Socket(bits.TrailingZeros32(uint32(set))) }

// All yields the sockets in order.
func (set Sockets) All() iter.Seq[Socket] {
	return func(yield func(Socket) bool) {
		for rest := set; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}
