package kitpage_test

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/print/kit"
	"github.com/foxfire-games/foxfire/internal/print/kit/kittest"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
)

func call(t *testing.T, method, url, token string) (int, []byte) {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader("{}"))
	request.Header.Set("Content-Type", "application/json")
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return response.StatusCode, body
}

func put(t *testing.T, path string, data []byte) {
	t.Helper()
	if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, data, 0o600) != nil {
		t.Fatal("cannot write", path)
	}
}

// addMini adds a printer with no start code. It gets no G-code, so no slicer is needed.
func addMini(t *testing.T, server *servertest.Server) {
	t.Helper()
	put(t, filepath.Join(printer.Folder(server.DataDir), "mini.toml"), []byte("version = 1\ntitle = \"Workshop mini\"\n[machine]\nbed = [180, 180]\nheight = 180\n"))
}

func href(page *browsertest.Page, selector string) string {
	page.Wait(selector)
	return browsertest.Eval[string](page, fmt.Sprintf("document.querySelector(%q).href", selector))
}

func TestAMakerGoesFromLadderToRelease(t *testing.T) {
	testenv.Slow(t)
	server := servertest.Hosted(t, kittest.NewRings())
	addMini(t, server)
	browser := browsertest.Start(t)
	page := browser.Open(t, server.URL+"/owner#"+server.OwnerToken)
	page.Until(`location.pathname === "/"`)
	page.Go(server.URL + "/games/kuhn/print")
	page.Type("#printer-search", "workshop")
	page.Click("#step-printer[aria-current] [value=mini]")
	page.WaitText("#kit", "180 × 180 mm bed")

	page.Click("[data-make=coupons]:enabled")
	page.WaitText("#step-ladder", "Download kuhn-coupons-mini-0.30mm.zip")
	page.Until(`document.querySelector("#step-ladder img").naturalWidth > 0`)
	page.Screenshot("kit-ladder")
	_, draft := call(t, http.MethodGet, server.URL+"/games/kuhn/kit/download/coupons", server.OwnerToken)
	// A draft that is put where the release belongs is still a draft.
	put(t, filepath.Join(server.DataDir, "kits", "kuhn-release.zip"), draft)
	if status, _ := call(t, http.MethodGet, server.URL+"/games/kuhn/kit/parts.zip", ""); status != http.StatusNotFound {
		t.Errorf("a visitor asked for a draft's parts, and got status %d", status)
	}

	page.Click("[name=rung][value=B]")
	release := page.HoldRequests("POST")
	page.Click("#step-ladder form button")
	page.WaitText("#step-ladder form button", "Saving")
	if page.Has("#kit :is(input, select, button):enabled") {
		t.Error("a rung that is being saved can be contradicted")
	}
	release()
	page.WaitText("#standing", "0.40 mm")
	page.WaitText("#clearance-value", "0.40")
	page.Click("[name=slides][value=yes]")
	page.Click("[name=stays][value=no]")
	page.Click("#step-coupons form:has(fieldset) button")
	if got, want := page.Text("#remedies"), "Does it stay on? No.Lower the clearance."; got != want {
		t.Errorf("the remedies read %q, want %q", got, want)
	}
	if page.Has("[data-make=release]") {
		t.Error("a release is offered after a failure")
	}
	page.Phone()
	page.Screenshot("kit-failed-phone")
	page.Desktop()

	page.Type("input[type=number][name=clearance]", "0.35")
	page.Click("#step-coupons form:has([type=number]) button")
	page.WaitText("#standing", "0.35 mm")
	page.Click("[name=slides][value=yes]")
	page.Click("[name=stays][value=yes]")
	page.Click("#step-coupons form:has(fieldset) button")
	page.Wait("[data-make=release]")
	page.Click("#step-ladder summary")
	page.Click("[name=rung][value=A]")
	page.Click("#step-ladder form button")
	page.WaitText("dialog", "Give up the pass?")
	page.Click("dialog [value=no]")
	page.Reload()
	page.Click("[data-make=release]:enabled")
	page.WaitText("#released", "0.35 mm")
	page.WaitText("#next", "Next: print plate 3 of 4")
	page.Click("#step-kit .kit-plates [type=checkbox]")
	page.WaitText("#next", "Next: print plate 4 of 4")
	page.Reload()
	page.WaitText("#next", "Next: print plate 4 of 4")
	page.Screenshot("kit-released")

	checkDownloads(t, server)
	visitor := browser.Open(t, server.URL+"/games/kuhn/print")
	visitor.WaitText("#released", "Download the parts")
	if visitor.Has("#step-printer, #kits") {
		t.Error("a visitor sees the owner's printers")
	}
	page.Click("#released button")
	page.Click("dialog [value=no]")
	if status, _ := call(t, http.MethodGet, server.URL+"/games/kuhn/kit/parts.zip", ""); status != http.StatusOK {
		t.Errorf("the owner did not agree to withdraw, and a visitor gets status %d", status)
	}
	page.Click("#released button")
	page.Screenshot("kit-withdraw")
	page.Click("dialog [value=yes]")
	page.Until(`!document.querySelector("#released")`)
	visitor.Reload()
	visitor.WaitText("#kit", "appear here once")

	// A browser that refuses storage can still choose a printer.
	page.Until(`(Storage.prototype.setItem = () => { throw new Error("storage is off"); }, true)`)
	page.Click("#step-printer summary")
	page.Type("#printer-search", "generic ender")
	page.Click("#step-printer [value=ender3]")
	page.WaitText("#step-printer h3", "Generic Ender-3")
}

