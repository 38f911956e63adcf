package parts

import (
	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// Scenes arranges the six pieces.
func Scenes(c float64) []fit.Scene {
	exchange := func(lid solid.Transform, lidLift float64) []fit.Placement {
		return []fit.Placement{
			{Part: TrayName},
			{Part: LidName, Pose: lid, Explode: solid.Vec{Z: lidLift}},
			{Part: SelectorName(0), Pose: SelectorPose(0, rules.Reed, Flight), Explode: pieceLift},
			{Part: SelectorName(1), Pose: SelectorPose(1, rules.Arch, Reply), Explode: pieceLift},
			{Part: LeafName(0), Pose: LeafPose(0, 1, rules.Fern), Explode: pieceLift},
			{Part: LeafName(1), Pose: LeafPose(1, 3, rules.Reed), Explode: pieceLift},
		}
	}
	exploded := Packed()
	for i, item := range exploded {
		exploded[i] = fit.Placement{Part: item.Part, Pose: item.Pose.Then(solid.Move(item.Explode.X, item.Explode.Y, item.Explode.Z))}
	}
	return []fit.Scene{
		{
			Name: "in-play", Title: "In play", Items: exchange(LidStanding(c), 30),
			Caption: "The lid stands with its moon in the cradle. The Caller has flown the reed, and the Watcher cannot see it.",
		},
		{
			Name: "revealed", Title: "Revealed", Items: exchange(solid.Move(0, BoxWidth+6, 0), 0),
			Caption: "With the lid set aside, both docks and both leaves can be read. The Watcher replied arch, and was wrong.",
		},
		{Name: "packed", Title: "Packed", Items: Packed(), Caption: "All six parts close into a box that fits a pocket."},
		{Name: "exploded", Title: "Exploded", Items: exploded, Caption: "The leaves pack on the first posts, and the selectors in the middle docks."},
	}
}

var pieceLift = solid.Vec{Z: 16}

// Packed is the closed box: the tray, the lid, and then the loose pieces.
func Packed() []fit.Placement {
	return []fit.Placement{
		{Part: TrayName},
		{Part: LidName, Pose: LidClosed(), Explode: solid.Vec{Y: 30, Z: 55}},
		{Part: SelectorName(0), Pose: SelectorPose(0, rules.Arch, Flight), Explode: pieceLift},
		{Part: SelectorName(1), Pose: SelectorPose(1, rules.Arch, Reply), Explode: pieceLift},
		{Part: LeafName(0), Pose: LeafPose(0, 0, rules.Fern), Explode: pieceLift},
		{Part: LeafName(1), Pose: LeafPose(1, 0, rules.Fern), Explode: pieceLift},
	}
}
