package fitting

import (
	"fmt"
	"math"
	"strings"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/parts"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// sameAboveLoam measures from each species' surface to that of the same
// owner's deadhead, and back, wherever it is above the loam.
func (r *rig) sameAboveLoam() verdict.Check {
	difference := greatest()
	compare := func(from, to mushroom) {
		points, farthest := corners(from.Body), 0.0
		for t := range from.Triangles() {
			points = append(points, middle(t))
		}
		for _, p := range points {
			if p.Z > -fit.Tolerance {
				farthest = max(farthest, math.Abs(to.Depth(p)))
			}
		}
		difference.see(farthest, "%v against %v", from, to.species)
	}
	for _, m := range r.mushrooms {
		if deadhead := r.mushroom(rules.Deadhead, m.owner); m.species != rules.Deadhead {
			compare(m, deadhead)
			compare(deadhead, m)
		}
	}
	return difference.check("same-above-loam", fit.Tolerance, "mm", "above the loam, an owner's species differ by %.2f mm")
}

func middle(t [3]solid.Vec) solid.Vec { return t[0].Add(t[1]).Add(t[2]).Scale(1.0 / 3) }

// trayCover raises the rival's line of sight until some part of a shank shows,
// in any seat, at any of eight headings and from up to 35° to either side.
func (r *rig) trayCover() verdict.Check {
	lowest := least()
	for _, owner := range parts.Owners {
		tray, shank := r.set.Body(parts.TrayName(owner)), shankCage(r.mushroom(rules.Deadhead, owner).Body)
		for seat := range parts.SeatsPerTray {
			var points []solid.Vec
			for heading := 0.0; heading < 360; heading += 45 {
				place := solid.RotateZ(heading).Then(parts.SeatFrame(seat))
				for _, p := range shank {
					points = append(points, place.Apply(p))
				}
			}
			for _, aside := range []float64{0, -17.5, 17.5, -35, 35} {
				lowest.see(firstShowing(points, aside-90, tray), "%v tray, seat %d, %g° aside", owner, seat+1, aside)
			}
		}
	}
	return lowest.check("tray-hides", 55, "degrees", "a rival must look down at %.0f° to see any part of a shank in a tray")
}

// shankCage returns points round the outline of a shank, at three heights.
func shankCage(m fit.Body) []solid.Vec {
	low, _ := fit.Bounds(m)
	outline := plan(corners(m), func(p solid.Vec) bool { return p.Z < -fit.Tolerance })
	return append(append(outline.At(low.Z), outline.At(low.Z/2)...), outline.At(0)...)
}

// firstShowing returns the lowest elevation from which any of the points can
// be seen, going up in steps of 5° and then back in steps of 1°.
func firstShowing(points []solid.Vec, azimuth float64, screen fit.Body) float64 {
	shows := func(elevation float64) bool {
		toEye := bearing(azimuth, elevation)
		for _, p := range points {
			if _, hidden := fit.Ray(p, toEye, screen); !hidden {
				return true
			}
		}
		return false
	}
	elevation := 0.0
	for elevation < 90 && !shows(elevation) {
		elevation += 5
	}
	for elevation > 0 && shows(elevation-1) {
		elevation--
	}
	return elevation
}

// Masses is the mass of each mushroom in solid PLA, in grams, by part name.
type Masses map[string]float64

func (m Masses) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Grams in solid PLA:\n%8s", "")
	for _, owner := range parts.Owners {
		fmt.Fprintf(&text, " %8s", owner)
	}
	for _, species := range rules.AllSpecies {
		fmt.Fprintf(&text, "\n%-8s", species)
		for _, owner := range parts.Owners {
			fmt.Fprintf(&text, " %8.2f", m[parts.MushroomName(species, owner)])
		}
	}
	return text.String()
}

// masses weighs the mushrooms, since a hand might tell the species by heft.
func (r *rig) masses() (Masses, verdict.Check) {
	masses, spread := Masses{}, greatest()
	for _, m := range r.mushrooms {
		masses[parts.MushroomName(m.species, m.owner)] = round(m.Grams())
		for _, species := range rules.AllSpecies {
			spread.see(m.Grams()-r.mushroom(species, m.owner).Grams(), "%v against %v", m, species)
		}
	}
	return masses, spread.check("mass-spread", 0.25, "g", "an owner's species differ in mass by %.2f g")
}
