package parts

import (
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// The tightest set is the one most likely to clash.
var tightSet = sync.OnceValues(func() (fit.Set, error) { return fit.Build(All(fit.MinClearance), fit.MinClearance) })

func bodies(t *testing.T) map[string]fit.Body {
	t.Helper()
	set, err := tightSet()
	if err != nil {
		t.Fatal(err)
	}
	return set.Bodies
}

func TestTheSetIsComplete(t *testing.T) {
	got := map[string]int{}
	for _, part := range All(fit.DefaultClearance) {
		kind, _, _ := strings.Cut(part.Name, "-")
		got[kind] += max(part.Quantity, 1)
	}
	// The coupons are a socket, four mushrooms, two probes, a crown and two joint strips.
	for kind, want := range map[string]int{"tile": 2, "mushroom": 12, "probe": 6, "crown": 6, "tray": 2, "hood": 2, "screen": 2, "box": 1, "coupon": 10, "ladder": 2} {
		if got[kind] != want {
			t.Errorf("%d of %s, want %d", got[kind], kind, want)
		}
	}
}

func TestNothingClashesInAnyScene(t *testing.T) {
	for _, scene := range Scenes() {
		for _, apart := range []float64{0, 1} {
			var placed []fit.Body
			for _, item := range scene.Items {
				body, known := bodies(t)[item.Part]
				if !known {
					t.Fatalf("%s shows %q, which is no part", scene.Name, item.Part)
				}
				body = body.Moved(item.Pose).Shifted(item.Explode.Scale(apart))
				if i := slices.IndexFunc(placed, func(other fit.Body) bool { return fit.Clash(body, other) }); i >= 0 {
					t.Errorf("%s, exploded by %g: %s clashes with %s", scene.Name, apart, item.Part, scene.Items[i].Part)
				}
				placed = append(placed, body)
			}
		}
	}
}

func TestScenesShowProbesWhereTheyReallyRest(t *testing.T) {
	socket := bodies(t)[SocketCouponName].Moved(TileUpright)
	for _, species := range rules.AllSpecies {
		for i, c := range rules.Channels {
			probe := bodies(t)[ProbeName(Owners[i])].Moved(resting(Owners[i], species, c).Then(ChannelFrame(c)))
			inward := ChannelFrame(c).Direction(solid.Vec{X: -1})
			if slack := fit.Slide(probe, inward, 50, socket, bodies(t)[CouponName(species)].Moved(MushroomUpright)); slack == 0 || slack > 0.5 {
				t.Errorf("%v, channel %d: the probe is drawn %.2f mm from its stop", species, c.Dots(), slack)
			}
		}
	}
}

func TestJointCouponsLock(t *testing.T) {
	strip := bodies(t)[JointCouponName]
	turned := strip.Moved(solid.RotateZ(180))
	if gap := fit.Distance(turned, strip); math.Abs(gap-fit.MinClearance) > fit.Tolerance {
		t.Errorf("joined strips are %.2f mm apart, want the clearance", gap)
	}
	if give := fit.Slide(turned, solid.Vec{X: -1}, 20, strip); give > 1 {
		t.Errorf("joined strips pull %.2f mm apart", give)
	}
}

func TestQuestionsAreAboutCoupons(t *testing.T) {
	all := All(fit.DefaultClearance)
	for _, question := range Calibration().Questions {
		for _, name := range question.Parts {
			if !slices.ContainsFunc(all, func(p fit.Part) bool { return p.Name == name && p.Role == fit.Coupon }) {
				t.Errorf("question %s names %q, which is no coupon", question.Name, name)
			}
		}
	}
}
