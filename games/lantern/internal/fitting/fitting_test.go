package fitting

import (
	"context"
	"errors"
	"maps"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/lantern/internal/parts"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// A measured set is made once for all the tests, which run one at a time.
type measured struct {
	set    fit.Set
	report fit.Report
}

var byClearance = map[float64]measured{}

func measure(t *testing.T, c float64) measured {
	t.Helper()
	if _, done := byClearance[c]; !done {
		set, err := fit.Build(parts.All(c), c)
		if err != nil {
			t.Fatal(err)
		}
		report, err := Measure(t.Context(), set)
		if err != nil {
			t.Fatal(err)
		}
		byClearance[c] = measured{set, report}
	}
	return byClearance[c]
}

func TestMeasuringStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Measure(ctx, measure(t, 0.30).set); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestEveryCheckPassesAcrossTheRange(t *testing.T) {
	for _, c := range []float64{0.15, 0.22, 0.30, 0.37, 0.45} {
		report := measure(t, c).report
		for _, check := range report.Checks {
			if check.Verdict != verdict.Pass {
				t.Errorf("at %.2f, %s is %s: %s", c, check.Name, check.Verdict, check.Detail)
			}
		}
		if got := report.Fields["closed_envelope_mm"]; got != (envelope{98, 64, 12.1}) {
			t.Errorf("at %.2f the envelope is wrong: %v", c, got)
		}
	}
}

func TestEachCheckCatchesASabotagedPart(t *testing.T) {
	const c = fit.DefaultClearance
	box := func(x0, y0, z0, x1, y1, z1 float64) solid.Shape {
		return solid.Box(solid.V(x0, y0, z0), solid.V(x1, y1, z1))
	}
	good := map[string]solid.Shape{}
	for _, part := range parts.All(c) {
		good[part.Name] = part.Shape
	}
	goodTray, goodLid, goodLeaf := good[parts.TrayName], good[parts.LidName], good[parts.LeafName(1)]
	detentCutTo := func(height float64) solid.Shape {
		return goodTray.Minus(box(parts.DetentX-4, height-parts.RailSide, parts.LedgeTop, parts.DetentX+4, -28, parts.BoxHeight))
	}
	post := func(radius, height float64, at solid.Transform) solid.Shape {
		return solid.Union(goodTray, solid.Cylinder(radius, 0, height, 12).Transform(at))
	}
	shortLid := solid.Intersection(goodLid, box(-50, -40, 0, 25, 40, 5))
	sound, sabotaged := measure(t, c).set, map[string]bool{}
	for _, s := range []struct {
		fault string
		check func(bench) verdict.Check
		part  string
		shape solid.Shape
	}{
		{"a knob on the lid", bench.closedEnvelope, parts.LidName, solid.Union(goodLid, box(-3, -3, 1, 3, 3, 4))},
		{"a selector too tall", bench.packedClash, parts.SelectorName(0), good[parts.SelectorName(0)].Scale(1, 1, 1.15)},
		{"a dock without a rim", bench.piecesHeld, parts.TrayName, goodTray.Minus(box(-30, 3, parts.FloorTop, 30, 16, 5))},
		{"a lid too short", bench.lidCovers, parts.LidName, shortLid},
		{"a blob in the rail", bench.lidSlides, parts.TrayName, solid.Union(goodTray, box(20, 29.5, 8, 21, 31, 10))},
		{"a rail without its lip", bench.lidCaptive, parts.TrayName, goodTray.Minus(box(-50, -40, 9.7, 50, 40, 20))},
		{"no detent", bench.lidStaysShut, parts.TrayName, detentCutTo(0)},
		{"no notch", bench.lidStaysShut, parts.LidName, solid.Union(goodLid, box(-45.5, c-parts.RailSide, 0.2, -40.5, -28, 1))},
		{"a detent too low to catch", bench.lidStaysShut, parts.TrayName, detentCutTo(2*c + 0.2)},
		{"a detent that bites by 0.4 mm", bench.latchHolds, parts.TrayName, detentCutTo(2*c + 0.4)},
		{"a fused slit", bench.springRoom, parts.LidName, solid.Union(goodLid, box(-46, -28, 0, -22, -24.5, 2))},
		{"a hairline in the firefly", bench.marksPrint, parts.SelectorName(0), good[parts.SelectorName(0)].Minus(box(-4, -3.4, 5.8, 4, -3.1, 7))},
		{"wings run into the lamp", bench.marksPrint, parts.SelectorName(1), good[parts.SelectorName(1)].Minus(box(2.2, -3, 5.8, 3.4, 0, 7), box(3.7, -3, 5.8, 5, 0, 7))},
		{"a filled cradle", bench.lidStands, parts.TrayName, solid.Union(goodTray, box(30, -3, 1, 46, -1-c, parts.DeckTop))},
		{"a missing key", bench.lidKeyed, parts.LidName, goodLid.Minus(box(32, -30, parts.LidThickness, 44, -18, 5))},
		{"a missing arbour", bench.lidKeyed, parts.LidName, goodLid.Minus(box(-50, 20, parts.LidThickness, 50, 40, 5))},
		{"a slot too wide", bench.lidLean, parts.TrayName, goodTray.Minus(box(parts.ClosedEnd, -1.8, parts.FloorTop, 50, 1.8, parts.DeckTop))},
		{"a slot too tight", bench.lidLiftsClear, parts.TrayName, solid.Union(goodTray, box(0, 0.9, 1, 5, 2, 7))},
		{"a blob in one dock", bench.selectorsDock, parts.TrayName, solid.Union(goodTray, box(22, 11, 1, 23, 12, 2))},
		{"one fat post", bench.leavesSeat, parts.TrayName, post(2.2, 2.6, parts.PostPose(1, 4))},
		{"a round socket", bench.leavesIndex, parts.LeafName(1), goodLeaf.Minus(solid.Cylinder(2.9, 0, 3, 24))},
		{"tall posts", bench.fingerRoom, parts.TrayName, post(2.4, 5.2, parts.PostPose(0, 2))},
		{"a dock's pip filled", bench.pipCounts, parts.TrayName, solid.Union(goodTray, box(22, 7, 0.5, 26, 11, parts.FloorTop))},
		{"a leaf's pips out of order", bench.pipCounts, parts.LeafName(1), goodLeaf.Scale(-1, 1, 1)},
		{"a lid too short", bench.screenHides, parts.LidName, shortLid},
		{"a lid too low", bench.screenHides, parts.LidName, solid.Intersection(goodLid, box(-50, -40, 0, 50, 0, 5))},
		{"a window in the lid", bench.screenHides, parts.LidName, goodLid.Minus(box(-4, -14, 0, 4, -6, 5))},
		{"a wall too high", bench.leavesReadable, parts.TrayName, solid.Union(goodTray, box(-40, -31, 11, 40, -29, 15))},
		{"a blank leaf", bench.leavesReadable, parts.LeafName(1), solid.Intersection(goodLeaf, box(-9, -9, 0, 9, 9, parts.PieceFace))},
		{"the ladder back to front", bench.ladderTrue, parts.LadderName, good[parts.LadderName].Scale(-1, 1, 1)},
	} {
		body, err := fit.BodyOf(s.shape)
		if err != nil {
			t.Fatalf("%s: %v", s.fault, err)
		}
		set := fit.Set{Clearance: c, Bodies: maps.Clone(sound.Bodies)}
		set.Bodies[s.part] = body
		check := s.check(newBench(set))
		if sabotaged[check.Name] = true; check.Verdict != verdict.Fail || check.Margin >= 0 {
			t.Errorf("with %s, %s is %s: %s", s.fault, check.Name, check.Verdict, check.Detail)
		}
	}
	for _, check := range measure(t, c).report.Checks {
		if !sabotaged[check.Name] {
			t.Errorf("no sabotaged part tries %s", check.Name)
		}
	}
}

func TestTheCouponsBehaveLikeThePieces(t *testing.T) {
	set := measure(t, fit.DefaultClearance).set
	whole := newBench(set)
	set.Bodies = maps.Clone(set.Bodies)
	set.Bodies[parts.TrayName], set.Bodies[parts.LidName] = set.Bodies[parts.RailCoupon], set.Bodies[parts.LidCoupon]
	for _, check := range []func(bench) verdict.Check{bench.lidStaysShut, bench.latchHolds, bench.springRoom, bench.lidCaptive, bench.lidStands} {
		if got, want := check(newBench(set)), check(whole); got != want {
			t.Errorf("the coupons give %+v, and the pieces %+v", got, want)
		}
	}
	for piece, seat := range map[string]string{parts.SelectorCoupon: parts.DockCoupon, parts.LeafCoupon: parts.PostCoupon} {
		if gap := hundredths(liftingGap(set.Bodies[piece].Shifted(up.Scale(parts.FloorTop)), set.Bodies[seat])); gap != set.Clearance {
			t.Errorf("%s has %v mm around it in %s, want %v", piece, gap, seat, set.Clearance)
		}
	}
}
