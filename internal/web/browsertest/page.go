package browsertest

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// patience is long because tests share a small machine.
const patience = 2 * time.Minute

// A Page is one tab. Its methods take CSS selectors, wait for what they need,
// and end the test if it does not come.
type Page struct {
	t       testing.TB
	ctx     context.Context
	touch   bool
	allowed []string
	// tapped and tappedAt are when and where the last tap was.
	tapped   time.Time
	tappedAt [2]float64
}

// AllowErrors excuses the console errors that contain any of these texts.
func (p *Page) AllowErrors(parts ...string) { p.allowed = append(p.allowed, parts...) }

// Do runs any chromedp actions.
func (p *Page) Do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if _, err := run(p, chromedp.Steps(actions...)); err != nil {
		p.t.Fatal(err)
	}
}

func run[T any](p *Page, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Go loads an address.
func (p *Page) Go(url string) {
	p.t.Helper()
	p.Do(chromedp.Navigate(url))
}

// Reload loads the page again.
func (p *Page) Reload() {
	p.t.Helper()
	p.Do(chromedp.Reload())
}

// Desktop makes the page 1280 by 800, with a mouse.
func (p *Page) Desktop() {
	p.t.Helper()
	p.touch = false
	p.Do(chromedp.EmulateViewport(1280, 800))
}

// Phone makes the page 360 by 740, and turns clicks into taps.
func (p *Page) Phone() {
	p.t.Helper()
	p.touch = true
	p.Do(chromedp.EmulateViewport(360, 740, chromedp.EmulateTouch))
}

// Sideways is like [Page.Phone], but 740 by 360.
func (p *Page) Sideways() {
	p.t.Helper()
	p.touch = true
	p.Do(chromedp.EmulateViewport(740, 360, chromedp.EmulateTouch))
}

// ReduceMotion sets the preference for reduced motion.
func (p *Page) ReduceMotion(reduce bool) {
	p.t.Helper()
	feature := &emulation.MediaFeature{Name: "prefers-reduced-motion", Value: "no-preference"}
	if reduce {
		feature.Value = "reduce"
	}
	p.Do(command(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{feature}}))
}

// Offline cuts the page off from the network, or connects it again.
func (p *Page) Offline(offline bool) {
	p.t.Helper()
	const unlimited = -1
	everything := &network.Conditions{Offline: offline, DownloadThroughput: unlimited, UploadThroughput: unlimited}
	p.Do(
		command(network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: []*network.Conditions{everything}}),
		command(network.OverrideNetworkState, network.OverrideNetworkStateParams{Offline: offline, DownloadThroughput: unlimited, UploadThroughput: unlimited}),
	)
}

func command[P, R any](name cdp.Command[P, R], params P) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, name, params)
		return err
	})
}

// Eval returns the value of a JavaScript expression, awaiting a promise.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	value, err := run(p, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// Until waits for a JavaScript expression to be truthy, across page loads.
func (p *Page) Until(expression string) {
	p.t.Helper()
	await[any](p, expression)
}

func await[T any](p *Page, expression string) T {
	p.t.Helper()
	var last error
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(25 * time.Millisecond) {
		var found []T
		found, last = run(p, chromedp.Evaluate[[]T]("[("+expression+")].filter(Boolean)"))
		if len(found) > 0 {
			return found[0]
		}
	}
	p.t.Fatalf("waited in vain for %s (last error: %v) on a page that says:\n%s", expression, last, Eval[string](p, "document.body.innerText"))
	panic("unreachable")
}

// shown finds nothing until the page's scripts have run.
func shown(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].find((e) => document.readyState === "complete" && e.checkVisibility())`, selector)
}

// Wait waits for an element to be shown.
func (p *Page) Wait(selector string) {
	p.t.Helper()
	p.Until("!!" + shown(selector))
}

// WaitText waits for an element to contain a text.
func (p *Page) WaitText(selector, text string) {
	p.t.Helper()
	p.Until(fmt.Sprintf("[...document.querySelectorAll(%q)].some((e) => e.textContent.includes(%q))", selector, text))
}

// Has reports whether such an element is shown now.
func (p *Page) Has(selector string) bool {
	p.t.Helper()
	return Eval[bool](p, "!!"+shown(selector))
}

// Text returns the text of the first such element to be shown.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return await[[]string](p, "((e) => e && [e.textContent.trim()])("+shown(selector)+")")[0]
}

// A Box is where an element is in the window.
type Box struct{ Left, Top, Right, Bottom, Width, Height float64 }

// Box finds the first such element to be shown.
func (p *Page) Box(selector string) Box {
	p.t.Helper()
	return await[Box](p, shown(selector)+"?.getBoundingClientRect().toJSON()")
}

// InView reports whether the whole of an element is in the window, and nothing covers its middle.
func (p *Page) InView(selector string) bool {
	p.t.Helper()
	p.Wait(selector)
	return Eval[bool](p, `((e, box = e.getBoundingClientRect()) =>
		box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth &&
		e.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))
	)(`+shown(selector)+")")
}

// Click clicks or taps the middle of the first such element to be shown, once
// it is enabled and nothing covers it.
func (p *Page) Click(selector string) {
	p.t.Helper()
	at := await[[2]float64](p, `((e) => {
		if (!e || e.disabled) return null;
		e.scrollIntoView({block: "center", behavior: "instant"});
		const box = e.getBoundingClientRect(), at = [box.x + box.width / 2, box.y + box.height / 2];
		return e.contains(document.elementFromPoint(...at)) && at;
	})(`+shown(selector)+")")
	if p.touch {
		p.tap(at)
	} else {
		p.Do(chromedp.MouseClickXY(at[0], at[1]))
	}
}

// tap waits out a double tap. Scrolling can bring a second button under the same finger.
func (p *Page) tap(at [2]float64) {
	p.t.Helper()
	const doubleTapTime, doubleTapPixels = 600 * time.Millisecond, 50
	if math.Hypot(at[0]-p.tappedAt[0], at[1]-p.tappedAt[1]) < doubleTapPixels {
		time.Sleep(doubleTapTime - time.Since(p.tapped))
	}
	p.Do(chromedp.TapXY(at[0], at[1]))
	p.tapped, p.tappedAt = time.Now(), at
}

// Type replaces the text of a field.
func (p *Page) Type(selector, text string) {
	p.t.Helper()
	p.Until("((e) => e && (e.focus(), e.select(), true))(" + shown(selector) + ")")
	p.Press(text)
}

// Press presses keys, such as those of chromedp's package kb.
func (p *Page) Press(keys string) {
	p.t.Helper()
	p.Do(chromedp.KeyEvent(keys))
}

// Screenshot fails the test if the page scrolls sideways. If FOXFIRE_SCREENSHOTS
// names a folder, it also saves the whole page there as name.png.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	if over := Eval[int](p, "document.documentElement.scrollWidth - innerWidth"); over > 0 {
		p.t.Errorf("%s is %d px wider than its window", name, over)
	}
	dir := os.Getenv("FOXFIRE_SCREENSHOTS")
	if dir == "" {
		return
	}
	p.Until("(scrollTo(0, 0), [...document.images].every((image) => image.complete))")
	picture, err := run(p, chromedp.FullScreenshot(100))
	if err == nil {
		err = os.MkdirAll(dir, 0o755)
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, name+".png"), picture, 0o644)
	}
	if err != nil {
		p.t.Fatalf("screenshot %s: %v", name, err)
	}
}
