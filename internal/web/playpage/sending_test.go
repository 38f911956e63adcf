package playpage_test

import (
	"slices"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

func inBrowser(t *testing.T, tests map[string]func(*testing.T, *browsertest.Browser)) {
	browser := browsertest.Start(t)
	for name, test := range tests {
		t.Run(name, func(t *testing.T) { test(t, browser) })
	}
}

func TestWhatIsSentCannotBeContradicted(t *testing.T) {
	inBrowser(t, map[string]func(*testing.T, *browsertest.Browser){
		"a move while offline":    moveOffline,
		"a retry that is put off": retryPutOff,
		"a resignation":           slowResignation,
		"a refused move":          moveOvertaken,
		"the forms":               slowForms,
		"a hint":                  hintOutlastsRivalsSeed,
	})
}

func sitAt(t *testing.T, browser *browsertest.Browser, place client.Place) *browsertest.Page {
	p := browser.Open(t, place.Client.URL+"/tables/"+place.ID+"#"+place.Key)
	p.AllowErrors("net::ERR_", "WebSocket connection")
	return p
}

// force presses buttons as the keyboard would, whatever lies over them.
func force(p *browsertest.Page, selectors ...string) {
	for _, selector := range selectors {
		browsertest.Eval[bool](p, "document.querySelector(`"+selector+"`).click(), true")
	}
}

func moveOffline(t *testing.T, browser *browsertest.Browser) {
	_, c := start(t)
	for name, test := range map[string]struct {
		first, second []string
		shown, played string
	}{
		"blindcap": {[]string{"[data-key=hollow]", confirm}, []string{"[data-key=inkcap]", confirm}, "seed a hollow in c2", "seed hollow"},
		"lantern":  {[]string{"[data-key=arch]", confirm}, []string{"[data-key=reed]", confirm}, "fly arch", "fly arch"},
		"kuhn":     {[]string{"[data-move=bet]"}, []string{"[data-move=pass]"}, "bet", "bet"},
	} {
		place := pair(t, c, name)[0]
		p := sitAt(t, browser, place)
		p.Phone()
		p.Wait("#stage " + test.first[0])
		p.Offline(true)
		press(p, test.first...)
		p.WaitText("#turn", "Sending…")
		p.WaitText("#connection", "Keep this page open")
		before := browsertest.Eval[string](p, "stage.innerHTML")
		force(p, append(test.second, "#resign")...)
		if browsertest.Eval[string](p, "stage.innerHTML") != before || p.Has(".site-question") || p.Text("#sent") != test.shown {
			t.Errorf("%s: the table took another choice while sending %q", name, p.Text("#sent"))
		}
		if browsertest.Eval[bool](p, `[...stage.querySelectorAll("use")].some((piece) => piece.getBBox().width === 0)`) {
			t.Errorf("%s: a piece has lost its picture", name)
		}
		if browsertest.Eval[bool](p, `((line) => line.scrollWidth > line.clientWidth)(document.querySelector("#status"))`) {
			t.Errorf("%s: the move that is being sent is cut short", name)
		}
		p.Screenshot(name + "-sending-phone")

		p.Offline(false)
		p.Until(`!bar.matches(".sending")`)
		if got := look(t, place); got.Number != 2 || !slices.Contains(append(got.History, got.Held), test.played) {
			t.Errorf("%s: the server has %v and %q, want only %q", name, got.History, got.Held, test.played)
		}
	}
}

// The first try goes unanswered, and may yet arrive. The second meets the rate limit.
func retryPutOff(t *testing.T, browser *browsertest.Browser) {
	_, c := start(t)
	place := pair(t, c, "kuhn")[0]
	p := sitAt(t, browser, place)
	p.Wait("[data-move=bet]")
	p.Until(`((real, answers) => (window.fetch = (url, options) => (url.endsWith("/moves") && answers.shift()?.()) || real(url, options), true))(fetch, [
		() => Promise.reject(new TypeError("no answer")),
		() => Response.json({error: "too many requests"}, {status: 429}),
	])`)
	p.Click("[data-move=bet]")
	p.Until(`!toast.hidden || moves.textContent.includes("You bet")`)
	if got := look(t, place); got.Number != 2 {
		t.Errorf("the page gave up on a move that may yet be played, and says %q", p.Text("#toast"))
	}
}

func slowResignation(t *testing.T, browser *browsertest.Browser) {
	_, c := start(t)
	place := pair(t, c, "kuhn")[0]
	p := sitAt(t, browser, place)
	p.Click("#resign")
	resume := p.HoldRequests("/resign$")
	p.Click(goAhead)
	p.WaitText("#turn", "Resigning…")
	force(p, "[data-move=bet]")
	resume()
	p.WaitText("#result", "You resigned.")
	if got := look(t, place); got.Number != 1 {
		t.Errorf("a move was made while resigning: %v", got.History)
	}

	resume = p.HoldRequests("/rematch$")
	p.Click("#rematch")
	p.WaitText("#turn", "Offering a rematch…")
	p.Wait(`#rematch[aria-disabled="true"]`)
	resume()
	p.WaitText("#offer", "You have offered")
}

func moveOvertaken(t *testing.T, browser *browsertest.Browser) {
	_, c := start(t)
	place := pair(t, c, "kuhn")[0]
	p := sitAt(t, browser, place)
	p.AllowErrors("409")
	p.Wait("[data-move=bet]")
	resume := p.HoldRequests("/moves$")
	p.Click("[data-move=bet]")
	send(t, place, "pass") // From another device.
	p.WaitText("#moves", "You pass")
	resume()
	p.WaitText("#toast", "already made: pass")
}

func slowForms(t *testing.T, browser *browsertest.Browser) {
	const frozen = `!document.querySelector("main :is(input, select, button):enabled")`
	c := client.Client{URL: servertest.Hosted(t, games...).URL}
	p := browser.Open(t, c.URL+"/games/lantern")
	p.AllowErrors("net::ERR_")
	p.Wait("#start:enabled")
	p.Offline(true)
	p.Click("#start")
	p.WaitText(".start", "cannot be reached")
	p.Offline(false)
	resume := p.HoldRequests("/api/tables$")
	p.Click("#start")
	p.WaitText("#start", "Starting…")
	p.Until(frozen)
	resume()
	p.Wait("#stage .garden")

	_, invitation := invited(t, c, "North")
	p.Go(c.URL + "/join/" + invitation.ID + "#" + invitation.Key)
	p.AllowErrors("400")
	p.Type("#name", "north")
	p.Click("#accept")
	p.WaitText("#problem", "choose another name")
	p.Type("#name", "South")
	resume = p.HoldRequests("/accept$")
	p.Click("#accept")
	p.WaitText("#accept", "Taking the seat…")
	p.Until(frozen)
	resume()
	p.WaitText("#players", "Southyou")
}

func hintOutlastsRivalsSeed(t *testing.T, browser *browsertest.Browser) {
	_, c := start(t)
	place := create(t, c, table.Request{Game: "blindcap", Mode: table.AgainstBot, Seat: new(game.Seat(0))})
	await(t, watch(t, place), func(s table.Snapshot) bool { return len(s.Turn) == 1 })
	for _, answerFirst := range []bool{false, true} {
		p := sitAt(t, browser, place)
		p.Wait("#hint")
		// The bot has seeded already, so the page is given the moment before, and then this one.
		p.Until(`((send) => {
			WebSocket.prototype.send = function (hello) {
				const deliver = this.onmessage;
				this.onmessage = ({data}) => {
					this.onmessage = null;
					deliver({data: JSON.stringify({...JSON.parse(data), turn: [0, 1]})});
					window.botSeeds = () => deliver({data});
				};
				send.call(this, hello);
			};
			return dispatchEvent(new Event("online"));
		})(WebSocket.prototype.send)`)
		p.Until(`document.querySelectorAll(".to-move").length === 2`)
		resume := p.HoldRequests("/hint$")
		p.Click("#hint")
		if answerFirst {
			resume()
			p.WaitText("#advice", "Hint:")
		}
		p.Until(`botSeeds(), document.querySelectorAll(".to-move").length === 1`)
		resume()
		p.WaitText("#advice:not([hidden])", "Hint: seed")
		p.Wait(`.tile[aria-pressed="true"]`)
	}
}
