package fitting

import (
	"math"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/parts"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// sideways returns how far a seated mushroom can be pushed in each of eight
// level directions, as the shifts that take it there.
func sideways(m fit.Body, ground []fit.Body) []solid.Vec {
	const farthest = 3
	shifts := level(8)
	for i, direction := range shifts {
		shifts[i] = direction.Scale(fit.Slide(m, direction, farthest, ground...))
	}
	return shifts
}

// loosestSocket is the one in which a mushroom has most room to shift.
func (r *rig) loosestSocket() rules.Socket {
	loosest, most := middleSocket, 0.0
	for s := range rules.WholeField.All() {
		room := 0.0
		for _, shift := range sideways(r.mushrooms[0].Body, r.ground(s)) {
			room += shift.Len()
		}
		if room > most+fit.Tolerance {
			loosest, most = s, room
		}
	}
	return loosest
}

// limitPoses returns the ways in which a mushroom can sit hard against the
// walls of its socket. It has five freedoms: two shifts, a twist and two
// tilts. Each of the 242 blends of them, forward, backward or not at all, is
// pushed until the shank would clash.
func limitPoses(m fit.Body, ground []fit.Body) []solid.Transform {
	sole := plan(corners(m), func(p solid.Vec) bool { return math.Abs(p.Z) < fit.Tolerance }).At(0)
	const pivot = parts.ShoulderDepth / 2
	// Turns are scaled so that they move the shank's edges about as far as shifts do.
	degrees := 180 / math.Pi / pivot

	pose := func(blend [5]float64, amount float64) solid.Transform {
		t := solid.Move(0, 0, pivot).
			Then(solid.RotateZ(amount * blend[0] * degrees)).
			Then(solid.RotateX(amount * blend[1] * degrees)).
			Then(solid.RotateY(amount * blend[2] * degrees)).
			Then(solid.Move(amount*blend[3], amount*blend[4], -pivot))
		sunk := 0.0 // a rocked mushroom rides up on the edge of its foot
		for _, p := range sole {
			sunk = min(sunk, t.Apply(p).Z)
		}
		return t.Then(solid.Move(0, 0, -sunk))
	}

	var poses []solid.Transform
	for code := 1; code < 243; code++ {
		var blend [5]float64
		for i, rest := 0, code; i < len(blend); i, rest = i+1, rest/3 {
			blend[i] = [...]float64{0, 1, -1}[rest%3]
		}
		fits, clashes := 0.0, 1.28
		for clashes-fits > 1.5*fit.Tolerance {
			if amount := (fits + clashes) / 2; fit.Clash(m.Moved(pose(blend, amount)), ground...) {
				clashes = amount
			} else {
				fits = amount
			}
		}
		poses = append(poses, pose(blend, fits))
	}
	return poses
}

// A track is one line along which a probe can slide, in its socket's frame.
type track struct {
	channel rules.Channel
	// start holds the probe in the open air, lined up with the channel.
	start  solid.Transform
	inward solid.Vec
}

// stroke is more than any probe can travel.
const stroke = 70

// axis is the track down the middle of a channel.
func axis(c rules.Channel) track {
	frame := parts.ChannelFrame(c)
	return track{c, solid.Move(parts.OpenAir, 0, 0).Then(frame), frame.Direction(solid.Vec{X: -1})}
}

// travel slides a probe down the track and returns how far it went.
func (t track) travel(probe fit.Body, obstacles ...fit.Body) float64 {
	return fit.Slide(probe.Moved(t.start), t.inward, stroke, obstacles...)
}

// at returns a probe that has gone some way down the track.
func (t track) at(probe fit.Body, travel float64) fit.Body {
	return probe.Moved(t.start).Shifted(t.inward.Scale(travel))
}

// rest slides a probe down the track and leaves it where it stops.
func (t track) rest(probe fit.Body, obstacles ...fit.Body) fit.Body {
	return t.at(probe, t.travel(probe, obstacles...))
}

// inChannel is a travel at which the whole channel guides a probe, and no ledge has met it.
const inChannel = parts.OpenAir + 14

// pushed returns the track that a probe follows when it is held against the
// channel's wall. The push is in the channel's frame, and square to its axis.
func (t track) pushed(probe fit.Body, ground []fit.Body, push solid.Vec) track {
	const farthest = 3
	direction := t.start.Direction(push)
	// Stopping a hair short leaves it free to slide along that wall.
	offset := direction.Scale(max(0, fit.Slide(t.at(probe, inChannel), direction, farthest, ground...)-2*fit.Tolerance))
	t.start = t.start.Then(solid.Move(offset.X, offset.Y, offset.Z))
	return t
}

// tracks returns a channel's axis, and then a track in each of its four corners.
func tracks(c rules.Channel, probe fit.Body, ground []fit.Body) []track {
	all := []track{axis(c)}
	for _, side := range []solid.Vec{{Y: 1}, {Y: -1}} {
		wall := axis(c).pushed(probe, ground, side)
		all = append(all, wall.pushed(probe, ground, up), wall.pushed(probe, ground, down))
	}
	return all
}

// tiltedTracks returns the tracks of a probe that leans in its channel as far
// as it can, in each of eight directions, about whichever pivot lets it lean most.
func tiltedTracks(c rules.Channel, probe fit.Body, ground []fit.Body) (all []track, steepest float64) {
	for _, way := range level(8) {
		best, most := axis(c), 0.0
		for pivot := 3.0; pivot <= 9; pivot++ {
			const step = 0.1
			for degrees := most + step; degrees < 30; degrees += step {
				lean := solid.RotateY(way.X * degrees).Then(solid.RotateZ(way.Y * degrees))
				start := solid.Move(parts.OpenAir+pivot, 0, 0).Then(lean).Then(solid.Move(-pivot, 0, 0)).Then(parts.ChannelFrame(c))
				t := track{c, start, start.Direction(solid.Vec{X: -1})}
				if fit.Clash(t.at(probe, inChannel), ground...) {
					break
				}
				best, most = t, degrees
			}
		}
		all, steepest = append(all, best), max(steepest, most)
	}
	return all, steepest
}
