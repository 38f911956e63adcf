package rulebook_test

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/book"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/pdf"
)

var games = []game.Game{blindcap.New(), lantern.New()}

func TestBooksAreCompleteOnBothPapers(t *testing.T) {
	sizes := map[string]string{"A4": "595.28 x 841.89 pts (A4)", "Letter": "612 x 792 pts (letter)"}
	for _, g := range games {
		for _, paper := range pdf.Papers {
			v := variant(t, g, "")
			data, what := write(t, v, paper, false), v.String()+" on "+paper.Name
			wantAll(t, what, string(poppler(t, data, "pdfinfo", "-")), sizes[paper.Name])
			pages := pagesOf(t, data)
			wantAll(t, what, strings.Join(pages, " "), "The idea", "What is in the box", "Setting up", "How to play", "Who wins", "A worked example",
				"Fair play", "If something goes wrong", "Packing away", "choking hazard", "Autonomous Workshop")
			if v.Info.Name == "blindcap" {
				wantAll(t, what, pages[0], "The species key", "Deadhead high high 2 single", "Inkcap high low 1 double")
				wantAll(t, what+", last page,", pages[len(pages)-1], "Harvest record", "Mushrooms tested in", "Different mushrooms", "Probes under own", "Probes resting low")
			}
			if !bytes.Equal(data, write(t, v, paper, false)) {
				t.Errorf("%s differs from one run to the next", what)
			}
		}
	}
}

func TestADraftSaysSoOnEveryPage(t *testing.T) {
	for _, draft := range []bool{true, false} {
		for i, page := range pagesOf(t, write(t, variant(t, lantern.New(), ""), a4, draft)) {
			if marked := strings.Contains(page, "DRAFT: keep private"); marked != draft {
				t.Errorf("with draft %v, page %d has the mark: %v", draft, i+1, marked)
			}
		}
	}
}

func TestTheTextFollowsTheOptions(t *testing.T) {
	standards := map[game.Game]string{}
	for _, g := range games {
		standards[g] = textOf(t, variant(t, g, ""))
	}
	for _, c := range []struct {
		game          game.Game
		options       string
		gains, losses []string
	}{
		{games[0], "probes=1", []string{"exactly one probe and four crowns", "One probe and five", "print the extra"}, []string{"three probes and two crowns"}},
		{games[0], "double=false", []string{"Two hollows: 2 × 2 = 4"}, []string{"score double", "Figures in brackets"}},
		{games[0], "tiebreaks=2", []string{"the one probe count"}, []string{"Probes resting low", "four probe counts"}},
		{games[0], "tiebreaks=0 ties=second", []string{"If the totals are equal, Diamond wins"}, []string{"Before the probes come out", "share the win"}},
		{games[0], "third-tiebreak=own-harvested", []string{"3. Own mushrooms harvested. How many", "three probe counts"}, []string{"Different mushrooms"}},
		{games[0], "preset=tournament", []string{"If you are still level, Circle wins"}, []string{"we recommend two changes", "on every line, Circle wins", "share the win"}},
		{games[1], "target=7", []string{"first to reach seven sparks", "score on paper", "the game goes on"}, []string{"five sparks"}},
		{games[1], "echo=3 mimic=4", []string{"Echo, worth three sparks", "4 to the Caller"}, []string{"Mimic, worth two sparks"}},
	} {
		v := variant(t, c.game, c.options)
		standard, changed := standards[c.game], textOf(t, v)
		wantAll(t, c.options, changed, append(c.gains, "With "+v.Edition().String())...)
		wantAll(t, "the standard book", standard, c.losses...)
		for _, phrase := range c.losses {
			if strings.Contains(changed, phrase) {
				t.Errorf("%s still has %q", c.options, phrase)
			}
		}
	}
}

