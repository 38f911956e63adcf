package parts

import (
	"slices"

	"github.com/foxfire-games/foxfire/solid"
)

// An Owner is a player, known by a shape. A count of marks would be mistaken
// for a channel's dots, and a colour would need a second filament.
type Owner int

// The owners of seats 0 and 1.
const (
	Round Owner = iota
	Diamond
)

// Owners lists both.
var Owners = [...]Owner{Round, Diamond}

func (o Owner) String() string { return [...]string{"round", "diamond"}[o] }

// mark is the owner's shape, reaching radius from the origin at most.
func (o Owner) mark(radius float64) solid.Outline {
	if o == Round {
		return solid.Circle(0.85*radius, 16)
	}
	return solid.Circle(radius, 4)
}

// probe is a pin whose head is its owner's mark. It goes in either way round.
func probe(owner Owner) solid.Shape { return pin(owner, HeadDistance) }

func pin(owner Owner, toHead float64) solid.Shape {
	const half = probeThickness / 2
	outline, eye := solid.Circle(headRadius, 24), solid.Circle(1.8, 16)
	if owner == Diamond {
		outline, eye = solid.Circle(1, 4).Scale(5.8, 4.4), solid.Circle(1, 4).Scale(2.3, 1.75)
	}
	// The long edges are eased, so that a squashed first layer does not rub.
	full := solid.RoundedRect(probeThickness, probeWidth, 0.3, 1)
	shaft := solid.Convex(section(-probeChamfer).At(0), full.At(probeChamfer), full.At(toHead)).Transform(lengthwise)
	head := solid.Bevelled(outline, -half, half, 0.4, 0.4).RotateX(90).Move(toHead, 0, 0)
	return solid.Union(shaft, head).Minus(across(eye.Move(toHead, 0), -half, half))
}

// crown is a ring with round lobes for one owner, and with sharp points over
// diamond windows for the other. It fits round the top of a cap, and at harvest
// it drops over the upturned shank, where it hides nothing of the figure.
func crown(owner Owner, clearance float64) solid.Shape {
	const points = 6
	inside := solid.Circle(drumRadius, roundSides).Offset(clearance)
	ring := solid.Extrude(inside.Offset(crownWall), 0, crownHeight).Minus(solid.Extrude(inside, 0, crownHeight))

	// Each notch is drawn as degrees round the ring and height, and cut toward
	// the axis so that the points keep the wall's full thickness.
	notch := solid.Outline{solid.P(0, crownBand), solid.P(26, crownHeight)}
	var windows solid.Shape
	if owner == Round {
		notch = solid.Outline{solid.P(0, crownBand), solid.P(4, 5.8), solid.P(10, 7), solid.P(19, crownHeight-0.2), solid.P(25, crownHeight)}
	} else {
		window := solid.Circle(1, 4).Scale(1.3, 1.6).Move(0, 3.6)
		windows = around(along(window, drumRadius-1, drumRadius+3).RotateZ(180.0/points), points)
	}
	var cuts []solid.Shape
	for i, to := range notch[1:] {
		from := notch[i]
		cuts = append(cuts, solid.Convex(slices.Concat(spoke(from.X, from.Y), spoke(-from.X, from.Y), spoke(to.X, to.Y), spoke(-to.X, to.Y))))
	}
	return ring.Minus(around(solid.Union(cuts...), points), windows)
}

// spoke is a level line across the crown's wall, at a heading and a height.
func spoke(heading, height float64) []solid.Vec {
	return solid.Outline{solid.P(drumRadius-1, 0), solid.P(drumRadius+4, 0)}.Rotate(heading).At(height)
}

// hood hides a mushroom on its way from tray to socket. It is a hollow stump,
// open on the owner's side, where a thumb holds the mushroom in.
func hood(owner Owner) solid.Shape {
	plan := func(radius float64) solid.Outline {
		return append(solid.Arc(solid.Point{}, radius, 180, 360, roundSides/2), solid.P(radius, hoodWing), solid.P(-radius, hoodWing))
	}
	const outside = hoodInside + hoodWall
	stump := []solid.Shape{solid.Extrude(plan(outside), 0, hoodHeight)}
	// The bark keeps off the front and the sides, which pass the screen and the next cap.
	for i, heading := range []float64{-64, -52, -40, -28, 28, 40, 52, 64} {
		from, to := 3+9*float64(i*2%3), hoodHeight-2-7*float64(i*i%4)
		base := solid.Outline{solid.P(0, from), solid.P(1.2, from+3), solid.P(1.2, to-3), solid.P(0, to), solid.P(-1.2, to-3), solid.P(-1.2, from+3)}
		ridge := solid.Convex(base.At(outside-0.3), solid.Outline{solid.P(0, from+3), solid.P(0, to-3)}.At(outside+0.8))
		stump = append(stump, ridge.RotateX(90).RotateZ(heading))
	}
	badge := solid.Extrude(owner.mark(6), 0, 0.2).Minus(solid.Extrude(owner.mark(3.6), 0, 0.2)).Move(0, -2.4, hoodHeight-0.2)
	return solid.Union(stump...).Minus(solid.Extrude(plan(hoodInside), 0, hoodHeight-hoodRoof), badge)
}
