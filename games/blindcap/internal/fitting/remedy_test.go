package fitting

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/parts"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// gaps measures, on the coupons, the room that each question is about.
func gaps(t *testing.T, clearance float64) map[string]float64 {
	t.Helper()
	set, err := fit.Build(slices.DeleteFunc(parts.All(clearance), func(p fit.Part) bool { return p.Role != fit.Coupon }), clearance)
	if err != nil {
		t.Fatal(err)
	}
	socket, probe := set.Body(parts.SocketCouponName).Moved(parts.TileUpright), set.Body(parts.ProbeCouponName).Moved(parts.ProbeUpright)
	m, strip := set.Body(parts.CouponName(rules.Hollow)).Moved(parts.MushroomUpright), set.Body(parts.JointCouponName)
	_, wobble := tiltedTracks(rules.OneDot, probe, []fit.Body{socket})
	return map[string]float64{
		"seating":    fit.Distance(m.Shifted(up), socket),
		"low-high":   fit.Distance(axis(rules.OneDot).at(probe, inChannel), socket),
		"cross-talk": wobble,
		"crown":      fit.Distance(crownOn(set.Body(parts.CrownCouponName), m).Shifted(up.Scale(0.8)), m),
		"joint":      fit.Distance(strip.Moved(solid.RotateZ(180)), strip),
	}
}

func TestEveryRemedyMovesItsFitTheRightWay(t *testing.T) {
	// Room cures a fault of the first kind, and less room one of the second.
	tight, loose := []string{"binds", "drags", "grips", "will not go"}, []string{"wobbles", "rattle"}
	at := map[float64]map[string]float64{-1: gaps(t, 0.25), 0: gaps(t, 0.30), 1: gaps(t, 0.35)}
	for _, question := range parts.Calibration().Questions {
		tried := 0
		for sentence := range strings.SplitSeq(question.Remedy, ". ") {
			says := func(word string) bool { return strings.Contains(sentence, word) }
			for advice, step := range map[string]float64{"raise": 1, "lower": -1} {
				if !says(advice) {
					continue
				}
				tried++
				gain := at[step][question.Name] - at[0][question.Name]
				if cures := map[bool][]string{true: tight, false: loose}[gain > 0]; math.Abs(gain) < 0.04 || !slices.ContainsFunc(cures, says) {
					t.Errorf("%s: %q changes the room by %+.2f", question.Name, sentence, gain)
				}
			}
		}
		// That remedy is a slicer's setting, which the seam test of package partset tries.
		if tried == 0 && question.Name != "look-alike" {
			t.Errorf("%s: its remedy was not tried", question.Name)
		}
	}
}
