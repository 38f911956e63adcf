package parts

import (
	"strconv"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

const (
	rungPitch    = 9.6
	ladderPlate  = 0.8
	ladderHeight = 6.0
)

// rungs are marked in hundredths of a millimetre.
func rungs() []fit.Rung {
	var all []fit.Rung
	for hundredths := 15; hundredths <= 45; hundredths += 5 {
		all = append(all, fit.Rung{Mark: strconv.Itoa(hundredths), Clearance: float64(hundredths) / 100})
	}
	return all
}

// RungFrame places a rung's channel in the ladder, as [ChannelFrame] does in a
// socket. The ladder prints as a tile does, so its layers narrow its channels alike.
func RungFrame(rung int) solid.Transform {
	x := (float64(rung) - float64(len(rungs())-1)/2) * rungPitch
	return solid.RotateY(-channelRise).Then(solid.RotateZ(90)).Then(TileUpright.Inverse()).Then(solid.Move(x, 0, 0))
}

// ladder is a row of channels, each with its mark.
func ladder() solid.Shape {
	length := rungPitch * float64(len(rungs()))
	solids := []solid.Shape{solid.Extrude(solid.RoundedRect(length, 14.6, 1.5, 3).Move(0, -2.9), 0, ladderPlate)}
	var holes []solid.Shape
	for i, rung := range rungs() {
		frame := RungFrame(i)
		solids = append(solids,
			solid.Intersection(channel(rung.Clearance+podWall).Transform(frame), solid.Extrude(solid.Rect(length, length), 0, ladderHeight)),
			solid.Digits(rung.Mark, 4.5, ladderPlate, ladderPlate+0.6).Move(frame.Apply(solid.Vec{}).X, -7, 0))
		holes = append(holes, channel(rung.Clearance).Transform(frame))
	}
	return solid.Union(solids...).Minus(holes...)
}

// Calibration is how a maker proves a printer on Blindcap's fits.
func Calibration() fit.Calibration {
	mushrooms := make([]string, len(rules.AllSpecies))
	for i, species := range rules.AllSpecies {
		mushrooms[i] = CouponName(species)
	}
	with := func(others ...string) []string { return append(others, mushrooms...) }
	return fit.Calibration{
		Instructions: "Hold the ladder with its numbers down, and try the pin in each channel from the flat side. " +
			"Pick the lowest number at which the pin slides in, and falls out again under its own weight when you turn the ladder over.",
		Rungs: rungs(),
		Questions: []fit.Question{{
			Name: "seating",
			Ask: "Stand the socket on its legs. Put each mushroom in it, and then try it turned half round. " +
				"Does each one drop until its foot is on the loam, lift out freely, and refuse the wrong way round?",
			Remedy: "Trim any lip from the mouth of the socket. If a mushroom still binds, raise the clearance by 0.05 mm.",
			Parts:  with(SocketCouponName),
		}, {
			Name: "low-high",
			Ask: "Have someone seat the mushrooms unseen, and slide a probe down each channel. " +
				"Does it either sink until its head is on the loam or stop as high as the cap, and never in between?",
			Remedy: "Push a probe through both channels of the empty socket, to clear any strings. If it still drags, raise the clearance by 0.05 mm.",
			Parts:  with(SocketCouponName, ProbeCouponName),
		}, {
			Name: "cross-talk",
			Ask: "Put both probes under each mushroom, in either order. Do they rest as the key says (skull both high, " +
				"shelves one-dot low, bell two-dot low, funnel both low), with neither one moving the other?",
			Remedy: "If a probe wobbles or nudges the mushroom, there is too much play: lower the clearance by 0.05 mm.",
			Parts:  with(SocketCouponName, ProbeCouponName),
		}, {
			Name: "look-alike",
			Ask: "Have someone shuffle the four mushrooms and hold them by their shanks. Look closely at caps and stems, all round, in a good light. " +
				"Is every seam inside the split, with no blob, scar or shade that tells one from another?",
			Remedy: "Set the slicer's seam to aligned, and turn off any random seam, fuzzy skin or brim. Print the four together, facing one way, from one dry spool.",
			Parts:  mushrooms,
		}, {
			Name: "crown",
			Ask: "Set the crown on a cap, and then drop it over an upturned shank. " +
				"Does it sit level both times, and lift off without lifting the mushroom?",
			Remedy: "Trim the first layer's lip from the cap and from inside the crown. If it still grips, raise the clearance by 0.05 mm.",
			Parts:  with(CrownCouponName),
		}, {
			Name: "joint",
			Ask: "Turn one joint strip half round and press the two together from above. " +
				"Do they lie level, hold against a sideways pull, and lift apart again?",
			Remedy: "If they will not go together, trim the first layer's lip from the dovetails or raise the clearance by 0.05 mm. " +
				"If they rattle or pull apart, lower it by 0.05 mm.",
			Parts: []string{JointCouponName},
		}},
	}
}
