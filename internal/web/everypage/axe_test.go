package everypage

import (
	"archive/zip"
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/play/duel"
	"github.com/foxfire-games/foxfire/internal/play/tabletop/warren"
	"github.com/foxfire-games/foxfire/internal/print/kit/kittest"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

// A tour is one browser on one server. Kuhn poker stands for the games that have
// the plain table, and has parts that are quick to build.
type tour struct {
	*browsertest.Page
	t      *testing.T
	server *servertest.Server
}

func TestAxeFindsNothingSerious(t *testing.T) {
	testenv.Slow(t)
	testenv.NodeModule(t, "axe-core")
	browser := browsertest.Start(t)
	for name, visit := range map[string]func(tour){
		"a page with a fault": tour.plantFault,
		"before a game":       tour.beforeAGame,
		"blindcap":            func(p tour) { p.game("blindcap") },
		"lantern":             func(p tour) { p.game("lantern") },
		"the plain table":     func(p tour) { p.table("kuhn") },
		"tabletops":           tour.tabletops,
		"playtest":            tour.playtest,
		"train":               func(p tour) { p.visit("/games/kuhn/learn", "#standing a") },
		"print":               tour.print,
		"owner and errors":    tour.ownerAndErrors,
	} {
		t.Run(name, func(t *testing.T) {
			server := servertest.Hosted(t, blindcap.New(), lantern.New(), kittest.NewRings(), warren.Game{}, duel.New())
			p := tour{browser.Open(t, server.URL+"/owner#"+server.OwnerToken), t, server}
			p.Wait(".home")
			visit(p)
		})
	}
}

// check waits for an element, and checks the page at both widths.
func (p tour) check(name, ready string) {
	p.t.Helper()
	for width, resize := range []func(){p.Phone, p.Desktop} {
		resize()
		p.Wait(ready)
		for _, violation := range p.Violations() {
			p.t.Errorf("%s, on a %s: %s", name, []string{"phone", "desktop"}[width], violation)
		}
	}
}

func (p tour) visit(path, ready string) {
	p.t.Helper()
	p.Go(p.server.URL + path)
	p.check(path, ready)
}

func (p tour) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p tour) plantFault() {
	browsertest.Eval[bool](p.Page, `document.querySelector("main").append(document.createElement("button")), true`)
	if found := p.Violations(); len(found) != 1 || !strings.HasPrefix(found[0], "button-name") {
		p.t.Errorf("for a button with no name, axe finds %q", found)
	}
}

func (p tour) sit(request table.Request) client.Place {
	places, err := client.Client{URL: p.server.URL}.Create(p.t.Context(), request)
	p.must(err)
	var keys []string
	for _, place := range places {
		keys = append(keys, place.Key)
	}
	p.Go(p.server.URL + "/tables/" + places[0].ID + "#" + strings.Join(keys, "-"))
	return places[0]
}

func (p tour) beforeAGame() {
	p.Go(p.server.URL + "/games/blindcap")
	p.Click("#setup summary")
	p.check("the set-up", "#start:enabled")
	host := p.sit(table.Request{Game: "lantern", Mode: table.ByLink, Name: "Ash"})
	p.check("the lobby", "#lobby")
	invitation, err := host.Invite(p.t.Context())
	p.must(err)
	p.sit(table.Request{Game: "lantern", Mode: table.OnOneDevice})
	p.check("the hand-over", "#handover")
	p.visit("/", "#yours li")
	browsertest.Eval[bool](p.Page, "localStorage.clear(), true")
	p.visit("/join/"+host.ID+"#"+invitation.Key, "#accept")
}

func (p tour) game(name string) {
	p.visit("/games/"+name+"/rules", "article")
	p.sit(table.Request{Game: name, Mode: table.AgainstBot, Seat: new(game.Seat(0)), Guided: true})
	p.check("a guided game", "#stage button")
	p.sit(table.Request{Game: name, Mode: table.AgainstBot, Seat: new(game.Seat(0))})
	p.Click("#hint[aria-disabled=false]")
	p.check("a hint", "#advice strong")

	p.table(name)

	// A short game spares the coach.
	places := p.pair(name)
	mover, _ := p.play(places, 4)
	p.must(mover.Resign(p.t.Context(), 1))
	p.Go(p.server.URL + "/tables/" + mover.ID + "#" + mover.Key)
	p.Click("#review")
	p.Click(`[data-side=truth]`)
	p.Click("#moves li:nth-child(4) button")
	p.Click("#verdict .choice")
	p.check("the review", "#verdict [aria-pressed=true]")
	p.visit("/games/"+name+"/review", "#finished li")
}

// tabletops checks the general table, with a board and with cards.
func (p tour) tabletops() {
	p.table("warren")
	places := p.pair("duel")
	mover, _ := p.play(places, 0)
	p.Go(p.server.URL + "/tables/" + mover.ID + "#" + mover.Key)
	p.Click(".tt-key summary")
	p.Click(".tt-open")
	p.check("a card in hand", "#stage [aria-pressed=true]")
	for hasEnded := false; !hasEnded; {
		p.play(places, 1)
		var now table.Snapshot
		p.must(mover.Get(p.t.Context(), "", &now))
		hasEnded = slices.ContainsFunc(now.Tabletop.Log, func(line game.LogLine) bool { return line.EndsRound })
	}
	p.check("the end of a round", ".tt-banner")
}

