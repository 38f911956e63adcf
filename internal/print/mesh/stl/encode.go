// Package stl writes binary STL, and reads STL as it is found in the wild.
//
// STL stores loose triangles in 32-bit floats and names no unit. This package
// takes the unit to be the millimetre and joins corners that are exactly equal.
package stl

import (
	"encoding/binary"
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// A binary file is a title, a count, and one record a triangle: a normal,
// three corners and two spare bytes.
const (
	titleSize  = 80
	headerSize = titleSize + 4
	vectorSize = 3 * 4
	recordSize = 4*vectorSize + 2
)

// title must not start with "solid", which some readers take to mean text.
const title = "Foxfire binary STL, millimetres"

// Encode returns the mesh as binary STL. Rounding to 32 bits can spoil a sound
// mesh, so check what [Decode] makes of the result.
func Encode(m *mesh.Mesh) []byte {
	data := make([]byte, titleSize, headerSize+recordSize*len(m.Triangles))
	copy(data, title)
	data = binary.LittleEndian.AppendUint32(data, uint32(len(m.Triangles)))
	for i := range m.Triangles {
		normal := m.AreaVector(i)
		if r3.Norm2(normal) > 0 {
			normal = r3.Unit(normal)
		}
		data = appendVector(data, normal)
		for _, corner := range m.Triangle(i) {
			data = appendVector(data, corner)
		}
		data = append(data, 0, 0)
	}
	return data
}

func appendVector(data []byte, v r3.Vec) []byte {
	for _, x := range [...]float64{v.X, v.Y, v.Z} {
		// Adding zero turns -0 into 0, for readers that match corners by their bytes.
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(float32(x)+0))
	}
	return data
}
