package parts

import (
	"slices"

	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

func selectorOutline() solid.Outline {
	return solid.RoundedRect(selectorLength, selectorWidth, selectorWidth/2, 8)
}

// selector stands Flight up. Both faces are sunk, so it lies flat either way.
// The owner's mark is the firefly's lamp and the eye's pupil. The marks have
// upright sides, since a slope would narrow them to less than a nozzle can draw.
func selector(o owner) solid.Shape {
	return solid.Bevelled(selectorOutline(), 0, PieceHeight, 0.3, 0.3).Minus(
		firefly(o.mark).relief(-markDepth, 0).Move(0, 0, PieceHeight).Named("flight"),
		together(eye(), o.mark(0.95)).relief(markDepth, 0).Named("reply"),
	).Named("selector")
}

// leaf stands on its socket, with the fern tip toward +y.
func leaf(o owner, c float64) solid.Shape {
	p := solid.P
	half := solid.Outline{p(1.2, 0), p(2.4, 2), p(2.8, 3.5), p(2.45, 5), p(1.6, 6.5), p(0.3, leafRadius)}
	leaflet := solid.Bevelled(slices.Concat(half, half.Scale(-1, 1)).Hull(), 0, PieceFace, 0.3, 0.2)
	tipPips := [...]drawing{
		rules.Fern: pips(1, 0.9, 0).at(0, 4.5),
		rules.Arch: pips(2, 0.75, 2.4).at(0, 4),
		rules.Reed: together(pips(2, 0.75, 2.4).at(0, 3.6), pips(1, 0.75, 0).at(0, 5.7)),
	}
	body := []solid.Shape{solid.Bevelled(solid.Circle(hubRadius, 12), 0, PieceFace, 0.3, 0.2)}
	face := o.mark(1.4)
	for _, route := range rules.Routes {
		body = append(body, leaflet.RotateZ(TipTurn(route)))
		face = together(face, tipPips[route].placed(0, 0, TipTurn(route)))
	}
	return solid.Union(append(body, face.relief(markDepth, 0).Move(0, 0, PieceFace))...).Minus(socket(c)).Named("leaf")
}

// socket has a pitched roof. A flat one could sag onto the post, and at some
// clearances a slicer asks for support under it.
func socket(c float64) solid.Shape {
	const depth, peak = postTop - FloorTop, 0.25
	outline := postOutline().Offset(c)
	return solid.Convex(outline.At(0), outline.At(depth), outline.Scale(peak, peak).At(depth+(1-peak)*(postCorner+c))).Named("socket")
}

// TipTurn is the angle from a leaf's fern tip to the tip of a route.
func TipTurn(route rules.Route) float64 { return 120 * float64(route) }
