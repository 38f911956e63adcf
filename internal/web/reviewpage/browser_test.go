package reviewpage_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

const blindcapGame = `players: North, Zoë
seed inkcap, seed deadhead
plant deadhead d1, probe d2 1
plant inkcap b2, probe c2 2
plant deadhead c1, crown d1
plant bracket f2, crown c1
plant hollow a2, probe b2 2
plant bracket e2, probe f2 1
plant hollow a3, crown a2
plant bracket f1, crown b2
plant deadhead c3, probe b2 1
plant bracket e3, probe a2 1
crown f2, crown e2
`

// recordName matches the moves that a record and the table word differently.
var recordName = regexp.MustCompile(`probe [a-f][1-3] [12]|(seed|plant) (deadhead|bracket|inkcap|hollow)`)

func TestInChromium(t *testing.T) {
	browser := browsertest.Start(t)
	url := servertest.Start(t, blindcap.New(), lantern.New()).URL
	t.Run("an uploaded game of Blindcap", func(t *testing.T) { reviewUpload(t, browser.Open(t, url+"/games/blindcap/review")) })
	t.Run("two pasted games of the other game", func(t *testing.T) { reviewPasted(browser.Open(t, url+"/games/blindcap/review")) })
	t.Run("a hint in Blindcap", func(t *testing.T) { takeHint(t, sit(t, browser, url, "blindcap")) })
	t.Run("False Lantern by hints, then its review", func(t *testing.T) { followHints(sit(t, browser, url, "lantern")) })
}

func sit(t *testing.T, browser *browsertest.Browser, url, name string) *browsertest.Page {
	places, err := client.Client{URL: url}.Create(t.Context(), table.Request{Game: name, Mode: table.AgainstBot, Seat: new(game.Seat(0)), Name: "Ash"})
	if err != nil {
		t.Fatal(err)
	}
	p := browser.Open(t, url+"/tables/"+places[0].ID+"#"+places[0].Key)
	p.ReduceMotion(true)
	return p
}

func screenshots(p *browsertest.Page, name string) {
	p.Screenshot(name)
	p.Phone()
	p.Screenshot(name + "-phone")
	p.Desktop()
}

func reviewUpload(t *testing.T, p *browsertest.Page) {
	p.ReduceMotion(true)
	p.AllowErrors("400")
	p.Type("#record", "seed inkcap\rseed inkcap\rcrown d2")
	p.Click("#upload .primary")
	p.WaitText("#problem", "Line 3")
	p.Until(`((e) => e.value.slice(e.selectionStart, e.selectionEnd) === "crown d2")(document.querySelector("#record"))`)

	path := filepath.Join(t.TempDir(), "friday.txt")
	if err := os.WriteFile(path, []byte(blindcapGame), 0o600); err != nil {
		t.Fatal(err)
	}
	p.Do(chromedp.SetUploadFiles("#file", []string{path}))
	p.WaitText("#verdict", "North against Zoë")
	p.Phone()
	p.Until(`!document.querySelector("#verdict .keys").checkVisibility()`)
	p.Desktop()
	p.Wait("#verdict .keys")
	p.Click("#forward")
	p.Press(strings.Repeat(kb.ArrowRight, 13) + kb.ArrowLeft)
	p.WaitText("#moves [aria-current=true]", "planted a bracket in e2")
	p.Wait(`[data-key=e2] .plate.bracket`)
	p.WaitText("#chances", "Estimated")
	p.Screenshot("review-truth")

	p.Click(`[data-side="0"]`)
	p.WaitText("#moves [aria-current=true]", "planted in e2")
	p.Wait(`[data-key=e2] .odds-plate`)
	p.WaitText(".odds", "e2")
	if text := p.Text("#verdict"); strings.Contains(text, "bracket") {
		t.Errorf("North's view tells Zoë's secret: %s", text)
	}

	p.WaitText("#legend", "?? Blunder")
	if name := recordName.FindString(p.Text("#summary")); name != "" {
		t.Errorf("the summary says %q, as a record would", name)
	}
	p.Click("#moves li:nth-child(4) button")
	p.WaitText("#verdict .choice", "probe d2, one-dot")

	p.Click("#summary .fault")
	p.Wait("#stage .preview")
	p.WaitText("#verdict [aria-pressed=true]", "Better")
	screenshots(p, "review-blindcap")
	checkPhone(t, p)
	p.Press(kb.End)
	p.Wait("#stage .harvested")
	p.WaitText("#chances", "The result")
	p.Screenshot("review-harvest")
}

