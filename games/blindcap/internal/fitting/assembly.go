package fitting

import (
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

// trayPacking fills each tray, drops the hood over each mushroom, and lifts the two out.
func (r *rig) trayPacking() verdict.Check {
	const offTheFloor = 0.7
	gap := least()
	for _, owner := range parts.Owners {
		bodies := append(r.placed(parts.FullTray(owner)), r.screen())
		for seat := range parts.SeatsPerTray {
			m, hood := bodies[1+seat], r.hood(owner).Moved(parts.SeatFrame(owner, seat))
			others := slices.Delete(slices.Clone(bodies), 1+seat, 2+seat)
			gap.see(fit.Sweep(m.Shifted(up.Scale(offTheFloor)), up.Scale(overhead), others...), "%v tray, mushroom %d", owner, seat+1)
			gap.see(fit.Sweep(hood.Shifted(up.Scale(offTheFloor)), up.Scale(overhead), bodies...), "%v tray, hood over mushroom %d", owner, seat+1)
		}
	}
	return gap.check("tray-packs", 0.2, "mm", "a hood goes over a mushroom in a full tray, and both come out, %.2f mm clear")
}

// boxPacking puts the whole set in its box.
func (r *rig) boxPacking() verdict.Check {
	items := parts.Packed()
	bodies, overlap := r.placed(items), greatest()
	overlap.see(0, "%d parts", len(items))
	for i, b := range bodies {
		for j, other := range bodies[:i] {
			overlap.see(fit.Overlap(b, other), "%s against %s", items[i].Part, items[j].Part)
		}
	}
	return overlap.check("box-packs", fit.Tolerance, "mm", "packed in the closed box, parts overlap by %.2f mm")
}

// boxShutting pushes the lid's two screens aside, and then up and out.
func (r *rig) boxShutting() verdict.Check {
	const far = 20
	closed := r.placed(parts.Packed()[:3])
	box, give := closed[0], greatest()
	for i, way := range []solid.Vec{{Y: 1}, {Y: -1}} {
		for _, aside := range []solid.Vec{{X: 1}, {X: -1}} {
			screen := closed[1+i].Shifted(aside.Scale(max(0, fit.Slide(closed[1+i], aside, far, box)-2*fit.Tolerance)))
			give.see(fit.Slide(screen, up, far, box), "screen %d, upward", i+1)
			give.see(fit.Slide(screen, way, far, box), "screen %d, along the rails", i+1)
		}
	}
	return give.check("box-shuts", 2, "mm", "the lid gives %.2f mm before the box must spring")
}