// stalled is a game with a bot that cannot move until it is let go.
type stalled struct {
	game.Game
	letGo <-chan struct{}
}

func (s stalled) Bots() []game.BotSpec {
	return []game.BotSpec{{Name: "stalled", New: func(game.Settings, int) (game.Bot, error) { return s, nil }}}
}

func (stalled) Suite(game.Settings) []game.Matchup {
	return []game.Matchup{{Bots: [2]string{"stalled", "random"}, Purpose: game.Level}}
}

func (s stalled) Choose(_ context.Context, d game.Decision) (game.Move, error) {
	<-s.letGo
	return d.Legal[0], nil
}

func TestAKitBuildIsFoundAgainAfterAReload(t *testing.T) {
	stall, letGo := context.WithCancel(t.Context())
	defer letGo()
	server := servertest.Start(t, kittest.NewRings(), stalled{lantern.New(), stall.Done()})
	// A playtest that cannot end keeps the kit in the queue.
	blocker, err := http.Post(server.URL+"/api/games/lantern/playtest", "application/json", strings.NewReader(`{"bots":["stalled","random"],"games":2}`))
	if err != nil {
		t.Fatal(err)
	}
	defer blocker.Body.Close()
	if blocker.StatusCode >= http.StatusBadRequest {
		t.Fatal("the playtest was refused:", blocker.Status)
	}
	addMini(t, server)
	page := browsertest.Start(t).Open(t, server.URL+"/games/kuhn/print?printer=mini")
	page.WaitText("#kit", "180 × 180 mm bed")
	startAndReload := func() {
		page.Click("[data-make=coupons]:enabled")
		page.WaitText("#step-ladder", "Waiting for a playtest")
		page.Reload()
		page.WaitText("#step-ladder", "Waiting for a playtest")
		page.Wait("[data-make=coupons]:disabled")
	}
	startAndReload()
	page.Screenshot("kit-waiting")
	page.Click("#step-ladder .site-job button")
	page.WaitText("#step-ladder", "Stopped.")
	startAndReload()

	// The rung changes while that kit waits. It stays a kit at 0.30 mm, and is never offered as another.
	page.Click("[name=rung][value=B]")
	page.Click("#step-ladder form button")
	page.WaitText("#step-coupons", "being made first: for Workshop mini, at 0.30 mm")
	letGo()
	page.WaitText("#kits", "Ladder and coupons at 0.30 mm")
	if page.Has("#step-coupons a[download]") {
		t.Error("the kit at 0.30 mm is offered under 0.40 mm")
	}
	page.Click("#step-coupons [data-make=coupons]:enabled")
	page.WaitText("#step-coupons", "Download kuhn-coupons-mini-0.40mm.zip")
}

