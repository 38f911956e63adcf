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
	// Elevation is above the loam. Azimuth is from the way that the socket's
	// channels face. Both are the least and the most, in degrees.
	Elevation [2]float64 `json:"elevation_deg"`
	Azimuth   [2]float64 `json:"azimuth_deg"`
}

func (v TunnelView) String() string {
	return fmt.Sprintf("A tunnel's plug can be seen down an empty channel from %g° to %g° above the loam, and from %g° to %g° either side of the way the channels face.",
		v.Elevation[0], v.Elevation[1], v.Azimuth[0], v.Azimuth[1])
}

// skyStep is the angle between the directions tried, in degrees.
const skyStep = 2

// holds reports whether a direction is in the view or within a step of it.
func (v TunnelView) holds(direction solid.Vec) bool {
	const degrees = 180 / math.Pi
	within := func(angle float64, bounds [2]float64) bool {
		return angle >= bounds[0]-skyStep && angle <= bounds[1]+skyStep
	}
	return within(math.Asin(direction.Unit().Z)*degrees, v.Elevation) && within(math.Atan2(direction.Y, direction.X)*degrees, v.Azimuth)
}

// A telltale is a spot on a deadhead that a hollow lacks.
type telltale struct{ at, normal solid.Vec }

// telltales finds the plugs, and whatever else tells those two species apart.
func telltales(deadhead, hollow fit.Body) []telltale {
	const distinct = 0.05
	var spots []telltale
	for t := range deadhead.Triangles() {
		centre := middle(t)
		if math.Abs(hollow.Depth(centre)) < distinct {
			continue
		}
		normal := t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Unit()
		for _, p := range []solid.Vec{centre, t[0], t[1], t[2]} {
			// The widest views are of the corners, so go nearly to them.
			at := p.Add(centre.Sub(p).Scale(0.1))
			if math.Abs(hollow.Depth(at)) >= distinct {
				spots = append(spots, telltale{at.Add(normal.Scale(fit.Tolerance)), normal})
			}
		}
	}
	return spots
}

// showing reports whether any spot can be seen from an eye.
func showing(spots []telltale, eye solid.Vec, bodies []fit.Body) bool {
	return slices.ContainsFunc(spots, func(spot telltale) bool {
		return eye.Sub(spot.at).Dot(spot.normal) > 0 && !slices.ContainsFunc(bodies, func(b fit.Body) bool { return !fit.Sees(spot.at, eye, b) })
	})
}

// peeking looks at a planted mushroom from the whole sky, and then from where
// the players sit.
func (r *rig) peeking() (TunnelView, []verdict.Check) {
	const far = 500
	deadhead := r.mushroom(rules.Deadhead, parts.Round).Body
	spots := telltales(deadhead, r.mushroom(rules.Hollow, parts.Round).Body)
	planted := func(s rules.Socket) []fit.Body { return append([]fit.Body{deadhead}, r.ground(s)...) }

	var elevations, azimuths []float64
	bodies := planted(middleSocket)
	for elevation := 0.0; elevation <= 90; elevation += skyStep {
		for azimuth := -180.0; azimuth < 180; azimuth += skyStep {
			if showing(spots, bearing(azimuth, elevation).Scale(far), bodies) {
				elevations, azimuths = append(elevations, elevation), append(azimuths, azimuth)
			}
		}
	}
	view := TunnelView{Elevation: span(elevations), Azimuth: span(azimuths)}
	steepest := greatest()
	steepest.see(view.Elevation[1], "within %g° of the way the channels face", max(-view.Azimuth[0], view.Azimuth[1]))

	lean := least()
	lean.see(farthestLean, "none shows that far")
	for s := range rules.WholeField.All() {
		toSocket, bodies := parts.SocketFrame(s).Inverse(), planted(s)
		for _, eye := range seatedEyes() {
			if local := toSocket.Apply(eye); math.Abs(eye.X) < lean.value && view.holds(local) && showing(spots, local, bodies) {
				lean.see(math.Abs(eye.X), "%v, from %.0f mm away and %.0f mm above the table", s, math.Abs(eye.Y), eye.Z+parts.FieldHeight)
			}
		}
	}
	return view, []verdict.Check{
		steepest.check("tunnel-view", 50, "degrees", "a plug shows down an empty channel from no steeper than %.0f°"),
		lean.check("seated-view", 120, "mm", "a seated player must lean %.0f mm sideways to see a plug"),
	}
}

const farthestLean = 400

// seatedEyes returns places for an eye on both long sides of the field: 250 to
// 500 mm from its centre line, and 300 to 600 mm above the table.
func seatedEyes() []solid.Vec {
	var eyes []solid.Vec
	for x := -farthestLean; x <= farthestLean; x += 10 {
		for y := 250; y <= 500; y += 50 {
			for z := 300; z <= 600; z += 50 {
				eye := solid.V(float64(x), float64(y), float64(z)-parts.FieldHeight)
				eyes = append(eyes, eye, solid.V(eye.X, -eye.Y, eye.Z))
			}
		}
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
