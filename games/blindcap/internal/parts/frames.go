package parts

import (
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// These carry each part from the printer's bed to the frame it is drawn in.
// Tiles and mushrooms print upside down, which makes the keel of every channel
// a roof that holds itself up.
var (
	TileUpright     = solid.RotateX(180)
	MushroomUpright = solid.RotateX(180).Then(solid.Move(0, 0, capHeight))
	ProbeUpright    = solid.Move(0, 0, -probeWidth/2).Then(solid.RotateX(-90))
)

// TileFrames place the two tiles in the field: columns d to f, then a to c.
var TileFrames = [2]solid.Transform{{}, solid.RotateZ(180)}

// SocketFrame places a socket in the field.
func SocketFrame(s rules.Socket) solid.Transform {
	heading := socketHeading
	if s.Column() < rules.Columns/2 {
		heading += 180
	}
	x, y := float64(s.Column())-(rules.Columns-1)/2.0, float64(s.Row())-(rules.Rows-1)/2.0
	return solid.RotateZ(heading).Then(solid.Move(x*socketPitch, y*socketPitch, 0))
}

// ChannelFrame places a channel in its socket. The origin is where the axis
// meets the loam, x runs out along the axis, and y is level.
func ChannelFrame(c rules.Channel) solid.Transform {
	return solid.RotateY(-channelRise).
		Then(solid.RotateZ(side(c) * channelSplay)).
		Then(solid.Move(mouthDistance, side(c)*mouthOffset, 0))
}

// side is the sign of y on a channel's side of the socket.
func side(c rules.Channel) float64 {
	if c == rules.OneDot {
		return 1
	}
	return -1
}

// SeatsPerTray is how many mushrooms a tray holds.
const SeatsPerTray = 6

// SeatFrame stands an upright mushroom on its cap in one of a tray's seats,
// with its letter the right way up for the owner.
func SeatFrame(seat int) solid.Transform {
	return MushroomUpright.Inverse().Then(solid.RotateZ(-90)).Then(solid.Move(seatX(seat), seatDistance, trayWall))
}

// seatX counts the seats from the owner's left.
func seatX(seat int) float64 { return ((SeatsPerTray-1)/2.0 - float64(seat)) * seatPitch }
