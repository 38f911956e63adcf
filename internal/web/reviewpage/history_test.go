package reviewpage_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
)

func paste(p *browsertest.Page, record string) {
	p.Wait("#record")
	browsertest.Eval[string](p, fmt.Sprintf(`document.querySelector("#record").value = %q`, record))
	p.Click("#upload .primary")
}

func TestThePageShowsWhatWasAskedFor(t *testing.T) {
	browser := browsertest.Start(t)
	url := servertest.Start(t, blindcap.New(), lantern.New()).URL

	t.Run("A, B, and Back twice", func(t *testing.T) {
		p := browser.Open(t, url+"/games/lantern/review")
		paste(p, "players: Ann, Bob\nfly reed")
		p.WaitText("#verdict", "Ann against Bob")
		p.Click("#forward")
		p.Until(`location.hash === "#1"`)
		p.Click("#summary footer a")
		paste(p, "players: Cat, Dan\nfly arch")
		p.WaitText("#verdict", "Cat against Dan")
		p.Back()
		p.Wait("#upload")
		p.Back()
		p.WaitText("#verdict", "1. Ann")
		p.Reload()
		p.WaitText("#verdict", "1. Ann")
		p.OpenTab(url+"/games/lantern/review?file").WaitText("#problem", "opened in another tab")
	})

	t.Run("a tournament game that was resigned at once", func(t *testing.T) {
		p := browser.Open(t, url+"/games/blindcap/review")
		paste(p, "game: blindcap\nset: last-rounds=swapped closing=same ties=first\nplayers: Ann, Bob\nended: resign 0")
		p.WaitText("#verdict", "Blindcap: Duel (tournament rules), Ann against Bob")
		p.WaitText("#chances", "Estimated")
		if text := p.Text("#board"); strings.Contains(strings.ToLower(text), "exact chances") || strings.Contains(text, "perfect play") || strings.Contains(text, "=") {
			t.Errorf("the review says %s", text)
		}
	})

	t.Run("a list that fails is not an empty one", func(t *testing.T) {
		p := browser.Open(t, url+"/games/lantern/review")
		p.WaitText("#finished", "None yet")
		mend := p.FailRequests("/api/")
		paste(p, "fly reed")
		p.WaitText("#problem", "cannot be reached")
		p.WaitText("#finished", "could not be listed")
		if text := p.Text("#finished"); strings.Contains(text, "None yet") {
			t.Errorf("the list says %q", text)
		}
		p.Screenshot("review-unreachable")
		mend()
		p.Click("#finished button")
		p.WaitText("#finished", "None yet")
	})
}
