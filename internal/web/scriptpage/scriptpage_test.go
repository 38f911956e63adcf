package scriptpage_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/script"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

const source = `Game("Gift", %q)
score = Track("score", each = True)
Take = Action("take")

def play():
    ask(0, Take, prompt = "Take the gift")
    %s
    ask(1, Take)
`

func TestTheOwnerEditsAScriptThatIsBeingServed(t *testing.T) {
	folder, data := t.TempDir(), t.TempDir()
	file := filepath.Join(folder, "gift.star")
	save := func(summary, rule string) {
		t.Helper()
		if err := os.WriteFile(file, fmt.Appendf(nil, source, summary, rule), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("A gift of three.", "score[0] += 3")
	watched, err := script.Watch(t.Context(), file, script.LibraryIn(data))
	if err != nil {
		t.Fatal(err)
	}
	s := servertest.StartWith(t, server.Config{Games: []game.Game{watched}, LAN: true, DataDir: data})
	newTable := func() string {
		t.Helper()
		places, err := client.Client{URL: s.URL}.Create(t.Context(), table.Request{Game: "gift", Mode: table.AgainstBot, Seat: new(game.Seat(0))})
		if err != nil {
			t.Fatal(err)
		}
		return s.URL + "/tables/" + places[0].ID + "#" + places[0].Key
	}
	finish := func(p *browsertest.Page, result string) {
		t.Helper()
		p.Click("#stage [data-key=confirm][aria-disabled=false]")
		p.WaitText("#result", result)
	}

	browser := browsertest.Start(t)
	owner := browser.Open(t, s.URL+"/owner#"+s.OwnerToken)
	owner.Wait(".home")
	owner.Go(s.URL + "/games/gift")
	owner.WaitText("main", "A gift of three.")
	begun := owner.OpenTab(newTable())
	begun.WaitText("#confirm-text", "Take")

	// An edit reaches new games, and a game in progress keeps its script.
	save("A gift of five.", "score[0] += 5")
	owner.WaitText("main", "A gift of five.")
	begun.WaitText(".script-notices", "This table keeps the rules that it began with")
	begun.Screenshot("script-changed")
	finish(begun, "3 for you")
	guest := browser.Open(t, newTable())
	finish(guest, "5 for you")

	// A mistake is shown to the owner alone, and the last script that worked plays on.
	save("A gift of seven.", "score[0] += [7][1]")
	owner.WaitText(".script-mistake", file+":7: ")
	owner.WaitText(".script-mistake", "out of range")
	owner.WaitText(".script-mistake pre", "7 | score[0] += [7][1]")
	owner.Screenshot("script-mistake")
	owner.Phone()
	owner.Screenshot("script-mistake-phone")
	for _, address := range []string{s.URL, s.URL + "/games/gift", newTable()} {
		guest.Go(address)
		if page := browsertest.Eval[string](guest, "document.documentElement.outerHTML"); strings.Contains(page, folder) || strings.Contains(page, "notices.js") {
			t.Errorf("%s tells a guest of the script's file", address)
		}
	}
	finish(guest, "5 for you")
	if err := (client.Client{URL: s.URL}).Call(t.Context(), http.MethodGet, "/api/scripts", "", nil, nil); err == nil || strings.Contains(err.Error(), folder) {
		t.Errorf("a guest who asks after the scripts gets %v, want a refusal", err)
	}

	save("A gift of seven.", "score[0] += 7")
	owner.WaitText("main", "A gift of seven.")
	begun.Until(`!document.querySelector(".script-mistake")`)
	if owner.Wait("#start"); owner.Has(".script-mistake") {
		t.Error("the mistake is still shown once it is mended")
	}
}
