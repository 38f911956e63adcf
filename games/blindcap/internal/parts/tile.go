package parts

import (
	"slices"

	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// A Half is one tile's share of the field.
type Half int

// West has columns a to c, and East has d to f.
const (
	West Half = iota
	East
)

// Halves lists both.
var Halves = [...]Half{West, East}

// turn carries what is drawn from the joint toward +x to this half.
func (h Half) turn() solid.Transform { return solid.RotateZ(180 * float64(East-h)) }

// HalfOf returns the half that a socket is in.
func HalfOf(s rules.Socket) Half { return Half(s.Column() / (rules.Columns / 2)) }

// inSockets repeats a shape in each of the half's sockets.
func (h Half) inSockets(shape solid.Shape) solid.Shape {
	var copies []solid.Shape
	for s := range rules.WholeField.All() {
		if HalfOf(s) == h {
			copies = append(copies, shape.Transform(SocketFrame(s)))
		}
	}
	return solid.Union(copies...)
}

// tile is half of the field, where it lies in the field: a thin deck on a bank,
// with a pod hanging under each socket.
func tile(h Half, clearance float64) solid.Shape {
	ground := solid.Union(jointedDeck(tileLength, tileWidth, clearance), bank(clearance)).Transform(h.turn())
	return solid.Union(ground, h.inSockets(pod(clearance))).Minus(h.inSockets(socketCavity(clearance)), turfMarks(h))
}

// deckOutline runs from the joint toward +x, with its other edges drawn in by an inset.
func deckOutline(joint, length, width, inset float64) solid.Outline {
	corner := solid.P(length-tileCorner, width/2-tileCorner)
	return slices.Concat(
		solid.Outline{solid.P(joint, width/2-inset), solid.P(joint, inset-width/2)},
		solid.Arc(solid.P(corner.X, -corner.Y), tileCorner-inset, -90, 0, 6),
		solid.Arc(corner, tileCorner-inset, 0, 90, 6))
}

// jointedDeck is a deck with a dovetail, and a slot for the dovetail of the same
// deck turned half round.
func jointedDeck(length, width, clearance float64) solid.Shape {
	joint := clearance / 2
	outline := func(inset float64) solid.Outline { return deckOutline(joint, length, width, inset) }
	deck := solid.Convex(outline(0).At(-deckThickness), outline(0).At(-tileBevel), outline(tileBevel).At(0))
	rim := solid.Box(solid.V(joint, bankSetback-width/2, -rimDepth), solid.V(joint+rimThickness, width/2-bankSetback, -deckThickness))
	boss := solid.Box(solid.V(joint, -dovetailOffset-bossWidth/2, -rimDepth), solid.V(bossLength, -dovetailOffset+bossWidth/2, 0))

	flare := solid.Outline{
		solid.P(0, -dovetailNeck/2), solid.P(0, dovetailNeck/2),
		solid.P(-dovetailLength, dovetailEnd/2), solid.P(-dovetailLength, -dovetailEnd/2),
	}.Move(0, dovetailOffset)
	root := solid.Box(solid.V(0, dovetailOffset-dovetailNeck/2, -rimDepth), solid.V(rimThickness, dovetailOffset+dovetailNeck/2, 0))
	slot := solid.Extrude(flare.Rotate(180).Offset(clearance), -rimDepth, 0)
	return solid.Union(deck, rim, boss, solid.Extrude(flare, -rimDepth, 0), root).Minus(slot).Named("deck")
}

// bank is the wall that the field stands on. It is a cut through the ground,
// and hides the shanks that hang under the deck.
func bank(clearance float64) solid.Shape {
	wall := func(inset float64) solid.Shape {
		return solid.Extrude(deckOutline(clearance/2, tileLength, tileWidth, inset), -FieldHeight, -deckThickness)
	}
	const long, short = tileLength - tileCorner - 1, tileWidth - 2*tileCorner
	return solid.Union(
		wall(bankSetback).Minus(wall(bankSetback+bankThickness)),
		soil(long, 0).RotateX(90).Move(1, bankSetback-tileWidth/2, 0),
		soil(long, 1).RotateX(90).RotateZ(180).Move(1+long, tileWidth/2-bankSetback, 0),
		soil(short, 2).RotateX(90).RotateZ(90).Move(tileLength-bankSetback, -short/2, 0),
	).Named("bank")
}

// pod is the wall around a socket's bore and channels, filled straight up to the deck.
func pod(clearance float64) solid.Shape {
	walls := []solid.Shape{shankPrism(clearance+podWall, -podDepth, 0)}
	for _, c := range rules.Channels {
		floor, half := -(probeWidth/2 + clearance + podWall), probeThickness/2+clearance+podWall
		top, bottom := onChannel(OpenAir, floor), onChannel(-HeadDistance/2, floor)
		wedge := solid.Outline{top, bottom, solid.P(bottom.X, top.Y)}
		walls = append(walls, across(wedge, mouthOffset-half, mouthOffset+half).Transform(side(c)))
	}
	return solid.Intersection(solid.Union(walls...), solid.Extrude(solid.Rect(columnPitch, rowPitch), -podDepth, -deckThickness)).Named("pod")
}

// socketCavity is the keyed bore, both channels and the dots that name them.
// All are open below.
func socketCavity(clearance float64) solid.Shape {
	cuts := []solid.Shape{shankPrism(clearance, -podDepth, 0)}
	for _, outline := range shankOutlines() {
		bore := outline.Offset(clearance)
		cuts = append(cuts, solid.Convex(bore.At(-boreRelief), bore.Offset(boreRelief).At(0)))
	}
	for _, c := range rules.Channels {
		cuts = append(cuts, channel(clearance).Transform(ChannelFrame(c)))
		for _, x := range dotRow(c, dotSpacing) {
			cuts = append(cuts, engraved(solid.Circle(dotRadius, 12).Move(16.2+x, -0.6)).Transform(side(c)))
		}
	}
	return solid.Union(cuts...).Named("socket cavity")
}

// lanes are the middles of a socket's channels, as far as the bore.
func lanes(clearance float64) solid.Shape {
	var both []solid.Shape
	for _, c := range rules.Channels {
		both = append(both, along(section(clearance-0.5), -guideLength, -2).Transform(ChannelFrame(c)))
	}
	return solid.Union(both...)
}

// dotRow centres a channel's dots on 0.
func dotRow(c rules.Channel, spacing float64) []float64 {
	row := make([]float64, c.Dots())
	for i := range row {
		row[i] = (float64(i) - float64(len(row)-1)/2) * spacing
	}
	return row
}

// socketCoupon is one socket on a scrap of deck, with a leg at each end.
func socketCoupon(clearance float64) solid.Shape {
	const length, width = 44, 24
	deck := solid.Extrude(solid.RoundedRect(length, width, 2, 3), -deckThickness, 0)
	leg := solid.Box(solid.V(length/2-bankThickness, -8, -FieldHeight), solid.V(length/2, 8, 0))
	return solid.Union(deck, pod(clearance), around(leg, 2)).Minus(socketCavity(clearance))
}

// jointCoupon is the edge of a tile that carries the joint.
func jointCoupon(clearance float64) solid.Shape {
	return jointedDeck(bossLength+3.5, 2*dovetailOffset+bossWidth+10, clearance)
}
