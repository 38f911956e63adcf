package contract

import (
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/verdict"
)

func checksOf(t *testing.T, g game.Game, only ...string) []verdict.Check {
	t.Helper()
	v, err := match.NewVariant(g, nil)
	if err != nil {
		t.Fatal(err)
	}
	checks, err := Check(t.Context(), v, Plan{Games: DefaultGames, Only: only})
	if err != nil {
		t.Fatal(err)
	}
	return checks
}

func TestSoundGamesPassEveryCheck(t *testing.T) {
	for _, c := range []struct {
		game game.Game
		// absent are the checks on what the game does not have.
		absent []string
	}{{kuhn.New(), []string{"simultaneous", "shortcuts"}}, {coins{}, nil}} {
		for _, check := range checksOf(t, c.game) {
			want := verdict.Pass
			if slices.Contains(c.absent, check.Name) {
				want = verdict.Undecided
			}
			if check.Verdict != want {
				t.Errorf("%s: %s is %s, want %s: %s", c.game.Info().Name, check.Name, check.Verdict, want, check.Detail)
			}
		}
	}
}

func TestOneGameDecidesNothing(t *testing.T) {
	v, err := match.NewVariant(coins{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	checks, err := Check(t.Context(), v, Plan{Games: 1})
	if err != nil {
		t.Fatal(err)
	}
	for _, check := range checks[1:] { // The declarations need no game.
		if check.Verdict != verdict.Undecided {
			t.Errorf("%s is %s: %s", check.Name, check.Verdict, check.Detail)
		}
	}
}

var flaws = []struct {
	flaw, check, detail string
}{
	{"two moves with one name", "declarations", `both named "hide heads"`},
	{"a preset of no option", "declarations", "the preset long cannot be played"},
	{"a comma in a move", "declarations", `"hide 1,2"`},
	{"an option in capitals", "declarations", `"Wild" is not one lower-case word`},
	{"an option named preset", "declarations", "chooses a preset"},
	{"two options with one name", "declarations", `two options are named "wild"`},
	{"a default out of range", "declarations", "from 5 to 3"},
	{"a choice of two words", "declarations", `"round robin" is not one lower-case word`},
	{"deadlock", "legal-moves", "has no legal move (after hide tails"},
	{"panics", "legal-moves", "panicked: no rule for this (after hide"},
	{"never ends", "termination", "past its MaxLength"},
	{"payoff is not a number", "termination", "NaN"},
	{"rolls its own dice", "move-text", "different result"},
	{"accepts an early guess", "illegal-moves", `"guess heads" is not listed as legal`},
	{"refusal costs a point", "illegal-moves", "changed the result"},
	{"copy shares a slice", "copies", "share nothing"},
	{"forgets its coin", "histories", "forgets nothing"},
	{"recall forgets the moves", "recall", "view.Seen is different"},
	{"buried field leaks late", Leaks, "view.Notes[debug][0].coin"},
	{"view holds the state", Leaks, "view.live.moves"},
	{"order of moves leaks", Leaks, "list of legal moves"},
	{"fingerprint leaks", Leaks, "fingerprint"},
	{"error leaks", Leaks, "the error for move"},
	{"first half limits the second", "simultaneous", "changes what seat 1 may play"},
	{"imagines one world", "samples", "never imagined"},
	{"imagines heads too often", "samples", "wrong frequencies"},
	{"imagines its own coin", "samples", "no game with its history"},
	{"steps to the wrong move", "shortcuts", "wrong move"},
	{"fingerprint forgets", "shortcuts", "also that of another view"},
}

func TestEachFlawTripsItsCheck(t *testing.T) {
	tripped := map[string]bool{}
	for _, tc := range flaws {
		tripped[tc.check] = true
		got := checksOf(t, coins{flaw: tc.flaw}, tc.check)[0]
		if got.Verdict != verdict.Fail || !strings.Contains(got.Detail, tc.detail) {
			t.Errorf("%s: %s is %s with %q, want a failure with %q", tc.flaw, tc.check, got.Verdict, got.Detail, tc.detail)
		}
	}
	for _, tc := range tabletopFlaws {
		tripped[tc.check] = true
	}
	for _, r := range rules {
		if !tripped[r.name] {
			t.Errorf("no broken game trips %s", r.name)
		}
	}
}

func TestAMaskThatHidesNothingWarns(t *testing.T) {
	got := checksOf(t, coins{flaw: "mask says it all"}, Leaks)[0]
	if got.Verdict != verdict.Warn || !strings.Contains(got.Detail, "hides nothing") {
		t.Errorf("got %s with %q, want a warning", got.Verdict, got.Detail)
	}
}

func TestLaterChecksWaitForABasicFault(t *testing.T) {
	if got := checksOf(t, coins{flaw: "deadlock"}, Leaks)[0]; got.Verdict != verdict.Undecided {
		t.Errorf("got %s, want undecided", got.Verdict)
	}
}