func TestPicturesAreCaptionedWithTitles(t *testing.T) {
	server := servertest.Start(t, kittest.With(fit.Part{Name: "coupon-rail", Title: "Rail <b>coupon", Shape: kittest.Block(9, 9, 2)}))
	page := browsertest.Start(t).Open(t, server.URL+"/games/kuhn/print?printer=ender3")
	if got, want := page.Text("#step-coupons figcaption"), "Rail <b>coupon"; got != want {
		t.Errorf("the caption is %q, want %q", got, want)
	}
}

func checkDownloads(t *testing.T, server *servertest.Server) {
	t.Helper()
	_, whole := call(t, http.MethodGet, server.URL+"/games/kuhn/kit/download/release", server.OwnerToken)
	path := filepath.Join(t.TempDir(), "kit.zip")
	put(t, path, whole)
	stored, err := kit.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer stored.Close()
	if !stored.IsRelease() || stored.Clearance != 0.35 || stored.Printer.Name != "mini" {
		t.Errorf("the owner got a %s at %g mm for %s", stored.Status, stored.Clearance, stored.Printer.Name)
	}
	_, parts := call(t, http.MethodGet, server.URL+"/games/kuhn/kit/parts.zip", "")
	archive, err := zip.NewReader(bytes.NewReader(parts), int64(len(parts)))
	if err != nil {
		t.Fatal(err)
	}
	kinds := map[string]int{}
	for _, f := range archive.File {
		kinds[filepath.Ext(f.Name)]++
	}
	if len(kinds) != 3 || kinds[".stl"] != 4 || kinds[".scad"] != 4 || kinds[".txt"] != 1 {
		t.Errorf("a visitor got %v, want only the meshes, their sources and a list", kinds)
	}
}

func TestVisitorsReachNoPrinterCalibrationOrDraft(t *testing.T) {
	server := servertest.Hosted(t, kittest.NewRings())
	for _, route := range []string{
		"GET /api/games/kuhn/calibration", "POST /api/games/kuhn/calibration", "POST /api/games/kuhn/kit/draft",
		"GET /games/kuhn/kit/download/draft", "GET /games/kuhn/kit/download/release", "DELETE /api/games/kuhn/kit/release",
		"GET /api/printers", "POST /api/printers", "GET /api/printers/choices",
		"GET /games/kuhn/kits/1", "GET /games/kuhn/kits/1/plates/a.3mf", "DELETE /api/games/kuhn/kits/1",
	} {
		method, path, _ := strings.Cut(route, " ")
		if status, _ := call(t, method, server.URL+path, ""); status != http.StatusForbidden && status != http.StatusUnauthorized {
			t.Errorf("%s: a visitor got status %d", route, status)
		}
	}
	if _, body := call(t, http.MethodGet, server.URL+"/api/games/kuhn/kit", ""); strings.TrimSpace(string(body)) != `{"owner":false}` {
		t.Errorf("a visitor is told %s", body)
	}
	profile := filepath.Join(t.TempDir(), "elsewhere.toml")
	put(t, profile, []byte("version = 1\n[machine]\nbed = [180, 180]\nheight = 180\n"))
	if _, body := call(t, http.MethodGet, server.URL+"/api/games/kuhn/calibration?printer="+profile, server.OwnerToken); !bytes.Contains(body, []byte("unknown printer")) {
		t.Errorf("a path was taken for a printer: %s", body)
	}
}
