package playpage_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/play/tabletop/warren"
	"github.com/foxfire-games/foxfire/internal/script"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
	"github.com/foxfire-games/foxfire/internal/web/table"
	"github.com/foxfire-games/foxfire/internal/web/tabletest"
)

func TestTabletop(t *testing.T) {
	inBrowser(t, map[string]func(*testing.T, *browsertest.Browser){
		"friends at a board":      friendsAtABoard,
		"a slow network":          slowTabletop,
		"the end of a round":      endOfARound,
		"a look on one device":    lookOnOneDevice,
		"a hint, held sideways":   hintSideways,
		"the examples, all along": playExamples,
	})
}

func scripted(t *testing.T, path string) game.Game {
	t.Helper()
	file, err := os.Open(path)
	must(t, err)
	defer file.Close()
	s, err := script.Load(file, path, "")
	must(t, err)
	return s.Game()
}

func labelled(t *testing.T, p *tabletest.Player, key, want string) {
	t.Helper()
	if got := p.Label(key); got != want {
		t.Errorf("%s is labelled %q, want %q", key, got, want)
	}
}

// warrenPair seats two friends, and gives their names.
func warrenPair(t *testing.T) (places [2]client.Place, host, guest string) {
	places = pair(t, client.Client{URL: servertest.Start(t, warren.Game{}).URL}, "warren")
	players := look(t, places[0]).Players
	return places, players[0].Name, players[1].Name
}

func friendsAtABoard(t *testing.T, browser *browsertest.Browser) {
	places, host, guest := warrenPair(t)
	phone, laptop := tabletest.Open(t, browser, tabletest.Touch, places[0]), tabletest.Open(t, browser, tabletest.Keyboard, places[1])

	// Both choose at once, and the first to confirm does not disturb the other.
	laptop.Choose("den:2:hare:1")
	phone.Choose("den:1:fox:1", "field:0:b1")
	phone.Says("#confirm-text", "Place Fox at b1")
	phone.Wait(`[data-key="field:0:b1"] .tt-ghost`)
	phone.Screenshot("tabletop-board-phone")
	phone.Confirm()
	laptop.Says("#moves", host+" places a piece.")
	laptop.Choose("field:0:d4")
	laptop.Press(kb.Escape)
	laptop.Says("#confirm-text", "Choose a cell on your edge")
	laptop.Choose("field:0:c4")
	laptop.Confirm()
	labelled(t, laptop, "field:0:b1", "b1: "+host+"'s hidden token, the latest move")
	if own, far := laptop.Box(`[data-key="field:0:c4"]`), laptop.Box(`[data-key="field:0:b1"]`); own.Top < far.Top {
		t.Error("seat 1's own edge is not the near one")
	}

	phone.Await()
	phone.Choose("field:0:b1", "field:0:b2")
	phone.Confirm()
	laptop.Says(".tt-news .tt-headline", host+" steps to b2.")
	laptop.Says("#announcer", host+" steps to b2.")
	laptop.Reload()
	laptop.Says(".tt-news .tt-headline", host+" steps to b2.")
	labelled(t, laptop, "field:0:b2", "b2: "+host+"'s hidden token, the latest move")
	laptop.Screenshot("tabletop-board")
	laptop.Press(kb.Tab)
	laptop.Choose("field:0:b2")
	laptop.Confirm()
	phone.Says(".tt-news", guest+" pins b2.")
	labelled(t, phone, "field:0:b2", "b2: "+host+"'s Fox, seen by the rival, "+guest+"'s Pin, the latest move")

	phone.Click(`[data-key="track:berries:1"]`)
	phone.Says("#confirm-text", "Each is worth 1.")
	phone.Choose("bush:0")
	phone.Confirm()
	laptop.Choose("pass")
	laptop.Confirm()
	phone.Says("#moves", guest+": Pass.")

	spectator := browser.Open(t, phone.WatchURL)
	spectator.Wait(`[data-key="field:0:b2"] > .tt-back`)
	spectator.Wait(`[data-key="field:0:c4"] > .tt-back`)
	send(t, places[0], "pass")
	send(t, places[1], "pass")
	phone.Says("#result", "1 for you")
	phone.Screenshot("tabletop-result-phone")

	laptop.Click("#review")
	laptop.Click("#moves li:nth-child(3) button")
	laptop.Wait(`[data-key="field:0:b2"] > .tt-back`)
	laptop.Click("[data-side=truth]")
	laptop.Wait(`[data-key="field:0:b2"][aria-label*=Fox]`)
	laptop.Wait(`[data-key="field:0:c4"][aria-label*=Hare]`)
	laptop.Says("#moves", "steps to b2")
	bothSizes(laptop.Page, "tabletop-review")
}

