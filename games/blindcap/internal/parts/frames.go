package parts

import (
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// These carry each part from the printer's bed to the frame it is drawn in.
// Tiles, mushrooms and hoods print upside down.
var (
	TileUpright     = solid.RotateX(180)
	MushroomUpright = solid.RotateX(180).Then(solid.Move(0, 0, capHeight))
	HoodUpright     = solid.RotateX(180).Then(solid.Move(0, 0, hoodHeight))
	ProbeUpright    = solid.Move(0, 0, -probeThickness/2).Then(solid.RotateX(-90))
)

// SocketFrame places a socket in the field. From Round's seat the field is laid
// out as in the browser, with a1 at the far left.
func SocketFrame(s rules.Socket) solid.Transform {
	x, y := float64(s.Column())-(rules.Columns-1)/2.0, (rules.Rows-1)/2.0-float64(s.Row())
	return solid.Move(x*columnPitch, y*rowPitch, 0)
}

// ChannelFrame places a channel in its socket. The origin is where the axis
// meets the loam, x runs out along the axis, and y is level.
func ChannelFrame(c rules.Channel) solid.Transform {
	return solid.RotateY(-channelRise).Then(solid.Move(mouthDistance, mouthOffset, 0)).Then(side(c))
}

// side turns what is drawn for the two-dot channel to a channel's own side.
func side(c rules.Channel) solid.Transform {
	if c == rules.OneDot {
		return solid.RotateZ(180)
	}
	return solid.Transform{}
}

// Facing turns +y toward a player.
func Facing(o Owner) solid.Transform {
	if o == Round {
		return solid.RotateZ(180)
	}
	return solid.Transform{}
}

// TrayFrame sets a player's tray on the table, a hand's breadth from the field.
func TrayFrame(o Owner) solid.Transform {
	return solid.Move(0, tileWidth/2+40, -FieldHeight).Then(Facing(o))
}

// SeatsPerTray is how many mushrooms a tray holds.
const SeatsPerTray = 6

// SeatFrame stands an upright mushroom in one of a tray's seats. It faces as it
// will in the field, so that it need not be turned on the way.
func SeatFrame(o Owner, seat int) solid.Transform {
	return Facing(o).Then(solid.Move(seatX(seat), seatDistance, trayFloor+shankLength))
}

// seatX counts the seats from the owner's left.
func seatX(seat int) float64 { return ((SeatsPerTray-1)/2.0 - float64(seat)) * seatPitch }

// HoodFrame puts an upright hood over an upright mushroom, open toward its owner.
func HoodFrame(o Owner) solid.Transform { return Facing(o).Then(solid.Move(0, 0, -shankLength)) }

// ScreenStanding stands a printed screen in a tray's slot, with the key toward the owner.
var ScreenStanding = solid.RotateX(90).Then(solid.RotateZ(180)).Then(solid.Move(0, slotMiddle-screenThickness/2, trayFloor+screenHeight/2))

// ScreenClosed lays a printed screen in the box's rails, name up. Screen 1 goes in last, from -y.
func ScreenClosed(i int) solid.Transform {
	return solid.RotateY(180).Then(solid.Move(0, (0.5-float64(i))*screenHeight, ledgeHeight+screenThickness))
}
