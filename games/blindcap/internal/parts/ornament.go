package parts

import (
	"math"

	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// sunk is the lettering for engraved text.
var sunk = solid.Lettering{Spacing: 0.6}

// turfMarks is what is engraved in a tile: a ring round each socket and its two
// mouths, the coordinates, and leaf litter. No litter is round, so none of it
// can be taken for a channel's dot.
func turfMarks(h Half) solid.Shape {
	const letterHeight, margin = 9, 7.2
	var marks []solid.Shape
	plot := solid.Circle(1, roundSides).Scale(22.4, 16)
	ring := engraved(plot).Minus(engraved(plot.Offset(-1.1))).Named("plot")
	for s := range rules.WholeField.All() {
		if HalfOf(s) != h {
			continue
		}
		at, name := SocketFrame(s).Apply(solid.Vec{}), s.String()
		if seeded := math.Abs(at.X) < columnPitch && at.Y == 0; seeded {
			marks = append(marks, fairyRing().Transform(SocketFrame(s)))
		} else {
			marks = append(marks, ring.Transform(SocketFrame(s)))
		}
		if s.Row() == 0 { // Each player has a row of letters to read.
			letter := sunk.Text(name[:1], letterHeight, -engraving, 0).Move(0, margin-tileWidth/2, 0)
			marks = append(marks, around(letter, 2).Move(at.X, 0, 0))
		}
		if s.Column()%(rules.Columns-1) == 0 { // And each has the numbers on the left.
			number := sunk.Text(name[1:], letterHeight-2, -engraving, 0).Move(4.8-tileLength, 0, 0)
			marks = append(marks, number.RotateZ(180*float64(h)).Move(0, at.Y, 0))
		}
	}
	return solid.Union(append(marks, leafLitter().Transform(h.turn()))...).Named("turf marks")
}

func leafLitter() solid.Shape {
	fern, leaf := fern(), fallenLeaf()
	var litter []solid.Shape
	for _, spot := range []struct {
		shape         solid.Shape
		x, y, heading float64
	}{
		{fern, 52, -59, 170}, {fern, 104, -59, 5}, {fern, 52, 20, -10}, {fern, 104, -20, 170}, {fern, 104, 59, 185}, {fern, 52, 59, -5},
		{leaf, 52, -20, 25}, {leaf, 104, 20, 150}, {leaf, 151, 58, -50}, {leaf, 151, -58, 50}, {leaf, 152, 20, 110}, {leaf, 152, -20, -70},
		{leaf, 9, 60, 30}, {leaf, 9, -60, 150},
	} {
		litter = append(litter, spot.shape.RotateZ(spot.heading).Move(spot.x, spot.y, 0))
	}
	return solid.Union(litter...).Named("leaf litter")
}

func engraved(outline solid.Outline) solid.Shape { return solid.Extrude(outline, -engraving, 0) }

// blade is a pointed leaflet that grows from the origin along x.
func blade(length, width float64) solid.Outline {
	return solid.Outline{
		solid.P(0, 0), solid.P(0.25*length, -width/2), solid.P(0.6*length, -0.45*width),
		solid.P(length, 0), solid.P(0.6*length, 0.45*width), solid.P(0.25*length, width/2),
	}
}

// fern is a curving frond about 20 long.
func fern() solid.Shape {
	const pairs, bend, radius = 4, 7.0, 33.0
	var leaflets []solid.Shape
	grow := func(outline solid.Outline, step int) {
		leaflets = append(leaflets, engraved(outline.Move(0, -radius).Rotate(bend*(float64(step)-2.5)).Move(0, radius)))
	}
	for step := range pairs {
		for _, side := range []float64{-1, 1} {
			grow(blade(6.4-0.7*float64(step), 1.8).Rotate(side*50).Move(0, side*0.6), step)
		}
	}
	grow(blade(4.6, 1.7), pairs)
	return solid.Union(leaflets...).Named("fern")
}

// fallenLeaf is a leaf about 14 long, whose veins are left standing.
func fallenLeaf() solid.Shape {
	var panes []solid.Shape
	for _, pane := range []solid.Outline{
		{solid.P(-7, 0.5), solid.P(-5, 0.5), solid.P(-2.4, 4.1), solid.P(-5.4, 3)},
		{solid.P(-3.7, 0.5), solid.P(-1, 0.5), solid.P(1.3, 3.8), solid.P(-1.1, 4.2)},
		{solid.P(0.3, 0.5), solid.P(7, 0.5), solid.P(4.6, 2.3), solid.P(2.4, 3.4)},
	} {
		panes = append(panes, engraved(pane), engraved(pane.Scale(1, -1)))
	}
	return solid.Union(panes...).Named("fallen leaf")
}

// fairyRing is a ring of petals, in place of a seeded socket's plain one.
func fairyRing() solid.Shape {
	const petals = 22
	var ring []solid.Shape
	roots := solid.Circle(1, petals).Scale(21.8, 15.6)
	for i, p := range roots {
		next := roots[(i+1)%petals]
		step := solid.V(next.X-p.X, next.Y-p.Y, 0)
		ring = append(ring, engraved(blade(step.Len(), 2.3).Rotate(math.Atan2(step.Y, step.X)*180/math.Pi-22).Move(p.X, p.Y)))
	}
	return solid.Union(ring...).Named("fairy ring")
}

// uneven is a fixed sequence between -1 and 1 that shows no pattern.
func uneven(i int) float64 { return math.Sin(2.4*float64(i) + 0.7*float64(i*i%7)) }

// soil is the relief on one side of the bank: a ragged edge of turf over
// strata. It is raised from the x-y plane, from x = 0 to length, and hangs from y = 0.
func soil(length float64, variety int) solid.Shape {
	relief := []solid.Shape{strata(length, variety)}
	tufts := int(length / 5)
	for i := range tufts {
		width := length / float64(tufts)
		x, drop := width*float64(i), 6+2.2*uneven(i+9*variety)
		tuft := solid.Outline{solid.P(x, -1), solid.P(x, -3), solid.P(x+width*(0.5+0.25*uneven(3*i)), -drop), solid.P(x+width, -3), solid.P(x+width, -1)}
		relief = append(relief, solid.Extrude(tuft, 0, bankSetback))
	}
	return solid.Union(relief...).Named("soil")
}

// strata are two seams and the stones between them, placed as soil is. They
// print either way up, since no side is steeper than 45°.
func strata(length float64, variety int) solid.Shape {
	const steps = 14
	var relief []solid.Shape
	for layer, depth := range []float64{14, 23.5} {
		section := func(step int) []solid.Vec {
			// Every stratum starts and ends level with its neighbour round the corner.
			share := float64(step) / steps
			x, y := length*share, -depth+1.5*math.Sin(math.Pi*share*float64(3+(layer+variety)%3))
			return []solid.Vec{solid.V(x, y-1, 0), solid.V(x, y+1, 0), solid.V(x, y, bankSetback)}
		}
		for step := range steps {
			relief = append(relief, solid.Convex(section(step), section(step+1)))
		}
	}
	for i := range int(length / 9) {
		n := i + 20*variety
		size := 2.3 + 0.7*uneven(n)
		stone := solid.Circle(1, 7).Rotate(50*uneven(n+1)).Scale(size*1.5, size*0.8).Rotate(15*uneven(n+2)).
			Move(6+9*float64(i)+1.5*uneven(n+3), [...]float64{-28.4, -18.8, -28.2, -10.2, -19}[n%5])
		relief = append(relief, solid.Convex(stone.At(0), stone.Offset(-0.9).At(bankSetback)))
	}
	return solid.Union(relief...).Named("strata")
}

// meadow is grass and toadstools that grow along y, as outlines.
func meadow(width float64) []solid.Outline {
	toadstool := mirrored(append(solid.Outline{solid.P(2.6, 0), solid.P(1.7, 5), solid.P(1.5, 10), solid.P(8, 10)}, solid.Arc(solid.P(0, 9.6), 8, 20, 80, 4)...))
	const places = 9
	var plants []solid.Outline
	for i := range places {
		x, vary := width*(float64(i)-(places-1)/2.0)/places, uneven(i+1)
		if i%3 == 1 {
			plants = append(plants, toadstool.Scale(0.9+0.1*vary, 0.9+0.1*vary).Move(x, 0))
			continue
		}
		for j, height := range []float64{9, 14, 11} {
			plants = append(plants, blade(height*(1+0.2*vary), 2).Rotate(90-22*float64(j-1)+6*vary).Move(x+2.6*float64(j-1), 0))
		}
	}
	return plants
}
