package parts

import (
	"slices"

	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// tile is half of the field, from the joint toward +x. A thin deck on nine
// pods takes little more than half the filament of a block.
func tile(clearance float64) solid.Shape {
	onePod, oneCavity := pod(clearance), socketCavity(clearance)
	solids, cuts := []solid.Shape{jointedDeck(tileLength, tileWidth, clearance)}, []solid.Shape{leafLitter()}
	for column := rules.Columns / 2; column < rules.Columns; column++ {
		for row := range rules.Rows {
			place := SocketFrame(rules.SocketAt(column, row))
			solids = append(solids, onePod.Transform(place))
			cuts = append(cuts, oneCavity.Transform(place))
		}
	}
	return solid.Union(solids...).Minus(cuts...)
}

// jointedDeck is a rimmed deck with a dovetail, and a slot for the dovetail of
// the same part turned half round.
func jointedDeck(length, width, clearance float64) solid.Shape {
	corner := solid.P(length-tileCorner, width/2-tileCorner)
	outline := slices.Concat(
		solid.Outline{solid.P(clearance/2, width/2), solid.P(clearance/2, -width/2)},
		solid.Arc(solid.P(corner.X, -corner.Y), tileCorner, -90, 0, 6),
		solid.Arc(corner, tileCorner, 0, 90, 6))
	underside := solid.Extrude(outline.Offset(-rimThickness), -rimDepth, -deckThickness)
	boss := solid.Box(solid.V(0, -dovetailOffset-bossWidth/2, -rimDepth), solid.V(bossLength, -dovetailOffset+bossWidth/2, 0))
	// The edge is bevelled all round, except where it meets the other tile.
	bevelled := solid.Bevelled(slices.Concat(outline, outline.Move(-2*tileBevel, 0)).Hull(), -rimDepth, 0, 0, tileBevel)
	deck := solid.Intersection(bevelled, solid.Extrude(outline, -rimDepth, 0)).Minus(underside.Minus(boss))

	flare := solid.Outline{
		solid.P(0, -dovetailNeck/2), solid.P(0, dovetailNeck/2),
		solid.P(-dovetailLength, dovetailEnd/2), solid.P(-dovetailLength, -dovetailEnd/2),
	}.Move(0, dovetailOffset)
	root := solid.Box(solid.V(0, dovetailOffset-dovetailNeck/2, -rimDepth), solid.V(rimThickness, dovetailOffset+dovetailNeck/2, 0))
	slot := solid.Extrude(flare.Rotate(180).Offset(clearance), -rimDepth, 0)
	return solid.Union(deck, solid.Extrude(flare, -rimDepth, 0), root).Minus(slot).Named("deck")
}

// pod is the wall around a socket's cavity, filled straight up to the deck. The
// pods are also the field's feet.
func pod(clearance float64) solid.Shape {
	walls := []solid.Shape{solid.Extrude(slices.Concat(shankOutline(), keyOutline()).Offset(clearance+podWall), -FieldHeight, 0)}
	for _, c := range rules.Channels {
		for _, wall := range []solid.Shape{channel(clearance, podWall), funnel(clearance, podWall)} {
			wall = wall.Transform(ChannelFrame(c))
			walls = append(walls, solid.Hull(wall, wall.Move(0, 0, FieldHeight)))
		}
	}
	belowDeck := solid.Extrude(solid.Rect(2*socketPitch, 2*socketPitch), -FieldHeight, -deckThickness)
	return solid.Intersection(solid.Union(walls...), belowDeck).Named("pod")
}

// socketCavity is the keyed bore, both channels and the dots that name them.
func socketCavity(clearance float64) solid.Shape {
	var cuts []solid.Shape
	for _, outline := range []solid.Outline{shankOutline(), keyOutline()} {
		bore := outline.Offset(clearance)
		cuts = append(cuts, solid.Extrude(bore, -boreDepth, 0), solid.Convex(bore.At(-boreRelief), bore.Offset(boreRelief).At(0)))
	}
	dot := solid.Cylinder(dotRadius, -deckThickness, 0, 12)
	for _, c := range rules.Channels {
		cuts = append(cuts, solid.Union(channel(clearance, 0), lip(clearance), funnel(clearance, 0)).Transform(ChannelFrame(c)))
		for _, x := range dotRow(c, dotSpacing) {
			cuts = append(cuts, dot.Move(dotCentre+x, side(c)*dotOffset, 0))
		}
	}
	return solid.Union(cuts...).Named("socket cavity")
}

// dotRow centres a channel's dots on 0.
func dotRow(c rules.Channel, spacing float64) []float64 {
	row := make([]float64, c.Dots())
	for i := range row {
		row[i] = (float64(i) - float64(len(row)-1)/2) * spacing
	}
	return row
}

// socketCoupon is one socket on a scrap of deck.
func socketCoupon(clearance float64) solid.Shape {
	deck := solid.Extrude(solid.RoundedRect(51, 33, 4, 4).Move(3.5, 0), -deckThickness, 0)
	return solid.Union(deck, pod(clearance)).Minus(socketCavity(clearance))
}

// jointCoupon is the edge of a tile that carries the joint.
func jointCoupon(clearance float64) solid.Shape {
	return jointedDeck(bossLength+3.5, 2*dovetailOffset+bossWidth+8, clearance)
}
