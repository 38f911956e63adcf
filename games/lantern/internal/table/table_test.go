package table_test

import (
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/table"
	"github.com/foxfire-games/foxfire/internal/web/tabletest"
)

func TestTable(t *testing.T) {
	browser := browsertest.Start(t)
	for name, test := range map[string]func(*testing.T, *browsertest.Browser){
		"on one device":             onOneDevice,
		"hand-over hides a flight":  handoverHidesFlight,
		"against a bot by keyboard": byKeyboard,
		"on a phone held sideways":  sideways,
		"reopened at a reveal":      reopened,
		"guided, by touch":          guided,
	} {
		t.Run(name, func(t *testing.T) { test(t, browser) })
	}
}

func sitTogether(t *testing.T, browser *browsertest.Browser) *tabletest.Player {
	p := tabletest.Sit(t, browser, lantern.New(), tabletest.Mouse,
		table.Request{Mode: table.OnOneDevice, Seat: new(game.Seat(0)), Name: "North", GuestName: "South"})
	p.TakeDevice()
	return p
}

func play(p *tabletest.Player, routes ...string) {
	for _, route := range routes {
		p.Choose(route)
		p.Confirm()
	}
}

func onOneDevice(t *testing.T, browser *browsertest.Browser) {
	p := sitTogether(t, browser)
	var lastReveal string
	for i, exchange := range []struct{ forbidden, fly, claim, reply, stake, reveal string }{
		{"fern", "arch", "reed", "reed", "Echo · 1 spark", "The bluff worked!"},    // 1 to 0
		{"fern", "reed", "reed", "arch", "Mimic · 2 sparks", "True, but doubted."}, // 1 to 2
		{"arch", "fern", "fern", "fern", "Echo · 1 spark", "True, and believed."},  // 1 to 3
		{"reed", "arch", "fern", "arch", "Mimic · 2 sparks", "Bluff caught!"},      // 3 to 3
		{"fern", "reed", "reed", "arch", "Mimic · 2 sparks", "True, but doubted."}, // 5 to 3
	} {
		if i > 0 {
			p.Use(tabletest.ConfirmButton)
		}
		p.Says(`.near .forbidden[aria-disabled="true"]`, exchange.forbidden)
		play(p, exchange.fly, exchange.claim)
		p.TakeDevice()
		if i > 0 {
			// This player was the Caller, and had passed the device before that reveal.
			p.Says("#confirm-text", lastReveal)
			p.Use(tabletest.ConfirmButton)
		}
		p.Says("[data-key="+exchange.reply+"] .note", exchange.stake)
		if p.Has(".selector") {
			t.Errorf("exchange %d: the Watcher sees a selector before replying", i+1)
		}
		if i == 3 {
			p.Choose(exchange.reply)
			p.Screenshot("lantern")
		}
		play(p, exchange.reply)
		p.Says("#confirm-text", exchange.reveal)
		p.Wait(".far .selector")
		lastReveal = exchange.reveal
	}
	p.Says("#result", "North wins")
	p.Says(".exchanges tbody tr:last-child", "North", "bluff", "Echo", "+1")
	if got, want := p.Label("vine-0"), "North, the Caller: 5 of 5 sparks. The leaf points to reed."; got != want {
		t.Errorf("North's vine is labelled %q, want %q", got, want)
	}
	p.Screenshot("lantern-result")

	spectator := browser.Open(t, p.WatchURL)
	spectator.Phone()
	spectator.WaitText("#confirm-text", "North claimed and flew reed")
	spectator.WaitText(".vine.far", "South")
	spectator.Screenshot("lantern-spectator-phone")
}

func handoverHidesFlight(t *testing.T, browser *browsertest.Browser) {
	const shown = "middle.outerHTML + moves.outerHTML + announcer.outerHTML"
	var callers, handovers []string
	for _, flight := range []string{"arch", "reed"} {
		p := sitTogether(t, browser)
		play(p, flight)
		callers = append(callers, browsertest.Eval[string](p.Page, shown))
		play(p, "reed")
		p.Wait("#handover")
		handovers = append(handovers, browsertest.Eval[string](p.Page, shown))
	}
	if callers[0] == callers[1] {
		t.Error("the Caller's own page does not show the flight, so its absence proves nothing")
	}
	if handovers[0] != handovers[1] {
		t.Errorf("the hand-over depends on the flight:\n%s\n%s", handovers[0], handovers[1])
	}
}

func reopened(t *testing.T, browser *browsertest.Browser) {
	p := tabletest.Sit(t, browser, lantern.New(), tabletest.Mouse, table.Request{Mode: table.AgainstBot, Seat: new(game.Seat(0))})
	play(p, "arch", "reed")
	p.Wait(".my-turn + #middle .lifted")
	p.Reload()
	p.Says("#confirm-text", "You claimed reed but flew arch")
	p.Use(tabletest.ConfirmButton)
	p.Use(".near .dock")
	p.Confirm()
	p.Use(tabletest.ConfirmButton)
	p.Use(".near .dock")
	p.Confirm()

	p.Reload()
	if p.Says("#confirm-text", "Now claim it"); p.Has(".lifted") {
		t.Error("a reveal that the player has moved on from is shown again")
	}
}

func byKeyboard(t *testing.T, browser *browsertest.Browser) {
	p := tabletest.Sit(t, browser, lantern.New(), tabletest.Keyboard,
		table.Request{Mode: table.AgainstBot, Seat: new(game.Seat(1)), Rival: "Moth", Set: match.Set{"target": "40", "echo": "15", "mimic": "25"}})
	p.Says(".note", "Echo · 15 sparks", "Mimic · 25 sparks")
	p.Screenshot("lantern-long-vine")
	for p.Await() {
		if p.Has(".lifted") {
			p.Use(tabletest.ConfirmButton)
			continue
		}
		p.Use(".near .dock")
		p.Confirm()
	}
	p.Says("#announcer", "Moth claimed", "You flew", "took")
	p.Says(".leaf", "40")
}

func guided(t *testing.T, browser *browsertest.Browser) {
	p := tabletest.Sit(t, browser, lantern.New(), tabletest.Touch, table.Request{Mode: table.AgainstBot, Guided: true})
	var lessons []string
	for p.Await() {
		lessons = append(lessons, p.Text("#coach"))
		switch {
		case p.Has(".lifted"):
			p.Screenshot("lantern-reveal-phone")
			p.Use(tabletest.ConfirmButton)
			continue
		case p.Has(".suggested"):
			p.Use(".suggested")
		default:
			p.Use(".near .dock")
		}
		p.Confirm()
	}
	// No game is shorter than three exchanges.
	for i, topic := range []string{"You begin as the Caller", "You may lie", "roles swap", "you are the Watcher", "The screen lifts", "twice running", "try the truth"} {
		if !strings.Contains(lessons[i], topic) {
			t.Errorf("lesson %d is %q, want it to say %q", i+1, lessons[i], topic)
		}
	}
	p.Says("#coach", "the game is over")
}

func sideways(t *testing.T, browser *browsertest.Browser) {
	p := tabletest.Sit(t, browser, lantern.New(), tabletest.Touch, table.Request{Mode: table.AgainstBot, Seat: new(game.Seat(0)), Name: "<i>North</i>"})
	p.Sideways()
	play(p, "arch", "reed")
	p.Fits(".tray.lifted", ".vine.far", ".vine.near", ".confirm-bar")
	p.Screenshot("lantern-sideways")
	browser.Open(t, p.WatchURL).WaitText(".vine.near", "<i>North</i>")
}
