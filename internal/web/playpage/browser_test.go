package playpage_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/server"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
)

// goAhead answers yes to a question.
const goAhead = ".site-question [value=yes]"

// undrawn hides a game's own table, so that it gets the plain one.
type undrawn struct{ game.Game }

func TestPages(t *testing.T) {
	inBrowser(t, map[string]func(*testing.T, *browsertest.Browser){
		"against a bot":        againstABot,
		"by keyboard":          byKeyboard,
		"on one device":        onOneDevice,
		"rematch hides a deal": rematchHidesADeal,
		"invitation":           invitation,
		"codes to scan":        codesToScan,
		"locked phone":         lockedPhone,
		"restored backup":      restoredBackup,
		"owner":                ownerUnlocks,
	})
}

// bothSizes checks the page at both widths, and leaves it at the desktop's.
func bothSizes(p *browsertest.Page, name string) {
	p.Phone()
	p.Screenshot(name + "-phone")
	p.Desktop()
	p.Screenshot(name)
}

// playPlain makes the first move that the plain table offers, and waits for it to be drawn.
func playPlain(p *browsertest.Page) {
	for p.Wait(".plain-moves button"); !p.Has("[data-move]"); {
		p.Click(".plain-moves button")
	}
	p.Until(`window.pressed = document.querySelector("[data-move]"), true`)
	p.Click("#stage:not([aria-disabled]) [data-move]")
	p.Until("!pressed.isConnected")
}

func finishPlain(p *browsertest.Page) {
	for p.Wait(".plain-moves button, #result"); !p.Has("#result"); p.Wait(".plain-moves button, #result") {
		playPlain(p)
	}
}

func againstABot(t *testing.T, browser *browsertest.Browser) {
	p := browser.Open(t, servertest.Start(t, blindcap.New(), lantern.New()).URL)
	bothSizes(p, "home")
	p.Click(".game .primary")
	p.Click("summary")
	bothSizes(p, "setup")
	p.Phone()
	if help := browsertest.Eval[int](p, `Math.min(...[...document.querySelectorAll(".site-option:has(select) small")].map((e) => e.offsetWidth))`); help < 220 {
		t.Errorf("a list squeezes its option's help into %d px", help)
	}
	if browsertest.Eval[bool](p, `scrollTo(0, 0), start.getBoundingClientRect().top < setup.querySelector("details").getBoundingClientRect().bottom`) {
		t.Error("the start button lies over the form")
	}
	p.Desktop()

	s := servertest.Start(t, kuhn.New())
	p.Go(s.URL)
	p.Click(`.primary[href="/games/kuhn"]`)
	p.Type("[name=name]", "<b>North</b>")
	p.Click(`[name=seat][value="0"]`)
	p.Click("#start")
	p.WaitText("#turn", "Your move")
	p.WaitText("#players li:first-child", "<b>North</b>")
	bothSizes(p, "plain")
	dealt := p.Text("#moves")

	// Another browser of the owner's has no key, and still finds the game.
	other := browser.Open(t, s.URL)
	other.WaitText("#yours", "Your move")
	bothSizes(other, "home-returning")
	other.Click("#resume")
	other.WaitText("#moves", dealt)
	finishPlain(other)

	p.Wait("#result")
	bothSizes(p, "result")
	if record := browsertest.Eval[string](p, `fetch(record.href).then((r) => r.text())`); !strings.Contains(record, `"game":"kuhn"`) {
		t.Errorf("the record is %q", record)
	}
	p.Click("#rematch")
	p.WaitText("#players li:last-child", "North")
	p.WaitText("#turn", "Your move")
	p.Click("#resign")
	p.Click(goAhead)
	p.WaitText("#result", "Moth winsYou resigned.")

	p.Go(s.URL)
	p.Click("#yours li button")
	p.Click(goAhead)
	p.Until("yours.hidden")
	p.AllowErrors("404")
	p.Go(s.URL + "/tables/NOSUCHTABLE")
	p.WaitText("main", "no such table")
	bothSizes(p, "missing")
}

func byKeyboard(t *testing.T, browser *browsertest.Browser) {
	p := browser.Open(t, servertest.Start(t, kuhn.New()).URL)
	press := func(selector string) {
		p.Wait(selector)
		for tabs := 0; !browsertest.Eval[bool](p, fmt.Sprintf("document.activeElement.matches(%q)", selector)); tabs++ {
			if tabs == 30 {
				t.Fatalf("Tab never reaches %s", selector)
			}
			p.Press(kb.Tab)
		}
		p.Press(kb.Enter)
	}
	press(".game .primary")
	press("#start")
	press(`[data-move="bet"]`)
	p.Until(`document.activeElement.matches("#result h2")`)
	p.WaitText("#announcer", "You: bet")
}

