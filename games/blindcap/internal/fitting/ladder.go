package fitting

import (
	"math"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/parts"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// halfIn slides a pin from its channel's mouth until all of the channel's walls are round it.
var halfIn = solid.Move(-12, 0, 0)

// ladder holds the pin in each rung, and compares the gap with the rung's mark.
func (r *rig) ladder() verdict.Check {
	fault := greatest()
	pin := r.set.Body(parts.LadderPinName).Moved(parts.ProbeUpright)
	for i, rung := range parts.Calibration().Rungs {
		gap := fit.Distance(pin.Moved(halfIn.Then(parts.RungFrame(i))), r.set.Body(parts.LadderName))
		fault.see(math.Abs(gap-rung.Clearance), "rung %s", rung.Mark)
	}
	return fault.check("ladder-rungs", fit.Tolerance, "mm", "the gap round the pin differs from a rung's mark by %.2f mm")
}

// ladderLayers compares what printing in layers takes from a rung with what it takes from a tile's channel.
func (r *rig) ladderLayers() verdict.Check {
	onBed := parts.ChannelFrame(rules.TwoDot).Then(parts.SocketFrame(middleSocket)).Then(parts.TileUpright.Inverse())
	tile := r.set.Body(parts.TileName(parts.HalfOf(middleSocket)))
	lost, fault := r.set.Clearance-layeredGap(r.probes[0], onBed, tile), greatest()
	pin := r.set.Body(parts.LadderPinName).Moved(parts.ProbeUpright)
	for i, rung := range parts.Calibration().Rungs {
		own := rung.Clearance - layeredGap(pin, parts.RungFrame(i), r.set.Body(parts.LadderName))
		fault.see(math.Abs(own-lost), "they take %.2f mm from each wall of a channel, and %.2f mm in rung %s", lost, own, rung.Mark)
	}
	return fault.check("ladder-layers", fit.Tolerance, "mm", "layers narrow a rung and a tile's channel alike, within %.2f mm")
}

// layeredGap is the gap round a pin in a channel of a part that lies on the bed. A layer
// has its outline from its middle height, so a sloping wall prints as steps that stand out.
func layeredGap(pin fit.Body, channel solid.Transform, part fit.Body) float64 {
	const layer = 0.2
	pin = pin.Moved(halfIn.Then(channel))
	centre, gap := channel.Apply(solid.Vec{X: -4}), math.Inf(1)
	for _, way := range level(4) {
		distance, _ := fit.Ray(centre, way, part)
		for _, edge := range []solid.Vec{up, down} {
			gap = min(gap, -pin.Depth(centre.Add(way.Scale(distance)).Add(edge.Scale(layer/2))))
		}
	}
	return gap
}
