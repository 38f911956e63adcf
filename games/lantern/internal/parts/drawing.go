package parts

import (
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/solid"
)

// A drawing is flat art that can be raised from a face or sunk into one.
type drawing []patch

// A patch is a convex piece of a drawing. It returns its outline, drawn in by
// an inset, so that relief can have sloping sides: they catch the light, and
// leave no thin wall between marks that lie close.
type patch func(inset float64) solid.Outline

// draft is how much narrower relief is, on each side, at its far end.
const draft = 0.25

// raised returns the drawing standing on z = 0.
func (d drawing) raised(height float64) solid.Shape {
	return d.relief(height, draft)
}

// sunk returns the cut that sinks the drawing into a face at z = 0.
func (d drawing) sunk(depth float64) solid.Shape {
	return d.relief(-depth, draft)
}

// sunkBelow is sunk for a face that lies on the bed.
func (d drawing) sunkBelow(depth float64) solid.Shape {
	return d.relief(depth, draft)
}

// sunkInWall returns the cut for an upright face at y = 0 that looks toward -y.
// Its sides slope enough to print without support.
func (d drawing) sunkInWall() solid.Shape {
	return d.relief(-0.45, 0.5).RotateX(90)
}

func (d drawing) relief(z, inset float64) solid.Shape {
	shapes := make([]solid.Shape, len(d))
	for i, outline := range d {
		shapes[i] = solid.Convex(outline(0).At(0), outline(inset).At(z))
	}
	return solid.Union(shapes...)
}

// placed returns the drawing turned about the origin, and then shifted.
func (d drawing) placed(x, y, degrees float64) drawing {
	moved := make(drawing, len(d))
	for i, outline := range d {
		moved[i] = func(inset float64) solid.Outline { return outline(inset).Rotate(degrees).Move(x, y) }
	}
	return moved
}

func (d drawing) at(x, y float64) drawing { return d.placed(x, y, 0) }

// mirrored returns the drawing reflected in the y axis.
func (d drawing) mirrored() drawing {
	other := make(drawing, len(d))
	for i, outline := range d {
		other[i] = func(inset float64) solid.Outline { return outline(inset).Scale(-1, 1) }
	}
	return other
}

func together(drawings ...drawing) drawing { return slices.Concat(drawings...) }

// filled returns the inside of a convex outline.
func filled(outline solid.Outline) drawing {
	return drawing{func(inset float64) solid.Outline { return outline.Offset(-inset) }}
}

func disc(radius float64) drawing { return filled(solid.Circle(radius, 16)) }

// diamond looks about as large as the disc of that radius.
func diamond(radius float64) drawing { return filled(solid.Circle(1.25*radius, 4)) }

// blade returns a pointed leaf that grows from the origin along x.
func blade(length, width float64) drawing {
	return filled(solid.Outline{
		solid.P(0, 0), solid.P(0.22, -0.46), solid.P(0.55, -0.5), solid.P(1, 0), solid.P(0.55, 0.5), solid.P(0.22, 0.46),
	}.Scale(length, width))
}

// line returns a stroke along a path that turns by no more than a right angle
// at a time.
func line(width float64, path ...solid.Point) drawing {
	return ribbon(path, func(float64) float64 { return width })
}

// ribbon is a line whose width depends on the share of the path behind it.
func ribbon(path []solid.Point, width func(share float64) float64) drawing {
	last := len(path) - 1
	heading := func(i int) solid.Vec {
		i = max(0, min(i, last-1))
		return solid.V(path[i+1].X-path[i].X, path[i+1].Y-path[i].Y, 0).Unit()
	}
	// joint returns the two ends of the mitre at a point of the path.
	joint := func(i int, inset float64) solid.Outline {
		along, centre := heading(i-1).Add(heading(i)).Unit(), solid.V(path[i].X, path[i].Y, 0)
		switch i {
		case 0:
			centre = centre.Add(along.Scale(inset))
		case last:
			centre = centre.Sub(along.Scale(inset))
		}
		reach := (width(float64(i)/float64(last))/2 - inset) / along.Dot(heading(i))
		return solid.Outline{solid.P(-along.Y*reach, along.X*reach), solid.P(along.Y*reach, -along.X*reach)}.Move(centre.X, centre.Y)
	}
	d := make(drawing, last)
	for i := range d {
		d[i] = func(inset float64) solid.Outline { return append(joint(i, inset), joint(i+1, inset)...) }
	}
	return d
}

// curve returns a path that leaves the origin on a heading and bends evenly to
// the left, by a total of turn degrees.
func curve(heading, turn, length float64, steps int) []solid.Point {
	path := []solid.Point{{}}
	for i := range steps {
		sin, cos := math.Sincos((heading + turn*(float64(i)+0.5)/float64(steps)) * math.Pi / 180)
		path = append(path, solid.P(path[i].X+cos*length/float64(steps), path[i].Y+sin*length/float64(steps)))
	}
	return path
}

// pips returns a row of dots along x, centred on the origin.
func pips(count int, radius, pitch float64) drawing {
	var row drawing
	for i := range count {
		row = append(row, filled(solid.Circle(radius, 12)).at((float64(i)-float64(count-1)/2)*pitch, 0)...)
	}
	return row
}

// numeral returns one of the figures 0 to 5, about 4.4 wide and 7 high, centred
// on the origin. solid.Digits has square sides, which an upright wall cannot print.
func numeral(n int) drawing {
	const stroke = 1.3
	p := solid.P
	return [...]drawing{
		together(
			line(stroke, p(0.6, 2.8), p(-0.7, 2.8), p(-1.6, 1.7), p(-1.6, -1.7), p(-0.7, -2.8), p(0.6, -2.8)),
			line(stroke, p(-0.6, 2.8), p(0.7, 2.8), p(1.6, 1.7), p(1.6, -1.7), p(0.7, -2.8), p(-0.6, -2.8))),
		together(line(stroke, p(0.4, 3.45), p(0.4, -3.45)), line(stroke, p(0.6, 3), p(-1.6, 1.5))),
		together(
			line(stroke, p(-1.8, 1.5), p(-0.8, 2.8), p(0.7, 2.8), p(1.6, 1.8), p(1.5, 0.6), p(-1.7, -3)),
			line(stroke, p(-2.2, -2.8), p(2.2, -2.8))),
		together(
			line(stroke, p(-1.9, 1.9), p(-0.8, 2.8), p(0.7, 2.8), p(1.5, 2), p(1.5, 1), p(0.6, 0.1), p(-0.9, 0.1)),
			line(stroke, p(-0.9, 0.1), p(0.6, 0.1), p(1.6, -0.9), p(1.6, -1.9), p(0.7, -2.8), p(-0.8, -2.8), p(-1.9, -1.9))),
		together(line(stroke, p(1.1, 3.45), p(1.1, -3.45)), line(stroke, p(1.1, 3.1), p(-1.9, -1.4)), line(stroke, p(-2.4, -1.3), p(2.5, -1.3))),
		line(stroke, p(2, 2.8), p(-1.4, 2.8), p(-1.4, 0.5), p(0.6, 0.5), p(1.6, -0.5), p(1.6, -1.8), p(0.6, -2.8), p(-2, -2.8)),
	}[n]
}