func (p tour) pair(name string) [2]client.Place {
	c := client.Client{URL: p.server.URL}
	places, err := client.Pair(p.t.Context(), c, c, name)
	p.must(err)
	return places
}

// table checks a table in play, with its dialogs, and at its end.
func (p tour) table(name string) {
	places := p.pair(name)
	mover, _ := p.play(places, map[string]int{"blindcap": 12, "lantern": 5, "warren": 4}[name])
	p.Go(p.server.URL + "/tables/" + mover.ID + "#" + mover.Key)
	p.check("the table", "#stage button")
	for _, button := range []string{"#share", "#resign"} {
		p.Click(button)
		p.check("the dialog of "+button, "dialog[open] button")
		browsertest.Eval[bool](p.Page, `document.querySelector("dialog[open]").close(), true`)
	}
	if _, goesOn := p.play(places, 1000); goesOn {
		p.t.Fatal("the game does not end")
	}
	p.check("the result", "#result")
	if name == "kuhn" || name == "warren" {
		p.Click("#review")
		p.check("a review by the general coach", "#verdict")
	}
}

// play makes up to so many moves, and returns who is then to move.
func (p tour) play(places [2]client.Place, moves int) (mover client.Place, goesOn bool) {
	for idle, seat := 0, 0; idle < len(places); seat = 1 - seat {
		var now table.Snapshot
		p.must(places[seat].Get(p.t.Context(), "", &now))
		if idle++; len(now.Legal) == 0 {
			continue
		}
		if moves == 0 {
			return places[seat], true
		}
		p.must(places[seat].Move(p.t.Context(), now.Game, now.Number, now.Legal[moves%len(now.Legal)]))
		idle, moves = 0, moves-1
	}
	return client.Place{}, false
}

func (p tour) playtest() {
	p.Go(p.server.URL + "/games/lantern/playtest?set.target=2")
	p.Click("summary")
	release := p.HoldRequests("POST")
	p.Click("#run")
	p.check("a playtest under way", ".site-job progress")
	release()
	p.check("a finished playtest", "#result iframe:not(.loading)")
	p.Click("#reports li button")
	p.check("the question", "dialog[open]")
	p.visit(browsertest.Eval[string](p.Page, `document.querySelector("#result a").pathname`), "h1")
}

func (p tour) print() {
	// With no start code this printer gets no G-code, so no slicer is needed.
	folder := printer.Folder(p.server.DataDir)
	p.must(os.MkdirAll(folder, 0o700))
	p.must(os.WriteFile(filepath.Join(folder, "mini.toml"), []byte("version = 1\n[machine]\nbed = [180, 180]\nheight = 180\n"), 0o600))
	p.Go(p.server.URL + "/games/kuhn/print?printer=")
	p.Click("#step-printer summary")
	p.check("the choice of a printer", ".kit-printers button")
	p.Type("#printer-search", "mini")
	p.Click("#step-printer [value=mini]")
	p.WaitText("#kit", "180 × 180 mm bed")
	p.WaitText("#fit", "fit checks")
	p.check("the Print page", "#step-ladder[aria-current]")
	p.Click("[name=rung][value=B]")
	p.Click("#step-ladder form button")
	p.Wait("#step-coupons[aria-current]")
	p.Click("[data-make=draft]:enabled")
	p.check("the coupons and a draft", "#step-kit a[download]")

	request, _ := http.NewRequestWithContext(p.t.Context(), http.MethodGet, p.server.URL+"/games/kuhn/kit/download/draft", nil)
	request.Header.Set("Authorization", "Bearer "+p.server.OwnerToken)
	response, err := http.DefaultClient.Do(request)
	p.must(err)
	defer response.Body.Close()
	zipped, err := io.ReadAll(response.Body)
	p.must(err)
	archive, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	p.must(err)
	unzipped := httptest.NewServer(http.FileServerFS(archive))
	defer unzipped.Close()
	p.AllowErrors("favicon")
	pages := 0
	for _, file := range archive.File {
		if strings.HasSuffix(file.Name, ".html") {
			p.Go(unzipped.URL + "/" + file.Name)
			p.check("the kit's "+file.Name, "h1")
			pages++
		}
	}
	if pages == 0 {
		p.t.Error("the kit has no page")
	}
}

func (p tour) ownerAndErrors() {
	p.AllowErrors("403", "404")
	p.visit("/owner", "#sign-out")
	p.must(client.Client{URL: p.server.URL}.Call(p.t.Context(), http.MethodDelete, "/api/owner/browsers", p.server.OwnerToken, nil, nil))
	p.visit("/owner#wrong", "#problem:not(:empty)")
	p.visit("/games/lantern/playtest", ".site-notice")
	p.visit("/nowhere", ".site-notice")
	p.visit("/games/kuhn/print", "#stage img[src]")
}
