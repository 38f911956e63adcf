package parts

import (
	"fmt"
	"strconv"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

const (
	rungPitch    = 9.6
	ladderHeight = 3.2
)

// rungs are marked in hundredths of a millimetre.
func rungs() []fit.Rung {
	var all []fit.Rung
	for hundredths := 15; hundredths <= 45; hundredths += 5 {
		all = append(all, fit.Rung{Mark: strconv.Itoa(hundredths), Clearance: float64(hundredths) / 100})
	}
	return all
}

// RungFrame stands an upright probe in a rung of the ladder, tip on the bed.
func RungFrame(rung int) solid.Transform {
	return lengthwise.Inverse().Then(solid.Move((float64(rung)-float64(len(rungs())-1)/2)*rungPitch, 0, 0))
}

// ladder is a row of holes in the section of a probe, each with its mark.
func ladder() solid.Shape {
	const plate, relief = 1.0, 0.3
	length := rungPitch * float64(len(rungs()))
	solids := []solid.Shape{
		solid.Extrude(solid.RoundedRect(length, 14.4, 1.5, 3).Move(0, -3.6), 0, plate),
		solid.Extrude(solid.RoundedRect(length, 8, 1.5, 3).Move(0, -0.4), 0, ladderHeight),
	}
	var holes []solid.Shape
	for i, rung := range rungs() {
		x := RungFrame(i).Apply(solid.Vec{}).X
		hole := section(rung.Clearance).Move(x, 0)
		solids = append(solids, solid.Digits(rung.Mark, 4.5, plate, plate+0.6).Move(x, -7.7, 0))
		holes = append(holes, solid.Extrude(hole, 0, ladderHeight), solid.Convex(hole.Offset(relief).At(0), hole.At(relief)))
	}
	return solid.Union(solids...).Minus(holes...)
}

// Calibration is how a maker proves a printer on Blindcap's fits.
func Calibration() fit.Calibration {
	mushrooms := make([]string, len(rules.AllSpecies))
	for i, species := range rules.AllSpecies {
		mushrooms[i] = couponName(species)
	}
	with := func(others ...string) []string { return append(others, mushrooms...) }
	return fit.Calibration{
		Instructions: "Lay the ladder marks up and try the pin in each hole, with its ridge toward the number. " +
			"Pick the lowest number at which the pin drops in and falls out again under its own weight.",
		Rungs: rungs(),
		Questions: []fit.Question{{
			Name: "seating",
			Ask: "Put each mushroom in the socket with its rib in the keyway, and then try it turned half round. " +
				"Does each one drop until its foot is on the loam, lift out freely, and refuse the wrong way round?",
			Remedy: "Trim any lip from the mouth of the socket and any strings from its floor. If a mushroom still binds, " +
				"raise the clearance by 0.05 mm. If one goes in backwards, its rib has broken or did not print.",
			Parts: with(socketCouponName),
		}, {
			Name: "low-high",
			Ask: "Have someone seat the mushrooms unseen, and slide a probe down each channel, ridge down. " +
				"Is it obvious every time, without seeing the shank, whether the probe rests low or high?",
			Remedy: fmt.Sprintf("A low probe's head stops about %.0f mm from the loam. If it stops short, clear strings from "+
				"the channel and the tunnel; if it still drags, raise the clearance by 0.05 mm.", headDistance-headRadius+lowStop),
			Parts: with(socketCouponName, probeCouponName),
		}, {
			Name: "cross-talk",
			Ask: "Put both probes under each mushroom, in either order. Do they rest as the key says (D both high, " +
				"B one-dot low, I two-dot low, H both low), with neither one moving the other?",
			Remedy: "If a probe catches on the shank or wanders, the mushroom has too much play: lower the clearance by 0.05 mm. " +
				"If the wall between the channels has gaps, cure the under-extrusion and print the socket again.",
			Parts: with(socketCouponName, probeCouponName),
		}, {
			Name: "joint",
			Ask: "Turn one joint strip half round and press the two together from above. " +
				"Do they lie level, hold against a sideways pull, and lift apart again?",
			Remedy: "If they will not go together, trim the first layer's lip from the dovetails or raise the clearance by 0.05 mm. " +
				"If they rattle or pull apart, lower it by 0.05 mm.",
			Parts: []string{jointCouponName},
		}},
	}
}
