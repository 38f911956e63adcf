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

// crossTalk slides each probe past its twin, with the two held toward each
// other. The twin rests low, where it takes up most of its channel.
func (r *rig) crossTalk() verdict.Check {
	gap := least()
	for s := range rules.WholeField.All() {
		ground := r.ground(s)
		for _, probe := range r.probes {
			var pair [2]track
			var travel [2]float64
			for _, c := range rules.Channels {
				middle := axis(c)
				travel[c] = middle.travel(probe, ground...)
				pair[c] = middle.pushed(probe, ground, solid.Vec{Y: -1})
			}
			for c, t := range pair {
				gap.see(fit.Sweep(t.at(probe, 0), t.inward.Scale(travel[c]), pair[1-c].at(probe, travel[1-c])), "%v", s)
			}
		}
	}
	return gap.check("cross-talk", 1, "mm", "a sliding probe stays %.2f mm from its twin")
}

// channelsClear pushes a probe down every channel of the empty field, and looks
// on past its tip. A channel that the probe leaves by its far end holds no string.
func (r *rig) channelsClear() verdict.Check {
	const pastThePod = 25
	blocked := greatest()
	count, first := 0.0, "all 36 are open below"
	for s := range rules.WholeField.All() {
		for _, c := range rules.Channels {
			t, ground := axis(c), r.ground(s)
			_, blind := fit.Ray(t.start.Apply(solid.Vec{}), t.inward, ground...)
			if blind || t.travel(r.probes[0], ground...) < parts.OpenAir+pastThePod {
				if count++; count == 1 {
					first = fmt.Sprintf("%v, channel %d", s, c.Dots())
				}
			}
		}
	}
	blocked.see(count, "%s", first)
	return blocked.check("channels-clear", 0, "channels", "a probe cannot push a string right out of %.0f channels")
}

// crowned returns all that can stand on a socket: either owner's mushroom,
// under the other's crown.
func (r *rig) crowned() []fit.Body {
	var bodies []fit.Body
	for _, owner := range parts.Owners {
		m := r.mushroom(rules.Deadhead, owner)
		bodies = append(bodies, m.Body, crownOn(r.crowns[1-owner], m.Body))
	}
	return bodies
}

// restingProbes returns a probe resting low in a channel, and one resting high.
func (r *rig) restingProbes(c rules.Channel) []fit.Body {
	ground, probe := r.ground(middleSocket), r.probes[0]
	return []fit.Body{
		axis(c).rest(probe, ground...),
		axis(c).rest(probe, append(ground, r.mushroom(rules.Deadhead, parts.Diamond).Body)...),
	}
}

// full returns everything that one socket can hold, all at once.
func (r *rig) full() []fit.Body {
	return slices.Concat(r.crowned(), r.restingProbes(rules.OneDot), r.restingProbes(rules.TwoDot))
}

// crowd repeats some bodies in every other socket within reach of s, in the frame of s.
func crowd(s rules.Socket, bodies []fit.Body, reach int) []fit.Body {
	var all []fit.Body
	for other := range rules.WholeField.All() {
		across, along := other.Column()-s.Column(), other.Row()-s.Row()
		if other != s && max(across, -across, along, -along) <= reach {
			all = append(all, moved(bodies, parts.SocketFrame(other).Then(parts.SocketFrame(s).Inverse()))...)
		}
	}
	return all
}

// withdrawal draws a probe right out of every channel, on a field in which
// every mushroom is crowned, and every other socket holds probes both low and high.
func (r *rig) withdrawal() verdict.Check {
	gap, full := least(), r.full()
	crowns := []fit.Body{full[1], full[3]}
	for s := range rules.WholeField.All() {
		ground, others := r.ground(s), append(crowd(s, full, 1), crowns...)
		for _, c := range rules.Channels {
			t := axis(c)
			for _, probe := range r.probes {
				path := t.inward.Scale(t.travel(probe, ground...))
				gap.see(fit.Sweep(t.at(probe, 0), path, others...), "%v, channel %d", s, c.Dots())
			}
		}
	}
	return gap.check("withdrawal", 0.5, "mm", "a probe goes in and out %.2f mm clear of full neighbours, on both tiles")
}

// fingerRadius makes a fingertip 14 mm across.
const fingerRadius = 7

// fingerRoom looks for a way to pinch the head of a resting probe on a full
// field, with its twin low or high. It only warns: fingers are soft, and vary.
func (r *rig) fingerRoom() verdict.Check {
	room := least()
	others := slices.Concat(r.crowned(), crowd(middleSocket, r.full(), 1))
	for _, c := range rules.Channels {
		for i, probe := range r.restingProbes(c) {
			for j, twin := range r.restingProbes(1 - c) {
				room.see(bestPinch(probe, append(others, twin)), "channel %d %s, its twin %s", c.Dots(), height(i == 0), height(j == 0))
			}
		}
	}
	return room.check("finger-room", 0, "mm", "two 14 mm fingertips pinch a resting probe with %.2f mm to spare").Advisory()
}

// bestPinch returns the room left by the best of many pinches of a probe's head.
func bestPinch(probe fit.Body, obstacles []fit.Body) float64 {
	const gripDepth = 3 // below the top of the head
	head := slices.MaxFunc(corners(probe), func(a, b solid.Vec) int { return int(math.Copysign(1, a.Z-b.Z)) })
	head.Z = max(head.Z-gripDepth, fingerRadius)
	obstacles = slices.DeleteFunc(slices.Clone(obstacles), func(b fit.Body) bool { return b.Depth(head) < -40 })

	best := math.Inf(-1)
	for heading := 0.0; heading < 180; heading += 15 {
		pinch := math.Inf(1)
		for _, side := range []float64{heading, heading + 180} {
			if pinch > best {
				pinch = min(pinch, fingerGap(touching(probe, head, bearing(side, 0)), side, obstacles))
			}
		}
		best = max(best, pinch)
	}
	return best
}

// touching brings a fingertip in toward a point until it touches the probe,
// and returns its centre.
func touching(probe fit.Body, toward, from solid.Vec) solid.Vec {
	centre := toward.Add(from.Scale(3 * fingerRadius))
	for range 8 {
		centre = centre.Add(from.Scale(probe.Depth(centre) + fingerRadius))
	}
	return centre
}

// fingerGap returns the room round a straight finger, at the best of a few
// leans. The finger is a row of balls that rises from its tip.
func fingerGap(tip solid.Vec, outward float64, obstacles []fit.Body) float64 {
	const length, step = 30, 2.5
	best := math.Inf(-1)
	for _, lean := range []solid.Vec{up, bearing(outward, 65), bearing(outward-90, 65), bearing(outward+90, 65), bearing(outward-90, 45), bearing(outward+90, 45)} {
		gap := math.Inf(1)
		for along := 0.0; along <= length && gap > best; along += step {
			for _, b := range obstacles {
				gap = min(gap, -b.Depth(tip.Add(lean.Scale(along)))-fingerRadius)
			}
		}
		best = max(best, gap)
	}
	return best
}
