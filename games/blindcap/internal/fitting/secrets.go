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
