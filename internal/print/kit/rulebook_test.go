package kit

import (
	"bytes"
	"testing"
	"testing/fstest"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/kit/kittest"
	"github.com/foxfire-games/foxfire/internal/print/rulebook"
)

type ringsWithRules struct{ kittest.Rings }

func (ringsWithRules) Rulebook(game.Settings) (game.Rulebook, error) {
	return game.Rulebook{Files: fstest.MapFS{"rules.md": {Data: []byte("Bet on the higher card.")}}}, nil
}

func TestOnlyADraftsRulebooksAreMarked(t *testing.T) {
	r := release(t, ringsWithRules{kittest.NewRings()}, allYes, asPlayed)
	for _, draft := range []bool{false, true} {
		r.Release = !draft
		k := build(t, r)
		want, err := rulebook.PDFs(r.Variant, draft)
		if err != nil || len(k.Rulebooks) != len(want) {
			t.Fatalf("the kit lists %q, want %d rulebooks (%v)", k.Rulebooks, len(want), err)
		}
		for i, path := range k.Rulebooks {
			if !bytes.Equal(k.files[path], want[i].Data) {
				t.Errorf("%s in a %s is not the rulebook with draft %v", path, k.Status, draft)
			}
		}
	}
}

type ringsWithPreset struct{ ringsWithRules }

func (g ringsWithPreset) Info() game.Info {
	info := g.ringsWithRules.Info()
	info.Options = append(info.Options, game.BoolOption("silence", false, "No talking"))
	info.Presets = []game.Preset{{Name: "library", Set: map[string]string{"silence": "true"}}}
	return info
}

func TestAKitNamesItsPreset(t *testing.T) {
	g := ringsWithPreset{ringsWithRules{kittest.NewRings()}}
	r := request(t, g)
	var err error
	if r.Variant, err = match.NewVariant(g, match.Set{"preset": "library"}); err != nil {
		t.Fatal(err)
	}
	k := build(t, r)
	wantText(t, "the manifest", string(k.files[manifestPath]), `"preset": "library"`, `"silence": true`)
	wantText(t, "the index", string(k.files[IndexPath]), "are for library rules", "rulebook/kuhn-library-rules-a4.pdf")
	wantText(t, "a standard kit's manifest", string(build(t, request(t, g)).files[manifestPath]), `"silence": false`)
}
