package fitting

import (
	"slices"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/parts"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// silhouette returns the points of a grid, in the plane y = 0, that lie within
// the figure of an upturned mushroom.
func silhouette(m fit.Body, step float64) (points []solid.Vec) {
	const reach = 10
	_, fruit := fit.Bounds(m)
	standing := upturned(m)
	_, top := fit.Bounds(standing)
	for z := fruit.Z + parts.ShoulderDepth + step/2; z < top.Z; z += step {
		for x := step/2 - reach; x < reach; x += step {
			if _, met := fit.Ray(solid.V(x, -reach, z), solid.Vec{Y: 1}, standing); met {
				points = append(points, solid.V(x, 0, z))
			}
		}
	}
	return points
}

// figuresShow looks at each figure from both eye boxes, with its crown on and
// crowned mushrooms upturned all round it.
func (r *rig) figuresShow() verdict.Check {
	share := least()
	eyes := slices.Concat(eyeBox(parts.Round), eyeBox(parts.Diamond))
	for _, m := range r.mushrooms {
		body := upturned(m.Body)
		crown := crownOn(r.crowns[1-m.owner], body)
		cover, points := append(crowd(middleSocket, []fit.Body{body, crown}, 1), crown), silhouette(m.Body, 2)
		for _, eye := range eyes {
			eye, seen := parts.SocketFrame(middleSocket).Inverse().Apply(eye), 0.0
			for _, p := range points {
				if inSight(p, eye, cover) {
					seen++
				}
			}
			share.see(seen/float64(max(1, len(points))), "%v", m)
		}
	}
	return share.check("figures-show", 0.95, "share", "at harvest, with crowns on, both players see %.2f of a figure")
}

// figuresDiffer lays each species' silhouette over each other's.
func (r *rig) figuresDiffer() verdict.Check {
	const step = 0.5
	area := least()
	var outlines [][]solid.Vec
	for _, species := range rules.AllSpecies {
		points := silhouette(r.mushroom(species, parts.Round).Body, step)
		for i, others := range outlines {
			apart := len(points) + len(others)
			for _, p := range points {
				if slices.Contains(others, p) {
					apart -= 2
				}
			}
			area.see(float64(apart)*step*step, "%v against %v", species, rules.AllSpecies[i])
		}
		outlines = append(outlines, points)
	}
	return area.check("figures-differ", 30, "mm2", "two species' figures differ over %.0f mm²")
}
