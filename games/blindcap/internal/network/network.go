// Package network is a very small neural network over sparse features: the rows
// of the features present are summed, clipped and squared, and then weighed by
// one of several heads. It is the design that chess engines call NNUE.
//
// A [Net] evaluates in integers, so it is quick without vector instructions and
// gives the same answer on every machine. A [Learner] trains in floating point.
package network

import (
	"encoding/binary"
	"fmt"
	"io"
)

// Width is the number of hidden units.
const Width = 32

// The fixed-point scales of a hidden unit, and of a head's weight.
const (
	unit       = 512
	weightUnit = 1024
)

// A Feature is the number of a row.
type Feature uint16

// A Shape is how many features and heads a network has.
type Shape struct{ Features, Heads int }

// A Net is a trained network. Any number of goroutines may share one.
type Net struct {
	rows  []packedRow
	heads [][Width]int16
}

// A packedRow holds four signed 16-bit numbers to a word, so that one addition
// sums four. Their borrows cancel when the sum is unpacked.
type packedRow [Width / 4]uint64

const laneOffset = 1 << 15

func pack(values [Width]int16) (row packedRow) {
	for i, value := range values {
		row[i/4] += uint64(int64(value)) << (16 * (i % 4))
	}
	return row
}

func (row packedRow) unpack() (values [Width]int16) {
	for i := range values {
		values[i] = int16((row[i/4]+laneOffset*0x0001000100010001)>>(16*(i%4)) - laneOffset)
	}
	return values
}

// Evaluate returns a head's output for the features present.
func (n *Net) Evaluate(features []Feature, head int) float64 {
	var s0, s1, s2, s3, s4, s5, s6, s7 uint64
	for _, feature := range features {
		r := &n.rows[feature]
		s0, s1, s2, s3, s4, s5, s6, s7 = s0+r[0], s1+r[1], s2+r[2], s3+r[3], s4+r[4], s5+r[5], s6+r[6], s7+r[7]
	}
	weights, total := &n.heads[head], int64(0)
	for i, sum := range [...]uint64{s0, s1, s2, s3, s4, s5, s6, s7} {
		sum += laneOffset * 0x0001000100010001
		w := weights[4*i:][:4]
		total += activate(sum)*int64(w[0]) + activate(sum>>16)*int64(w[1]) + activate(sum>>32)*int64(w[2]) + activate(sum>>48)*int64(w[3])
	}
	return float64(total) / (unit * unit * weightUnit)
}

// activate clips a word's lowest lane to between 0 and 1, and squares it.
func activate(word uint64) int64 {
	x := int64(uint16(word)) - laneOffset
	x &^= x >> 63
	over := x - unit
	x -= over &^ (over >> 63)
	return x * x
}

// Write stores the network as little-endian 16-bit numbers: rows, then heads.
func (n *Net) Write(w io.Writer) error {
	all := make([][Width]int16, 0, len(n.rows)+len(n.heads))
	for _, row := range n.rows {
		all = append(all, row.unpack())
	}
	return binary.Write(w, binary.LittleEndian, append(all, n.heads...))
}

// Read loads what [Net.Write] stored.
func Read(r io.Reader, shape Shape) (*Net, error) {
	flat := make([]int16, (shape.Features+shape.Heads)*Width)
	if err := binary.Read(r, binary.LittleEndian, flat); err != nil {
		return nil, fmt.Errorf("reading a network of %d features: %w", shape.Features, err)
	}
	n := &Net{}
	for i := range shape.Features + shape.Heads {
		if values := [Width]int16(flat[i*Width:]); i < shape.Features {
			n.rows = append(n.rows, pack(values))
		} else {
			n.heads = append(n.heads, values)
		}
	}
	return n, nil
}
