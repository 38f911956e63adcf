package fitting

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/parts"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

const (
	// leastStep is how much higher than any low probe's head every high one must stand.
	leastStep = 12
	// leastNearer is how much nearer a head must be to its own socket than to any other.
	leastNearer = 4
)

// A Matrix says where a probe rests under each species, in each channel.
type Matrix []Reading

// A Reading is one cell of the [Matrix].
type Reading struct {
	Species rules.Species `json:"species"`
	// Channel is 1 or 2.
	Channel int `json:"channel"`
	// Rests is "low" if the mushroom lets the probe go as far as an empty
	// socket does, and otherwise "high".
	Rests string `json:"rests"`
	// Proud is the length of shaft between the loam and the head, with probe
	// and mushroom centred. Range bounds it in any socket, with any play.
	Proud float64    `json:"proud_mm"`
	Range [2]float64 `json:"proud_range_mm"`
	// Height is that of the top of the head, with probe and mushroom centred.
	Height float64 `json:"height_mm"`
}

func (m Matrix) String() string {
	var text strings.Builder
	text.WriteString("Where a probe rests in each channel, in mm proud of the loam (least and most under play), and the height of its head:")
	for _, r := range m {
		fmt.Fprintf(&text, "\n%-8s %d %-4s %4.1f (%4.1f to %4.1f) %4.1f", r.Species, r.Channel, r.Rests, r.Proud, r.Range[0], r.Range[1], r.Height)
	}
	return text.String()
}

// A survey gathers many slides of a probe under a mushroom.
type survey struct {
	*rig
	matrix Matrix
	// shafts is the length from tip to head of each owner's probe.
	shafts []float64
	// heads are the corners of each owner's probe that can be its highest.
	heads        [][]solid.Vec
	nearer       *extreme
	slides       int
	wrong        int
	firstWrong   string
	lows, highs  *extreme
	leastProudAt map[int]solid.Transform // by cell of the matrix
	mostProudAt  map[int]solid.Transform
}

// probing slides the rival's probe down both channels under every mushroom.
//
// The loosest socket takes every limit pose. All 18 then take the mushroom
// centred, and in the poses that put each reading at its least and its most.
// Each of those is tried with the probe on the axis and in every corner.
func (r *rig) probing(ctx context.Context) (Matrix, []verdict.Check, error) {
	s := &survey{
		rig: r, lows: greatest(), highs: least(), nearer: least(),
		leastProudAt: map[int]solid.Transform{}, mostProudAt: map[int]solid.Transform{},
	}
	for _, probe := range r.probes {
		s.shafts = append(s.shafts, shaftLength(probe))
		s.heads = append(s.heads, slices.DeleteFunc(corners(probe), func(p solid.Vec) bool { return p.X < parts.HeadDistance }))
	}
	for _, species := range rules.AllSpecies {
		for _, c := range rules.Channels {
			s.matrix = append(s.matrix, Reading{Species: species, Channel: c.Dots(), Range: [2]float64{math.Inf(1), math.Inf(-1)}})
		}
	}

	loosest := r.loosestSocket()
	limits := limitPoses(r.mushrooms[0].Body, r.ground(loosest))
	s.socket(loosest, r.mushrooms[:len(rules.AllSpecies)], func(int) []solid.Transform { return limits })
	for socket := range rules.WholeField.All() {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		s.socket(socket, r.mushrooms, func(cell int) []solid.Transform {
			return []solid.Transform{{}, s.leastProudAt[cell], s.mostProudAt[cell]}
		})
	}

	detail := fmt.Sprintf("a probe rests as the rules say in all %d slides: 18 sockets, both channels, every mushroom, %d limit poses", s.slides, len(limits))
	if s.wrong > 0 {
		detail = fmt.Sprintf("%d of %d slides break the rules; %s", s.wrong, s.slides, s.firstWrong)
	}
	parallel := verdict.AtMost("probe-matrix", float64(s.wrong), 0, "slides", detail)
	tilted := s.tilting(loosest)
	step := least()
	step.see(s.highs.value-s.lows.value, "%s against %s", s.highs.where, s.lows.where)
	return s.matrix, []verdict.Check{
		parallel, tilted,
		step.check("low-high-step", leastStep, "mm", "under the worst play and tilt, a high head stands %.2f mm above a low one"),
		s.nearer.check("probe-belongs", leastNearer, "mm", "under the worst play and tilt, a head is %.1f mm nearer its own socket than any other"),
	}, nil
}

