package kit

import (
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/verdict"
)

// This is the one place where the real parts meet the reference process. With
// -v it prints the figures in docs/kit.md.
func TestEveryPartOfBothGamesSlicesCleanly(t *testing.T) {
	testenv.Slow(t)
	for _, c := range []struct {
		game   game.Game
		pieces int
		grams  float64
		// storage is what a box that play does not need may add.
		storage float64
	}{
		{lantern.New(), 6, 44.33, 0}, // what the published edition weighs
		{blindcap.New(), 33, 330, 90},
	} {
		t.Run(c.game.Info().Name, func(t *testing.T) {
			r := request(t, c.game)
			r.Slicer = testenv.Program(t, "prusa-slicer")
			b := sliceOnly(t, r)
			for _, check := range b.Sliced.Checks {
				if check.Verdict != verdict.Pass {
					t.Errorf("%s: %s: %s", check.Verdict, check.Name, check.Detail)
				}
			}
			set, ladder := b.Sliced.Totals[rolePiece], b.Sliced.Totals[roleLadder]
			t.Logf("%d parts on %d plates; ladder %v; coupons %v; set %v (%.2f g)", len(b.Parts), len(b.Plates), ladder, b.Sliced.Totals[roleCoupon], set, set.Grams)
			t.Logf("on plates: %v", b.Sliced.PlateTotals)
			if len(b.Sliced.Jobs) != len(b.set.Parts) || b.Pieces() != c.pieces {
				t.Errorf("sliced %d of %d parts, for %d pieces; want %d pieces", len(b.Sliced.Jobs), len(b.set.Parts), b.Pieces(), c.pieces)
			}
			box := gramsOf(b.Sliced.Jobs, "box")
			t.Logf("the box weighs %.2f g", box)
			if set.Grams <= 0 || set.Grams-box > c.grams || box > c.storage {
				t.Errorf("the set weighs %.2f g and its box %.2f, want at most %g and %g", set.Grams-box, box, c.grams, c.storage)
			}
			if ladder.Seconds <= 0 || ladder.Seconds >= 30*60 {
				t.Errorf("the ladder takes %s, want under 30 min", ladder.Time())
			}
		})
	}
}

func gramsOf(jobs []Job, part string) float64 {
	for _, job := range jobs {
		if job.Part == part {
			return job.Grams
		}
	}
	return 0
}

func TestAGameTakesFewJobsAndFitsAwkwardBeds(t *testing.T) {
	for most, g := range map[int]game.Game{12: blindcap.New(), 6: lantern.New()} {
		b := newBuilder(request(t, g))
		if err := b.buildParts(t.Context()); err != nil {
			t.Fatal(err)
		}
		plates, err := b.arrange()
		if t.Log(b.Game, len(plates)); err != nil || len(plates) > most {
			t.Errorf("%s takes %d jobs, want at most %d (%v)", b.Game, len(plates), most, err)
		}
		// The smallest bed, and those with a no-go area or an origin in the middle.
		for _, id := range []string{"bambu-lab-a1-mini", "bambu-lab-p1s", "elegoo-centauri-carbon", "flashforge-adventurer-5m"} {
			if b.request.Printer, err = printer.Named(b.request.Data, id); err == nil {
				plates, err = b.arrange()
			}
			if t.Log(b.Game, id, len(plates)); err != nil {
				t.Errorf("%s on %s: %v", b.Game, id, err)
			}
		}
	}
}
