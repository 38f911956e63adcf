package fitting

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/parts"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// A watch is the rival looking on, from all round the eye box, as one player
// handles a mushroom. No hand is in the way.
type watch struct {
	eyes []solid.Vec
	// secrets are spread over every surface on which two of the player's species differ.
	secrets []solid.Vec
	body    fit.Body
	// poses were looked at, and a secret showed in seen of them.
	poses, seen int
	first       string
}

// player turns the watch to a player's mushrooms.
func (w *watch) player(r *rig, owner parts.Owner) {
	const spacing = 2.5
	w.eyes, w.body, w.secrets = eyeBox(1-owner), r.mushroom(rules.Hollow, owner).Body, nil
	taken := map[solid.Vec]bool{}
	for i, species := range rules.AllSpecies {
		for _, spot := range telltales(r.mushroom(species, owner).Body, r.mushroom(rules.AllSpecies[len(rules.AllSpecies)-1-i], owner).Body) {
			if cell := solid.V(math.Round(spot.at.X/spacing), math.Round(spot.at.Y/spacing), math.Round(spot.at.Z/spacing)); !taken[cell] {
				taken[cell], w.secrets = true, append(w.secrets, spot.at)
			}
		}
	}
}

// look puts the mushroom in the field's frame. The likeliest cover comes first.
func (w *watch) look(pose solid.Transform, cover []fit.Body, format string, args ...any) {
	w.poses++
	cover = append(slices.Clip(cover), w.body.Moved(pose))
	for _, secret := range w.secrets {
		at := pose.Apply(secret)
		if slices.ContainsFunc(w.eyes, func(eye solid.Vec) bool { return inSight(at, eye, cover) }) {
			w.seen, w.first = w.seen+1, cmp.Or(w.first, fmt.Sprintf(format, args...))
			return
		}
	}
}

func (w *watch) check(name, when string) verdict.Check {
	detail := fmt.Sprintf("%s, the species look the same from the rival's eye box in all %d poses", when, w.poses)
	if w.seen > 0 {
		detail = fmt.Sprintf("%s, the species shows to the rival in %d of %d poses, such as %s", when, w.seen, w.poses, w.first)
	}
	return verdict.AtMost(name, float64(w.seen), 0, "poses", detail)
}

// trayCover looks at a lone mushroom in each seat, with the tray where the
// rulebook puts it and pushed 40 mm each way.
func (r *rig) trayCover() verdict.Check {
	var w watch
	for _, owner := range parts.Owners {
		w.player(r, owner)
		for _, push := range append([]solid.Vec{{}}, level(4)...) {
			place := parts.TrayFrame(owner).Then(solid.Move(40*push.X, 40*push.Y, 0))
			cover := moved([]fit.Body{r.screen(), r.set.Body(parts.TrayName(owner))}, place)
			for seat := range parts.SeatsPerTray {
				w.look(parts.SeatFrame(owner, seat).Then(place), cover, "the %v tray's seat %d", owner, seat+1)
			}
		}
	}
	return w.check("tray-hides", "in a tray")
}

// trayView looks at the figures in a full tray, as its owner does who sits
// back. From higher up, the shoulders hide more of them.
func (r *rig) trayView() verdict.Check {
	share := least()
	for _, m := range r.mushrooms {
		place, eye := parts.TrayFrame(m.owner), parts.Facing(m.owner).Apply(solid.V(0, eyeFar, eyeLow-parts.FieldHeight))
		outward, points := parts.Facing(m.owner).Direction(solid.Vec{Y: 1}), silhouette(m.Body, 1)
		for i, p := range points {
			p = parts.MushroomUpright.Apply(p)
			toFace, _ := fit.Ray(p, outward, m.Body)
			points[i] = p.Add(outward.Scale(toFace + fit.Tolerance))
		}
		cover := []fit.Body{r.set.Body(parts.TrayName(m.owner)).Moved(place)}
		for seat := range parts.SeatsPerTray {
			cover = append(cover, m.Moved(parts.SeatFrame(m.owner, seat).Then(place)))
		}
		for seat := range parts.SeatsPerTray {
			pose, seen := parts.SeatFrame(m.owner, seat).Then(place), 0.0
			for _, p := range points {
				if inSight(pose.Apply(p), eye, cover) {
					seen++
				}
			}
			share.see(seen/float64(max(1, len(points))), "%v in seat %d", m, seat+1)
		}
	}
	return share.check("tray-shows", 0.6, "share", "sitting back, a player sees %.2f of a figure in their own tray")
}

// plantingCover follows a hooded mushroom up out of every seat, across to every
// socket in an unsteady hand, and down into it while the hood stands on the loam.
func (r *rig) plantingCover() verdict.Check {
	const carryHeight, wobble = 80, 12
	unsteady := []solid.Transform{{}, solid.RotateX(wobble), solid.RotateX(-wobble), solid.RotateY(wobble), solid.RotateY(-wobble), solid.RotateZ(wobble), solid.RotateZ(-wobble)}
	var w watch
	for _, owner := range parts.Owners {
		w.player(r, owner)
		hood, tray := r.hood(owner), parts.TrayFrame(owner)
		foot, _ := fit.Bounds(hood)
		hooded := func(pose solid.Transform, where any) {
			w.look(pose, []fit.Body{hood.Moved(pose), r.screen().Moved(tray)}, "the %v hood over %v", owner, where)
		}
		for seat := range parts.SeatsPerTray {
			for lift := 0.0; lift <= carryHeight; lift += carryHeight / 4 {
				hooded(parts.SeatFrame(owner, seat).Then(tray).Then(solid.Move(0, 0, lift)), fmt.Sprint("seat ", seat+1))
			}
		}
		for s := range rules.WholeField.All() {
			socket := parts.SocketFrame(s)
			for _, slip := range unsteady {
				hooded(slip.Then(solid.Move(0, 0, carryHeight)).Then(socket), s)
			}
			standing := hood.Shifted(up.Scale(-foot.Z)).Moved(socket)
			for _, share := range []float64{1, 0.8, 0.6, 0.4, 0.2, 0} {
				w.look(solid.Move(0, 0, -share*foot.Z).Then(socket), append([]fit.Body{standing}, r.tiles...), "a %v mushroom sinking into %v", owner, s)
			}
		}
	}
	return w.check("planting-hides", "from tray to socket")
}
