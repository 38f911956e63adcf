package parts

import (
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// mushroom is a fruit, which shows its owner, on a shank, which hides its species.
func mushroom(species rules.Species, owner Owner, clearance float64) solid.Shape {
	return solid.Union(fruit(owner, clearance), shank(species, clearance))
}

// fruit is all that stands above the loam. It cannot betray the species,
// because it is never told it.
func fruit(owner Owner, clearance float64) solid.Shape {
	groove := solid.Revolve(solid.Rect(crownOuter-crownInner+2*clearance, grooveDepth).
		Move((crownInner+crownOuter)/2, capHeight-grooveDepth/2), roundSides)
	mark := solid.Convex(owner.mark(3.2).At(capHeight), []solid.Vec{solid.V(0, 0, capHeight-3.3)})
	return solid.Union(stem(), dome(owner).Minus(groove, mark)).Named("fruit")
}

// stem swells to a foot that seats on the loam and covers the bore. It is
// printed cap first, so it swells at no more than 45°.
func stem() solid.Shape {
	const sides = 24
	oval := func(x, y float64) solid.Outline { return solid.Circle(1, sides).Scale(x, y) }
	cover := slices.Concat(shankOutline(), keyOutline()).Grow(footOverlap, 16)
	foot := slices.Concat(cover, oval(8.4, 11.3)).Hull()
	bulb, waist, neck := oval(4.9, 6.4).At(6.7), oval(4, 4.5).At(8.9), oval(3.7, 3.7).At(11)
	return solid.Union(
		solid.Convex(foot.At(0), foot.At(0.8), bulb),
		solid.Convex(bulb, waist),
		solid.Convex(waist, neck),
		solid.Convex(neck, oval(4, 4).At(13)),
	).Named("stem")
}

// dome is the cap: smooth for the round owner and cut like a gem for the
// diamond one, so that they differ from across a table. Its top is flat, to
// print on and to stand on at harvest.
func dome(owner Owner) solid.Shape {
	profile := solid.Outline{
		solid.P(0, 12), solid.P(4.6, 12), solid.P(capRadius-1.3, 10.2), solid.P(capRadius-0.4, 10.2), solid.P(capRadius, 10.9),
		solid.P(capRadius-0.2, 12.4), solid.P(capRadius-0.9, 14.2), solid.P(capTop+1.4, capHeight-1.55),
		solid.P(capTop, capHeight), solid.P(0, capHeight),
	}
	if owner == Round {
		return solid.Revolve(profile, roundSides).Minus(around(spot(owner), 6), gills()).Named("dome")
	}
	const facets = 8
	flats := math.Cos(math.Pi / facets)
	gem := solid.Revolve(profile.Scale(gemScale/flats, 1), facets).RotateZ(180.0 / facets)
	return gem.Minus(around(spot(owner).Scale(gemScale, 1, 1), facets), gills()).Named("dome")
}

// gills are furrows under the cap, seen in the tray and at harvest.
func gills() solid.Shape {
	furrow := solid.Convex([]solid.Vec{
		solid.V(4.7, 0, 11.7), solid.V(10.4, 0, 10), solid.V(8.6, 0, 11.8), solid.V(8.6, -1.2, 10.4), solid.V(8.6, 1.2, 10.4),
	})
	return around(furrow, 16).Named("gills")
}

// spot is the owner's mark as a dimple in the side of the cap. Its deepest
// point is near its top, so that its floor overhangs by less than 45°.
func spot(owner Owner) solid.Shape {
	deepest := solid.V(9.35, 0, 15.2)
	onCap := solid.RotateY(60).Then(solid.Move(10.9, 0, 14.3))
	points := []solid.Vec{deepest}
	for _, p := range owner.mark(2.4).At(0) {
		// The rim is carried on past the curved surface.
		points = append(points, deepest.Add(onCap.Apply(p).Sub(deepest).Scale(1.5)))
	}
	return solid.Convex(points).Named("spot")
}

// around repeats a shape evenly about the z axis.
func around(shape solid.Shape, count int) solid.Shape {
	copies := make([]solid.Shape, count)
	for i := range copies {
		copies[i] = shape.RotateZ(360 * float64(i) / float64(count))
	}
	return solid.Union(copies...)
}

func shankOutline() solid.Outline {
	return solid.RoundedRect(shankThickness, shankWidth, shankChamfer, 1)
}

func keyOutline() solid.Outline { return solid.Rect(keyReach, keyWidth).Move(keyReach/2, 0) }

// shank has both tunnels in every species. Where the rules stop a probe high,
// the tunnel ends at a plug on the far side: a glance down the channel then
// finds a hole either way, and a high probe is held along most of its length.
func shank(species rules.Species, clearance float64) solid.Shape {
	const tip = -shankLength - tipHeight
	boss := solid.Intersection(
		solid.Cylinder(crownInner-clearance, tip, -shankLength, roundSides),
		solid.Extrude(solid.Rect(shankThickness-2*shankChamfer, shankWidth), tip, 0))
	blank := solid.Union(
		solid.Bevelled(shankOutline(), -shankLength, 0, shankChamfer, 0),
		solid.Bevelled(keyOutline(), -shankLength, 0, shankChamfer, 0),
		boss)

	nearSide := solid.Box(solid.V(plugThickness-shankThickness/2, -shankWidth, tip), solid.V(shankThickness, shankWidth, 0))
	pit := solid.Cone(1.1, 0, -shankLength, 1.1-shankLength, 12)
	cuts := []solid.Shape{initial(species).RotateZ(-90).RotateX(180).Move(0, 0, tip)}
	for _, c := range rules.Channels {
		way := tunnel(clearance).Transform(ChannelFrame(c))
		if !species.RestsLow(c) {
			cuts = append(cuts, solid.Intersection(way, nearSide))
			continue
		}
		cuts = append(cuts, way)
		for _, x := range dotRow(c, 3) {
			cuts = append(cuts, pit.Move(x, side(c)*7.5, 0))
		}
	}
	return blank.Minus(cuts...).Named("shank")
}

// initial is the first letter of a species, to be cut down from z = 0.
func initial(species rules.Species) solid.Shape {
	const stroke, left, right, top = 0.9, -2.0, 2.0, 2.8
	cut := func(outline solid.Outline) solid.Shape { return solid.Extrude(outline, -0.6, 0) }
	bar := func(width, height, x, y float64) solid.Shape { return cut(solid.Rect(width, height).Move(x, y)) }
	bowl := func(low, high, corner float64) solid.Shape {
		outline := solid.Outline{
			solid.P(left, low), solid.P(right-corner, low), solid.P(right, low+corner),
			solid.P(right, high-corner), solid.P(right-corner, high), solid.P(left, high),
		}
		return cut(outline).Minus(cut(outline.Offset(-stroke)))
	}
	switch species {
	case rules.Deadhead:
		return bowl(-top, top, 1.4)
	case rules.Bracket:
		return solid.Union(bowl(-top, stroke/2, 0.9), bowl(-stroke/2, top, 0.9))
	case rules.Inkcap:
		return solid.Union(bar(stroke, 2*top, 0, 0), bar(3, stroke, 0, top-stroke/2), bar(3, stroke, 0, stroke/2-top))
	default:
		return solid.Union(bar(stroke, 2*top, left+stroke/2, 0), bar(stroke, 2*top, right-stroke/2, 0), bar(right-left, stroke, 0, 0))
	}
}