// tilting slides leaning probes under every mushroom, pushed to each side of one socket.
func (s *survey) tilting(socket rules.Socket) verdict.Check {
	s.slides, s.wrong = 0, 0
	ground, steepest := s.ground(socket), 0.0
	shifts := []solid.Transform{{}}
	for _, shift := range sideways(s.mushrooms[0].Body, ground) {
		shifts = append(shifts, solid.Move(shift.X, shift.Y, 0))
	}
	for _, c := range rules.Channels {
		leaning, degrees := tiltedTracks(c, s.probes[0], ground)
		steepest = max(steepest, degrees)
		for prober, probe := range s.probes {
			for _, t := range leaning {
				s.try(socket, t, prober, axis(c).travel(probe, ground...), s.mushrooms, func(int) []solid.Transform { return shifts })
			}
		}
	}
	detail := fmt.Sprintf("leaning up to %.1f° in its channel, a probe rests as the rules say in all %d slides", steepest, s.slides)
	if s.wrong > 0 {
		detail = fmt.Sprintf("%d of %d slides of a leaning probe break the rules; %s", s.wrong, s.slides, s.firstWrong)
	}
	return verdict.AtMost("probe-tilt", float64(s.wrong), 0, "slides", detail)
}

// socket surveys one socket, with the mushrooms in the poses given for each cell.
func (s *survey) socket(socket rules.Socket, mushrooms []mushroom, poses func(cell int) []solid.Transform) {
	ground := s.ground(socket)
	for _, c := range rules.Channels {
		for prober, probe := range s.probes {
			for _, t := range tracks(c, probe, ground) {
				s.try(socket, t, prober, t.travel(probe, ground...), mushrooms, poses)
			}
		}
	}
}

// try slides one player's probe down a track, under each of the rival's
// mushrooms. Empty is how far it would go with none there.
func (s *survey) try(socket rules.Socket, t track, prober int, empty float64, mushrooms []mushroom, poses func(cell int) []solid.Transform) {
	for _, m := range mushrooms {
		if m.owner == parts.Owner(prober) {
			continue
		}
		cell := int(m.species)*len(rules.Channels) + int(t.channel)
		for _, pose := range poses(cell) {
			travel := fit.Slide(t.at(s.probes[prober], 0), t.inward, empty, m.Moved(pose))
			rest, top := solid.Move(-travel, 0, 0).Then(t.start), math.Inf(-1)
			for _, p := range s.heads[prober] {
				top = max(top, rest.Apply(p).Z)
			}
			s.record(cell, slide{
				socket: socket, mushroom: m, channel: t.channel, pose: pose, centred: t == axis(t.channel) && pose == solid.Transform{},
				low: travel > empty-10*fit.Tolerance, proud: parts.OpenAir - travel + s.shafts[prober],
				head: rest.Apply(solid.Vec{X: parts.HeadDistance}), top: top,
			})
		}
	}
}

// nearer returns how much nearer a point is to the socket that it is measured
// from than to any neighbour of a socket in the middle, seen from above.
func nearer(p solid.Vec) float64 {
	p.Z = 0
	other, home := math.Inf(1), parts.SocketFrame(middleSocket).Apply(p)
	for s := range middleSocket.Set().Neighbours().All() {
		if s != middleSocket {
			other = min(other, home.Sub(parts.SocketFrame(s).Apply(solid.Vec{})).Len())
		}
	}
	return other - p.Len()
}

// A slide is one trial, and how it ended.
type slide struct {
	socket   rules.Socket
	mushroom mushroom
	channel  rules.Channel
	pose     solid.Transform
	centred  bool
	low      bool
	proud    float64
	// head is the middle of the probe's head, and top its highest point.
	head solid.Vec
	top  float64
}

func (s slide) String() string {
	return fmt.Sprintf("%v in %v, channel %d", s.mushroom, s.socket, s.channel.Dots())
}

func (s *survey) record(cell int, trial slide) {
	s.slides++
	reading, proud := &s.matrix[cell], round(trial.proud)
	if trial.centred && reading.Rests == "" {
		reading.Rests, reading.Proud, reading.Height = height(trial.low), proud, round(trial.top)
	}
	if proud < reading.Range[0] {
		reading.Range[0], s.leastProudAt[cell] = proud, trial.pose
	}
	if proud > reading.Range[1] {
		reading.Range[1], s.mostProudAt[cell] = proud, trial.pose
	}

	s.nearer.see(nearer(trial.head), "%v", trial)
	wantLow := trial.mushroom.species.RestsLow(trial.channel)
	if wantLow {
		s.lows.see(trial.top, "%v", trial)
	} else {
		s.highs.see(trial.top, "%v", trial)
	}
	if trial.low != wantLow {
		if s.wrong++; s.wrong == 1 {
			s.firstWrong = fmt.Sprintf("under the %v, it rests %s (%.1f mm proud), want %s", trial, height(trial.low), proud, height(wantLow))
		}
	}
}

func height(low bool) string {
	if low {
		return "low"
	}
	return "high"
}

// shaftLength looks along the top of an upright probe, from its tip to its head.
func shaftLength(probe fit.Body) float64 {
	low, high := fit.Bounds(probe)
	toRoof, _ := fit.Ray(solid.V((low.X+high.X)/2, 0, high.Z), down, probe)
	length, _ := fit.Ray(solid.V(0, 0, high.Z-toRoof+fit.Tolerance), solid.Vec{X: 1}, probe)
	return length
}