// checkPhone wants the costly moves, the verdict and the better move on the table all in one screen.
func checkPhone(t *testing.T, p *browsertest.Page) {
	p.Phone()
	defer p.Desktop()
	p.Press(kb.Home)
	browsertest.Eval[bool](p, "scrollTo(0, 0), true")
	if !p.InView("#costly button") {
		t.Error("on a phone, the costliest move is not in the first screen")
	}
	for _, decision := range []string{"#costly button", "#summary .player:nth-child(2) .fault"} {
		p.Click(decision)
		p.WaitText("#gist", "Better: ")
		for _, part := range []string{"#costly [aria-pressed=true]", "#brief", "#gist"} {
			if !p.InView(part) {
				t.Errorf("after a tap on %s, %s is out of view", decision, part)
			}
		}
		if field := p.Box("#stage .sockets"); field.Top < 0 || field.Bottom > p.Box("#controls").Top {
			t.Errorf("after a tap on %s, the field is at %+v", decision, field)
		}
	}
	p.Screenshot("review-costly-phone")
}

func reviewPasted(p *browsertest.Page) {
	p.ReduceMotion(true)
	p.Wait("#record")
	browsertest.Eval[string](p, `document.querySelector("#record").value = "game: lantern\nfly reed\n" +
		"game: lantern\nplayers: <b>Cy</b>, Di\nfly arch\nfoul 1\nfly reed\nended: resign 0"`)
	p.Click("#upload .primary")
	p.WaitText("#verdict", "False Lantern, seat 0 against seat 1")
	browsertest.Eval[bool](p, `((e) => (e.value = 2, e.dispatchEvent(new Event("change"))))(document.querySelector("#summary select"))`)
	p.WaitText("#verdict", "as <b>Cy</b> resigns")
	p.Click("#last")
	p.WaitText("#chances", "61%")
	p.Click("#back")
	p.WaitText("#stage", "A foul.")
	p.WaitText("#verdict", "not judged")
	p.Screenshot("review-foul")
}

func takeHint(t *testing.T, p *browsertest.Page) {
	p.Click(`#hint[aria-disabled=false]`)
	p.WaitText("#advice strong", " in c2.")
	p.Click(`[data-key=confirm][aria-disabled=false]`)
	p.WaitText("#prompt", "Plant")
	if p.Has("#advice") {
		t.Error("the hint outlasted its position")
	}
	p.Click(`#hint[aria-disabled=false]`)
	p.WaitText("#advice", "an estimate")
	p.Wait(".socket[aria-pressed=true] .preview")
	p.Wait(`[data-key=d2] .odds-plate`)
	screenshots(p, "hint-blindcap")
}

func followHints(p *browsertest.Page) {
	for turn := 0; ; turn++ {
		p.Wait(`#hint[aria-disabled=false], #review`)
		if p.Has("#review") {
			break
		}
		p.Click("#hint")
		p.WaitText(".mix", "The perfect mix")
		if turn == 1 {
			screenshots(p, "hint-lantern")
		}
		p.WaitText("#advice strong", p.Text(".dock[aria-pressed=true] .name")[:4]) // Every route has four letters.
		p.Click(`[data-key=confirm][aria-disabled=false]`)
	}
	p.Click("#review")
	p.WaitText("#summary", "Habits over 1 game")
	p.WaitText("#summary", "No habit is proven")
	p.Press(strings.Repeat(kb.ArrowRight, 5))
	p.WaitText("#chances", "Exact")
	p.WaitText(".screen", "in secret")
	p.Press("v")
	p.Until(`/has flown (arch|reed)/.test(document.querySelector(".screen").textContent)`)
	p.WaitText("#verdict", "perfect play")
	screenshots(p, "review-lantern")

	p.Click("#summary footer a")
	p.WaitText("#finished", "Ash and")
	p.WaitText("#own-habits", "Your habits over 1 game")
	screenshots(p, "review-start")
}
