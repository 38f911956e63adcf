package kitpage_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/print/calibration"
	"github.com/foxfire-games/foxfire/internal/print/kit"
	"github.com/foxfire-games/foxfire/internal/print/kit/kittest"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
)

func post(t *testing.T, url, body string) map[string]any {
	t.Helper()
	response, err := http.Post(url, "application/json", strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	var answer map[string]any
	_ = json.NewDecoder(response.Body).Decode(&answer)
	return answer
}

// makeKit waits for a kit, and returns its address.
func makeKit(t *testing.T, server *servertest.Server, kindAndQuery string) string {
	t.Helper()
	job := post(t, server.URL+"/api/games/kuhn/kit/"+kindAndQuery, "{}")
	for job["state"] == "queued" || job["state"] == "running" {
		time.Sleep(20 * time.Millisecond)
		_, body := call(t, http.MethodGet, fmt.Sprint(server.URL, "/api/jobs/", job["id"]), "")
		_ = json.Unmarshal(body, &job)
	}
	result, made := job["result"].(map[string]any)
	if !made {
		t.Fatalf("no kit was made: %v", job)
	}
	return fmt.Sprint(server.URL, "/games/kuhn/kits/", result["id"])
}

// fetchKit words the kit at an address, with the name that it is saved under.
func fetchKit(t *testing.T, url string) string {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Sprint(response.StatusCode)
	}
	archive, _ := io.ReadAll(response.Body)
	path := filepath.Join(t.TempDir(), "kit.zip")
	put(t, path, archive)
	stored, err := kit.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer stored.Close()
	return fmt.Sprint(stored.Printer.Name, " ", stored.Clearance, " ", strings.TrimPrefix(response.Header.Get("Content-Disposition"), "attachment; filename="))
}

func TestALinkKeepsItsPrinterAndClearance(t *testing.T) {
	server := servertest.Start(t, kittest.NewRings())
	addMini(t, server)
	links := map[string]string{
		"mini 0.3 kuhn-coupons-mini-0.30mm.zip":               makeKit(t, server, "coupons?printer=mini"),
		"mini 0.45 kuhn-coupons-mini-0.45mm.zip":              makeKit(t, server, "coupons?printer=mini&clearance=0.45"),
		"200x200x100 0.3 kuhn-coupons-200x200x100-0.30mm.zip": makeKit(t, server, "coupons?printer=200x200x100"),
	}
	server.Restart()
	for want, link := range links {
		if got := fetchKit(t, link); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		for file, want := range map[string]int{"/plates/01-ladder-any.3mf": http.StatusOK, "/pictures/01-ladder-any.png": http.StatusOK, "/index.html": http.StatusNotFound} {
			if status, _ := call(t, http.MethodGet, link+file, ""); status != want {
				t.Errorf("%s: got status %d, want %d", file, status, want)
			}
		}
	}
}

func TestAKitOfTheFirstReleaseIsListed(t *testing.T) {
	server := servertest.Start(t, kittest.NewRings())
	frozen, err := os.ReadFile("../../print/kit/testdata/version1.zip")
	if err != nil {
		t.Fatal(err)
	}
	put(t, filepath.Join(server.DataDir, "kits", "kuhn-draft.zip"), frozen)
	var overview struct{ Kits []struct{ ID string } }
	_, body := call(t, http.MethodGet, server.URL+"/api/games/kuhn/kit", "")
	if err := json.Unmarshal(body, &overview); err != nil || len(overview.Kits) != 1 {
		t.Fatalf("got %s", body)
	}
	if _, got := call(t, http.MethodGet, server.URL+"/games/kuhn/kits/"+overview.Kits[0].ID, ""); string(got) != string(frozen) {
		t.Errorf("its link gives %.80q", got)
	}
}

func TestAFailureWithdrawsARelease(t *testing.T) {
	testenv.Slow(t)
	server := servertest.Start(t, kittest.NewRings())
	addMini(t, server)
	const pass = `{"rung": "A", "answers": {"slides": true, "stays": true}}`
	record := server.URL + "/api/games/kuhn/calibration?printer=mini"
	var link string
	expect := func(when string, visitors, owners int) {
		t.Helper()
		parts, _ := call(t, http.MethodGet, server.URL+"/games/kuhn/kit/parts.zip", "")
		if whole, _ := call(t, http.MethodGet, link, ""); parts != visitors || whole != owners {
			t.Errorf("%s the parts have status %d and the kit %d, want %d and %d", when, parts, whole, visitors, owners)
		}
	}
	post(t, record, pass)
	link = makeKit(t, server, "release?printer=mini")
	expect("after a release", http.StatusOK, http.StatusOK)
	post(t, record, `{"answers": {"stays": false}}`)
	expect("after a failure", http.StatusNotFound, http.StatusGone)
	post(t, record, pass)
	expect("after a new pass", http.StatusNotFound, http.StatusOK)
	makeKit(t, server, "release?printer=mini")
	expect("after a new release", http.StatusOK, http.StatusOK)

	mini, _ := printer.Named(server.DataDir, "mini")
	bench, _ := calibration.Open(server.DataDir, kittest.NewRings(), mini)
	_, _ = bench.Save(t.Context(), calibration.Finding{Rung: "none"})
	expect("after no rung on the command line", http.StatusNotFound, http.StatusGone)
}

