package nn

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
)

// maxWidth keeps the largest net that a file can ask for to about 130 MB.
const maxWidth = 512

// sizes opens a stored net. After it come the two vocabularies, and then each layer
// in bfloat16, the top half of a float32: all the high bytes and then all the low
// ones, which compresses better.
type sizes struct{ Embedding, Hidden, Head, Inputs, Choices uint32 }

// Write stores a net, with its weights rounded to three figures or so.
func (n *Net) Write(w io.Writer) error {
	inputs, choices := n.vocabularies[inputLayer].features, n.vocabularies[choiceLayer].features
	parts := []any{
		sizes{uint32(n.shape.Embedding), uint32(n.shape.Hidden), uint32(n.shape.Head), uint32(len(inputs)), uint32(len(choices))},
		inputs, choices,
	}
	for _, l := range n.layers {
		stored := make([]byte, 2*len(l.weights))
		for i, weight := range l.weights {
			rounded := math.Float32bits(weight) + 1<<15
			stored[i], stored[len(l.weights)+i] = byte(rounded>>24), byte(rounded>>16)
		}
		parts = append(parts, stored)
	}
	for _, part := range parts {
		if err := binary.Write(w, binary.LittleEndian, part); err != nil {
			return err
		}
	}
	return nil
}

// Read loads what [Net.Write] stored.
func Read(r io.Reader) (*Net, error) {
	var s sizes
	if err := binary.Read(r, binary.LittleEndian, &s); err != nil {
		return nil, err
	}
	badWidth := func(width uint32) bool { return width == 0 || width > maxWidth || width%lanes != 0 }
	if slices.ContainsFunc([]uint32{s.Embedding, s.Hidden, s.Head}, badWidth) || max(s.Inputs, s.Choices) > MaxFeatures {
		return nil, fmt.Errorf("no network has the sizes %v", s)
	}
	n := &Net{shape: Shape{int(s.Embedding), int(s.Hidden), int(s.Head)}}
	inputs := [layerCount]uint32{s.Inputs, s.Embedding, s.Hidden, s.Choices}
	for _, i := range []int{inputLayer, choiceLayer} {
		features := make([]uint64, inputs[i])
		if err := binary.Read(r, binary.LittleEndian, features); err != nil {
			return nil, err
		}
		n.vocabularies[i] = newVocabulary(features)
	}
	for i, width := range n.shape.widths() {
		weights, err := readWeights(r, int(inputs[i]+1)*width)
		if err != nil {
			return nil, err
		}
		n.layers[i] = layer{width: width, weights: weights}
	}
	return n, nil
}

func readWeights(r io.Reader, count int) ([]float32, error) {
	stored := make([]byte, 2*count)
	if _, err := io.ReadFull(r, stored); err != nil {
		return nil, err
	}
	weights := make([]float32, count)
	for i := range weights {
		weights[i] = math.Float32frombits(uint32(stored[i])<<24 | uint32(stored[count+i])<<16)
		// Past this, four layers of sums could overflow.
		if !(math.Abs(float64(weights[i])) < 1e3) {
			return nil, errors.New("a weight is out of range")
		}
	}
	return weights, nil
}
