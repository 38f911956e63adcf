// Package picture draws meshes to an image, with no display or graphics card.
//
// The view is orthographic. The meshes stand on a ground of the background's
// colour, under a sun and a sky of many small lights. Every light has a depth
// map, which gives both cast shadows and the darkness in crevices.
package picture

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// An Item is a mesh, already placed, with a colour such as "#c98a3b".
type Item struct {
	Mesh   *mesh.Mesh
	Colour string
	// Above, unless it is empty, is the colour past the plane through Level that faces Up.
	Above     string
	Level, Up r3.Vec
}

// A coat is an item's second colour.
type coat struct{ colour, level, up r3.Vec }

// A View says how to look at the items, which are always framed to fit.
type View struct {
	// Width and Height are in pixels.
	Width, Height int
	// Azimuth turns the eye from -y toward +x, and Elevation raises it from the
	// horizon. Both are in degrees.
	Azimuth, Elevation float64
	// Background is a colour like an item's. The default is a warm white.
	Background string
}

const (
	defaultBackground = "#f3f0e8"
	maxSide           = 4096
	// A pixel is the mean of grid x grid samples.
	grid    = 3
	samples = grid * grid
	// frameFill is the share of the picture that the items span.
	frameFill = 0.86
	// Faces that meet at more than 50° get a line between them, and bevels do not.
	outlineCosine = 0.64
)

// PNG returns the picture as a PNG file.
func PNG(items []Item, view View) ([]byte, error) {
	img, err := Draw(items, view)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = png.Encode(&out, img)
	return out.Bytes(), err
}

// Draw returns the picture.
func Draw(items []Item, view View) (*image.RGBA, error) {
	if min(view.Width, view.Height) < 1 || max(view.Width, view.Height) > maxSide {
		return nil, fmt.Errorf("cannot draw %d x %d pixels: each side must be from 1 to %d", view.Width, view.Height, maxSide)
	}
	s, err := newScene(items, view)
	if err != nil {
		return nil, err
	}
	img := image.NewRGBA(image.Rect(0, 0, view.Width, view.Height))
	for y := range view.Height {
		for x := range view.Width {
			var sum r3.Vec
			for k := range samples {
				sum = r3.Add(sum, s.sample(x*grid+k%grid, y*grid+k/grid, k))
			}
			img.SetRGBA(x, y, toSRGB(r3.Scale(1.0/samples, sum)))
		}
	}
	return img, nil
}

// A scene is ready to be sampled. Colours are linear RGB in an r3.Vec.
type scene struct {
	mesh       *mesh.Mesh
	faces      []face
	coats      []coat // one for each face
	background r3.Vec
	floor      float64
	eye        *depthMap
	lights     *lights
}

func newScene(items []Item, view View) (*scene, error) {
	background, err := parseColour(cmp.Or(view.Background, defaultBackground))
	if err != nil {
		return nil, err
	}
	s := &scene{background: background}
	var meshes []*mesh.Mesh
	for _, item := range items {
		colour, err := parseColour(item.Colour)
		if err != nil {
			return nil, err
		}
		above, err := parseColour(cmp.Or(item.Above, item.Colour))
		if err != nil {
			return nil, err
		}
		s.coats = append(s.coats, slices.Repeat([]coat{{above, item.Level, item.Up}}, len(item.Mesh.Triangles))...)
		meshes = append(meshes, item.Mesh)
		s.faces = append(s.faces, smoothFaces(item.Mesh, colour)...)
	}
	if s.mesh = mesh.Join(meshes...); s.mesh.Area() == 0 {
		return nil, errors.New("there is nothing to draw")
	}
	s.floor = s.mesh.Bounds().Min.Z
	s.eye = newDepthMap(s.mesh, direction(view.Azimuth, view.Elevation), view.Width*grid, view.Height*grid, frameFill)
	s.eye.nearest = make([]int32, len(s.eye.depth))
	s.eye.draw(s.mesh)
	s.lights = newLights(s.mesh, view)
	return s, nil
}

// sample returns the colour seen at the k-th sample of a pixel.
func (s *scene) sample(x, y, k int) r3.Vec {
	i := y*s.eye.width + x
	if s.eye.depth[i] == far {
		return s.ground(x, y, k)
	}
	triangle := int(s.eye.nearest[i])
	p, f := s.eye.pointAt(x, y, float64(s.eye.depth[i])), &s.faces[triangle]
	normal := f.normalAt(p, s.mesh.Triangle(triangle))
	sun, sky := s.lights.reaching(p, f.normal, normal, k)
	facing := max(0, r3.Dot(normal, s.eye.toward))
	gloss := max(0, r3.Dot(normal, s.lights.halfway))
	for range 5 {
		gloss *= gloss
	}
	gloss *= 0.07 * sun
	light := 0.08 + 0.16*facing + 0.50*sky + 0.52*sun
	if s.onOutline(x, y, p, f) {
		light *= 0.4
	}
	// A face that lies in the plane has the colour of the plastic behind it.
	const behind = 0.05
	colour := f.colour
	if c := s.coats[triangle]; r3.Dot(c.up, r3.Sub(p, c.level)) > behind*r3.Dot(c.up, f.normal) {
		colour = c.colour
	}
	return r3.Add(r3.Scale(light, colour), r3.Vec{X: gloss, Y: gloss, Z: gloss})
}

// onOutline reports whether a crease or a step lies between a sample and the
// next. A fine line there keeps shallow relief legible in one colour.
func (s *scene) onOutline(x, y int, p r3.Vec, f *face) bool {
	for _, next := range [...][2]int{{x + 1, y}, {x, y + 1}} {
		i := next[1]*s.eye.width + next[0]
		if i >= len(s.eye.depth) || s.eye.depth[i] == far {
			return true
		}
		other := &s.faces[s.eye.nearest[i]]
		if other == f {
			continue
		}
		step := r3.Dot(f.normal, r3.Sub(s.eye.pointAt(next[0], next[1], float64(s.eye.depth[i])), p))
		if r3.Dot(f.normal, other.normal) < outlineCosine || math.Abs(step)*s.eye.scale > 2 {
			return true
		}
	}
	return false
}

// ground returns the background, darkened by the items' shadows. They fade
// out before the edge of the picture, so that it sits on a page without a seam.
func (s *scene) ground(x, y, k int) r3.Vec {
	up := r3.Vec{Z: 1}
	rise := s.eye.toward.Z
	if rise < 0.05 {
		return s.background
	}
	p := s.eye.pointAt(x, y, 0)
	p = r3.Add(p, r3.Scale((s.floor-p.Z)/rise, s.eye.toward))
	sun, sky := s.lights.reaching(p, up, up, k)
	shade := 0.24*(1-sun/s.lights.sun.toward.Z) + 0.55*(1-sky/s.lights.openSky[k])
	border := min(x, y, s.eye.width-1-x, s.eye.height-1-y)
	fade := min(1, float64(border)/((1-frameFill)/2*float64(min(s.eye.width, s.eye.height))))
	return r3.Scale(1-shade*fade, s.background)
}

// direction returns the unit vector toward an azimuth and elevation.
func direction(azimuth, elevation float64) r3.Vec {
	// Just short of the poles, the azimuth still says which way is up.
	elevation = max(-89.99, min(elevation, 89.99))
	sinA, cosA := math.Sincos(azimuth * math.Pi / 180)
	sinE, cosE := math.Sincos(elevation * math.Pi / 180)
	return r3.Vec{X: sinA * cosE, Y: -cosA * cosE, Z: sinE}
}
