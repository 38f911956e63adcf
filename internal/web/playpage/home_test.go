package playpage_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
)

func TestComingAndGoing(t *testing.T) {
	inBrowser(t, map[string]func(*testing.T, *browsertest.Browser){
		"rematch offers":           rematchOffers,
		"cancelled invitations":    cancelledInvitations,
		"a list that fails":        listFails,
		"a link without its key":   keylessLink,
		"a new game like the last": newGameLikeTheLast,
		"a restart as hosted":      restartAsHosted,
	})
}

func hosted(t *testing.T) client.Client {
	return client.Client{URL: servertest.Hosted(t, games...).URL}
}

func rematchOffers(t *testing.T, browser *browsertest.Browser) {
	c := hosted(t)
	places := pair(t, c, "kuhn")
	must(t, places[0].Resign(t.Context(), 1))
	host, guest := sitAt(t, browser, places[0]), sitAt(t, browser, places[1])
	host.Click("#rematch")
	guest.WaitText("#offer", "Host offers")
	guest.Go(c.URL)
	guest.WaitText("#yours .yours", "Host offers a rematch")
	bothSizes(guest, "home-offer")
	guest.Click("#resume")
	guest.Wait("#no-rematch")
	bothSizes(guest, "result-offer")
	guest.Click("#no-rematch")
	host.WaitText("#offer", "Guest declined the rematch.")

	host.Click("#rematch")
	guest.WaitText("#rematch", "Accept rematch")
	host.Click("#no-rematch")
	guest.WaitText("#offer", "withdrawn")

	// Removing asks first, and then leaves nobody waiting.
	host.Click("#rematch")
	guest.WaitText("#offer", "Host offers")
	host.Go(c.URL)
	host.Click("#yours li button")
	host.WaitText(".site-question", "cannot come back to its record")
	bothSizes(host, "home-remove")
	host.Press(kb.Enter)
	host.Until(`!document.querySelector(".site-question")`)
	host.Reload()
	host.Click("#yours li button")
	host.Click(goAhead)
	host.Until("yours.hidden")
	guest.WaitText("#offer", "withdrawn")
}

func cancelledInvitations(t *testing.T, browser *browsertest.Browser) {
	c := hosted(t)
	for _, atHome := range []bool{false, true} {
		place, invitation := invited(t, c, "North")
		host, guest := sitAt(t, browser, place), browser.Open(t, c.URL+"/join/"+place.ID+"#"+invitation.Key)
		guest.AllowErrors("409")
		guest.Wait("#accept")
		if host.Wait("#cancel"); atHome {
			home := host.OpenTab(c.URL)
			home.Click("#yours li button")
			home.WaitText(".site-question", "cancels the invitation")
			home.Click(goAhead)
			home.Until("yours.hidden")
		} else {
			host.Click("#cancel")
			host.Click(goAhead)
		}
		host.WaitText("#lobby", "The invitation is cancelled")
		bothSizes(host, "lobby-cancelled")
		guest.Click("#accept")
		guest.WaitText("#problem", "was cancelled")
		guest.Reload()
		guest.WaitText("h1", "North has cancelled")
		bothSizes(guest, "invitation-cancelled")
	}
}

func listFails(t *testing.T, browser *browsertest.Browser) {
	s, c := start(t)
	pair(t, c, "kuhn")
	p := browser.Open(t, s.URL)
	p.AllowErrors("net::ERR_")
	p.Wait("#yours li")
	s.Stop()
	p.Click("#yours li button")
	p.Click(goAhead)
	p.WaitText("#yours", "still in your list")

	// As if the page had loaded, and its first list had not.
	p.Until(`yours.hidden = true, yours.querySelector("ul").replaceChildren(), dispatchEvent(new Event("pageshow"))`)
	p.WaitText("#yours:not([hidden])", "could not be listed. The server cannot be reached.")
	bothSizes(p, "home-failed")
	s.Restart()
	p.Click("#trouble button")
	p.Wait("#yours li")
	p.Until("!trouble.hasChildNodes()")
}

func keylessLink(t *testing.T, browser *browsertest.Browser) {
	c := hosted(t)
	place := pair(t, c, "lantern")[0]
	p := browser.Open(t, c.URL+"/tables/"+place.ID)
	p.Wait("#keyless")
	p.Wait(".garden")
	bothSizes(p, "keyless")
	p.Go(c.URL + "/watch/" + place.ID)
	if p.Wait(".garden"); p.Has("#keyless") {
		t.Error("a spectator's own link is said to lack something")
	}
	p.AllowErrors("403")
	p.Go(c.URL + "/tables/" + place.ID + "#" + place.Key[:20])
	p.WaitText("#connection", "copied whole")
}

func newGameLikeTheLast(t *testing.T, browser *browsertest.Browser) {
	s, _ := start(t)
	p := browser.Open(t, s.URL+"/games/blindcap")
	p.Do(chromedp.EmulateViewport(1366, 640))
	p.Wait("#start")
	if !browsertest.Eval[bool](p, `((box) => document.elementFromPoint(box.x + box.width / 2, box.bottom - 2) === start)(start.getBoundingClientRect())`) {
		t.Error("Start is out of sight on a laptop")
	}
	p.Screenshot("setup-laptop")
	const chosen = `["mode", "rival", "guest_name"].map((name) => new FormData(setup).get(name)).join()`
	p.Click(".rivals label:nth-child(2)")
	want := browsertest.Eval[string](p, chosen)
	p.Click("#start")
	press(p, "[data-key=hollow]", confirm)
	p.WaitText("#moves", "You seeded a hollow")
	if text := p.Text("#page"); strings.Contains(text, "Player") {
		t.Errorf("a player who gave no name is called Player: %s", text)
	}
	p.Click("#again")
	p.Wait("#start:enabled")
	if got := browsertest.Eval[string](p, chosen); got != want {
		t.Errorf("the new game is set to %s, want %s", got, want)
	}

	startOnOneDevice(p)
	p.Click("#again")
	p.Until(`window.setup && /^device,.*,South$/.test(` + chosen + `)`)
}

func restartAsHosted(t *testing.T, browser *browsertest.Browser) {
	s, c := start(t)
	place, invitation := invited(t, c, "North")
	p := sitAt(t, browser, place)
	p.WaitText("#lobby", "--lan")
	p.Wait("#lobby input")
	s.Stop()
	servertest.StartWith(t, server.Config{
		Games: []game.Game{games[2]}, DataDir: s.DataDir, Addr: strings.TrimPrefix(s.URL, "http://"), Public: "https://games.example.org",
	})
	p.Wait("#lobby .qr[src]")
	want := "https://games.example.org/join/" + place.ID + "#" + invitation.Key
	if got := browsertest.Eval[string](p, `lobby.querySelector("input").value`); got != want || strings.Contains(p.Text("#lobby"), "--lan") {
		t.Errorf("the lobby offers %s, want %s, and says %s", got, want, p.Text("#lobby"))
	}
}
