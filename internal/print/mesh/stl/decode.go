package stl

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/base/textfile"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// Decode reads binary or text STL. The notes say what was irregular but could
// be read all the same. A file without triangles is an error.
func Decode(data []byte) (m *mesh.Mesh, notes []string, err error) {
	// Size comes first, because many binary files start with "solid" too.
	sizeFits := len(data) >= headerSize && int64(len(data)) == headerSize+recordSize*declaredCount(data)
	switch {
	case len(data) == 0:
		return nil, nil, errors.New("the file is empty")
	case !sizeFits && isText(data):
		m, notes, err = decodeText(textfile.NewReader(bytes.NewReader(data)))
	default:
		m, notes, err = decodeBinary(data)
	}
	switch {
	case err != nil:
		return nil, nil, err
	case len(m.Triangles) == 0:
		return nil, nil, mesh.ErrNoTriangles
	}
	return m, notes, nil
}

func declaredCount(data []byte) int64 {
	return int64(binary.LittleEndian.Uint32(data[titleSize:]))
}

// isText relies on the control characters in a binary file's count and first
// records.
func isText(data []byte) bool {
	head, _ := io.ReadAll(io.LimitReader(textfile.NewReader(bytes.NewReader(data)), 512))
	return !bytes.ContainsFunc(head, func(r rune) bool { return r < '\t' })
}

func decodeBinary(data []byte) (*mesh.Mesh, []string, error) {
	if len(data) < headerSize {
		return nil, nil, fmt.Errorf("the file is cut short: it has %d bytes, and the header of a binary STL takes %d", len(data), headerSize)
	}
	declared, records := declaredCount(data), data[headerSize:]
	present := int64(len(records) / recordSize)
	cutShort := fmt.Errorf("the file is cut short, or is no STL: its header promises %d triangles, and there is room for %d", declared, present)

	var notes []string
	switch ragged := len(records)%recordSize != 0; {
	case ragged && declared > present:
		return nil, nil, cutShort
	case ragged:
		notes = append(notes, fmt.Sprintf("%d stray bytes follow the last triangle", int64(len(records))-declared*recordSize))
		records = records[:declared*recordSize]
	case declared != present:
		notes = append(notes, fmt.Sprintf("the header promises %d triangles, and the file holds %d", declared, present))
	}
	m, err := decodeRecords(records)
	// A file that ends between records may be miscounted or cut. Holes tell which.
	if declared > present && (err != nil || !m.Soundness().Watertight()) {
		return nil, nil, cutShort
	}
	return m, notes, err
}

func decodeRecords(records []byte) (*mesh.Mesh, error) {
	count := len(records) / recordSize
	if count > mesh.MaxTriangles {
		return nil, mesh.ErrTooManyTriangles
	}
	var welder mesh.Welder
	for i := range count {
		var corners r3.Triangle
		for c := range corners {
			corners[c] = vectorAt(records[i*recordSize+(c+1)*vectorSize:])
			if !mesh.InRange(corners[c]) {
				return nil, fmt.Errorf("triangle %d has an impossible corner, %.3g: the file is damaged, or is no STL", i+1, corners[c])
			}
		}
		welder.Add(corners)
	}
	return welder.Mesh(), nil
}

func vectorAt(data []byte) r3.Vec {
	float := func(i int) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:]))) }
	return r3.Vec{X: float(0), Y: float(1), Z: float(2)}
}
