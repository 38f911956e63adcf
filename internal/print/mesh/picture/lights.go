package picture

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
)

// skyLights is how many lights of the sky one sample consults. The samples of
// a pixel consult different ones, which smooths the shade at no further cost.
const skyLights = 4

type lights struct {
	sun *depthMap
	// halfway is the normal that mirrors the sun into the eye.
	halfway r3.Vec
	sky     [samples][skyLights]*depthMap
	// openSky is the sky's light on open ground.
	openSky [samples]float64
}

func newLights(m *mesh.Mesh, view View) *lights {
	light := func(azimuth, elevation float64, side int) *depthMap {
		if view.Elevation < 0 {
			elevation = -elevation
		}
		d := newDepthMap(m, direction(view.Azimuth+azimuth, elevation), side, side, 0.98)
		d.draw(m)
		return d
	}
	side := max(view.Width, view.Height)
	l := &lights{sun: light(-55, 52, 2*side)}
	l.halfway = r3.Unit(r3.Add(l.sun.toward, direction(view.Azimuth, view.Elevation)))
	// A spiral of golden angles covers the dome evenly.
	const goldenAngle, count = 137.508, samples * skyLights
	for i := range count {
		height := 0.25 + 0.75*(float64(i)+0.5)/count
		d := light(goldenAngle*float64(i), math.Asin(height)*180/math.Pi, (side+1)/2)
		l.sky[i%samples][i/samples] = d
		l.openSky[i%samples] += skyShare(height)
	}
	return l
}

// skyShare is the light from one of the sky's lights, by the cosine it falls at.
func skyShare(cosine float64) float64 {
	return (0.35 + cosine) / skyLights
}

// reaching returns the light that falls on a point from the sun and from the
// k-th share of the sky, each about 1 at most.
func (l *lights) reaching(p, flatNormal, normal r3.Vec, k int) (sun, sky float64) {
	// Lifting the point by a cell or so keeps a surface from shading itself.
	lifted := func(d *depthMap, cells float64) r3.Vec { return r3.Add(p, r3.Scale(cells/d.scale, flatNormal)) }
	blur := r3.Add(r3.Scale(float64(k%grid-grid/2)/l.sun.scale, l.sun.right), r3.Scale(float64(k/grid-grid/2)/l.sun.scale, l.sun.down))
	if cosine := r3.Dot(normal, l.sun.toward); cosine > 0 && l.sun.sees(r3.Add(lifted(l.sun, 2.2), blur)) {
		sun = cosine
	}
	for _, d := range l.sky[k] {
		if share := skyShare(r3.Dot(normal, d.toward)); share > 0 && d.sees(lifted(d, 0.9)) {
			sky += share
		}
	}
	return sun, sky
}
