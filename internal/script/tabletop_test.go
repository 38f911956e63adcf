package script_test

import (
	"slices"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/tabletop"
)

const laidOut = `Game("Layout", "For a test.")
Piece("pin")
bag = Deck("bag", {"pin": 4})
fist = Hand("fist", screened = True)
tray = Pile("tray")
field = Grid("field", columns = 2, rows = 2, facing = True)
depth = Track("depth", start = 5, max = 3)
Step = Action("step", start = field, end = field)
Drop = Action("drop", number = [1, 2], cell = field, say = "{player} drops all {number} into {cell}")

def play():
    bag.deal(fist[0], 2)
    bag.deal(tray, 2)
    ask(0, Step, Drop)
    ask(1, Step, Drop)
    tie()
`

func TestAScriptLaysItselfOut(t *testing.T) {
	m := after(t, rules(t, laidOut), "deal pin, deal pin, deal pin, deal pin, step a1 b2, drop 2 a1")
	const rest = " 2 × Pin are dealt to the tray. {0} steps a1 to b2. {1} drops all 2 into a1."
	for seat, want := range []string{"{0} draws 2 × Pin." + rest, "{0} draws 2 pieces." + rest} {
		if got := story(m.View(game.Seat(seat))); got != want {
			t.Errorf("seat %d is told %q, want %q", seat, got, want)
		}
	}

	laid := m.View(1).(game.TabletopView).Tabletop()
	var leads []string
	for _, action := range laid.Actions {
		for _, slot := range action.Slots {
			leads = append(leads, slot.Before)
		}
	}
	if want := []string{"", "to", "all", "into"}; !slices.Equal(leads, want) {
		t.Errorf("the slots follow %q, want %q", leads, want)
	}
	if rivals, own := laid.Zones[1], laid.Zones[2]; !rivals.Screened || own.Screened || !laid.Zones[4].Facing {
		t.Errorf("want only the rival's fist screened, and the field facing, but got %+v", laid.Zones)
	}
	if track := laid.Tracks[0]; track.Value != 5 || track.Max != 5 {
		t.Errorf("a track past its scale is %+v, want the scale stretched", track)
	}
	if got := m.View(0).(game.TabletopView).Tabletop().Zones[1].Pieces; len(got) != 2 || got[0].Face != "pin" {
		t.Errorf("seat 0 sees %+v in its own fist", got)
	}
}

// Both seats see something of a card that is given in secret, and the giver sees more.
func TestAReviewTellsASecretMoveAsItsPlayerSawIt(t *testing.T) {
	m := after(t, open(t, "../../examples/candlewick.star", nil), "deal owl, deal mirror, deal flame, deal drip, deal spark, discard mirror, deal drip, give owl")
	log := tabletop.Truth(m.View(game.Spectator), [2]game.View{m.View(0), m.View(1)}).Log
	if got, want := log[len(log)-1].Text, "{0} gives back Owl."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
