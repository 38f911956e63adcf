package parts

import (
	"math"

	"github.com/foxfire-games/foxfire/solid"
)

// section is the probe's cross-section grown by a gap.
func section(gap float64) solid.Outline { return solid.Rect(probeThickness+2*gap, probeWidth+2*gap) }

// lengthwise lays a shape's z axis along x, with its y axis up.
var lengthwise = solid.Frame(solid.Vec{}, solid.V(0, 1, 0), solid.V(0, 0, 1), solid.V(1, 0, 0))

// along extrudes an outline in the y-z plane between two values of x.
func along(outline solid.Outline, from, to float64) solid.Shape {
	return solid.Extrude(outline, from, to).Transform(lengthwise)
}

// across extrudes an outline in the x-z plane between two values of y.
func across(outline solid.Outline, from, to float64) solid.Shape {
	return solid.Extrude(outline, -to, -from).RotateX(90)
}

// channel is the probe's way, in the channel's frame. It has no end: it runs
// out under the tile, so a probe can push any string right through.
func channel(gap float64) solid.Shape { return along(section(gap), -HeadDistance, OpenAir) }

// tunnel is what the two-dot channel takes out of a shoulder: all that lies
// below its roof, or else down to a ledge that stops the probe.
func tunnel(clearance float64, open bool) solid.Shape {
	// The roof allows for the play of both probe and mushroom, and flares to
	// pass the tip of a probe whose head droops.
	roof := func(s float64) solid.Point {
		return onChannel(s, probeWidth/2+2*clearance+0.15-(s+guideLength)*2*clearance/guideLength)
	}
	entry, exit := roof(-3), roof(-HeadDistance)
	way := across(solid.Outline{entry, exit, solid.P(entry.X, exit.Y)}, bladeThickness/2, 2*shoulderReach)
	if open {
		return way
	}
	// The mushroom prints upside down, so the ledge slopes at 45°.
	const far = 20
	ledge := onChannel(ledgeFace, 0)
	below := solid.Outline{solid.P(-far, far), solid.P(-far, -far), solid.P(far, -far)}.Move(ledge.X, ledge.Y)
	return way.Minus(across(below, ledgeSide, far))
}

// onChannel returns x and z of a point s along the two-dot channel and n above its axis.
func onChannel(s, n float64) solid.Point {
	sin, cos := math.Sincos(channelRise * math.Pi / 180)
	return solid.P(mouthDistance+s*cos-n*sin, s*sin+n*cos)
}
