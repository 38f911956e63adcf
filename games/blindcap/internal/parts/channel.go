package parts

import (
	"math"

	"github.com/foxfire-games/foxfire/solid"
)

// section is the probe's cross-section grown by a gap: a pentagon with a flat
// roof and a 45° keel.
func section(gap float64) solid.Outline { return deepSection(gap, 0) }

// deepSection is a section whose keel hangs lower.
func deepSection(gap, lower float64) solid.Outline {
	half, roof, keel := probeWidth/2+gap, probeRoof+gap, -(probeKeel + math.Sqrt2*gap + lower)
	return solid.Outline{solid.P(0, keel), solid.P(half, keel+half), solid.P(half, roof), solid.P(-half, roof), solid.P(-half, keel+half)}
}

// lengthwise lays a shape's z axis along x, with its y axis up.
var lengthwise = solid.Frame(solid.Vec{}, solid.V(0, 1, 0), solid.V(0, 0, 1), solid.V(1, 0, 0))

// along extrudes an outline in the y-z plane between two values of x.
func along(outline solid.Outline, from, to float64) solid.Shape {
	return solid.Extrude(outline, from, to).Transform(lengthwise)
}

// channel is the probe's way from the open air to the low stop, with a wall
// around it, in the channel's frame.
func channel(clearance, wall float64) solid.Shape {
	return along(section(clearance+wall), lowStop-wall, OpenAir)
}

// lip squares off the loam above a channel's mouth, which would otherwise
// taper to an edge too thin to print.
func lip(clearance float64) solid.Shape {
	const thickness = 0.9
	sin, cos := math.Sincos(channelRise * math.Pi / 180)
	roof, half := probeRoof+clearance, probeWidth/2+clearance
	start := -(thickness + roof*cos) / sin
	wedge := solid.Outline{solid.P(start, roof), solid.P(start+2*sin, roof+2*cos), solid.P(0, roof)}
	return solid.Extrude(wedge, -half, half).RotateX(90)
}

// funnel gathers a probe that has crossed the bore a little askew.
func funnel(clearance, wall float64) solid.Shape {
	wide := section(2*clearance + 0.35 + wall)
	return solid.Convex(wide.At(funnelStart), wide.At(funnelThroat), section(clearance+wall).At(funnelEnd)).Transform(lengthwise)
}

// tunnel is the way through a shank. It allows for the play of both probe and
// mushroom, and its keel is deeper again because a rocked mushroom rises.
func tunnel(clearance float64) solid.Shape {
	return along(deepSection(2*clearance+0.15, clearance), lowStop, 0)
}
