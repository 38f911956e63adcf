package parts

import (
	"math"

	"github.com/foxfire-games/foxfire/solid"
)

// tray stands six mushrooms on their caps behind a screen with a visor. A
// trough on the owner's side holds the probes and crowns.
func tray(owner Owner) solid.Shape {
	const (
		brow = screenHeight + visorReach
		// slant is how far the wall's thickness reaches along y and z at 45°.
		slant = trayWall / math.Sqrt2
		// knee is where the inside of the screen turns into the visor.
		knee = screenHeight + trayWall - 2*slant
	)
	plan := solid.RoundedRect(trayLength, trayDepth, trayCorner, 5).Move(0, trayDepth/2)
	outside := solid.Outline{
		solid.P(0, 0), solid.P(trayDepth, 0), solid.P(trayDepth, trayLip),
		solid.P(33, trayLip), solid.P(28, 8), solid.P(24, 13), solid.P(21.5, 22), solid.P(19.5, 45), solid.P(18.3, 52),
		solid.P(visorReach+slant, brow-slant), solid.P(visorReach, brow), solid.P(0, screenHeight),
	}
	inside := solid.Outline{
		solid.P(0, trayWall), solid.P(trayDepth, trayWall), solid.P(trayDepth, knee+trayDepth-trayWall), solid.P(0, knee-trayWall),
	}
	within := func(plan, profile solid.Outline) solid.Shape {
		return solid.Intersection(solid.Extrude(plan, 0, brow+1), along(profile, -trayLength, trayLength))
	}
	shell := within(plan, outside).Minus(within(plan.Offset(-trayWall), inside))

	const innerEnd = (trayLength - trayWall) / 2
	shapes := []solid.Shape{
		shell,
		solid.Box(solid.V(-innerEnd, troughStart, 0), solid.V(innerEnd, troughStart+trayWall, 4)),
		nightSky(owner).Move(0, 0, -0.1).RotateX(45).Move(0, visorReach/2, screenHeight+visorReach/2),
		meadow(trayLength - 2*trayCorner).RotateX(90),
	}
	for seat := range SeatsPerTray {
		shapes = append(shapes, seatRing().Move(seatX(seat), seatDistance, trayWall))
	}
	return solid.Union(shapes...)
}

// seatRing is a low dish that centres a cap.
func seatRing() solid.Shape {
	const height, inner = 1.0, capTop + 0.6
	return solid.Revolve(solid.Outline{
		solid.P(inner, 0), solid.P(inner+height+0.9, 0), solid.P(inner+height+0.9, height), solid.P(inner+height, height),
	}, 24).Named("seat")
}
