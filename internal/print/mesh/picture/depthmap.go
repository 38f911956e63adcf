package picture

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// far is the depth where nothing is drawn.
const far = -math.MaxFloat32

// A depthMap holds the nearest surface in each cell of a parallel projection.
// Depth is in millimetres and grows toward the viewer.
type depthMap struct {
	width, height int
	// toward points at the viewer. With right and down it is orthonormal.
	toward, right, down r3.Vec
	// origin is the point at the top left corner, at depth 0.
	origin r3.Vec
	// scale is in cells a millimetre.
	scale float64
	depth []float32
	// nearest, if set before draw, receives each cell's triangle.
	nearest []int32
}

// newDepthMap returns an empty map in which m is centred and spans the share fill.
func newDepthMap(m *mesh.Mesh, toward r3.Vec, width, height int, fill float64) *depthMap {
	d := &depthMap{width: width, height: height, toward: toward, scale: 1, origin: m.Vertices[0]}
	d.right = r3.Unit(r3.Cross(r3.Vec{Z: 1}, toward))
	d.down = r3.Cross(d.right, toward)
	box := mesh.NoBounds()
	for _, p := range m.Vertices {
		box = mesh.Extend(box, d.project(p))
	}
	d.scale = fill * min(float64(width)/box.Size().X, float64(height)/box.Size().Y)
	d.origin = r3.Add(d.origin, r3.Add(
		r3.Scale(box.Center().X-float64(width)/2/d.scale, d.right),
		r3.Scale(box.Center().Y-float64(height)/2/d.scale, d.down)))
	d.depth = make([]float32, width*height)
	for i := range d.depth {
		d.depth[i] = far
	}
	return d
}

// project returns a point's column, row and depth.
func (d *depthMap) project(p r3.Vec) r3.Vec {
	p = r3.Sub(p, d.origin)
	return r3.Vec{X: d.scale * r3.Dot(p, d.right), Y: d.scale * r3.Dot(p, d.down), Z: r3.Dot(p, d.toward)}
}

// pointAt returns the point at a depth under the centre of a cell.
func (d *depthMap) pointAt(x, y int, depth float64) r3.Vec {
	across := r3.Add(r3.Scale((float64(x)+0.5)/d.scale, d.right), r3.Scale((float64(y)+0.5)/d.scale, d.down))
	return r3.Add(r3.Add(d.origin, across), r3.Scale(depth, d.toward))
}

// sees reports whether nothing drawn lies between p and the viewer.
func (d *depthMap) sees(p r3.Vec) bool {
	q := d.project(p)
	if q.X < 0 || q.Y < 0 || q.X >= float64(d.width) || q.Y >= float64(d.height) {
		return true
	}
	return float32(q.Z) >= d.depth[int(q.Y)*d.width+int(q.X)]
}

// draw fills in the triangles that face the viewer.
func (d *depthMap) draw(m *mesh.Mesh) {
	projected := make([]r3.Vec, len(m.Vertices))
	for i, p := range m.Vertices {
		projected[i] = d.project(p)
	}
	for i, t := range m.Triangles {
		d.fill(projected[t[0]], projected[t[1]], projected[t[2]], int32(i))
	}
}

func (d *depthMap) fill(a, b, c r3.Vec, triangle int32) {
	// Rows run downward, so a triangle that faces the viewer has a normal below 0.
	normal := r3.Cross(r3.Sub(b, a), r3.Sub(c, a))
	if normal.Z > -1e-9 {
		return
	}
	perColumn, perRow := -normal.X/normal.Z, -normal.Y/normal.Z
	if a.Y > b.Y {
		a, b = b, a
	}
	if b.Y > c.Y {
		b, c = c, b
	}
	if a.Y > b.Y {
		a, b = b, a
	}
	for y := max(0, firstCell(a.Y)); y < min(d.height, firstCell(c.Y)); y++ {
		row := float64(y) + 0.5
		long, short := columnAt(a, c, row), 0.0
		if row < b.Y {
			short = columnAt(a, b, row)
		} else {
			short = columnAt(b, c, row)
		}
		rowDepth := a.Z + perRow*(row-a.Y) + perColumn*(0.5-a.X)
		for x, end := max(0, firstCell(min(long, short))), min(d.width, firstCell(max(long, short))); x < end; x++ {
			i, depth := y*d.width+x, float32(rowDepth+perColumn*float64(x))
			if depth <= d.depth[i] {
				continue
			}
			if d.depth[i] = depth; d.nearest != nil {
				d.nearest[i] = triangle
			}
		}
	}
}

// firstCell returns the first cell whose centre is not before x.
func firstCell(x float64) int {
	return int(math.Ceil(x - 0.5))
}

func columnAt(top, bottom r3.Vec, row float64) float64 {
	return top.X + (bottom.X-top.X)*(row-top.Y)/(bottom.Y-top.Y)
}