var (
	blindcapSeeds = regexp.MustCompile(`Circle seeds an? (\w+) and Diamond an? (\w+)\.`)
	blindcapTurn  = regexp.MustCompile(`(?:\d\.|Last:) (Circle|Diamond) (?:(\w+) in (\w\d) )?(probe|crown)s (\w\d)(?:, (one|two) dots? (low|high))?`)
	lanternRow    = regexp.MustCompile(`(?:Circle|Diamond) \(no \w+\) (\w+) (\w+) (\w+) (?:Echo|Mimic): \d+ to \w+ (\d+–\d+)`)
	seatNames     = []string{"Circle", "Diamond"}
)

func play(t *testing.T, m *match.Match, moves ...string) {
	t.Helper()
	for _, move := range moves {
		if err := m.Play(move); err != nil {
			t.Fatalf("%v: the example's %q: %v", m.Variant, move, err)
		}
	}
}

// The examples are read back off the page and replayed, as a reader might.
func TestBlindcapsExampleReplaysToItsScore(t *testing.T) {
	for _, options := range []string{"", "probes=5 closing=same", "probes=2 double=false last-rounds=swapped", "probes=4 last-rounds=second"} {
		v := variant(t, blindcap.New(), options)
		text, m := textOf(t, v), v.Start()
		seeds := blindcapSeeds.FindStringSubmatch(text)
		play(t, m, "seed "+seeds[1], "seed "+seeds[2])
		for _, turn := range blindcapTurn.FindAllStringSubmatch(text, -1) {
			if due := seatNames[m.Turn().Next()]; turn[1] != due {
				t.Errorf("%v: %q is %s's turn", v, turn[0], due)
			}
			if turn[2] != "" {
				play(t, m, "plant "+turn[2]+" "+turn[3])
			}
			play(t, m, strings.Join(turn[4:], " "))
		}
		if m.Turn() != game.Over {
			t.Fatalf("%v: the example stops after %d moves", v, len(m.Moves()))
		}
		result := m.State().Result()
		winner, _ := result.Winner()
		wantAll(t, v.String(), text, fmt.Sprintf("Circle scores %d and Diamond scores %d", result.Scores[0], result.Scores[1]),
			fmt.Sprintf("Total %d %d", result.Scores[0], result.Scores[1]), seatNames[winner]+" wins:")
	}
}

func TestLanternsExampleReplaysToItsScore(t *testing.T) {
	for _, options := range []string{"", "target=1", "echo=2 mimic=1 target=4"} {
		v := variant(t, lantern.New(), options)
		text, m := textOf(t, v), v.Start()
		for _, row := range lanternRow.FindAllStringSubmatch(text, -1) {
			play(t, m, "fly "+row[1], "claim "+row[2], "reply "+row[3])
			if scores := m.State().Result().Scores; row[4] != fmt.Sprint(scores[0], "–", scores[1]) {
				t.Errorf("%v: %q should end at %v", v, row[0], scores)
			}
		}
		result := m.State().Result()
		winner, _ := result.Winner()
		wantAll(t, v.String(), text, fmt.Sprintf("%s wins, by %d to %d", seatNames[winner], result.Scores[winner], result.Scores[winner.Rival()]))
	}
}

// values lists those worth trying: all of a choice, and both ends of a range.
func values(option game.Option) []string {
	switch option.Default.(type) {
	case int:
		return []string{fmt.Sprint(option.Min), fmt.Sprint(option.Max)}
	case bool:
		return []string{"true", "false"}
	}
	return option.Choices
}

func TestEveryOptionCanBePrinted(t *testing.T) {
	for _, g := range games {
		for _, option := range g.Info().Options {
			for _, value := range slices.DeleteFunc(slices.Clone(values(option)), func(v string) bool { return v == fmt.Sprint(option.Default) }) {
				b, err := book.Open(variant(t, g, option.Name+"="+value))
				if err == nil {
					_, err = pdf.Write(b, pdf.Papers[1], true)
				}
				if err != nil {
					t.Errorf("%s=%s: %v", option.Name, value, err)
				}
			}
		}
	}
}

func TestEveryPresetIsNamedOnItsBook(t *testing.T) {
	for _, g := range games {
		for _, preset := range g.Info().Presets {
			wantAll(t, preset.Name, textOf(t, variant(t, g, "preset="+preset.Name)), "With "+preset.Name+" rules")
		}
	}
}
