package script_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/script"
)

func save(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func titled(title string) string { return `Game("` + title + `")` + "\ndef play():\n    tie()\n" }

func TestAWatchedScriptFollowsItsFileAndKeepsEachRevision(t *testing.T) {
	dir := t.TempDir()
	path, library := filepath.Join(dir, "duel.star"), script.LibraryIn(dir)
	save(t, path, titled("First"))
	w, err := script.Watch(t.Context(), path, library)
	if err != nil {
		t.Fatal(err)
	}
	first := match.StoredName(w)
	for _, step := range []struct{ source, title, trouble string }{
		{titled("Second"), "Second", "<nil>"},
		{titled("Third") + "    +", "Second", "duel.star:4"},
		{"", "Second", "def play"},
		{titled("Fourth") + "def parts(clearance):\n    solid.drawing(\"logo.svg\")\n", "Fourth", "logo.svg: there is no such file"},
		{titled("Fifth"), "Fifth", "<nil>"},
	} {
		save(t, path, step.source)
		await(t, func() error {
			if mistake, _ := w.Trouble(); w.Info().Title != step.title || !strings.Contains(fmt.Sprint(mistake), step.trouble) {
				return fmt.Errorf("after saving %q it serves %s, with the trouble %v", step.source, w.Info().Title, mistake) //nolint:errorlint // It may be nil.
			}
			return nil
		})
	}

	// This is how a server finds the rules of a stored table after a restart.
	later, err := script.Load(strings.NewReader(titled("Sixth")), path, library)
	if err != nil {
		t.Fatal(err)
	}
	catalog := match.Catalog{later.Game()}
	if g, err := catalog.Find(first); err != nil || g.Info().Title != "First" {
		t.Errorf("%s is %v (%v), want the first revision", first, g, err)
	}
	save(t, filepath.Join(string(library), "duel@0123456789ab.star"), titled("Forged"))
	for name, want := range map[string]string{"duel@0123456789ab": "has been changed", "duel@ba9876543210": "not kept here", "duel@../../duel": "not kept here"} {
		if _, err := catalog.Find(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestAWatchedScriptFollowsTheFilesOfItsParts(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "duel.star")
	save(t, path, titled("Duel")+"def parts(clearance):\n    Part(\"logo\", solid.drawing(\"logo.svg\", 10).extrude(0, 1))\n")
	w, err := script.Watch(t.Context(), path, script.LibraryIn(dir))
	if err != nil {
		t.Fatal(err)
	}
	for _, height := range []float64{5, 20} {
		save(t, filepath.Join(dir, "logo.svg"), fmt.Sprintf(`<svg><rect width="10" height="%g"/></svg>`, height))
		await(t, func() error {
			set, err := partset.Build(t.Context(), match.Catalog{w}.Latest()[0], fit.DefaultClearance)
			if mistake, _ := w.Trouble(); mistake != nil {
				return mistake
			} else if err == nil && math.Abs(set.Parts[0].Mesh.Volume()-10*height) > 0.1 {
				return fmt.Errorf("a drawing %g high gives %g mm³", height, set.Parts[0].Mesh.Volume())
			}
			return err
		})
	}
}

// await gives a watcher ample time to mend a complaint.
func await(t *testing.T, complaint func() error) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); complaint() != nil; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal(complaint())
		}
	}
}