func TestThePageAndItsDownloadsAgree(t *testing.T) {
	server := servertest.Start(t, kittest.NewRings())
	addMini(t, server)
	record := server.URL + "/api/games/kuhn/calibration?printer=mini"
	post(t, record, `{"rung": "A", "answers": {"stays": false}}`)
	// A browser that has never been here finds the printer, and where its maker had got to.
	page := browsertest.Start(t).Open(t, server.URL+"/games/kuhn/print")
	page.AllowErrors("409")
	page.WaitText("#next", "Workshop mini, at 0.20 mmNext: see what to change")
	page.Reload()
	page.Type("input[type=number][name=clearance]", "0.25")
	page.Click("#step-coupons form:has([type=number]) button")
	page.WaitText("#standing", "0.25 mm")
	const stl = "#archives a"
	if got := href(page, stl); !strings.Contains(got, "/0.25/") {
		t.Errorf("at 0.25 mm the parts are at %s", got)
	}

	page.Click("#step-coupons [data-make=coupons]:enabled")
	link := href(page, "#step-coupons p > a[download]")
	page.Reload()
	if again := href(page, "#step-coupons p > a[download]"); again != link {
		t.Errorf("after a reload the kit is at %s, not %s", again, link)
	}

	post(t, record, `{"rung": "B"}`) // as from another tab
	page.Click("[name=slides][value=yes]")
	page.Click("[name=stays][value=yes]")
	page.Click("#step-coupons form:has(fieldset) button")
	page.WaitText("#notice", "Nothing was saved")
	page.WaitText("#standing", "0.40 mm. Coupons at that clearance have yet to be tried")

	page.Wait(stl)
	moved := browsertest.Eval[string](page, `(clearance.value = 0.15, clearance.dispatchEvent(new Event("input")), document.querySelector("#archives a").href)`)
	if !strings.Contains(moved, "/0.15/") {
		t.Errorf("just after the slider moved to 0.15 mm, the parts are at %s", moved)
	}
	page.WaitText("#calibrated", "calibrated at 0.40 mm")

	page.Click("#kits button")
	page.Click("dialog [value=yes]")
	page.Until(`!document.querySelector("#kits")`)
	if got := fetchKit(t, link); got != "404" {
		t.Errorf("a deleted kit gives %s", got)
	}
}

func TestAPrinterIsFoundUploadedOrTyped(t *testing.T) {
	server := servertest.Start(t, kittest.NewRings())
	page := browsertest.Start(t).Open(t, server.URL+"/games/kuhn/print")
	page.AllowErrors("422")
	page.WaitText("#next", "Choose your printer")
	page.Type("#printer-search", "a1 mini")
	page.Click(".kit-printers [value=bambu-lab-a1-mini]")
	page.WaitText("#step-printer h3", "Bambu Lab A1 mini")
	page.Click("#step-ladder[aria-current] [data-make]:enabled")
	page.WaitText("#step-ladder .kit-plates", "Bambu or Orca 3MF")

	upload := func(name, text string) {
		page.Click("#step-printer summary")
		page.Click("#step-printer details details summary")
		page.Until(fmt.Sprintf(`(() => { const files = new DataTransfer(); files.items.add(new File([%q], %q)); profile.files = files.files; return true; })()`, text, name))
		page.Click("#upload button")
	}
	upload("config.ini", "[print:a bundle]\n")
	page.WaitText("#upload", "bundle of presets")
	for name, size := range map[string]string{"width": "250", "depth": "210", "height": "220"} {
		page.Type("#bed [name="+name+"]", size)
	}
	page.Click("#bed button")
	page.WaitText("#step-printer > p", "250 × 210 mm bed")

	upload("config.ini", "bed_shape = 0x0,170x0,170x160,0x160\nmax_print_height = 150\nnozzle_diameter = wide\n")
	page.WaitText("#notice", "config.ini cannot be used: ")
	page.WaitText("#step-printer > p", "170 × 160 mm bed")

	// A real profile is larger than any other request may be.
	upload("shed.toml", "version = 1\ntitle = \"Shed <b>\"\n[machine]\nbed = [190, 190]\nheight = 180\n"+strings.Repeat("# a comment\n", 8000))
	page.WaitText("#step-printer h3", "Shed <b>")
	page.Reload()
	page.WaitText("#step-printer > p", "190 × 190 mm bed")
}
