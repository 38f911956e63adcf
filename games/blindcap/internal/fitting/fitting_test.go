package fitting

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/parts"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

func build(clearance float64) (fit.Set, error) {
	return fit.Build(parts.All(clearance), clearance)
}

// The sabotages start from the loosest set, in which play matters most.
var soundSet = sync.OnceValues(func() (fit.Set, error) { return build(fit.MaxClearance) })

func TestTheSetPassesAtBothEndsOfTheRange(t *testing.T) {
	for _, build := range []func() (fit.Set, error){func() (fit.Set, error) { return build(fit.MinClearance) }, soundSet} {
		set, err := build()
		if err != nil {
			t.Fatal(err)
		}
		report, err := Measure(t.Context(), set)
		if err != nil {
			t.Fatal(err)
		}
		for _, check := range report.Checks {
			if check.Verdict != verdict.Pass {
				t.Errorf("at %g: %s: %s", set.Clearance, check.Name, check.Detail)
			}
			if !slices.ContainsFunc(sabotages, func(s sabotage) bool { return slices.Contains(s.trips, check.Name) }) {
				t.Errorf("no sabotage trips %s", check.Name)
			}
		}
		var key []string
		for _, reading := range report.Fields["matrix"].(Matrix) {
			key = append(key, fmt.Sprint(reading.Species, " ", reading.Channel, " ", reading.Rests))
		}
		const published = "deadhead 1 high, deadhead 2 high, bracket 1 low, bracket 2 high, inkcap 1 high, inkcap 2 low, hollow 1 low, hollow 2 low"
		if got := strings.Join(key, ", "); got != published {
			t.Errorf("at %g the matrix is %s, want %s", set.Clearance, got, published)
		}
	}
}

