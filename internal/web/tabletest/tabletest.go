// Package tabletest plays at an illustrated table in Chromium, as a person
// would: by mouse, touch or keyboard. It suits tables built on garden.js.
package tabletest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

// Input is how the player works the page.
type Input int

// Touch also makes the page as narrow as a phone.
const (
	Mouse Input = iota
	Touch
	Keyboard
)

// ConfirmButton selects the button that sends a move, or goes on to the next step.
const ConfirmButton = "#stage [data-key=confirm]"

// A Player is a page with a table on it.
type Player struct {
	*browsertest.Page
	// WatchURL shows the same table to a spectator.
	WatchURL string

	t      *testing.T
	input  Input
	places []client.Place
	// last is the selector last pressed.
	last string
}

// Sit starts a server and opens a new table. The request needs no game's name.
func Sit(t *testing.T, browser *browsertest.Browser, g game.Game, input Input, request table.Request) *Player {
	t.Helper()
	url := servertest.Start(t, g).URL
	request.Game = g.Info().Name
	places, err := client.Client{URL: url}.Create(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	return Open(t, browser, input, places...)
}

// Open shows a table that exists already, on a device that holds these places.
func Open(t *testing.T, browser *browsertest.Browser, input Input, places ...client.Place) *Player {
	t.Helper()
	var keys []string
	for _, place := range places {
		keys = append(keys, place.Key)
	}
	url := places[0].Client.URL
	page := browser.Open(t, url+"/tables/"+places[0].ID+"#"+strings.Join(keys, "-"))
	if input == Touch {
		page.Phone()
	}
	return &Player{Page: page, WatchURL: url + "/watch/" + places[0].ID, t: t, input: input, places: places}
}

// Skip makes moves behind the page's back, each for the first seat that may.
func (p *Player) Skip(moves ...string) {
	p.t.Helper()
	for _, move := range moves {
		var now table.Snapshot
		mover := slices.IndexFunc(p.places, func(place client.Place) bool {
			return place.Get(p.t.Context(), "", &now) == nil && slices.Contains(now.Legal, move)
		})
		if mover < 0 {
			p.t.Fatalf("nobody may play %q", move)
		}
		if err := p.places[mover].Move(p.t.Context(), now.Game, now.Number, move); err != nil {
			p.t.Fatal(err)
		}
	}
}

// Choose presses the table's buttons with these data-keys, in order.
func (p *Player) Choose(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		p.Use(fmt.Sprintf("#stage button[data-key=%q]", key))
	}
}

// Use presses the first button that matches, once it is enabled.
func (p *Player) Use(selector string) {
	p.t.Helper()
	selector += `:not(:disabled, [aria-disabled="true"], [aria-disabled="true"] *)`
	p.Wait(selector)
	switch p.input {
	case Keyboard:
		p.reach(selector)
		p.Press(kb.Enter)
	case Touch:
		p.checkReach(selector)
		p.Click(selector)
	default:
		p.Click(selector)
	}
	p.last = selector
}

// reach moves the focus to a button, with arrows inside a group and Tab outside.
func (p *Player) reach(selector string) {
	p.t.Helper()
	if browsertest.Eval[bool](p.Page, "document.activeElement === document.body") && p.last != "" {
		p.t.Fatalf("the focus was lost before %s", selector)
	}
	keys := map[string]string{"tab": kb.Tab, "left": kb.ArrowLeft, "right": kb.ArrowRight, "up": kb.ArrowUp, "down": kb.ArrowDown}
	for range 40 {
		way := browsertest.Eval[string](p.Page, fmt.Sprintf(`((from, to) => {
			if (from === to) return "here";
			if (!to.closest("[data-columns]")?.contains(from)) return "tab";
			const a = from.getBoundingClientRect(), b = to.getBoundingClientRect();
			if (Math.abs(a.y - b.y) > a.height / 2) return a.y < b.y ? "down" : "up";
			return a.x < b.x ? "right" : "left";
		})(document.activeElement, document.querySelector(%q))`, selector))
		if way == "here" {
			return
		}
		p.Press(keys[way])
	}
	p.t.Fatalf("the keyboard never reaches %s", selector)
}

// checkReach requires a button to be thumb-sized, and in sight without scrolling.
func (p *Player) checkReach(selector string) {
	p.t.Helper()
	box := browsertest.Eval[struct{ Width, Height, Below float64 }](p.Page, fmt.Sprintf(`((box) =>
		({width: box.width, height: box.height, below: box.bottom + scrollY - innerHeight})
	)(document.querySelector(%q).getBoundingClientRect())`, selector))
	if min(box.Width, box.Height) < 44 || box.Below > 0 {
		p.t.Errorf("%s is %.0f by %.0f px and ends %.0f px below the window; want 44 px each way, and in sight", selector, box.Width, box.Height, box.Below)
	}
}

// Fits requires the whole of each element to be in the window, with none over another.
func (p *Player) Fits(selectors ...string) {
	p.t.Helper()
	type box struct{ Left, Top, Right, Bottom float64 }
	height := browsertest.Eval[float64](p.Page, "scrollTo(0, 0), innerHeight")
	var boxes []box
	for _, selector := range selectors {
		p.Wait(selector)
		b := browsertest.Eval[box](p.Page, fmt.Sprintf("document.querySelector(%q).getBoundingClientRect().toJSON()", selector))
		covered := slices.ContainsFunc(boxes, func(o box) bool {
			return b.Left < o.Right && o.Left < b.Right && b.Top < o.Bottom && o.Top < b.Bottom
		})
		if covered || b.Bottom > height {
			p.t.Errorf("%s is at %+v in a window %.0f px high, with the others at %+v", selector, b, height, boxes)
		}
		boxes = append(boxes, b)
	}
}

// Confirm sends the move in hand, and waits until it is on the table.
func (p *Player) Confirm() {
	p.t.Helper()
	before := browsertest.Eval[int](p.Page, "moves.childElementCount")
	p.Use(ConfirmButton)
	p.Until(fmt.Sprintf("moves.childElementCount > %d || !handover.hidden", before))
}

// Await waits for the player's turn, a hand-over or the result, and reports
// whether the game goes on.
func (p *Player) Await() bool {
	p.t.Helper()
	p.Wait("#result, #handover, .my-turn + #middle " + ConfirmButton)
	return !p.Has("#result")
}

// TakeDevice waits for a hand-over and accepts it. It returns the page as it
// stood while both players could see it.
func (p *Player) TakeDevice() (markup string) {
	p.t.Helper()
	p.Wait("#handover")
	markup = browsertest.Eval[string](p.Page, "document.body.outerHTML")
	// An answer that is slow to come asks for a second tap.
	for !p.Has(ConfirmButton) {
		p.Use("#handover button")
		p.Wait(ConfirmButton + ", #handover button:not([aria-disabled])")
	}
	return markup
}

// Says requires an element to contain each text.
func (p *Player) Says(selector string, texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.WaitText(selector, text)
	}
}

// Label returns what a screen reader calls the table's element with this data-key.
func (p *Player) Label(key string) string {
	p.t.Helper()
	return browsertest.Eval[string](p.Page, fmt.Sprintf(`document.querySelector("#stage [data-key='%s'][aria-label]").ariaLabel`, key))
}