func handOver(p *browsertest.Page, name string) {
	p.WaitText("#handover:not([hidden]) h2", "Pass to "+name)
	// An answer that is slow to come asks for a second tap.
	for p.Has("#handover") {
		p.Click("#handover button")
		p.Until(`!handover.querySelector("[aria-disabled]")`)
	}
	p.WaitText("#turn", "Your move, "+name)
}

func startOnOneDevice(p *browsertest.Page) {
	p.Click("[value=device]")
	p.Type("[name=name]", "North")
	p.Type("[name=guest_name]", "South")
	p.Click(`[name=seat][value="0"]`)
	p.Click("#start")
}

func onOneDevice(t *testing.T, browser *browsertest.Browser) {
	p := browser.Open(t, servertest.Start(t, undrawn{blindcap.New()}).URL+"/games/blindcap")
	startOnOneDevice(p)
	mentionsSeed := func() bool {
		return browsertest.Eval[bool](p, `/seed (deadhead|bracket|inkcap|hollow)/.test(document.documentElement.outerHTML + JSON.stringify(localStorage))`)
	}
	handOver(p, "North")
	p.Click(`[data-move="seed hollow"]`)
	for range 2 {
		p.WaitText("#handover", "Pass to South")
		if mentionsSeed() {
			t.Error("North's seed is in the page during the hand-over")
		}
		bothSizes(p, "handover")
		p.Reload()
	}
	handOver(p, "South")
	p.Click(`[data-move="seed inkcap"]`)
	handOver(p, "North")
	p.WaitText("#moves", "North seed hollow")
	p.WaitText("#moves", "South seed ?")
	const secondClickIsIgnored = `((b) => (b.dispatchEvent(new MouseEvent("click", {detail: 2})), b.isConnected))(stage.querySelector("button"))`
	if !browsertest.Eval[bool](p, secondClickIsIgnored) {
		t.Error("the second half of a double click chose something")
	}
	playPlain(p)
	bothSizes(p, "plain-long")
	playPlain(p)
	p.WaitText("#handover", "Pass to South")
}

func rematchHidesADeal(t *testing.T, browser *browsertest.Browser) {
	p := browser.Open(t, servertest.Start(t, kuhn.New()).URL+"/games/kuhn")
	startOnOneDevice(p)
	for _, name := range []string{"North", "South"} {
		handOver(p, name)
		p.Click(`[data-move="bet"]`)
	}
	p.Wait("#rematch")
	leaked := watchForCards(p)
	p.Click("#rematch")
	p.WaitText("#handover:not([hidden])", "Pass to South")
	if leaked() {
		t.Error("a card of the new deal was shown with both players looking")
	}
}

// seatTwo has a host invite a guest, who accepts on a phone.
func seatTwo(t *testing.T, hosts, guests *browsertest.Browser, gameURL string) (host, guest *browsertest.Page) {
	host = hosts.Open(t, gameURL)
	host.Click("[value=link]")
	host.Type("[name=name]", "North")
	host.Click(`[name=seat][value="0"]`)
	host.Click("#start")
	host.Wait("#lobby input")
	bothSizes(host, "lobby")

	guest = guests.Open(t, browsertest.Eval[string](host, `lobby.querySelector("input").value`))
	guest.WaitText("h1", "North invites you")
	guest.Wait("#accept")
	bothSizes(guest, "invitation")
	guest.Phone()
	guest.Type("#name", "South")
	guest.Click("#accept")
	host.WaitText("#players", "Southhere")
	return host, guest
}

