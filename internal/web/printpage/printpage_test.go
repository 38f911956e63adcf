package printpage_test

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"math"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/mesh/stl"
	"github.com/foxfire-games/foxfire/internal/web/printpage"
	"github.com/foxfire-games/foxfire/internal/web/site"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

// pegGame is a peg in a cup, which rattles above a clearance of 0.4.
type pegGame struct {
	game.Game
	builds atomic.Int32
}

func (*pegGame) Info() game.Info { return game.Info{Name: "peg", Title: "Peg"} }

func (g *pegGame) Parts(clearance float64) []fit.Part {
	g.builds.Add(1)
	hole := solid.Extrude(solid.Rect(10, 10).Offset(clearance), 2, 10)
	return []fit.Part{
		{Name: "cup", Title: "Cup <b>", Shape: solid.Extrude(solid.Rect(20, 20), 0, 10).Minus(hole)},
		{Name: "peg", Shape: solid.Extrude(solid.Rect(10, 10), 0, 12), Quantity: 3, Colour: fit.Colour{Name: "red", Hex: "#ff2020"}},
	}
}

func (*pegGame) Scenes(float64) []fit.Scene {
	peg := fit.Placement{Part: "peg", Pose: solid.Move(0, 0, 2), Explode: solid.Vec{Z: 20}}
	east := solid.Box(solid.V(0, -20, -1), solid.V(20, 20, 20))
	return []fit.Scene{
		{Name: "play", Title: "In play", Items: []fit.Placement{{Part: "cup"}, peg}},
		{Name: "cut", Title: "Cut open", Items: []fit.Placement{{Part: "cup", Cut: east}, peg}},
	}
}

func (*pegGame) Measure(_ context.Context, set fit.Set) (fit.Report, error) {
	gap := fit.Distance(set.Body("peg").Shifted(solid.Vec{Z: 5}), set.Body("cup"))
	return fit.Report{Checks: []verdict.Check{verdict.AtMost("peg-play", gap, 0.4, "mm", "the gap round the peg")}}, nil
}

func serve(t *testing.T, access site.Access) (string, *pegGame) {
	t.Helper()
	g := &pegGame{Game: kuhn.New()}
	s := site.New(site.Config{Games: match.Catalog{g, kuhn.New()}, Access: access, Log: slog.New(slog.DiscardHandler)})
	printpage.Add(s)
	server := httptest.NewServer(s)
	t.Cleanup(s.Close)
	t.Cleanup(server.Close)
	return server.URL, g
}

func get(t *testing.T, url string, wantStatus int) []byte {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != wantStatus {
		t.Fatalf("%s: status %d, want %d (%v): %.200s", url, response.StatusCode, wantStatus, err, body)
	}
	return body
}

const api = "/api/games/peg/print/"

func TestDownloadsAreMadeForTheClearance(t *testing.T) {
	url, g := serve(t, site.Access{})
	file := get(t, url+api+"0.25/files/cup.stl", http.StatusOK)
	m, _, err := stl.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	if want := 20*20*10 - 10.5*10.5*8; math.Abs(m.Volume()-want) > 1e-6 {
		t.Errorf("volume = %g, want %g", m.Volume(), want)
	}

	data := get(t, url+api+"0.25/files/stl.zip", http.StatusOK)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil || len(archive.File) != 2 || archive.File[0].UncompressedSize64 != uint64(len(file)) {
		t.Errorf("the archive is not the cup and the peg (%v)", err)
	}
	if text := get(t, url+api+"0.25/files/peg.scad", http.StatusOK); !bytes.Contains(text, []byte("cube([10, 10, 12])")) {
		t.Errorf("peg.scad is %s", text)
	}
	if builds := g.builds.Load(); builds != 1 {
		t.Errorf("one clearance was built %d times", builds)
	}

	for _, clearance := range []string{"0.3", "0.31", "0.32", "0.33", "0.25"} {
		get(t, url+api+clearance+"/parts", http.StatusOK)
	}
	if builds := g.builds.Load(); builds != 6 {
		t.Errorf("%d builds, want 6: the oldest set should have been let go", builds)
	}
}

func TestACutAwayIsMarkedAndFaced(t *testing.T) {
	url, _ := serve(t, site.Access{})
	var view struct {
		Meshes  []struct{ Triangles []byte }
		Items   []struct{ Section bool }
		Azimuth float64
	}
	if err := json.Unmarshal(get(t, url+api+"0.3/views/scene/cut", http.StatusOK), &view); err != nil {
		t.Fatal(err)
	}
	// The section is a U of 8 corners, so 6 triangles of 12 bytes. It faces +x.
	if len(view.Items) != 3 || !view.Items[1].Section || len(view.Meshes[1].Triangles) != 6*12 || math.Abs(view.Azimuth-90) > 15 {
		t.Errorf("got %+v, want the cup, its section and the peg, seen from about 90°", view)
	}
}

func TestRefusals(t *testing.T) {
	url, _ := serve(t, site.Access{})
	for _, c := range []struct {
		path   string
		status int
		want   string
	}{
		{api + "0.5/parts", http.StatusBadRequest, "use 0.15 to 0.45"},
		{api + "0.255/fit", http.StatusBadRequest, "to two places"},
		{api + "NaN/parts", http.StatusBadRequest, "to two places"},
		{api + "0.3/files/lid.stl", http.StatusNotFound, "no such file"},
		{api + "0.3/files/cup.obj", http.StatusNotFound, "no such file"},
		{api + "0.3/files/cup.zip", http.StatusNotFound, "no such file"},
		{api + "0.3/views/scene/cup", http.StatusNotFound, "no such part or scene"},
		{"/api/games/kuhn/print/0.3/parts", http.StatusNotFound, "no printed parts"},
		{"/games/kuhn/print", http.StatusNotFound, "no Print page"},
	} {
		if body := string(get(t, url+c.path, c.status)); !strings.Contains(body, c.want) {
			t.Errorf("%s says %s, want %q", c.path, body, c.want)
		}
	}
}

func TestVisitorsGetNoMeshes(t *testing.T) {
	url, _ := serve(t, site.Access{LAN: true, OwnerToken: "the owner's"})
	for _, path := range []string{"files/cup.stl", "files/scad.zip", "views/part/cup", "views/scene/play"} {
		get(t, url+api+"0.3/"+path, http.StatusForbidden)
	}
	if picture := get(t, url+api+"0.3/pictures/part/cup", http.StatusOK); !bytes.HasPrefix(picture, []byte("\x89PNG")) {
		t.Error("the picture is not a PNG")
	}
}
