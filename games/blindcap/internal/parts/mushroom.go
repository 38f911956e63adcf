package parts

import (
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// mushroom is a fruit, which shows its owner, on a shank, which hides its species.
func mushroom(species rules.Species, owner Owner, clearance float64) solid.Shape {
	return solid.Union(fruit(owner), shank(species, clearance))
}

// A ring is a level, convex section of a fruit.
type ring struct {
	z       float64
	outline solid.Outline
}

// fruit is all that stands above the loam. It cannot betray the species,
// because it is never told it.
//
// Nor can a slicer's seam. Every layer is one loop with one sharp inside corner,
// a split from the top of the cap to the foot, and that is where slicers hide a
// seam. A second loop or a second such corner would let it wander.
func fruit(owner Owner) solid.Shape {
	return solid.Union(splitLoft(stemRings()), splitLoft(capRings(owner))).Minus(spots(owner)).Named("fruit")
}

// splitLoft joins rings, and cuts the split down them.
func splitLoft(rings []ring) solid.Shape {
	var body, split []solid.Shape
	for i, upper := range rings[1:] {
		lower := rings[i]
		body = append(body, solid.Convex(lower.outline.At(lower.z), upper.outline.At(upper.z)))
		split = append(split, solid.Convex(lower.notch(), upper.notch()))
	}
	return solid.Union(body...).Minus(solid.Union(split...).Named("split"))
}

// notch is the split's section, on the side that prints toward the back.
func (r ring) notch() []solid.Vec {
	edge := 0.0
	for _, p := range r.outline {
		edge = min(edge, p.Y)
	}
	return solid.Outline{solid.P(0, seamDepth), solid.P(-seamWidth, -seamDepth), solid.P(seamWidth, -seamDepth)}.Move(0, edge).At(r.z)
}

// stemRings swell to a foot that seats on the loam and covers the bore. It is
// printed cap first, so it swells at no more than 45°.
func stemRings() []ring {
	round := func(radius float64) solid.Outline { return solid.Circle(radius, 24) }
	// The foot's two lips hold a crown at harvest, and keep the split off the bore.
	lips := solid.Outline{solid.P(0, -shoulderReach-1.5), solid.P(0, shoulderReach+1.5)}
	foot := slices.Concat(append(shankOutlines(), lips)...).Grow(footOverlap, 16)
	return []ring{{0, foot}, {1, foot}, {5.4, round(5.6)}, {8, round(4.5)}, {11, round(4.2)}, {brimHeight, round(4.8)}}
}

// capRings are smooth for the round owner and cut like a gem for the diamond
// one, so that they differ from across a table. The top is one flat disc, to
// hold to the bed and to stand on at harvest. The underside is flat too: on a
// layer cut through a shallow slope, the seam leaves the split.
func capRings(owner Owner) []ring {
	const drumFoot = capHeight - drumHeight
	section := func(radius float64) solid.Outline { return solid.Circle(radius, roundSides) }
	rings := []ring{
		{brimHeight, section(capRadius - 1.5)}, {brimHeight + 1.1, section(capRadius)},
		{15.9, section(11.75)}, {17.2, section(11.1)}, {18.6, section(9.95)},
	}
	if owner == Diamond {
		gem := func(radius, turn float64) solid.Outline { return solid.Circle(radius, 8).Rotate(turn) }
		rings = []ring{{brimHeight, gem(capRadius-1.5, 22.5)}, {brimHeight + 1.1, gem(capRadius, 22.5)}, {17.4, gem(11.1, 0)}}
	}
	return append(rings, ring{drumFoot, section(drumRadius)}, ring{capHeight - 0.3, section(drumRadius)}, ring{capHeight, section(drumRadius - 0.3)})
}

// spots are shallow dishes in the round owner's cap, with no corner to draw a seam.
func spots(owner Owner) solid.Shape {
	if owner != Round {
		return solid.Shape{}
	}
	const ball, depth = 4.6, 0.55
	sin, cos := math.Sincos(17 * math.Pi / 180)
	dish := solid.Sphere(ball, 24).RotateY(73).Move(11.55+(ball-depth)*cos, 0, 16.2+(ball-depth)*sin)
	return around(solid.Intersection(dish, solid.Cylinder(2*capRadius, brimHeight, 17.2, 8)), 6).Named("spots")
}

// around repeats a shape evenly about the z axis.
func around(shape solid.Shape, count int) solid.Shape {
	copies := make([]solid.Shape, count)
	for i := range copies {
		copies[i] = shape.RotateZ(360 * float64(i) / float64(count))
	}
	return solid.Union(copies...)
}

// shankOutlines are the blade, the shoulders and the key, which fills one
// corner between them.
func shankOutlines() []solid.Outline {
	return []solid.Outline{
		solid.Rect(bladeWidth, bladeThickness),
		solid.RoundedRect(shoulderWidth, 2*shoulderReach, shankChamfer, 1),
		solid.Rect(keyReach, keyWidth).Move(keyReach/2, -keyWidth/2),
	}
}

// shankPrism is the shank's section grown by a gap.
func shankPrism(gap, bottom, top float64) solid.Shape {
	var prisms []solid.Shape
	for _, outline := range shankOutlines() {
		prisms = append(prisms, solid.Extrude(outline.Offset(gap), bottom, top))
	}
	return solid.Union(prisms...)
}

// shank has both tunnels in every species, and they differ only at the far end,
// where a ledge stops a probe high.
func shank(species rules.Species, clearance float64) solid.Shape {
	var tunnels []solid.Shape
	for _, c := range rules.Channels {
		tunnels = append(tunnels, tunnel(clearance, species.RestsLow(c)).Transform(side(c)))
	}
	tip := FigureOf(species).prism(-bladeThickness/2, bladeThickness/2).RotateX(-90).Move(0, 0, -ShoulderDepth)
	return solid.Union(shankPrism(0, -ShoulderDepth, 0).Minus(tunnels...), tip).Named("shank")
}
