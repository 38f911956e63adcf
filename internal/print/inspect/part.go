package inspect

import (
	"context"
	"fmt"
	"io"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/stl"
	"github.com/foxfire-games/foxfire/internal/print/mesh/threemf"
)

// Part reads an STL or 3MF file that holds one sound body. Its error names every fault.
func Part(ctx context.Context, r io.Reader) (*mesh.Mesh, error) {
	data, err := readBounded(r)
	if err != nil {
		return nil, err
	}
	objects := make([]threemf.Object, 1)
	if threemf.IsZip(data) {
		objects, _, err = threemf.Decode(ctx, data)
	} else {
		objects[0].Mesh, _, err = stl.Decode(data)
	}
	if err != nil {
		return nil, err
	} else if len(objects) != 1 {
		return nil, fmt.Errorf("it holds %d objects, and a part is one", len(objects))
	}
	return objects[0].Mesh, objects[0].Mesh.Soundness().Err()
}
