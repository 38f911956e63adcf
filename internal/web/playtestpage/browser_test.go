package playtestpage_test

import (
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
)

const reportText = `(document.querySelector("iframe:not(.loading)")?.contentDocument?.body?.innerText ?? "")`

func TestInChromium(t *testing.T) {
	browser := browsertest.Start(t)
	for name, test := range map[string]func(*testing.T, *browsertest.Browser, *servertest.Server){
		"reports outlive the page and the server": storeReports,
		"a job is found again":                    findJob,
		"the owner's tables":                      reportOnTables,
		"a lost connection":                       loseConnection,
	} {
		t.Run(name, func(t *testing.T) { test(t, browser, servertest.Start(t, blindcap.New(), lantern.New())) })
	}
}

func open(t *testing.T, browser *browsertest.Browser, url string) *browsertest.Page {
	p := browser.Open(t, url)
	p.Wait("#run:enabled")
	return p
}

func storeReports(t *testing.T, browser *browsertest.Browser, s *servertest.Server) {
	p := open(t, browser, s.URL+"/games/lantern/playtest")
	p.WaitText("#reports", "None yet")
	p.Click("summary")
	p.Type("[name=seed]", "1")
	p.Type(`[name="set.target"]`, "3")
	p.Click("#run")
	p.Until(reportText + `.includes("Policy matrix")`)
	p.WaitText("#result code", "foxfire playtest lantern --set target=3 --seed 1")
	p.Type("[name=seed]", "2")
	p.Type(`[name="set.target"]`, "5")
	p.Click("[value=match]")
	p.Type("[name=games]", "10")
	p.Click("#run")
	p.Until(reportText + `.includes("seed 2")`)

	s.Restart()
	p.Go(s.URL + "/games/lantern/playtest")
	p.WaitText("#reports li:first-child a[aria-current]", "Standard rules")
	p.WaitText("#reports li:last-child a", "House rules: 3 sparks to win")
	p.WaitText("#reports li:last-child a", "seed 1")
	p.Click("#reports li:last-child a")
	p.Until(reportText + `.includes("False Lantern (house rules: 3 sparks to win): standard suite")`)
	p.Screenshot("playtest-suite")

	p.Phone()
	p.Reload()
	p.Until(reportText + `.includes("seed 1")`)
	if browsertest.Eval[bool](p, `(e => e.scrollWidth > e.clientWidth)(document.querySelector("iframe").contentDocument.documentElement)`) {
		t.Error("the report scrolls sideways on a phone")
	}
	p.Screenshot("playtest-phone")

	p.Desktop()
	p.Click("#reports li:last-child button")
	p.WaitText("dialog", "3 sparks to win")
	p.Click("dialog [value=no]")
	if entries := list(t, s); len(entries) != 2 {
		t.Errorf("after Cancel the reports are %+v", entries)
	}
	release := p.HoldRequests("DELETE")
	p.Click("#reports li:last-child button")
	p.Click("dialog [value=yes]")
	p.WaitText("#reports li:last-child button:disabled", "Deleting")
	release()
	p.Until(reportText + `.includes("seed 2")`)
	if entries := list(t, s); len(entries) != 1 || entries[0].Seed != "2" {
		t.Errorf("after Delete the reports are %+v", entries)
	}
}

func reportOnTables(t *testing.T, browser *browsertest.Browser, s *servertest.Server) {
	p := open(t, browser, s.URL+"/games/lantern/playtest?set.target=1")
	p.Click("[value=tables]")
	p.WaitText("#run", "Make the report")
	p.Click("#run")
	p.WaitText(".site-job", "has been finished at your tables yet")
	p.Screenshot("playtest-no-tables")

	finishGames(t, client.Client{URL: s.URL})
	p.Click("#run")
	p.Until(reportText + `.includes("1 game between people and 2 games between a person and a bot")`)
	p.WaitText("#reports a", "Your finished games · 3 games")
	if text := browsertest.Eval[string](p, "document.body.innerText"); strings.Contains(text, "seed") || strings.Contains(text, "command") {
		t.Errorf("the page speaks of a seed or a command: %q", text)
	}
	p.Screenshot("playtest-tables")
	p.Phone()
	p.Screenshot("playtest-tables-phone")
}

// startLongRun starts a playtest that outlasts any test.
func startLongRun(p *browsertest.Page) {
	p.Click("[value=match]")
	p.Click("[value=tournament]")
	p.Type("[name=games]", "90000")
	browsertest.Eval[string](p, `document.querySelector("[name=bot]").value = "search:10000"`)
	release := p.HoldRequests("POST")
	p.Click("#run")
	p.WaitText(".site-job", "Starting")
	p.Until(`!document.querySelector("form :is(input, select, button):enabled")`)
	release()
	p.WaitText(".site-job", "of 90,000 games")
}

func findJob(t *testing.T, browser *browsertest.Browser, s *servertest.Server) {
	p := open(t, browser, s.URL+"/games/blindcap/playtest")
	startLongRun(p)
	p.Reload()
	p.WaitText(".site-job", "of 90,000 games")
	p.Wait("[value=tournament]:checked:disabled")
	p.Until(`document.querySelector("[name=bot]").value === "search:10000"`)
	p.Screenshot("playtest-running")

	other := open(t, browser, s.URL+"/games/lantern/playtest")
	other.Click("#run")
	other.WaitText(".site-job", "Waiting for a playtest of Blindcap")
	other.Click(".site-job button")
	other.WaitText(".site-job", "Stopped.")

	p.Click(".site-job button")
	p.Until(reportText + `.includes("Interrupted: this partial report")`)
	p.WaitText("#reports a", "Tournament rules")
	p.WaitText("#reports a", "stopped early")
	p.Wait("#run:enabled")
}

func loseConnection(t *testing.T, browser *browsertest.Browser, s *servertest.Server) {
	p := open(t, browser, s.URL+"/games/blindcap/playtest")
	p.AllowErrors("ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "404")
	startLongRun(p)
	s.Stop()
	p.WaitText(".site-job", "Still trying")
	mend := p.FailRequests("/playtests")
	s.Restart()
	p.WaitText(".site-job", "server has restarted")
	p.WaitText("#reports", "could not be listed")
	if text := p.Text("#reports"); strings.Contains(text, "None yet") {
		t.Errorf("the list says %q", text)
	}
	p.Screenshot("playtest-unreachable")
	mend()
	p.Click("#reports .site-failure button")
	p.WaitText("#reports a", "stopped early")
}