func slowTabletop(t *testing.T, browser *browsertest.Browser) {
	places, _, _ := warrenPair(t)
	send(t, places[1], "place hare a4")
	p := tabletest.Open(t, browser, tabletest.Touch, places[0])
	p.AllowErrors("net::ERR_", "WebSocket connection")
	p.Choose("den:1:fox:1", "field:0:b1")
	p.Offline(true)
	p.Click(tabletest.ConfirmButton)
	p.Says("#sent", "Place Fox at b1")
	force(p.Page, `[data-key="field:0:c1"]`, tabletest.ConfirmButton)
	p.Says("#confirm-text", "Place Fox at b1")
	p.Screenshot("tabletop-sending-phone")
	p.Offline(false)
	// A new connection must be sent the faces again.
	p.Wait(`[data-key="field:0:b1"] > .tt-token:not(.tt-ghost)`)
	if got := look(t, places[0]).History; len(got) != 2 || got[0] != "place fox b1" {
		t.Errorf("the server has %q", got)
	}
}

func endOfARound(t *testing.T, browser *browsertest.Browser) {
	p := tabletest.Sit(t, browser, scripted(t, "testdata/tricks.star"), tabletest.Keyboard,
		table.Request{Mode: table.AgainstBot, Seat: new(game.Seat(0)), Name: "<i>North</i>"})
	p.Choose("hand:1:sun:1")
	p.Says("#confirm-text", "Play <b>Sun</b>", "<img src=x> beats all.")
	p.Until(`document.querySelector(".tt-near img").naturalWidth > 0`)
	p.Confirm()
	for range 2 {
		p.Says(".tt-banner", "<i>North</i> plays <b>Sun</b>.", "Moth plays", "<i>North</i> takes trick 1.")
		if p.Has(".tt-open") {
			t.Error("a card can be played under the banner")
		}
		bothSizes(p.Page, "tabletop-round")
		p.Reload()
	}
	p.Wait(".tt-banner")
	p.Press(kb.Tab)
	p.Use(tabletest.ConfirmButton)
	p.Choose("hand:1:rain:1")
	p.Confirm()
	p.Says(".tt-news", "takes trick 2.")
	p.Says("#announcer", "Moth plays")
	if browsertest.Eval[bool](p.Page, `"artRan" in window`) {
		t.Error("a script in a card's art has run")
	}
}

// A move that shows its player something must not be covered at once.
func lookOnOneDevice(t *testing.T, browser *browsertest.Browser) {
	p := tabletest.Sit(t, browser, warren.Game{}, tabletest.Touch,
		table.Request{Mode: table.OnOneDevice, Seat: new(game.Seat(0)), Name: "North", GuestName: "South"})
	p.TakeDevice()
	p.Choose("den:1:fox:1", "field:0:a1")
	p.Confirm()
	if markup := p.TakeDevice(); strings.Contains(markup, "a1: North's Fox") || strings.Contains(markup, "Fox at a1") {
		t.Error("North's piece is in the page during the hand-over")
	}
	p.Choose("den:2:hare:1", "field:0:d4")
	p.Confirm() // That shows nothing new, so the device passes at once.
	p.TakeDevice()
	p.Choose("field:0:d4")
	p.Use(tabletest.ConfirmButton)
	p.Says("#confirm-text", "Look before you pass the device on.")
	labelled(t, p, "field:0:d4", "d4: South's Hare, North's Pin, the latest move")
	p.Use(tabletest.ConfirmButton)
	p.Says("#handover", "Pass to South")
}

func hintSideways(t *testing.T, browser *browsertest.Browser) {
	p := tabletest.Sit(t, browser, scripted(t, "testdata/tricks.star"), tabletest.Touch, table.Request{Mode: table.AgainstBot, Seat: new(game.Seat(0))})
	p.Sideways()
	p.Fits(".tt-far", ".tt-near", ".confirm-bar")
	p.Screenshot("tabletop-sideways")
	p.Click("#hint[aria-disabled=false]")
	p.Says("#advice", "Hint: Play ")
	p.Wait(".tt-near .suggested[aria-pressed=true]")
	p.Confirm()
}

// Every touch must be thumb-sized, and need no scrolling.
func playExamples(t *testing.T, browser *browsertest.Browser) {
	testenv.Slow(t)
	paths, _ := filepath.Glob("../../../examples/*.star")
	for _, path := range append(paths, "../../scaffold/starter.star") {
		g := scripted(t, path)
		p := tabletest.Sit(t, browser, g, tabletest.Touch, table.Request{Mode: table.AgainstBot, Seat: new(game.Seat(1))})
		for p.Await() {
			if p.Has(".tt-banner") {
				p.Use(tabletest.ConfirmButton)
				continue
			}
			for p.Has(tabletest.ConfirmButton + "[aria-disabled=true]") {
				p.Use("#stage [aria-pressed=false]")
			}
			p.Confirm()
		}
		p.Screenshot(g.Info().Name + "-result-phone")
	}
}
