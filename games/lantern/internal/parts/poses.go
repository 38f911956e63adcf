package parts

import (
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// A pose carries a part from where it is printed to its place in the tray.

// Facing turns what is laid out for seat 0 toward a seat.
func Facing(seat game.Seat) solid.Transform { return solid.RotateZ(180 * float64(seat)) }

// DockX is the middle of both docks for a route.
func DockX(route rules.Route) float64 { return float64(int(route)-1) * dockPitch }

// DockPose puts both players' docks for a route face to face.
func DockPose(seat game.Seat, route rules.Route) solid.Transform {
	return solid.Move(0, -DockY, FloorTop).Then(Facing(seat)).Then(solid.Move(DockX(route), 0, 0))
}

// A Face is the side of a selector that is up.
type Face int

// The faces.
const (
	Flight Face = iota
	Reply
)

// SelectorPose lays a selector in a dock.
func SelectorPose(seat game.Seat, route rules.Route, up Face) solid.Transform {
	if up == Reply {
		return solid.RotateY(180).Then(solid.Move(0, 0, PieceHeight)).Then(DockPose(seat, route))
	}
	return DockPose(seat, route)
}

// PostX counts from each player's own left.
func PostX(score int) float64 { return (float64(score) - TopScore/2.0) * PostPitch }

// PostPose is the foot of the post for a score.
func PostPose(seat game.Seat, score int) solid.Transform {
	return solid.Move(PostX(score), -postY, FloorTop).Then(Facing(seat))
}

// LeafPose points the tip of a route inward.
func LeafPose(seat game.Seat, score int, route rules.Route) solid.Transform {
	return solid.RotateZ(-TipTurn(route)).Then(PostPose(seat, score))
}

// LidClosed lays the lid in its rails.
func LidClosed() solid.Transform { return solid.Move(0, 0, LedgeTop) }

// LidStanding turns the moon toward seat 0.
func LidStanding(c float64) solid.Transform {
	return solid.RotateX(90).Then(solid.Move(0, LidThickness/2, FloorTop+RailSide-c))
}
