package parts

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// A pose carries a part from where it is printed to its place in the tray.

// facing turns what is laid out for seat 0 toward a seat.
func facing(seat game.Seat) solid.Transform { return solid.RotateZ(180 * float64(seat)) }

func dockX(route rules.Route) float64 { return float64(int(route)-1) * dockPitch }

// dockPose puts both players' docks for a route face to face.
func dockPose(seat game.Seat, route rules.Route) solid.Transform {
	return solid.Move(0, -dockY, floorTop).Then(facing(seat)).Then(solid.Move(dockX(route), 0, 0))
}

// A face is the side of a selector that is up.
type face int

const (
	flight face = iota
	reply
)

func selectorPose(seat game.Seat, route rules.Route, up face) solid.Transform {
	if up == reply {
		return solid.RotateY(180).Then(solid.Move(0, 0, pieceHeight)).Then(dockPose(seat, route))
	}
	return dockPose(seat, route)
}

// postX counts from each player's own left.
func postX(score int) float64 { return (float64(score) - TopScore/2.0) * postPitch }

func postPose(seat game.Seat, score int) solid.Transform {
	return solid.Move(postX(score), -postY, floorTop).Then(facing(seat))
}

// leafPose points the tip of a route inward.
func leafPose(seat game.Seat, score int, route rules.Route) solid.Transform {
	return solid.RotateZ(-tipTurn(route)).Then(postPose(seat, score))
}

func lidClosed() solid.Transform { return solid.Move(0, 0, ledgeTop) }

// lidStanding turns the moon toward seat 0.
func lidStanding(c float64) solid.Transform {
	return solid.RotateX(90).Then(solid.Move(0, lidThickness/2, floorTop+railSide-c))
}
