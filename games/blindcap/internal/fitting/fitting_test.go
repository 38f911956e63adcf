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
	pieces := slices.DeleteFunc(parts.All(clearance), func(p fit.Part) bool { return p.Role == fit.Coupon })
	return fit.Build(pieces, clearance)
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
	oneDot = parts.ChannelFrame(rules.OneDot)
)

var sabotages = []sabotage{
	{
		name: "a plugged tunnel", parts: "mushroom-bracket-diamond", add: box(-4.5, 0.5, -18, -3, 8, -5),
		measure: probing, trips: []string{"probe-matrix", "low-high-step"}, blames: "diamond bracket in a1, channel 1, it rests high",
	}, {
		name: "a plug missing", parts: "mushroom-inkcap-round", cut: box(-35, -2.6, -4.5, -15, 2.6, 2.9).Transform(oneDot),
		measure: probing, trips: []string{"probe-matrix"}, blames: "round inkcap in a1, channel 1, it rests low",
	}, {
		name: "one channel ending early", parts: "tile", add: box(-41.5, -2.5, -3.5, -39, 2.5, 2.5).Transform(oneDot.Then(f3)),
		measure: probing, trips: []string{"low-high-step"}, blames: "in a1, channel 1",
	}, {
		name: "channels run together", parts: "tile", cut: box(-17, -8, -21.4, 27, 8, 0).Transform(f3),
		measure: func(r *rig) []verdict.Check { return []verdict.Check{r.crossTalk(), r.channelWall()} },
		trips:   []string{"cross-talk", "channel-wall"}, blames: "a1",
	}, {
		name: "a wide crown", parts: "crown-diamond", add: solid.Cylinder(11, 3, 6, 24),
		measure: one((*rig).withdrawal), trips: []string{"withdrawal"},
	}, {
		name: "a broad cap", parts: "mushroom-deadhead", add: solid.Cylinder(17, 11, 13, 24),
		measure: one((*rig).fingerRoom), trips: []string{"finger-room"},
	}, {
		name: "a blob in one bore", parts: "tile", add: box(-2, 9.2, -15, 2, 10.5, -14).Transform(f3),
		measure: one((*rig).seating), trips: []string{"mushroom-seats"}, blames: "from its seat",
	}, {
		name: "a missing key", parts: "mushroom-inkcap-diamond", cut: box(4.5, -2, -20, 8, 2, 0),
		measure: one((*rig).oneWay), trips: []string{"one-way"}, blames: "diamond inkcap in a1, turned 180°",
	}, {
		name: "a filled groove", parts: "mushroom-hollow-round", add: solid.Cylinder(7, 16.5, 18, 24),
		measure: one((*rig).crownSeating), trips: []string{"crown-seats"}, blames: "round hollow, on its cap",
	}, {
		name: "a tip without its boss", parts: "mushroom-hollow-round", cut: box(-9, -9, -25, 9, 9, -19),
		measure: one((*rig).crownSeating), trips: []string{"crown-seats"}, blames: "round hollow, on its tip",
	}, {
		name: "a pointed cap", parts: "mushroom-bracket-round", add: solid.Cone(7, 3, 17, 21, 24),
		measure: one((*rig).harvestStance), trips: []string{"harvest-stance"}, blames: "round bracket",
	}, {
		name: "a fat dovetail", parts: "tile", add: box(-6, 14, -5, -4, 30, 0),
		measure: one((*rig).jointAssembly), trips: []string{"joint-assembles"},
	}, {
		name: "a dovetail without flare", parts: "tile", cut: solid.Union(box(-7, 10, -6, 0, 18, 1), box(-7, 26, -6, 0, 34, 1)),
		measure: one((*rig).jointLock), trips: []string{"joint-locks"},
	}, {
		name: "a pimple on one species", parts: "mushroom-inkcap-round", add: box(-0.2, -12.2, 10.8, 0.2, -11, 11.2),
		measure: one((*rig).sameAboveLoam), trips: []string{"same-above-loam"}, blames: "round inkcap",
	}, {
		name: "a window behind the bore", parts: "tile", cut: box(-14, -7, -19, -4, 7, 1).Transform(parts.SocketFrame(middleSocket)),
		measure: peeking, trips: []string{"tunnel-view", "seated-view"},
	}, {
		name: "a low screen", parts: "tray-diamond", cut: box(-80, -5, 45, 80, 50, 70),
		measure: one((*rig).trayCover), trips: []string{"tray-hides"}, blames: "diamond tray",
	}, {
		name: "a hollowed cap", parts: "mushroom-hollow-diamond", cut: solid.Cylinder(6.5, 13, 16, 24),
		measure: one(weighing), trips: []string{"mass-spread"}, blames: "against hollow",
	}, {
		name: "a beam across a tray", parts: "tray-round", add: box(-76, 14, 40, 76, 16, 56),
		measure: one((*rig).trayPacking), trips: []string{"tray-packs"}, blames: "is stuck",
	}, {
		name: "a tight rung", parts: "ladder", add: box(-2, 2, 0, 2, 3, 3),
		measure: one((*rig).ladder), trips: []string{"ladder-rungs"}, blames: "rung 30",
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
		toBed := map[string]solid.Transform{"tile": parts.TileUpright, "mushroom": parts.MushroomUpright}[kind].Inverse()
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
	narrowed := sabotage{parts: "mushroom-hollow-round", add: box(-24, 2, -3, -20, 3, 3).Transform(oneDot)}
	matrix, checks, _ := newRig(narrowed.apply(t)).probing(t.Context())
	reading := matrix[slices.IndexFunc(matrix, func(r Reading) bool { return r.Species == rules.Hollow && r.Channel == 1 })]
	if reading.Rests != "low" || reading.Range[1] < 15 || len(verdict.Failed(checks)) != 2 {
		t.Errorf("got %+v and %v; want low when centred, a false high under play, and both checks failed", reading, checks)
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
