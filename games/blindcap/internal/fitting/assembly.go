package fitting

import (
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/parts"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// jointAssembly lowers one tile into the other.
func (r *rig) jointAssembly() verdict.Check {
	gap := least()
	gap.see(fit.Sweep(r.tiles[1], up.Scale(overhead), r.tiles[0]), "straight down")
	return gap.check("joint-assembles", leastPlay, "mm", "one tile drops into the other with %.2f mm to spare")
}

// jointLock pulls the joined tiles in every level direction.
func (r *rig) jointLock() verdict.Check {
	const apart = 20
	give := greatest()
	for heading := 0.0; heading < 360; heading += 15 {
		give.see(fit.Slide(r.tiles[1], bearing(heading, 0), apart, r.tiles[0]), "at %g° to the field's length", heading)
	}
	return give.check("joint-locks", 1.5, "mm", "pulled sideways, the joint gives %.2f mm")
}

// trayPacking fills each tray, and takes each mushroom out again: up off its
// seat, and then toward its owner, rising under the visor.
func (r *rig) trayPacking() verdict.Check {
	lift, out := up.Scale(2), solid.V(0, 40, 40)
	gap := least()
	for _, owner := range parts.Owners {
		items := parts.PackedTray(owner)
		bodies := make([]fit.Body, len(items))
		for i, item := range items {
			bodies[i] = r.set.Body(item.Part).Moved(item.Pose)
		}
		for i := 1; i < len(bodies); i++ {
			others := slices.Delete(slices.Clone(bodies), i, i+1)
			if fit.Slide(bodies[i], lift, lift.Len(), others...) < lift.Len() {
				gap.see(-fit.Overlap(bodies[i], others...), "%s is stuck", items[i].Part)
			} else if i <= parts.SeatsPerTray {
				gap.see(fit.Sweep(bodies[i].Shifted(lift), out, others...), "%s", items[i].Part)
			}
		}
	}
	return gap.check("tray-packs", 0.3, "mm", "a tray holds all of a player's pieces, and a mushroom comes out %.2f mm clear")
}

// ladder holds the pin in each rung, and compares the gap with the rung's mark.
func (r *rig) ladder() verdict.Check {
	fault := greatest()
	pin := r.set.Body(parts.LadderPinName).Moved(parts.ProbeUpright)
	for i, rung := range parts.Calibration().Rungs {
		gap := fit.Distance(pin.Moved(parts.RungFrame(i)).Shifted(down), r.set.Body(parts.LadderName))
		fault.see(math.Abs(gap-rung.Clearance), "rung %s", rung.Mark)
	}
	return fault.check("ladder-rungs", fit.Tolerance, "mm", "the gap round the pin differs from a rung's mark by %.2f mm")
}
