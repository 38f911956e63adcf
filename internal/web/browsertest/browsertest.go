// Package browsertest drives real Chromium for tests. A page's uncaught
// exceptions and console errors fail the test.
package browsertest

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/foxfire-games/foxfire/internal/base/testenv"
)

// A Browser is one Chromium process. Starting one costs about a second, so
// let a test's pages share it.
type Browser struct{ ctx context.Context }

// Start runs Chromium until the test ends.
func Start(t testing.TB) *Browser {
	t.Helper()
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		// The headless shell is the same engine without a window's own pages, which cost
		// more to start than ours.
		chromedp.ExecPath(testenv.Program(t, "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")),
		chromedp.IgnoreCertErrors,
		chromedp.DisableGPU, // Drawing pages through an emulated graphics card is slow.
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("enable-unsafe-swiftshader", true), // WebGL without a graphics card
	)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stopAllocator)
	ctx, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}
	return &Browser{ctx}
}

// Open shows an address on a new desktop-sized page, with cookies and storage
// of its own, as on another device. The page asks for reduced motion.
func (b *Browser) Open(t testing.TB, url string) *Page {
	t.Helper()
	return open(b.ctx, t, url, chromedp.WithNewBrowserContext())
}

// OpenTab shows an address in a second tab, which shares this page's storage.
func (p *Page) OpenTab(url string) *Page {
	p.t.Helper()
	return open(p.ctx, p.t, url)
}

func open(parent context.Context, t testing.TB, url string, options ...chromedp.ContextOption) *Page {
	t.Helper()
	// A window each, since Chromium does not draw a tab that is behind another.
	ctx, closeTab := chromedp.NewContext(parent, append(options, chromedp.WithNewWindow(true))...)
	p := &Page{t: t, ctx: ctx}
	messages := chromedp.Console(ctx)
	var listener sync.WaitGroup
	var complaints []string
	listener.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.Type == chromedp.ConsoleError || message.IsException() {
				complaints = append(complaints, message.String()+" "+message.URL)
			}
		}
	})
	t.Cleanup(func() {
		closeTab()
		listener.Wait()
		for _, complaint := range complaints {
			if !slices.ContainsFunc(p.allowed, func(part string) bool { return strings.Contains(complaint, part) }) {
				t.Errorf("the page's console says %s", complaint)
			}
		}
	})
	p.Desktop()
	p.ReduceMotion(true)
	p.Go(url)
	return p
}