func invitation(t *testing.T, browser *browsertest.Browser) {
	s := servertest.Hosted(t, kuhn.New())
	host, guest := seatTwo(t, browser, browser, s.URL+"/games/kuhn")
	host.Until(`document.title.startsWith("● Your move")`)

	guest.Click("#share")
	guest.Screenshot("links-phone")
	links := browsertest.Eval[[]string](guest, `[...links.querySelectorAll("input")].map((input) => input.value)`)
	guest.Press(kb.Escape)
	spectator, secondDevice, secondTab := browser.Open(t, links[0]), browser.Open(t, links[1]), guest.OpenTab(links[1])

	host.Click(`[data-move="bet"]`)
	spectator.WaitText("#moves", "Chance deal ?Chance deal ?North bet")
	secondTab.Until(`document.title.startsWith("● Your move")`)
	secondDevice.Click(`[data-move="pass"]`)
	guest.WaitText("#result", "North wins")
	spectator.Wait("#record")

	guest.Click("#rematch")
	host.WaitText("#offer", "South offers a rematch")
	host.Click("#rematch")
	secondTab.WaitText("#turn", "Your move")
	host.WaitText("#players li:last-child", "Northyou1 won")

	spectator.WaitText("#about", "Game 2")
	spectator.Click("#share")
	spectator.Wait(`#links a[href$="/records/1"]`)

	spectator.Go(s.URL)
	secondDevice.Go(s.URL)
	secondDevice.WaitText("#yours", "with North")
	if spectator.Has("#yours") {
		t.Error("a spectator's home page lists somebody else's game")
	}
	guest.Go(s.URL)
	secondTab.Go(s.URL)
	host.WaitText("#players", "Southaway")
}

func codesToScan(t *testing.T, browser *browsertest.Browser) {
	invite := func(s *servertest.Server) *browsertest.Page {
		p := browser.Open(t, s.URL+"/games/kuhn")
		p.Click("[value=link]")
		p.Click("#start")
		p.Wait("#lobby input")
		return p
	}
	local := invite(servertest.Start(t, kuhn.New()))
	local.WaitText("#lobby h2 + p", "--lan")
	local.Click("#share")
	local.WaitText("#links", "--lan")
	if browsertest.Eval[bool](local, `!!document.querySelector(".qr")`) {
		t.Error("there is a code for a link that no phone can open")
	}

	public := invite(servertest.StartWith(t, server.Config{Games: []game.Game{kuhn.New()}, Public: "https://games.example.org"}))
	public.Wait("#lobby .qr[src]")
	bothSizes(public, "lobby-public")
	if text := public.Text("#lobby"); strings.Contains(text, "--lan") {
		t.Errorf("a public server's invitation says %q", text)
	}
}

func lockedPhone(t *testing.T, browser *browsertest.Browser) {
	s, c := start(t)
	places := pair(t, c, "kuhn")
	p := browser.Open(t, s.URL+"/tables/"+places[1].ID+"#"+places[1].Key)
	p.WaitText("#turn", "Host to move")
	// The page's next socket looks open and hears nothing, as after a sleep.
	p.Until(`((send) => {
		WebSocket.prototype.send = function (hello) {
			WebSocket.prototype.send = send;
			this.onmessage = () => (window.deaf = this);
			this.send(hello);
		};
		return dispatchEvent(new Event("online"));
	})(WebSocket.prototype.send)`)
	p.Until("!!window.deaf")
	send(t, places[0], "bet")
	if browsertest.Eval[bool](p, `document.dispatchEvent(new Event("visibilitychange")), deaf.readyState === WebSocket.OPEN`) {
		t.Error("the page woke, and trusts its old socket")
	}
	p.WaitText("#turn", "Your move")
}

func restoredBackup(t *testing.T, browser *browsertest.Browser) {
	s, c := start(t)
	places := pair(t, c, "kuhn")
	s.Stop()
	database := filepath.Join(s.DataDir, "foxfire.db")
	backup, err := os.ReadFile(database)
	must(t, err)
	s.Restart()
	p := browser.Open(t, s.URL+"/tables/"+places[0].ID+"#"+places[0].Key)
	p.AllowErrors("net::ERR_", "WebSocket connection")
	playPlain(p)

	s.Stop()
	must(t, os.WriteFile(database, backup, 0o600))
	s.Restart()
	p.WaitText("#turn", "Your move")
	playPlain(p) // It has the number of the move that was lost.
}

func ownerUnlocks(t *testing.T, browser *browsertest.Browser) {
	s := servertest.Hosted(t, kuhn.New())
	p := browser.Open(t, s.URL+"/owner")
	p.AllowErrors("403")
	p.Type("#token", "guess"+kb.Enter)
	p.WaitText("#problem", "not the token")
	bothSizes(p, "owner")
	p.Go(s.URL)
	if p.Has("[data-owner]") {
		t.Fatal("a visitor is the owner")
	}
	p.Go(s.URL + "/owner#" + s.OwnerToken)
	p.Wait("[data-owner]")
}
