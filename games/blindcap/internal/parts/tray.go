package parts

import "github.com/foxfire-games/foxfire/solid"

// slotMiddle leaves room for the screen's slot at the greatest clearance.
const slotMiddle = trayWall + screenThickness/2 + 0.45

// tray stands six mushrooms upright behind a screen, far enough apart for a
// hood to drop over any one of them.
func tray(owner Owner, clearance float64) solid.Shape {
	front, back := slotMiddle-screenThickness/2-clearance, slotMiddle+screenThickness/2+clearance
	shapes := []solid.Shape{
		solid.Extrude(solid.RoundedRect(trayLength, trayDepth, 2, 3).Move(0, trayDepth/2), 0, trayFloor),
		solid.Box(solid.V(2-trayLength/2, 0, 0), solid.V(trayLength/2-2, front, slotHeight)),
	}
	oneSeat := seat(owner)
	for i := range SeatsPerTray {
		shapes = append(shapes, oneSeat.Move(seatX(i), seatDistance, 0))
		if i > 0 { // The slot's back is a post in each corner that the hoods leave.
			post := solid.Outline{solid.P(-3.4, back), solid.P(3.4, back), solid.P(0.5, back+3), solid.P(-0.5, back+3)}
			shapes = append(shapes, solid.Extrude(post.Move(seatX(i)+seatPitch/2, 0), 0, slotHeight))
		}
	}
	badge := solid.Extrude(owner.mark(2.6), trayFloor-0.4, trayFloor).Move(0, trayDepth-4, 0)
	return solid.Union(shapes...).Minus(badge)
}

// seat is a keyed stub of socket, open toward the owner to show the figure.
func seat(owner Owner) solid.Shape {
	const wall = 0.9
	keyed := shankPrism(seatPlay+wall, 0, seatHeight).Minus(shankPrism(seatPlay, 0, seatHeight)).Transform(Facing(owner))
	window := solid.Outline{solid.P(-5.4, 0), solid.P(5.4, 0), solid.P(5.4, 2.9), solid.P(12, 2.9), solid.P(12, 12), solid.P(-12, 12), solid.P(-12, 2.9), solid.P(-5.4, 2.9)}
	return keyed.Minus(solid.Extrude(window, 0, seatHeight)).Named("seat")
}
