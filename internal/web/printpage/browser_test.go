package printpage_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/site"
)

// redAfter does something, and returns how many pixels the red peg covers in the
// frame that follows. A canvas can be read only in the frame that drew it.
func redAfter(page *browsertest.Page, act func()) int {
	browsertest.Eval[bool](page, `{
		window.red = null;
		window.plainFrame ??= requestAnimationFrame.bind(window);
		window.requestAnimationFrame = (draw) => plainFrame((time) => {
			draw(time);
			const gl = document.querySelector("canvas").getContext("webgl2");
			const pixels = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
			gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
			red = 0;
			for (let i = 0; i < pixels.length; i += 4) red += pixels[i] > 2 * pixels[i + 1];
		});
		true;
	}`)
	act()
	page.Until("red !== null")
	return browsertest.Eval[int](page, "new Promise((done) => plainFrame(() => done(red)))")
}

func similar(a, b int) bool { return 100*max(a-b, b-a) < b }

func focus(page *browsertest.Page, selector string) {
	page.Until(fmt.Sprintf("(document.querySelector(%q).focus(), true)", selector))
}

func spreadFingers(page *browsertest.Page) {
	y := browsertest.Eval[float64](page, `document.querySelector("canvas").getBoundingClientRect().y + 150`)
	touch := func(kind input.DispatchTouchEventType, fingers ...*input.TouchPoint) {
		page.Do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
			_, err := cdp.Call(ctx, target, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, fingers...)})
			return err
		}))
	}
	touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: 140, Y: y, ID: new(1.0)}, &input.TouchPoint{X: 220, Y: y, ID: new(2.0)})
	touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: 110, Y: y, ID: new(1.0)}, &input.TouchPoint{X: 250, Y: y, ID: new(2.0)})
	touch(input.DispatchTouchEventTypeTouchEnd)
}

func TestAMakerLooksTheirPartsOver(t *testing.T) {
	testenv.Slow(t)
	browser := browsertest.Start(t)
	url, _ := serve(t, site.Access{})
	page := browser.Open(t, url+"/games/peg/print?clearance=0.35")
	page.WaitText("#fit", "pass at 0.35 mm")
	page.Screenshot("print")

	home := redAfter(page, func() { page.Click("#reset") })
	if home < 1000 {
		t.Fatalf("the peg covers only %d pixels", home)
	}
	focus(page, "canvas")
	if zoomed := redAfter(page, func() { page.Press("+") }); zoomed < home*5/4 {
		t.Errorf("zooming in took the peg from %d pixels to %d", home, zoomed)
	}
	if again := redAfter(page, func() { page.Press("0") }); !similar(again, home) {
		t.Errorf("the peg covers %d pixels after a reset, and %d before", again, home)
	}
	page.Until("(scrollTo(0, 0), true)")
	dragUp := func() { page.Do(chromedp.DragAndDropXY(400, 620, 400, 300, 1)) }
	if below := redAfter(page, dragUp); below != 0 {
		t.Errorf("%d pixels of the peg show from under the cup", below)
	}
	page.Click("#reset")
	focus(page, "#explode")
	if apart := redAfter(page, func() { page.Press(kb.End) }); similar(apart, home) || apart == 0 {
		t.Errorf("exploded, the peg covers %d pixels, against %d", apart, home)
	}

	focus(page, "#clearance")
	page.Press(kb.End)
	page.WaitText("#fit", "fit checks fail at 0.45 mm")
	page.Click(".print-parts button")
	page.WaitText("#shown-title", "Cup <b>")
	page.Reload()
	page.Wait(`#shown a[href$="/0.45/files/cup.stl"]`)

	page.Phone()
	page.Click(`#scenes [value="scene/cut"]`)
	page.WaitText("#shown-title", "Cut open")
	page.Screenshot("print-phone")
	before := redAfter(page, func() { page.Click("#reset") })
	if after := redAfter(page, func() { spreadFingers(page) }); after < before*5/4 {
		t.Errorf("spreading two fingers took the peg from %d pixels to %d", before, after)
	}

	const pictureShown = `document.querySelector("#stage img:not([hidden])")?.naturalWidth`
	page.Until(`(document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(), true)`)
	page.Until(pictureShown)

	hosted, _ := serve(t, site.Access{LAN: true, OwnerToken: "the owner's"})
	page.Go(hosted + "/games/peg/print")
	page.Until(pictureShown)
	if page.Has("a[download]") {
		t.Error("a visitor is offered downloads")
	}
}
