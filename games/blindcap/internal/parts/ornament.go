package parts

import (
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// leafLitter is what is engraved in the loam: ferns and fallen leaves between
// the sockets, and a fairy ring round the one that is seeded. None of it is
// round, so none of it can be taken for a channel's dot.
func leafLitter() solid.Shape {
	fern, leaf := fern(), fallenLeaf()
	litter := []solid.Shape{fairyRing().Transform(SocketFrame(rules.SocketAt(rules.Columns/2, 1)))}
	for _, spot := range []struct {
		shape         solid.Shape
		x, y, heading float64
	}{
		{fern, 50, -60, 160}, {fern, 96, -60, 5}, {fern, 52, 29, -45}, {fern, 96, -15, 130}, {fern, 128, 34, 85},
		{fern, 92, 63, 175}, {fern, 14, 62, 10}, {fern, 128, -55, 70},
		{leaf, 52, -14, 110}, {leaf, 96, 30, 20}, {leaf, 9, 30, -60}, {leaf, 9, -59, 140}, {leaf, 53, 62, -25}, {leaf, 128, -11, -115},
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

// fairyRing is a ring of petals, open toward the channels.
func fairyRing() solid.Shape {
	var petals []solid.Shape
	for heading := 60.0; heading <= 300; heading += 20 {
		petals = append(petals, engraved(blade(3.8, 1.7).Move(12.8, 0).Rotate(heading)))
	}
	return solid.Union(petals...).Named("fairy ring")
}

// nightSky is the owner's mark between a crescent moon and stars, raised from
// the x-y plane. On the 45° visor no side of it overhangs by more than that.
func nightSky(owner Owner) solid.Shape {
	raised := func(outline solid.Outline) solid.Shape { return solid.Extrude(outline, 0, 1) }
	star := solid.Outline{}
	for i := range 4 {
		star = append(star, solid.Outline{solid.P(1, 0), solid.P(0.36, 0.36)}.Rotate(90*float64(i))...)
	}
	crescent := slices.Concat(solid.Arc(solid.P(0, 0), 6, 55, 305, 16), solid.Arc(solid.P(2.8, 0), 4.5, 277, 83, 12))
	shapes := []solid.Shape{
		raised(owner.mark(8)).Minus(raised(owner.mark(4.6))),
		raised(crescent.Rotate(25).Move(-47, 0)),
	}
	for _, s := range []struct{ x, y, size float64 }{{-63, 3, 2.6}, {-32, -3, 3}, {-19, 3.5, 2.4}, {20, -2.5, 2.6}, {34, 3, 3.6}, {48, -3.5, 2.4}, {62, 1.5, 3}} {
		shapes = append(shapes, raised(star.Scale(s.size, s.size).Move(s.x, s.y)))
	}
	return solid.Union(shapes...).Named("night sky")
}

// meadow is grass and toadstools, raised from the x-y plane and growing along
// y. It stands on the bed, and the toadstools' caps spread at 45°.
func meadow(width float64) solid.Shape {
	raised := func(outline solid.Outline) solid.Shape { return solid.Extrude(outline, 0, 0.8) }
	half := slices.Concat(
		solid.Outline{solid.P(2.6, 0), solid.P(1.7, 5), solid.P(1.5, 10), solid.P(7.6, 16.2)},
		solid.Arc(solid.P(0, 15.4), 8, 18, 78, 5))
	mirrored := half.Scale(-1, 1)
	slices.Reverse(mirrored)
	toadstool := slices.Concat(half, mirrored)

	const places = 9
	var plants []solid.Shape
	for i := range places {
		x := width * (float64(i) - (places-1)/2.0) / places
		vary := math.Sin(2.4 * float64(i+1)) // an uneven but fixed sequence
		if i%3 == 1 {
			plants = append(plants, raised(toadstool.Scale(1.1+0.2*vary, 1.1+0.2*vary).Move(x, 0)))
			continue
		}
		for j, height := range []float64{13, 21, 16} {
			root, lean := x+3.4*float64(j-1), 3*float64(j-1)+1.5*vary
			height *= 1 + 0.25*vary
			plants = append(plants, raised(solid.Outline{
				solid.P(root-1.2, 0), solid.P(root+1.2, 0), solid.P(root+lean/4+1, height/2),
				solid.P(root+lean+0.45, height), solid.P(root+lean-0.45, height), solid.P(root+lean/4-1, height/2),
			}))
		}
	}
	return solid.Union(plants...).Named("meadow")
}
