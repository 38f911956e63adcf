package kit

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/kit/kittest"
	"github.com/foxfire-games/foxfire/internal/print/mesh/meshtest"
	"github.com/foxfire-games/foxfire/internal/print/mesh/stl"
	"github.com/foxfire-games/foxfire/verdict"
)

// wantFailures verifies a kit, and requires just these checks not to pass.
func wantFailures(t *testing.T, at, want string, phrases ...string) {
	t.Helper()
	stored, err := Open(at)
	if err != nil {
		t.Fatal(err)
	}
	defer stored.Close()
	v, err := stored.Verify(t.Context(), match.Catalog{kuhn.New()}, progress.Silent)
	if err != nil {
		t.Fatal(err)
	}
	var got, details []string
	for _, c := range v.Checks {
		if c.Verdict != verdict.Pass {
			got, details = append(got, string(c.Verdict)+" "+c.Name), append(details, c.Detail)
		}
	}
	if strings.Join(got, ", ") != want {
		t.Errorf("got %q (%q), want %q", got, details, want)
	}
	wantText(t, "verify", strings.Join(details, "\n"), phrases...)
}

func TestVerifyNamesWhatDiffers(t *testing.T) {
	k := build(t, request(t, kittest.NewRings()))
	const traces = "reports/playtest/traces.jsonl"
	replaced := func(name, old, with string) []byte { return bytes.Replace(k.files[name], []byte(old), []byte(with), 1) }
	open := meshtest.Cube(9)
	open.Triangles = open.Triangles[1:]
	for _, c := range []struct {
		name         string
		data         []byte
		want, phrase string
	}{
		{IndexPath, replaced(IndexPath, "Draft", "Final"), "fail changed-files", ""},
		{"reports/notes.txt", nil, "fail extra-files", ""},
		{"parts/.DS_Store", nil, "warn extra-files", ""},
		{"parts/peg.stl", stl.Encode(open), "fail changed-files, fail meshes", ""},
		{"parts/peg.stl", stl.Encode(meshtest.Cube(9)), "fail changed-files, fail meshes", "it measures [9 9 9] mm"},
		{k.Plates[2].Path, k.files[k.Plates[3].Path], "fail changed-files, fail plates", "other parts"},
		{traces, replaced(traces, `"moves":[`, `"moves":["call",`), "fail changed-files, fail traces", "line 1"},
		{manifestPath, replaced(manifestPath, `"clearance_mm": 0.3`, `"clearance_mm": 0.2`), "fail changed-files", ""},
		{manifestPath, replaced(manifestPath, `"draft"`, `"release"`), "fail changed-files, fail gate", "no maker's pass"},
		{manifestPath, replaced(manifestPath, `"game": "kuhn"`, `"game": "go"`), "fail changed-files, undecided traces", "does not have the game"},
	} {
		out := written(t, k)
		put(t, out, c.name, c.data)
		wantFailures(t, out, c.want, c.name, c.phrase)
	}
	out := written(t, k)
	put(t, out, manifestPath, bytes.ReplaceAll(k.files[manifestPath], []byte("\n"), []byte("\r\n")))
	if err := os.Remove(filepath.Join(out, "sources", "ring.scad")); err != nil {
		t.Fatal(err)
	}
	wantFailures(t, out, "fail missing-files", "sources/ring.scad")
}

func TestReleaseWithAnotherCouponFailsTheGate(t *testing.T) {
	k := build(t, release(t, kittest.NewRings(), allYes, asPlayed))
	k.Attested.Record.Coupons["trial"] = hashOf(nil)
	k.files[manifestPath], _ = k.seal()
	wantFailures(t, written(t, k), "fail gate", "another trial")
}

func zipAs(t *testing.T, files map[string][]byte, rename func(string) string) string {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		w, _ := archive.Create(rename(name))
		_, _ = w.Write(files[name])
	}
	_ = archive.Close()
	dir := t.TempDir()
	put(t, dir, "kit.zip", out.Bytes())
	return filepath.Join(dir, "kit.zip")
}

func TestVerifyAfterMovingOrZipping(t *testing.T) {
	k := build(t, request(t, kittest.With(chip)))
	moved, direct := filepath.Join(t.TempDir(), "élan vital"), filepath.Join(t.TempDir(), "kit.zip")
	if os.Rename(written(t, k), moved) != nil || k.Write(direct) != nil || k.Write(direct) != nil {
		t.Fatal("cannot move the kit, or write it twice as a zip")
	}
	for _, at := range []string{
		moved, filepath.Join(moved, manifestPath), direct,
		zipAs(t, k.files, func(name string) string { return name }),
		zipAs(t, k.files, func(name string) string { return "./" + name }),
		zipAs(t, k.files, func(name string) string { return "home/me/kit/" + name }),
		zipAs(t, k.files, func(name string) string { return strings.ReplaceAll("kit/"+name, "/", `\`) }),
	} {
		wantFailures(t, at, "")
	}
	for outside, want := range map[string]string{"__MACOSX/kit/._index.html": "warn extra-files", "setup.exe": "fail extra-files"} {
		files := maps.Clone(k.files)
		files["../"+outside] = nil
		wantFailures(t, zipAs(t, files, func(name string) string { return strings.TrimPrefix("kit/"+name, "kit/../") }), want, outside)
	}
}

func TestStoredKitsStillVerify(t *testing.T) {
	wantFailures(t, "testdata/version1.zip", "")
	wantFailures(t, "testdata/version2.zip", "")
}

func TestWhatIsNoKitIsRefused(t *testing.T) {
	for manifest, want := range map[string]string{
		`{"format": "foxfire-kit", "version": 3, "files": 7}`:                         "version 3 kit",
		`{"format": "foxfire-kit", "version": 1, "files": [{"path": "../../other"}]}`: "not a path inside the kit",
		`{"format": "foxfire-kit"}`:                                                   "it has no version",
		`{"format": "foxfire-kit", "vers`:                                             "damaged",
	} {
		dir := t.TempDir()
		put(t, dir, manifestPath, []byte(manifest))
		_, err := Open(dir)
		wantError(t, err, want)
	}
	_, err := Open("verify_test.go")
	wantError(t, err, "neither a folder nor a whole zip")
}

func FuzzManifest(f *testing.F) {
	frozen, err := Open("testdata/version1.zip")
	if err != nil {
		f.Fatal(err)
	}
	defer frozen.Close()
	files := fstest.MapFS{}
	for _, file := range frozen.Files {
		data, _ := frozen.File(file.Path)
		files[file.Path] = &fstest.MapFile{Data: data}
	}
	seed, _ := fs.ReadFile(frozen.files, manifestPath)
	f.Add(seed)
	f.Add([]byte(`{"format": "foxfire-kit", "version": 1, "status": "release", "parts": [{"stl": "."}], "plates": [{}], "computed": {"playtest": {}}, "game": "kuhn"}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		files[manifestPath] = &fstest.MapFile{Data: text}
		m, sealed, err := readManifest(files)
		if err != nil {
			return
		}
		v, err := (&Stored{Manifest: m, sealed: sealed, files: files}).Verify(t.Context(), match.Catalog{kuhn.New()}, progress.Silent)
		if err == nil && verdict.Failed(v.Checks) == nil && m.SHA256 != frozen.SHA256 {
			t.Errorf("another manifest passed: %s", text)
		}
	})
}
