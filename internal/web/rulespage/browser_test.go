package rulespage_test

import (
	"regexp"
	"testing"

	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
)

func TestInABrowser(t *testing.T) {
	server := servertest.Start(t, blindcap.New(), lantern.New())
	page := browsertest.Start(t).Open(t, server.URL)
	for _, name := range []string{"blindcap", "lantern"} {
		page.Go(server.URL + "/games/" + name + "/rules")
		page.Phone()
		page.Screenshot(name + "-rules-phone")
		if !browsertest.Eval[bool](page, `document.querySelector("figure svg").getBoundingClientRect().bottom < innerHeight`) {
			t.Errorf("%s: no picture is in a phone's first screen", name)
		}
		const wide = `[...document.querySelectorAll(".scrolls:not(:has(.form))")].filter((e) => e.scrollWidth > e.clientWidth).length`
		if n := browsertest.Eval[int](page, wide); n > 0 {
			t.Errorf("%s: %d tables are wider than a phone", name, n)
		}
		page.Desktop()
		page.Screenshot(name + "-rules")
		const blank = `[...document.querySelectorAll("article svg, article use")].filter((e) => e.getBBox().width === 0).length`
		if n := browsertest.Eval[int](page, blank); n > 0 {
			t.Errorf("%s: %d drawings are blank", name, n)
		}
	}

	page.Click("#edition summary")
	page.Until(`document.querySelector('[name="set.target"]').value = "7"`)
	page.Click("#edition form button")
	page.WaitText("article", "seven sparks")
	page.Wait(`a[download][href$="a4.pdf?set.target=7"]`)

	// House rules follow the reader to a table, a cleared box among them.
	page.Go(server.URL + "/games/blindcap/rules")
	page.Click("#edition summary")
	page.Click(`[name="set.double"]`)
	page.Click("#edition form button")
	page.WaitText("article .note", "no grove scores double")
	page.Click("article .primary")
	page.Click("#start")
	page.WaitText("#house-rules", "House rules: no grove scores double")

	// So does a preset, which a house rule then unchooses until it is chosen again.
	page.Go(server.URL + "/games/blindcap/rules")
	page.Click(`#edition a[href$="preset=tournament"]`)
	page.WaitText("#edition [aria-current]", "Tournament rules")
	page.Click("article .primary")
	page.Wait(`[name=preset][value=tournament]:checked`)
	page.Click("#setup summary")
	page.Click(`[name="set.double"]`)
	page.Until(`!document.querySelector("[name=preset]:checked")`)
	page.Click(`[name=preset][value=standard]`)
	page.Click(`[name=preset][value=tournament]`)
	page.Click("#start")
	page.WaitText("#house-rules", "ournament rules")
}

func TestTheChoiceOfEditionComesFirstOnAPhone(t *testing.T) {
	page := browsertest.Start(t).Open(t, servertest.Start(t, blindcap.New()).URL+"/games/blindcap/rules")
	page.Phone()
	const link = `#edition a[href$="preset=tournament"]`
	box := page.Box(link)
	if box.Height < 44 || !page.InView(link) || box.Bottom > page.Box("article").Top {
		t.Errorf("the link to the tournament rules is at %+v; want it thumb-sized, in the first screen, and above the rules", box)
	}
	page.Click(link)
	page.WaitText("#edition [aria-current]", "Tournament rules")
	// The text can be there before its style sheets, and the figures are then too wide.
	page.Until(`document.readyState === "complete"`)
	page.Screenshot("tournament-rules-phone")
	const saved = `fetch(document.querySelector("a[download]").href).then((r) => r.headers.get("Content-Disposition"))`
	if got, want := browsertest.Eval[string](page, saved), "attachment; filename=blindcap-tournament-rules-a4.pdf"; got != want {
		t.Errorf("the first PDF is saved as %q, want %q", got, want)
	}
	page.Click("#edition summary")
	page.Screenshot("rules-form-phone")
	if words := page.Text("#edition form"); regexp.MustCompile(`swapped|alternate|rare-crowns|[Ll]ast.rounds`).MatchString(words) {
		t.Errorf("the form shows the options' own names: %s", words)
	}
}
