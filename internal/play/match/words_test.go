package match_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// wordless is a game whose author wrote no glossary.
type wordless struct{ game.Game }

func (w wordless) Info() game.Info {
	info := w.Game.Info()
	info.Glossary = game.Glossary{}
	return info
}

func settle(t *testing.T, g game.Game, set match.Set) *match.Variant {
	t.Helper()
	v, err := match.NewVariant(g, set)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestEditionsInPlayersWords(t *testing.T) {
	for _, c := range []struct {
		game        game.Game
		set         match.Set
		label, stem string
	}{
		{blindcap.New(), nil, "", "blindcap"},
		{blindcap.New(), match.Set{"last-rounds": "swapped", "closing": "same", "ties": "first"}, "Tournament rules", "blindcap-tournament"},
		{blindcap.New(), match.Set{"preset": "tournament", "probes": "1"}, "Tournament rules with house rules: 1 probe each", "blindcap-tournament-house-1-probe-each"},
		{blindcap.New(), match.Set{"ties": "first", "probes": "2"}, "House rules: 2 probes each; Circle wins a full tie", "blindcap-house-2-probes-each-circle-wins-a-full-tie"},
		{lantern.New(), match.Set{"target": "7"}, "House rules: 7 sparks to win", "lantern-house-7-sparks-to-win"},
		{
			wordless{blindcap.New()}, match.Set{"probes": "2", "double": "no", "third-tiebreak": "rare-crowns"},
			"House rules: probes 2; double off; third tiebreak rare crowns", "blindcap-house-probes-2-double-off-third-tiebreak-rare-crowns",
		},
	} {
		v := settle(t, c.game, c.set)
		if e := v.Edition(); e.Label() != c.label || e.FileStem(v.Info.Name) != c.stem {
			t.Errorf("%v: got %q in the file %q, want %q in %q", v, e.Label(), e.FileStem(v.Info.Name), c.label, c.stem)
		}
	}
}

func TestLongEditionsGetShortDistinctFileNames(t *testing.T) {
	set := match.Set{"probes": "2", "double": "no", "tiebreaks": "4", "closing": "same", "last-rounds": "first", "ties": "first"}
	one := settle(t, blindcap.New(), set).Edition().FileStem("blindcap")
	set["ties"] = "second"
	other := settle(t, blindcap.New(), set).Edition().FileStem("blindcap")
	if one == other || len(one) > 80 {
		t.Errorf("got %q and %q, want two names of at most 80 bytes", one, other)
	}
}

func TestOurGamesHaveWordsForEverything(t *testing.T) {
	for _, g := range []game.Game{blindcap.New(), lantern.New()} {
		for _, option := range g.Info().Options {
			values := option.Choices
			if _, isBool := option.Default.(bool); isBool {
				values = []string{"true", "false"}
			}
			wording := g.Info().Glossary.Options[option.Name]
			if values == nil && !strings.Contains(wording.Number, "%d") {
				t.Errorf("%s has no words for a number", option.Name)
			}
			for _, value := range values {
				v := settle(t, g, match.Set{option.Name: value})
				if wording.Values[value] == "" {
					t.Errorf("%s has no words", fmt.Sprint(option.Name, "=", value))
				}
				for _, reason := range v.Rules.Reasons {
					if strings.Contains(reason, "-") && v.Info.Glossary.Reasons[reason] == "" {
						t.Errorf("the reason %s has no words", reason)
					}
				}
			}
		}
	}
}
