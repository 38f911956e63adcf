package picture

import (
	"fmt"
	"image/color"
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// creaseCosine separates the facets of a curve, which are shaded as one, from
// faces that meet at an edge: 28 degrees.
const creaseCosine = 0.883

// A face is how a triangle looks.
type face struct {
	colour, normal r3.Vec
	cornerNormals  [3]r3.Vec
}

func smoothFaces(m *mesh.Mesh, colour r3.Vec) []face {
	// Past this many triangles at a vertex, smoothing costs more than it shows.
	const maxFan = 256
	faces := make([]face, len(m.Triangles))
	areas := make([]float64, len(m.Triangles))
	around := make([][]int, len(m.Vertices))
	for i, t := range m.Triangles {
		if m.IsDegenerate(i) {
			continue
		}
		areas[i] = r3.Norm(m.AreaVector(i))
		faces[i] = face{colour: colour, normal: r3.Unit(m.AreaVector(i))}
		for _, v := range t {
			around[v] = append(around[v], i)
		}
	}
	for i, t := range m.Triangles {
		f := &faces[i]
		for corner, v := range t {
			f.cornerNormals[corner] = f.normal
			if areas[i] == 0 || len(around[v]) > maxFan {
				continue
			}
			var sum r3.Vec
			for _, j := range around[v] {
				if r3.Dot(faces[j].normal, f.normal) > creaseCosine {
					sum = r3.Add(sum, r3.Scale(areas[j], faces[j].normal))
				}
			}
			f.cornerNormals[corner] = r3.Unit(sum)
		}
	}
	return faces
}

// normalAt blends the corners' normals at a point of the triangle.
func (f *face) normalAt(p r3.Vec, t r3.Triangle) r3.Vec {
	var sum r3.Vec
	for corner, normal := range f.cornerNormals {
		opposite := r3.Dot(f.normal, r3.Cross(r3.Sub(t[(corner+1)%3], p), r3.Sub(t[(corner+2)%3], p)))
		sum = r3.Add(sum, r3.Scale(max(opposite, 0), normal))
	}
	if r3.Norm2(sum) == 0 {
		return f.normal
	}
	return r3.Unit(sum)
}

// gamma stands in for the sRGB curve, both ways.
const gamma = 2.2

func parseColour(hex string) (r3.Vec, error) {
	var r, g, b uint8
	if _, err := fmt.Sscanf(hex, "#%2x%2x%2x", &r, &g, &b); err != nil || len(hex) != len("#rrggbb") {
		return r3.Vec{}, fmt.Errorf("the colour %q is not of the form #rrggbb", hex)
	}
	linear := func(c uint8) float64 { return math.Pow(float64(c)/255, gamma) }
	return r3.Vec{X: linear(r), Y: linear(g), Z: linear(b)}, nil
}

func toSRGB(c r3.Vec) color.RGBA {
	encode := func(linear float64) uint8 { return uint8(255*math.Pow(max(0, min(linear, 1)), 1/gamma) + 0.5) }
	return color.RGBA{R: encode(c.X), G: encode(c.Y), B: encode(c.Z), A: 255}
}
