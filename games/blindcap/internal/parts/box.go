package parts

import "github.com/foxfire-games/foxfire/solid"

// box holds the two tiles, bank to bank, with everything else between them. The
// screens are its lid: they slide in from -y, and a catch holds the second.
func box(clearance float64) solid.Shape {
	const (
		corner, wallFace = 3.0, boxLength / 2
		railFace         = wallFace + railDepth
	)
	// The lip meets the screen's edge at a distance of about the clearance.
	groove := ledgeHeight + screenThickness + clearance - (railFace - screenLength/2)
	top := groove + railDepth + 0.8
	inside := solid.RoundedRect(boxLength, boxWidth, corner, 3)
	tub := solid.Extrude(inside.Offset(boxWall), 0, ledgeHeight).Minus(solid.Extrude(inside, boxFloor, ledgeHeight))

	// A rail's underside and its lip both slope at 45°.
	const outer, front = railFace + 1.2, boxWidth/2 + boxWall
	rail := solid.Outline{
		solid.P(wallFace, ledgeHeight-railDepth-2.2), solid.P(outer, ledgeHeight-1), solid.P(outer, top), solid.P(wallFace, top),
		solid.P(wallFace, top-0.8), solid.P(railFace, groove), solid.P(railFace, ledgeHeight), solid.P(wallFace, ledgeHeight),
	}
	// The corners are filled out under the rails, which run the box's whole width.
	post := solid.Extrude(solid.Rect(corner+boxWall, corner+boxWall).Move(wallFace+(boxWall-corner)/2, front-(corner+boxWall)/2), 0, ledgeHeight).
		Minus(solid.Extrude(inside, 0, ledgeHeight))
	catch := solid.Extrude(catchOutline(0), ledgeHeight, top).Move(0, -screenHeight/2, 0)
	end := solid.Union(across(rail, -front, front), catch, post, post.Scale(1, -1, 1))
	backStop := solid.Box(solid.V(-railFace, boxWidth/2, ledgeHeight), solid.V(railFace, front, top))
	// The strata stiffen the long walls.
	const run = boxLength - 2*corner
	relief := solid.Union(strata(run, 0).Move(0, 36, 0), strata(run, 1).Move(0, 66, 0)).RotateX(90).Move(-run/2, -front, 0)
	return solid.Union(around(relief, 2), tub, end, end.Scale(-1, 1, 1), backStop)
}

// catchOutline is the bump in a rail at +x, or with a gap the notch that it falls into.
func catchOutline(gap float64) solid.Outline {
	const railFace = boxLength/2 + railDepth
	tip := screenLength/2 - catchGrip - (railFace - screenLength/2) - gap
	return mirrored(solid.Outline{solid.P(1+gap, tip), solid.P(1+gap+railFace-tip, railFace)}).Rotate(-90)
}
