package playpage_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
)

func TestTwoBrowsersFinishOverALink(t *testing.T) {
	testenv.Slow(t)
	hosts, guests := browsertest.Start(t), browsertest.Start(t)
	for name, choose := range map[string]func(*browsertest.Page){
		"blindcap": func(p *browsertest.Page) { press(p, ".tile", ".socket.open") },
		"lantern": func(p *browsertest.Page) {
			if p.Has(".lifted") {
				press(p, confirm)
			}
			press(p, ".near .dock")
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := servertest.Hosted(t, games...)
			host, guest := seatTwo(t, hosts, guests, s.URL+"/games/"+name)
			playThroughTrouble(t, s, host, guest, choose)
			host.Screenshot(name + "-by-link")
			guest.Screenshot(name + "-by-link-phone")
		})
	}
}

const confirm = "[data-key=confirm]"

func press(p *browsertest.Page, selectors ...string) {
	for _, selector := range selectors {
		p.Click("#stage:not([aria-disabled]) " + selector + `:not([aria-disabled="true"])`)
	}
}

func playThroughTrouble(t *testing.T, s *servertest.Server, host, guest *browsertest.Page, choose func(*browsertest.Page)) {
	both := []*browsertest.Page{host, guest}
	for _, p := range both {
		p.AllowErrors("net::ERR_", "WebSocket connection")
	}
	// The host has the first move of both games, and the guest misses it.
	guest.Wait("#confirm-text")
	guest.Offline(true)
	guest.WaitText("#connection:not([hidden])", "Reconnecting")

	for made := 1; !browsertest.Eval[bool](host, `turn.textContent === "Game over"`); made++ {
		mover := guest
		if host.Has(".my-turn") {
			mover = host
		}
		choose(mover)
		if made == 5 { // This move is made with the server down.
			s.Stop()
			mover.Wait("#connection")
		}
		press(mover, confirm)

		landed := fmt.Sprintf("moves.childElementCount === %d && connection.hidden", made)
		switch made {
		case 1:
			host.Until(landed)
			if browsertest.Eval[int](guest, "moves.childElementCount") != 0 {
				t.Fatal("the guest was never offline")
			}
			guest.Offline(false)
		case 5:
			s.Restart()
		}
		host.Until(landed)
		guest.Until(landed)
	}
	if ours, theirs := host.Text("#result p"), guest.Text("#result p"); strings.Replace(ours, "for you", "for North", 1) != strings.Replace(theirs, "for you", "for South", 1) {
		t.Errorf("the host reads %q and the guest %q", ours, theirs)
	}
}
