package parts

import (
	"slices"

	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// A Figure is the silhouette of a species. It tips the shank, and stands for the
// species on the screens and in the rulebook. It grows from the origin along y,
// and spreads at no more than 45°, so that it prints upright.
type Figure struct {
	Outline solid.Outline
	Holes   []solid.Outline
}

// FigureOf returns a skull for the deadhead, shelves on a trunk for the bracket,
// a tall bell for the inkcap and a funnel for the hollow.
func FigureOf(species rules.Species) Figure {
	p := solid.P
	const top, edge = figureHeight, bladeWidth / 2
	switch species {
	case rules.Deadhead:
		eye := solid.Outline{p(2.7, 5.2), p(4.1, 6), p(4.3, 7.7), p(2.7, 9.4), p(1.1, 7.7), p(1.3, 6)}
		return Figure{
			Outline: mirrored(slices.Concat(solid.Outline{p(2.8, 0), p(2.8, 2.4), p(5.2, 4.9)}, solid.Arc(p(0.4, top-5.6), 5.6, -5, 90, 6))),
			Holes:   []solid.Outline{eye, eye.Scale(-1, 1), {p(-1, 2.6), p(1, 2.6), p(0, 4.5)}},
		}
	case rules.Bracket:
		return Figure{Outline: solid.Outline{
			p(1.8, 0), p(1.8, 3), p(edge, 8.3), p(edge, 9.4), p(1.8, 9.4), p(1.8, top),
			p(-edge, top), p(-edge, 12), p(-1.8, 6.7), p(-1.8, 5.6), p(-6.4, 5.6), p(-6.4, 4.7), p(-1.8, 0),
		}}
	case rules.Inkcap:
		return Figure{Outline: mirrored(solid.Outline{p(1.8, 0), p(1.8, 0.6), p(5.4, 4.3), p(4.2, 5.6), p(3.5, 8.8), p(2.3, 11.5), p(0.6, top)})}
	}
	return Figure{Outline: mirrored(solid.Outline{p(3.4, 0), p(2.2, 1.6), p(2.6, 4.4), p(edge, 10.4), p(edge, top), p(5.2, top), p(3.2, 11.4), p(1, 10.8)})}
}

// mirrored completes an outline from its half at +x.
func mirrored(half solid.Outline) solid.Outline {
	other := half.Scale(-1, 1)
	slices.Reverse(other)
	return slices.Concat(half, other)
}

func (f Figure) prism(bottom, top float64) solid.Shape {
	shape := solid.Extrude(f.Outline, bottom, top)
	for _, hole := range f.Holes {
		shape = shape.Minus(solid.Extrude(hole, bottom, top))
	}
	return shape.Named("figure")
}
