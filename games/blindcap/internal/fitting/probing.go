package fitting

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/parts"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// leastStep is how much prouder than any low probe every high one must stand.
const leastStep = 15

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
}

func (m Matrix) String() string {
	var text strings.Builder
	text.WriteString("Where a probe rests in each channel, in mm proud of the loam (least and most under play):")
	for _, r := range m {
		fmt.Fprintf(&text, "\n%-8s %d %-4s %4.1f (%4.1f-%4.1f)", r.Species, r.Channel, r.Rests, r.Proud, r.Range[0], r.Range[1])
	}
	return text.String()
}

// A survey gathers many slides of a probe under a mushroom.
type survey struct {
	*rig
	matrix Matrix
	// shafts is the length from tip to head of each owner's probe.
	shafts       []float64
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
		rig: r, lows: greatest(), highs: least(),
		leastProudAt: map[int]solid.Transform{}, mostProudAt: map[int]solid.Transform{},
	}
	for _, probe := range r.probes {
		s.shafts = append(s.shafts, shaftLength(probe))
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
	step := least()
	step.see(s.highs.value-s.lows.value, "%s against %s", s.highs.where, s.lows.where)
	return s.matrix, []verdict.Check{
		verdict.AtMost("probe-matrix", float64(s.wrong), 0, "slides", detail),
		step.check("low-high-step", leastStep, "mm", "under the worst play, high stands %.2f mm prouder than low"),
	}, nil
}

// socket surveys one socket, with the mushrooms in the poses given for each cell.
func (s *survey) socket(socket rules.Socket, mushrooms []mushroom, poses func(cell int) []solid.Transform) {
	ground := s.ground(socket)
	for _, c := range rules.Channels {
		for prober, probe := range s.probes {
			for i, t := range tracks(c, probe, ground) {
				empty := t.travel(probe, ground...)
				for _, m := range mushrooms {
					if m.owner == parts.Owner(prober) {
						continue
					}
					cell := int(m.species)*len(rules.Channels) + int(c)
					for _, pose := range poses(cell) {
						travel := fit.Slide(t.at(probe, 0), t.inward, empty, m.Moved(pose))
						s.record(cell, slide{
							socket: socket, mushroom: m, channel: c, pose: pose, centred: i == 0 && pose == solid.Transform{},
							low: travel > empty-10*fit.Tolerance, proud: parts.OpenAir - travel + s.shafts[prober],
						})
					}
				}
			}
		}
	}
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
}

func (s slide) String() string {
	return fmt.Sprintf("%v in %v, channel %d", s.mushroom, s.socket, s.channel.Dots())
}

func (s *survey) record(cell int, trial slide) {
	s.slides++
	reading, proud := &s.matrix[cell], round(trial.proud)
	if trial.centred && reading.Rests == "" {
		reading.Rests, reading.Proud = height(trial.low), proud
	}
	if proud < reading.Range[0] {
		reading.Range[0], s.leastProudAt[cell] = proud, trial.pose
	}
	if proud > reading.Range[1] {
		reading.Range[1], s.mostProudAt[cell] = proud, trial.pose
	}

	wantLow := trial.mushroom.species.RestsLow(trial.channel)
	if wantLow {
		s.lows.see(trial.proud, "%v", trial)
	} else {
		s.highs.see(trial.proud, "%v", trial)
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
