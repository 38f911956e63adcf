package fitting

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/lantern/internal/parts"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// looseness measures, on the coupons, the fit that each question is about.
func looseness(t *testing.T, c float64) map[string]float64 {
	t.Helper()
	set := measure(t, c).set
	set.Bodies = maps.Clone(set.Bodies)
	set.Bodies[parts.TrayName], set.Bodies[parts.LidName] = set.Bodies[parts.RailCoupon], set.Bodies[parts.LidCoupon]
	b := newBench(set)
	around := func(piece, seat string) float64 {
		return liftingGap(set.Body(piece).Shifted(up.Scale(parts.FloorTop)), set.Body(seat))
	}
	return map[string]float64{
		"lid-slides":     b.lidCaptive().Measured,
		"lid-clicks":     -b.lidStaysShut().Measured,
		"lid-stands":     b.lidLean().Measured,
		"selector-docks": around(parts.SelectorCoupon, parts.DockCoupon),
		"leaf-turns":     around(parts.LeafCoupon, parts.PostCoupon),
	}
}

func TestEveryRemedyMovesItsFitTheRightWay(t *testing.T) {
	tight, loose := []string{"binds"}, []string{"slips", "flops"}
	now, after := looseness(t, 0.30), map[string]map[string]float64{"next smaller": looseness(t, 0.22), "next larger": looseness(t, 0.37)}
	for _, question := range parts.Calibration().Questions {
		tried := 0
		for sentence := range strings.SplitSeq(question.Remedy, ". ") {
			says := func(word string) bool { return strings.Contains(sentence, word) }
			for advice, then := range after {
				if !says(advice) {
					continue
				}
				tried++
				gain := then[question.Name] - now[question.Name]
				if cures := map[bool][]string{true: tight, false: loose}[gain > 0]; math.Abs(gain) < 0.04 || !slices.ContainsFunc(cures, says) {
					t.Errorf("%s: %q loosens the fit by %+.2f", question.Name, sentence, gain)
				}
			}
		}
		// A choice of filament moves no fit.
		if tried == 0 && !strings.Contains(question.Remedy, "filament") {
			t.Errorf("%s: its remedy was not tried", question.Name)
		}
	}
}

// This is why the leaves are read before the screen is stood. Wherever the rival's
// leaf is, a window that showed it to one seated eye would show a dock to another.
func TestNoWindowCouldShowALeafAndHideTheDocks(t *testing.T) {
	b := newBench(measure(t, fit.DefaultClearance).set)
	eyes := seated.eyes(0)
	for score := range parts.TopScore + 1 {
		tip := parts.PostPose(1, score).Apply(b.tipPips(1, rules.Fern)[0])
		betrays := func(reader solid.Vec) bool {
			window := reader.Add(tip.Sub(reader).Scale(-reader.Y / (tip.Y - reader.Y)))
			return !fit.Sees(reader, tip, b.screen) && slices.ContainsFunc(eyes, func(eye solid.Vec) bool {
				_, seen := fit.Ray(window, window.Sub(eye), b.everySelector()...)
				return seen
			})
		}
		if !slices.ContainsFunc(eyes, betrays) {
			t.Errorf("a window could show the leaf on post %d", score)
		}
	}
}
