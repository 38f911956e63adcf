package parts

import (
	"math"

	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// The art of the night garden. Plants grow from the origin, toward +y.

// nightScene is the picture on both faces of the lid. When the lid stands, each
// route grows above its dock, over its pips.
func nightScene() drawing {
	const rootY = groundLine + 6.4
	scene := together(
		fern().at(DockX(rules.Fern), rootY),
		arch().at(DockX(rules.Arch), rootY),
		reeds().at(DockX(rules.Reed), rootY),
		crescent(4.6).placed(-37, 9.5, 25), star(2.6).at(-38.5, -1.5), star(2.8).at(38, 11.5),
		firefly(disc).placed(36.8, -4, 20),
		grass().at(-36, groundLine),
	)
	for _, route := range rules.Routes {
		scene = together(scene, pips(route.Pips(), 1.6, 4.2).at(DockX(route), LidPipY))
	}
	return scene
}

func fern() drawing {
	const heading, turn, pairs = 84.0, 30.0, 6
	stem := curve(heading, turn, 26.5, pairs+1)
	frond := line(1.3, stem...)
	for i, node := range stem[1 : pairs+1] {
		along, length := heading+turn*float64(i+1)/(pairs+1), 9-0.9*float64(i)
		for _, side := range []float64{-66, 66} {
			frond = together(frond, blade(length, 2.3-0.08*float64(i)).placed(node.X, node.Y, along+side))
		}
	}
	tip := stem[pairs+1]
	return together(frond, blade(4.5, 2).at(-1.8, 0).placed(tip.X, tip.Y, heading+turn))
}

// arch has the lantern hanging in it, and a creeper over it.
func arch() drawing {
	const radius, spring = 7.0, 19.6
	bow := solid.Arc(solid.P(0, spring), radius, 0, 180, 8)
	d := line(1.7, append(append([]solid.Point{solid.P(radius, 0)}, bow...), solid.P(-radius, 0))...)
	for i, node := range bow[1:8] {
		d = together(d, blade(4.8, 2.3).placed(node.X, node.Y, 22.5*float64(i+1)-30))
	}
	return together(d, line(1.3, solid.P(0, spring+radius), solid.P(0, 19)), lantern().at(0, 14))
}

func lantern() drawing {
	p := solid.P
	return together(
		filled(solid.Outline{p(-3.9, 3), p(3.9, 3), p(0.9, 6.2), p(-0.9, 6.2)}),
		line(1.3, p(-3.1, 3.6), p(-2.3, -4)), line(1.3, p(3.1, 3.6), p(2.3, -4)),
		line(1.4, p(-3.2, -4.2), p(3.2, -4.2)),
		blade(4.6, 2.1).placed(0, -2.8, 90),
	)
}

func reeds() drawing {
	var d drawing
	for _, reed := range []struct{ x, heading, turn, length float64 }{{-2, 92, 6, 16}, {0, 89, -6, 22}, {2, 84, -16, 18}} {
		stem := curve(reed.heading, reed.turn, reed.length, 3)
		head := together(filled(solid.RoundedRect(7, 2.9, 1.3, 2)).at(3, 0), line(1.3, solid.P(6, 0), solid.P(9, 0)))
		d = together(d, together(line(1.3, stem...), head.placed(stem[3].X, stem[3].Y, reed.heading+reed.turn)).at(reed.x, 0))
	}
	return together(d, blade(13, 2.3).placed(-3, 0, 112), blade(15, 2.3).placed(3, 0, 58))
}

func grass() drawing {
	return together(blade(9, 2).placed(-1, 0, 120), blade(13, 2.2).placed(0, 0, 94), blade(8, 2).placed(1, 0, 62))
}

// crescent has its horns toward +x.
func crescent(radius float64) drawing {
	return ribbon(solid.Arc(solid.P(0.12*radius, 0), 0.84*radius, 65, 295, 10), func(share float64) float64 {
		return 0.6 + 0.46*radius*math.Sin(math.Pi*share)
	})
}

func star(radius float64) drawing {
	ray := filled(solid.Circle(radius, 4).Scale(1, 0.42))
	return together(ray, ray.placed(0, 0, 90))
}

// firefly flies toward +y, with a lamp of the given shape. It is 12 across, and
// neither its strokes nor the gaps between them are finer than two lines of filament.
func firefly(lamp func(radius float64) drawing) drawing {
	wing := filled(append(solid.Circle(0.55, 8).Move(0.5, 1.3), solid.Circle(1.45, 12).Move(4.3, 0.7)...).Hull())
	body := filled(solid.RoundedRect(1.5, 4.6, 0.7, 3)).at(0, 0.95)
	return together(lamp(1.4).at(0, -1.5), body, wing, wing.mirrored())
}

// eye is open, and lacks a pupil.
func eye() drawing {
	lid := line(1.1, solid.Arc(solid.P(0, -3.85), 6.5, 37, 143, 8)...)
	return together(lid, lid.placed(0, 0, 180))
}

// tendril joins a post at the origin to the next along x.
func tendril() drawing {
	p := solid.P
	return together(
		line(1.1, p(2.6, 0), p(4.2, 0.9), p(6.8, -0.5), p(PostPitch-2.6, 0)),
		blade(4.8, 2.4).placed(4.2, 0.9, 62))
}
