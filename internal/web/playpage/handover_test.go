package playpage_test

import (
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

func TestSecretsFollowOnlyADeliberateTap(t *testing.T) {
	inBrowser(t, map[string]func(*testing.T, *browsertest.Browser){
		"offline or slow":           tapWithoutNetwork,
		"a double tap":              doubleTapSkipsNothing,
		"another tab":               anotherTab,
		"a late refusal":            lateRefusal,
		"both seats in one browser": bothSeatsInOneBrowser,
	})
}

// watchForCards returns a function that reports whether a card of Kuhn poker has
// been in the page since.
func watchForCards(p *browsertest.Page) (leaked func() bool) {
	p.Until(`window.leaked = false, new MutationObserver((changes) => {
		for (const added of changes.flatMap((c) => [...c.addedNodes])) window.leaked ||= /\b(jack|queen|king)/.test(added.textContent);
	}).observe(page, {childList: true, subtree: true}), true`)
	return func() bool { return browsertest.Eval[bool](p, "leaked") }
}

func sitTogether(t *testing.T, browser *browsertest.Browser) (*browsertest.Page, []client.Place) {
	_, c := start(t)
	places, err := c.Create(t.Context(), table.Request{Game: "kuhn", Mode: table.OnOneDevice, Seat: new(game.Seat(0)), Name: "North", GuestName: "South"})
	must(t, err)
	p := sitAt(t, browser, client.Place{Client: c, ID: places[0].ID, Key: places[0].Key + "-" + places[1].Key})
	p.Wait("#handover")
	return p, places
}

func tapWithoutNetwork(t *testing.T, browser *browsertest.Browser) {
	p, places := sitTogether(t, browser)
	leaked := watchForCards(p)
	p.Offline(true)
	p.Click("#handover button")
	p.WaitText("#handover", "cannot be reached")
	p.Wait(".plain-view")
	bothSizes(p, "handover-offline")
	p.Offline(false)
	p.Until("connection.hidden")

	resume := p.HoldRequests(places[0].ID + "$")
	p.Click("#handover button")
	p.WaitText("#handover button", "Fetching")
	p.Until(`((now) => (performance.now = () => now() + 10_000))(performance.now.bind(performance)), true`)
	resume()
	p.WaitText("#handover", "Press again when South is looking away")
	if leaked() {
		t.Fatal("a card was shown long after the tap")
	}

	p.Offline(true)
	p.Click("#handover button")
	p.Wait("[data-move]")
	if !leaked() {
		t.Error("the player's own side shows no card, so its absence proves nothing")
	}
}

func doubleTapSkipsNothing(t *testing.T, browser *browsertest.Browser) {
	p, _ := sitTogether(t, browser)
	handOver(p, "North")
	// The second tap lands on each card's button the moment that it appears.
	p.Until(`new MutationObserver(() => {
		for (const button of middle.querySelectorAll(".card:not([hidden]) button")) {
			if (!button.tapped) button.click();
			button.tapped = true;
		}
	}).observe(middle, {childList: true, subtree: true}), true`)
	stillCovered := func(name string) {
		t.Helper()
		p.WaitText("#handover:not([hidden])", "Pass to "+name)
		p.Wait("#handover button:enabled")
		if p.Has("[data-move], #handover [aria-disabled]") {
			t.Fatalf("a double tap skipped the hand-over to %s", name)
		}
	}
	p.Click("[data-move=bet]")
	stillCovered("South")
	handOver(p, "South")
	p.Click("[data-move=bet]")
	p.Click("#rematch")
	stillCovered("South")
	p.WaitText("#about", "Game 2")
}

func anotherTab(t *testing.T, browser *browsertest.Browser) {
	p, places := sitTogether(t, browser)
	handOver(p, "North")
	if browsertest.Eval[bool](p, `Object.defineProperty(document, "hidden", {value: true, configurable: true}),
		document.dispatchEvent(new Event("visibilitychange")), delete document.hidden, /\b(jack|queen|king)/.test(page.innerHTML)`) {
		t.Error("a tab in the background keeps its side showing")
	}
	handOver(p, "North")

	// The turn comes round again elsewhere, while this tab hears nothing.
	p.Offline(true)
	p.Wait("#connection")
	send(t, places[0], "pass")
	send(t, places[1], "bet")
	leaked := watchForCards(p)
	p.Offline(false)
	p.WaitText("#handover:not([hidden])", "Pass to North")
	if leaked() {
		t.Error("a new turn was shown without a tap")
	}

	// A link that has lost its second key still hands over.
	sitAt(t, browser, places[0]).WaitText("#handover:not([hidden])", "Pass to North")
}

func lateRefusal(t *testing.T, browser *browsertest.Browser) {
	p, places := sitTogether(t, browser)
	p.AllowErrors("409")
	handOver(p, "North")
	resume := p.HoldRequests("/moves$")
	p.Click("[data-move=bet]")
	send(t, places[0], "pass")
	p.WaitText("#handover:not([hidden])", "Pass to South")
	resume()
	if refusal := p.Text("#toast"); strings.Contains(refusal, "pass") {
		t.Errorf("with both players looking, the page says %q", refusal)
	}
}

func bothSeatsInOneBrowser(t *testing.T, browser *browsertest.Browser) {
	s, c := start(t)
	place, _ := invited(t, c, "North")
	host := sitAt(t, browser, place)
	host.Wait("#lobby input")
	leaked := watchForCards(host)
	guest := host.OpenTab(browsertest.Eval[string](host, `lobby.querySelector("input").value`))
	guest.Wait("#hosting")
	guest.Type("#name", "South")
	guest.Click("#accept")
	guest.WaitText("#handover:not([hidden])", "Pass to North")
	host.WaitText("#handover:not([hidden])", "Pass to North")
	if leaked() {
		t.Error("the host's window showed a card when the friend accepted")
	}

	host.Go(s.URL)
	host.WaitText("#yours", "North and South")
	if rows := browsertest.Eval[int](host, `yours.querySelectorAll("li").length`); rows != 1 {
		t.Errorf("the table is listed %d times", rows)
	}
	host.Click("#resume")
	for _, name := range []string{"North", "South"} {
		handOver(host, name)
		host.Click("[data-move=bet]")
	}
	host.Click("#rematch")
	guest.WaitText("#handover:not([hidden])", "Pass to South")
	host.Go(s.URL + "/games/kuhn/review")
	if host.Wait("#finished li"); !host.Has(`#finished li a[href$="seat="]`) {
		t.Error("the Review tab takes one of the two players for its reader")
	}
	guest.Click("#share")
	guest.WaitText("#links", "South’s seat link")
}
