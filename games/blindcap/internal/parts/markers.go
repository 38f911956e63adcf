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

// probe is a pin whose head is pierced by its owner's mark.
func probe(owner Owner) solid.Shape {
	return pin(headDistance).Minus(throughHead(owner.mark(2.5), headDistance))
}

// pin is a shaft with an upright disc for a head, a given way from its tip.
func pin(toHead float64) solid.Shape {
	full, narrow := section(0), section(-probeChamfer)
	shaft := solid.Convex(narrow.At(0), full.At(probeChamfer), full.At(toHead-3), narrow.At(toHead)).Transform(lengthwise)
	head := solid.Bevelled(solid.Circle(headRadius, 24), -probeWidth/2, probeWidth/2, 0.4, 0.4)
	return solid.Union(shaft, head.RotateX(90).Move(toHead, 0, probeRoof))
}

func throughHead(outline solid.Outline, toHead float64) solid.Shape {
	return solid.Extrude(outline, -probeWidth, probeWidth).RotateX(90).Move(toHead, 0, probeRoof)
}

// crown is a ring with round lobes for one owner, and with sharp points over
// diamond windows for the other.
func crown(owner Owner) solid.Shape {
	const points = 6
	ring := solid.Cylinder(crownOuter, 0, crownHeight, roundSides).Minus(solid.Cylinder(crownInner, 0, crownHeight, roundSides))

	// Each notch is drawn as degrees round the ring and height, and cut toward
	// the axis so that the points keep the wall's full thickness.
	notch := solid.Outline{solid.P(0, crownBand), solid.P(25, crownHeight)}
	var windows solid.Shape
	if owner == Round {
		notch = solid.Outline{solid.P(0, crownBand), solid.P(5, 6), solid.P(10, 6.7), solid.P(20, crownHeight-0.15), solid.P(25, crownHeight)}
	} else {
		window := solid.Circle(1, 4).Scale(1.2, 1.5).Move(0, 3.4)
		windows = around(along(window, crownInner-1, crownOuter+1).RotateZ(180.0/points), points)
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
	return solid.Outline{solid.P(crownInner-1, 0), solid.P(crownOuter+1.5, 0)}.Rotate(heading).At(height)
}
