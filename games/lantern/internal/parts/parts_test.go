package parts

import (
	"maps"
	"slices"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

func build(t *testing.T, c float64) fit.Set {
	t.Helper()
	set, err := fit.Build(All(c), c)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestTheGameIsSixParts(t *testing.T) {
	var pieces []string
	for _, part := range All(fit.DefaultClearance) {
		if part.Role == fit.Piece {
			pieces = append(pieces, slices.Repeat([]string{part.Name}, max(1, part.Quantity))...)
		}
	}
	if want := []string{"tray", "lid", "selector-round", "selector-diamond", "leaf-round", "leaf-diamond"}; !slices.Equal(pieces, want) {
		t.Errorf("the pieces are %v, want %v", pieces, want)
	}
}

func TestEveryCheckPassesAcrossTheRange(t *testing.T) {
	for _, c := range []float64{0.15, 0.22, 0.30, 0.37, 0.45} {
		report := Measure(build(t, c))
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
	goodTray, goodLid, goodLeaf := tray(c), lid(c), leaf(owners[1], c)
	shortLid := solid.Intersection(goodLid, box(-50, -40, 0, 25, 40, 5))
	sound, sabotaged := build(t, c), map[string]bool{}
	for _, s := range []struct {
		fault string
		check func(bench) verdict.Check
		part  string
		shape solid.Shape
	}{
		{"a knob on the lid", bench.closedEnvelope, lidName, solid.Union(goodLid, box(-3, -3, 1, 3, 3, 4))},
		{"a selector too tall", bench.packedClash, selectorName(0), selector(owners[0]).Scale(1, 1, 1.15)},
		{"a dock without a rim", bench.piecesHeld, trayName, goodTray.Minus(box(-30, 3, floorTop, 30, 16, 5))},
		{"a lid too short", bench.lidCovers, lidName, shortLid},
		{"a blob in the rail", bench.lidSlides, trayName, solid.Union(goodTray, box(20, 29.5, 8, 21, 31, 10))},
		{"a rail without its lip", bench.lidCaptive, trayName, goodTray.Minus(box(-50, -40, uprightTop, 50, 40, 20))},
		{"no detent", bench.lidStaysShut, trayName, goodTray.Minus(lidway())},
		{"no notch", bench.lidStaysShut, lidName, solid.Union(goodLid, box(-45, c-railSide, 0.2, -41, -28, 1))},
		{"a detent too low to catch", bench.lidStaysShut, trayName, solid.Union(goodTray.Minus(lidway()), detent(c-0.1))},
		{"a fused slit", bench.springRoom, lidName, solid.Union(goodLid, box(-46, -28, 0, -22, -26, 2))},
		{"a filled cradle", bench.lidStands, trayName, solid.Union(goodTray, box(30, -3, 1, 46, -1-c, deckTop))},
		{"a missing key", bench.lidKeyed, lidName, goodLid.Minus(box(32, -30, lidThickness, 44, -18, 5))},
		{"a missing arbour", bench.lidKeyed, lidName, goodLid.Minus(box(-50, 20, lidThickness, 50, 40, 5))},
		{"a slot too wide", bench.lidLean, trayName, goodTray.Minus(slot(0.8))},
		{"a slot too tight", bench.lidLiftsClear, trayName, solid.Union(goodTray, box(0, 0.9, 1, 5, 2, 7))},
		{"a blob in one dock", bench.selectorsDock, trayName, solid.Union(goodTray, box(22, 11, 1, 23, 12, 2))},
		{"one fat post", bench.leavesSeat, trayName, solid.Union(goodTray, post().Scale(1.3, 1.3, 1).Transform(postPose(1, 4)))},
		{"a round socket", bench.leavesIndex, leafName(1), goodLeaf.Minus(solid.Cylinder(postCorner+c, 0, 3, 24))},
		{"tall posts", bench.fingerRoom, trayName, solid.Union(goodTray, post().Scale(1, 1, 2).Transform(postPose(0, 2)))},
		{"a dock's pip filled", bench.pipCounts, trayName, solid.Union(goodTray, box(22, 7, 0.5, 26, 11, floorTop))},
		{"a leaf's pips out of order", bench.pipCounts, leafName(1), goodLeaf.Scale(-1, 1, 1)},
		{"a lid too short", bench.screenHides, lidName, shortLid},
		{"a lid too low", bench.screenHides, lidName, solid.Intersection(goodLid, box(-50, -40, 0, 50, 0, 5))},
		{"a window in the lid", bench.screenHides, lidName, goodLid.Minus(box(-4, -14, 0, 4, -6, 5))},
		{"a wall too high", bench.leavesReadable, trayName, solid.Union(goodTray, box(-40, -31, 11, 40, -29, 15))},
		{"a blank leaf", bench.leavesReadable, leafName(1), solid.Intersection(goodLeaf, box(-9, -9, 0, 9, 9, 5))},
		{"the ladder back to front", bench.ladderTrue, ladderName, ladderParts()[0].Shape.Scale(-1, 1, 1)},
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
	for _, check := range Measure(sound).Checks {
		if !sabotaged[check.Name] {
			t.Errorf("no sabotaged part tries %s", check.Name)
		}
	}
}

func TestNoSceneHasAClash(t *testing.T) {
	set := build(t, fit.MinClearance)
	for _, scene := range Scenes(fit.MinClearance) {
		var placed []fit.Body
		for _, item := range scene.Items {
			body := set.Bodies[item.Part].Moved(item.Pose)
			if body.Volume() == 0 || fit.Clash(body, placed...) {
				t.Errorf("%s: %s is missing or clashes", scene.Name, item.Part)
			}
			placed = append(placed, body)
		}
	}
}

func TestTheCouponsBehaveLikeThePieces(t *testing.T) {
	set := build(t, fit.DefaultClearance)
	whole := newBench(set)
	set.Bodies = maps.Clone(set.Bodies)
	set.Bodies[trayName], set.Bodies[lidName] = set.Bodies[railCoupon], set.Bodies[lidCoupon]
	for _, check := range []func(bench) verdict.Check{bench.lidStaysShut, bench.springRoom, bench.lidCaptive, bench.lidStands} {
		if got, want := check(newBench(set)), check(whole); got != want {
			t.Errorf("the coupons give %+v, and the pieces %+v", got, want)
		}
	}
	for piece, seat := range map[string]string{selectorCoupon: dockCoupon, leafCoupon: postCoupon} {
		if gap := hundredths(liftingGap(set.Bodies[piece].Shifted(up.Scale(floorTop)), set.Bodies[seat])); gap != set.Clearance {
			t.Errorf("%s has %v mm around it in %s, want %v", piece, gap, seat, set.Clearance)
		}
	}
}

func TestTheVineEndsAtTheWinningScore(t *testing.T) {
	if target := rules.Options[0]; target.Name != "target" || target.Default != TopScore {
		t.Errorf("the rules have %s=%v, and the last post is %d", target.Name, target.Default, TopScore)
	}
}
