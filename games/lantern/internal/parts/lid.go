package parts

import (
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/solid"
)

// lid lies on its underside, at z = 0. All that stands on it can be a second colour.
func lid(c float64) solid.Shape {
	scene := nightScene()
	ground := line(1.2, solid.P(-arbourX, groundLine), solid.P(moonX-moonRadius-1.5, groundLine))
	name := solid.Lettering{Spacing: 0.35}.Text("FALSE LANTERN", 5.8, 0, markDepth).Move(0, 20.8, 0)
	return solid.Union(
		bareLid(c),
		solid.Union(together(scene, ground).raised(markDepth).Named("night scene"), name, arbour(), moonKey()).Move(0, 0, LidThickness),
	).Minus(scene.sunkBelow(0.4).Named("night scene underneath")).Named("lid")
}

// bareLid is the plate with its spring.
func bareLid(c float64) solid.Shape {
	foot, leadingEnd := -RailSide+c, ClosedEnd+c
	outline := solid.RoundedRect(BoxLength/2-leadingEnd, -2*foot, 1.6, 3).Move((BoxLength/2+leadingEnd)/2, 0)
	// This bevel passes under the rail's lip at a distance of c.
	bevel := LedgeTop + LidThickness - uprightTop + (math.Sqrt2-1)*c
	// The spine covers the slit while the lid stands, so nobody sees through it.
	edge := foot + SpringWidth
	slit := append(solid.Circle(slitRoot/2, 8).Move(springRoot, edge+slitRoot/2), solid.P(ClosedEnd, edge), solid.P(ClosedEnd, edge+slitMouth)).Hull()
	notch := tooth(1, foot+notchDepth)
	return solid.Bevelled(outline, 0, LidThickness, 0.2, bevel).
		Minus(solid.Extrude(slit, 0, LidThickness), solid.Extrude(notch, 0, LidThickness)).Named("bare lid")
}

func moonOutline() solid.Outline {
	return solid.Circle(moonRadius, 32).Move(moonX, moonY)
}

// moonKey is also where a thumb pushes the lid open.
func moonKey() solid.Shape {
	face := crescent(3.2).placed(moonX, moonY, 25).sunk(markDepth).Move(0, 0, lidBoss)
	return solid.Bevelled(moonOutline(), 0, lidBoss, 0, 0.25).Minus(face).Named("moon key")
}

func arbour() solid.Shape {
	const radius = 6
	path := slices.Concat(
		solid.Outline{solid.P(arbourX, groundLine+4)},
		solid.Arc(solid.P(arbourX-radius, arbourTop-radius), radius, 0, 90, 4),
		solid.Arc(solid.P(radius-arbourX, arbourTop-radius), radius, 90, 180, 4),
		solid.Outline{solid.P(-arbourX, groundLine-0.6)},
	)
	return line(1.6, path...).raised(lidBoss).Named("arbour")
}