func TestMeasuringStopsWhenCancelled(t *testing.T) {
	set, err := soundSet()
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Measure(ctx, set); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

// A sabotage adds material to some parts and takes some away, in their upright frame.
type sabotage struct {
	name     string
	parts    string // a prefix of their names
	add, cut solid.Shape
	measure  func(*rig) []verdict.Check
	trips    []string
	// blames is in the detail of the first check tripped.
	blames string
}

func box(x0, y0, z0, x1, y1, z1 float64) solid.Shape {
	return solid.Box(solid.V(x0, y0, z0), solid.V(x1, y1, z1))
}

func one(check func(*rig) verdict.Check) func(*rig) []verdict.Check {
	return func(r *rig) []verdict.Check { return []verdict.Check{check(r)} }
}

func probing(r *rig) []verdict.Check {
	_, checks, _ := r.probing(context.Background())
	return checks
}

func peeking(r *rig) []verdict.Check {
	_, checks := r.peeking()
	return checks
}

func weighing(r *rig) verdict.Check {
	_, check := r.masses()
	return check
}

var (
	f3     = parts.SocketFrame(rules.SocketAt(5, 2))
	twoDot = parts.ChannelFrame(rules.TwoDot)
)

var sabotages = []sabotage{
	{
		name: "a ledge too many", parts: "mushroom-inkcap-diamond", add: box(-4, 1, -18, 4.5, 6.5, -16),
		measure: probing, trips: []string{"probe-matrix", "probe-tilt", "low-high-step"}, blames: "diamond inkcap in a1, channel 2, it rests high",
	}, {
		name: "a ledge missing", parts: "mushroom-bracket-round", cut: box(-35, -3, -4.5, -10, 3, 2.9).Transform(twoDot),
		measure: probing, trips: []string{"probe-matrix"}, blames: "round bracket in a1, channel 2, it rests low",
	}, {
		name: "a ledge near the mouth", parts: "mushroom-deadhead-round", add: box(0, 1, -9, 4.5, 6.5, -6),
		measure: probing, trips: []string{"probe-belongs"}, blames: "round deadhead",
	}, {
		name: "a blind channel", parts: "tile-east", add: box(-6, -8, -21, 6, 8, -16).Transform(f3),
		measure: one((*rig).channelsClear), trips: []string{"channels-clear"}, blames: "f3",
	}, {
		name: "a probe with a crossbar", parts: "probe-round", add: box(36, -30, -12, 38, 30, 14),
		measure: one((*rig).crossTalk), trips: []string{"cross-talk"},
	}, {
		name: "a wide crown", parts: "crown-diamond", add: solid.Cylinder(20, 3, 6, 24),
		measure: one((*rig).withdrawal), trips: []string{"withdrawal"},
	}, {
		name: "a broad cap", parts: "mushroom-deadhead", add: solid.Cylinder(20, 11, 13, 24),
		measure: one((*rig).fingerRoom), trips: []string{"finger-room"},
	}, {
		name: "a blob in one bore", parts: "tile-east", add: box(-2, 6.5, -5, 2, 8, -4).Transform(f3),
		measure: one((*rig).seating), trips: []string{"mushroom-seats"}, blames: "from its seat",
	}, {
		name: "a missing key", parts: "mushroom-inkcap-diamond", cut: box(4.5, -5, -20, 8, -1.5, 0),
		measure: one((*rig).oneWay), trips: []string{"one-way"}, blames: "diamond inkcap in a1, turned 180°",
	}, {
		name: "a cap without its drum", parts: "mushroom-hollow-round", add: solid.Cylinder(11, 20, 22, 24),
		measure: one((*rig).crownSeating), trips: []string{"crown-seats"}, blames: "round hollow, on its cap",
	}, {
		name: "a groove in the cap", parts: "mushroom-hollow-round", cut: solid.Cylinder(6, 21, 22, 24).Minus(solid.Cylinder(5, 21, 22, 24)),
		measure: one((*rig).bedHold), trips: []string{"bed-hold"}, blames: "round hollow",
	}, {
		name: "a pointed cap", parts: "mushroom-bracket-round", add: solid.Cone(7, 3, 21, 25, 24),
		measure: one((*rig).harvestStance), trips: []string{"harvest-stance"}, blames: "round bracket",
	}, {
		name: "a tall crown", parts: "crown-round", add: solid.Cylinder(9.6, 1, 26, 24).Minus(solid.Cylinder(8.7, 1, 26, 24)),
		measure: one((*rig).figuresShow), trips: []string{"figures-show"}, blames: "diamond",
	}, {
		name: "figures filled in", parts: "mushroom-", add: box(-7, -1.5, -31.4, 7, 1.5, -18),
		measure: one((*rig).figuresDiffer), trips: []string{"figures-differ"},
	}, {
		name: "a fat dovetail", parts: "tile-east", add: box(-5, 12, -5, -3, 28, 0),
		measure: one((*rig).jointAssembly), trips: []string{"joint-assembles"},
	}, {
		name: "slots without flare", parts: "tile", cut: solid.Union(box(-6, 12, -6, 0, 16, 1), box(-6, 24, -6, 0, 28, 1), box(0, -16, -6, 6, -12, 1), box(0, -28, -6, 6, -24, 1)),
		measure: one((*rig).jointLock), trips: []string{"joint-locks"},
	}, {
		name: "a pimple on one species", parts: "mushroom-inkcap-round", add: box(-0.2, 11, 14.2, 0.2, 12.3, 14.6),
		measure: one((*rig).sameAboveLoam), trips: []string{"same-above-loam"}, blames: "round inkcap",
	}, {
		name: "a window beside the bore", parts: "tile-east", cut: box(-5, -18, -19, 16, -4, 1).Transform(parts.SocketFrame(middleSocket)),
		measure: peeking, trips: []string{"tunnel-view", "seated-view"},
	}, {
		name: "a low screen", parts: "screen", cut: box(-90, -20, 0, 90, 50, 5),
		measure: one((*rig).trayCover), trips: []string{"tray-hides"},
	}, {
		name: "a wall behind the seats", parts: "tray-diamond", add: box(-70, 28, 0, 70, 29, 16),
		measure: one((*rig).trayView), trips: []string{"tray-shows"}, blames: "diamond",
	}, {
		name: "a short hood", parts: "hood-diamond", cut: box(-20, -20, 0, 20, 20, 6),
		measure: one((*rig).plantingCover), trips: []string{"planting-hides"}, blames: "diamond",
	}, {
		name: "a hood without sides", parts: "hood-round", cut: box(-20, -8, 0, 20, 20, 40),
		measure: one((*rig).plantingCover), trips: []string{"planting-hides"}, blames: "round",
	}, {
		name: "a hollowed cap", parts: "mushroom-hollow-diamond", cut: solid.Cylinder(6.5, 15, 19, 24),
		measure: one(weighing), trips: []string{"mass-spread"}, blames: "against hollow",
	}, {
		name: "a post between two seats", parts: "tray-round", add: box(-1, 16, 0, 1, 18, 9),
		measure: one((*rig).trayPacking), trips: []string{"tray-packs"}, blames: "round tray, hood",
	}, {
		name: "a lump in the box", parts: "box", add: box(-3, 60, 0, 3, 66, 3),
		measure: one((*rig).boxPacking), trips: []string{"box-packs"}, blames: "tile-east against box",
	}, {
		name: "no catch", parts: "box", cut: box(-86.6, -45, 65.8, 86.6, -25, 80),
		measure: one((*rig).boxShutting), trips: []string{"box-shuts"}, blames: "screen 2, along",
	}, {
		name: "a tight rung", parts: "ladder", add: box(1.4, -3, 0, 2.5, 5, 3),
		measure: one((*rig).ladder), trips: []string{"ladder-rungs"}, blames: "rung 30",
	}, {
		name: "an upright rung", parts: "ladder", cut: box(-1.6, -6, 0, 1.6, 6, 8),
		measure: one((*rig).ladderLayers), trips: []string{"ladder-layers"}, blames: "rung 30",
	},
}

func (s sabotage) apply(t *testing.T) fit.Set {
	t.Helper()
	set, err := soundSet()
	if err != nil {
		t.Fatal(err)
	}
	set.Bodies = maps.Clone(set.Bodies)
	for _, part := range parts.All(set.Clearance) {
		if !strings.HasPrefix(part.Name, s.parts) || part.Name == parts.LadderPinName {
			continue
		}
		kind, _, _ := strings.Cut(part.Name, "-")
		toBed := map[string]solid.Transform{"tile": parts.TileUpright, "mushroom": parts.MushroomUpright, "hood": parts.HoodUpright}[kind].Inverse()
		broken := solid.Union(part.Shape, s.add.Transform(toBed)).Minus(s.cut.Transform(toBed))
		if set.Bodies[part.Name], err = fit.BodyOf(broken); err != nil {
			t.Fatal(err)
		}
	}
	return set
}

func TestSabotagedPartsFail(t *testing.T) {
	for _, s := range sabotages {
		t.Run(s.name, func(t *testing.T) {
			checks := s.measure(newRig(s.apply(t)))
			for i, name := range s.trips {
				check := checks[slices.IndexFunc(checks, func(c verdict.Check) bool { return c.Name == name })]
				if check.Verdict == verdict.Pass || check.Margin >= 0 {
					t.Errorf("%s passed: %s", name, check.Detail)
				} else if i == 0 && !strings.Contains(check.Detail, s.blames) {
					t.Errorf("%s says %q, want it to blame %q", name, check.Detail, s.blames)
				}
			}
		})
	}
}

func TestATunnelThatOnlyPlayCanCloseFails(t *testing.T) {
	// A centred probe clears this ridge by 0.5 mm.
	narrowed := sabotage{parts: "mushroom-hollow-round", add: box(-19, -4.5, -1, -17, -1.8, 1).Transform(twoDot)}
	matrix, checks, _ := newRig(narrowed.apply(t)).probing(t.Context())
	reading := matrix[slices.IndexFunc(matrix, func(r Reading) bool { return r.Species == rules.Hollow && r.Channel == 2 })]
	if reading.Rests != "low" || reading.Range[1] < 12 || checks[0].Verdict != verdict.Fail {
		t.Errorf("got %+v and %v; want low when centred, and a false high under play", reading, checks[0])
	}
}

func BenchmarkMeasure(b *testing.B) {
	set, err := build(fit.DefaultClearance)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := Measure(b.Context(), set); err != nil {
			b.Fatal(err)
		}
	}
}
