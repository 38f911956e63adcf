package parts

import (
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// markDepth is that of the marks that carry a rule: three layers.
const markDepth = 0.6

func tray(c float64) solid.Shape {
	additions := []solid.Shape{bareTray(c), floorOrnament().raised(0.6).Move(0, 0, FloorTop).Named("ornament")}
	var cuts []solid.Shape
	oneDock, onePost, marks := dock(c), post(), vineMarks()
	for _, seat := range Seats {
		for _, route := range rules.Routes {
			additions = append(additions, oneDock.Transform(DockPose(seat, route)))
			cuts = append(cuts, dockPips(route).Transform(DockPose(seat, route)))
		}
		for score := range TopScore + 1 {
			additions = append(additions, onePost.Transform(PostPose(seat, score)))
		}
		badge := owners[seat].mark(2.2)
		badges := together(badge.at(-40, 0), badge.at(40, 0)).sunkInWall().Move(0, -BoxWidth/2, BoxHeight/2)
		cuts = append(cuts, solid.Union(marks, badges).Transform(Facing(seat)))
	}
	return solid.Union(additions...).Minus(cuts...).Named("tray")
}

// bareTray is all of the tray that the lid touches.
func bareTray(c float64) solid.Shape {
	shell := solid.Bevelled(solid.RoundedRect(BoxLength, BoxWidth, cornerRadius, 4), 0, BoxHeight, 0.6, 0.5)
	well := solid.Box(solid.V(ClosedEnd, -innerSide, FloorTop), solid.V(openEnd, innerSide, DeckTop))
	return solid.Union(shell.Minus(well, lidway()), spine(), detent(c)).Minus(slot(c), cradle(c)).Named("bare tray")
}

// lidway is the space between the rails.
func lidway() solid.Shape {
	half := solid.Outline{
		solid.P(innerSide, DeckTop), solid.P(innerSide, LedgeTop),
		solid.P(RailSide, LedgeTop), solid.P(RailSide, uprightTop),
		solid.P(lipSide, uprightTop+RailSide-lipSide), solid.P(lipSide, BoxHeight),
	}
	other := half.Scale(-1, 1)
	slices.Reverse(other)
	return alongX(append(half, other...), ClosedEnd, BoxLength/2).Named("lidway")
}

func spine() solid.Shape {
	const bevel = 0.4
	half := solid.Outline{solid.P(spineSide, FloorTop), solid.P(spineSide, DeckTop-bevel), solid.P(spineSide-bevel, DeckTop)}
	return alongX(append(half, half.Scale(-1, 1)...).Hull(), ClosedEnd, openEnd).Named("spine")
}

// slot runs out through the open end, and flares at the top to lead the lid in.
func slot(c float64) solid.Shape {
	const flare = 0.4
	side := LidThickness/2 + c
	return alongX(solid.Outline{
		solid.P(side, FloorTop), solid.P(side, DeckTop-flare), solid.P(side+flare, DeckTop),
		solid.P(-side-flare, DeckTop), solid.P(-side, DeckTop-flare), solid.P(-side, FloorTop),
	}, ClosedEnd, BoxLength/2).Named("slot")
}

// cradle is the notch in the spine that the lid's moon sets into.
func cradle(c float64) solid.Shape {
	moon := moonOutline().Offset(c)
	path := append(moon, moon.Move(0, DeckTop)...).Hull()
	return solid.Extrude(path, LidThickness/2, LidThickness/2+spineSide).Transform(LidStanding(c)).Named("cradle")
}

// detent stops just short of the bottom of the lid's notch. It may reach past
// the ledge, so it stands on a 45° bracket.
func detent(c float64) solid.Shape {
	const bracket = 0.5
	outline := tooth(0.8, -RailSide+c+notchDepth-0.1)
	return solid.Convex(outline.Move(0, -bracket).At(LedgeTop-bracket), outline.At(LedgeTop), outline.At(BoxHeight-0.6)).Named("detent")
}

// tooth returns the outline of the detent or of its notch: a flat tip at y, and
// 45° flanks that run back into the rail.
func tooth(flat, y float64) solid.Outline {
	run := y + RailSide
	return solid.Outline{
		solid.P(-flat/2, y), solid.P(-flat/2-run, -RailSide), solid.P(flat/2+run, -RailSide), solid.P(flat/2, y),
	}.Move(DetentX, 0)
}

// dock stands on z = 0.
func dock(c float64) solid.Shape {
	const height = dockTop - FloorTop
	rim := solid.Bevelled(selectorOutline().Offset(dockRim), 0, height, 0, 0.5)
	return rim.Minus(solid.Extrude(selectorOutline().Offset(c), 0, height)).Named("dock")
}

func dockPips(route rules.Route) solid.Shape {
	return pips(route.Pips(), 1.4, 3.9).sunk(markDepth)
}

// post stands on z = 0, with a corner toward +y.
func post() solid.Shape {
	return solid.Bevelled(postOutline(), 0, postTop-FloorTop, 0, 0.4).Named("post")
}

func postOutline() solid.Outline {
	halfCorner := (2*postFlat - postCorner) / math.Sqrt(3)
	corner := solid.Outline{solid.P(halfCorner, postCorner), solid.P(-halfCorner, postCorner)}
	return slices.Concat(corner, corner.Rotate(120), corner.Rotate(240))
}

// RailPipY is the middle of the flat top of seat 0's rail.
const RailPipY = -(lipSide + BoxWidth/2 - 0.5) / 2

// vineMarks number seat 0's posts. The near wall hides a player's own posts, so
// the figures are on its outside, and the pips on top where both players see them.
func vineMarks() solid.Shape {
	var figures, dots, vine drawing
	for score := range TopScore + 1 {
		figures = together(figures, numeral(score).at(PostX(score), 0))
		dots = together(dots, pips(score, 0.6, 2.05).at(PostX(score), 0))
		if score < TopScore {
			vine = together(vine, tendril().at(PostX(score), 0))
		}
	}
	return solid.Union(
		figures.sunkInWall().Move(0, -BoxWidth/2, BoxHeight/2),
		dots.relief(-markDepth, 0).Move(0, RailPipY, BoxHeight),
		vine.relief(-0.4, 0.1).Move(0, -postY, FloorTop),
	).Named("vine")
}

// floorOrnament fills the corners that no piece uses. Its moon marks the cradle.
func floorOrnament() drawing {
	return together(
		crescent(4.6).placed(moonX+0.5, -9.5, 25), star(2.2).at(43, -19),
		firefly(disc).placed(-39, -13, -25),
		firefly(disc).placed(39, 13, 155),
		star(2.8).at(-37, 9), star(2).at(-42.5, 14.5), star(2.2).at(-39, 21),
	)
}

// alongX extrudes a section, drawn in y and z, between two values of x.
func alongX(section solid.Outline, from, to float64) solid.Shape {
	return solid.Extrude(section, from, to).Transform(solid.Frame(solid.Vec{}, solid.Vec{Y: 1}, solid.Vec{Z: 1}, solid.Vec{X: 1}))
}
