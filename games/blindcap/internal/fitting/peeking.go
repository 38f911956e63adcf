package fitting

import (
	"fmt"
	"math"
	"slices"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/parts"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// A TunnelView bounds the directions from which a planted mushroom's species
// shows. Some always exist, since a straight probe's path is a line of sight.
type TunnelView struct {
	// Elevation is above the loam. Azimuth is from the way that a
	// channel faces. Both are the least and the most, in degrees.
	Elevation [2]float64 `json:"elevation_deg"`
	Azimuth   [2]float64 `json:"azimuth_deg"`
}

func (v TunnelView) String() string {
	return fmt.Sprintf("A ledge can be seen down an empty channel from %g° to %g° above the loam, and from %g° to %g° either side of the way it faces.",
		v.Elevation[0], v.Elevation[1], v.Azimuth[0], v.Azimuth[1])
}

// skyStep is the angle between the directions tried, in degrees.
const skyStep = 3

// holds reports whether a direction is in the view or within a step of it.
func (v TunnelView) holds(direction solid.Vec) bool {
	const degrees = 180 / math.Pi
	within := func(angle float64, bounds [2]float64) bool {
		return angle >= bounds[0]-skyStep && angle <= bounds[1]+skyStep
	}
	return within(math.Asin(direction.Unit().Z)*degrees, v.Elevation) && within(math.Atan2(direction.Y*math.Copysign(1, direction.X), math.Abs(direction.X))*degrees, v.Azimuth)
}

// A telltale is a spot on one mushroom that another lacks.
type telltale struct{ at, normal solid.Vec }

// telltales finds the ledges, the figure and whatever else tells one mushroom from another.
func telltales(m, other fit.Body) []telltale {
	const distinct = 0.05
	var spots []telltale
	for t := range m.Triangles() {
		centre := middle(t)
		if math.Abs(other.Depth(centre)) < distinct {
			continue
		}
		normal := t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Unit()
		for _, p := range []solid.Vec{centre, t[0], t[1], t[2]} {
			// The widest views are of the corners, so go nearly to them.
			at := p.Add(centre.Sub(p).Scale(0.1))
			if math.Abs(other.Depth(at)) >= distinct {
				spots = append(spots, telltale{at.Add(normal.Scale(fit.Tolerance)), normal})
			}
		}
	}
	return spots
}

// showing reports whether any spot can be seen from an eye.
func showing(spots []telltale, eye solid.Vec, bodies []fit.Body) bool {
	return slices.ContainsFunc(spots, func(spot telltale) bool {
		return eye.Sub(spot.at).Dot(spot.normal) > 0 && inSight(spot.at, eye, bodies)
	})
}

// inSight is [fit.Sees], but stops at the first body in the way.
func inSight(point, eye solid.Vec, bodies []fit.Body) bool {
	return !slices.ContainsFunc(bodies, func(b fit.Body) bool { return !fit.Sees(point, eye, b) })
}

// peeking looks at a planted mushroom from the whole sky, and then from where
// the players sit.
func (r *rig) peeking() (TunnelView, []verdict.Check) {
	const far = 500
	deadhead := r.mushroom(rules.Deadhead, parts.Round).Body
	spots := telltales(deadhead, r.mushroom(rules.Hollow, parts.Round).Body)
	planted := func(s rules.Socket) []fit.Body { return append([]fit.Body{deadhead}, r.ground(s)...) }

	// The two channels differ by half a turn, so half of the sky serves for both.
	var elevations, azimuths []float64
	widest := greatest()
	widest.see(0, "none shows")
	bodies := planted(middleSocket)
	for elevation := 0.0; elevation <= 90; elevation += skyStep {
		for azimuth := -90.0; azimuth < 90; azimuth += skyStep {
			if showing(spots, bearing(azimuth, elevation).Scale(far), bodies) {
				elevations, azimuths = append(elevations, elevation), append(azimuths, azimuth)
				widest.see(math.Abs(math.Asin(bearing(azimuth, elevation).Y))*180/math.Pi, "%g° above the loam", elevation)
			}
		}
	}
	view := TunnelView{Elevation: span(elevations), Azimuth: span(azimuths)}

	lean, eyes := least(), slices.Concat(eyeGrid(parts.Round, farthestLean, 41, 6, 7), eyeGrid(parts.Diamond, farthestLean, 41, 6, 7))
	lean.see(farthestLean, "none shows that far")
	for s := range rules.WholeField.All() {
		toSocket, bodies := parts.SocketFrame(s).Inverse(), planted(s)
		for _, eye := range eyes {
			if local := toSocket.Apply(eye); math.Abs(eye.X) < lean.value && view.holds(local) && showing(spots, local, bodies) {
				lean.see(math.Abs(eye.X), "%v, from %.0f mm away and %.0f mm above the table", s, math.Abs(eye.Y), eye.Z+parts.FieldHeight)
			}
		}
	}
	return view, []verdict.Check{
		widest.check("tunnel-view", 18, "degrees", "a ledge shows down an empty channel to an eye within %.0f° of straight above the row"),
		lean.check("seated-view", eyeSide, "mm", "a seated player must lean %.0f mm sideways to see a ledge"),
	}
}

const farthestLean = 400

// The eye box is where a seated player's eye may be: from the field's centre
// line, above the table, and to either side of the joint.
const (
	eyeNear, eyeFar = 250, 500
	eyeLow, eyeHigh = 300, 600
	eyeSide         = 250
)

// eyeBox returns places all round a player's eye box.
func eyeBox(player parts.Owner) []solid.Vec { return eyeGrid(player, eyeSide, 5, 2, 2) }

func eyeGrid(player parts.Owner, side float64, across, deep, high int) (eyes []solid.Vec) {
	between := func(from, to float64, i, n int) float64 { return from + (to-from)*float64(i)/float64(n-1) }
	for i := range across * deep * high {
		eyes = append(eyes, parts.Facing(player).Apply(solid.V(
			between(-side, side, i%across, across),
			between(eyeNear, eyeFar, i/across%deep, deep),
			between(eyeLow, eyeHigh, i/across/deep, high)-parts.FieldHeight)))
	}
	return eyes
}

// span returns the least and the most of some angles, or zeros if there are none.
func span(angles []float64) [2]float64 {
	if len(angles) == 0 {
		return [2]float64{}
	}
	return [2]float64{slices.Min(angles), slices.Max(angles)}
}
