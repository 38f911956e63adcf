package review

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

var catalog = match.Catalog{blindcap.New(), lantern.New(), kuhn.New()}

func atOnce(_, _ int, work func() error) error { return work() }

func read(t *testing.T, text string) (games Games) {
	t.Helper()
	if err := games.Read(strings.NewReader(text), catalog, nil); err != nil {
		t.Fatal(err)
	}
	return games
}

func reviewOf(t *testing.T, text string) (r *Review, frames []Frame) {
	t.Helper()
	r, err := read(t, text).Review(t.Context(), Request{Number: 1, Pace: atOnce, Show: func(f Frame) { frames = append(frames, f) }})
	if err != nil {
		t.Fatal(err)
	}
	return r, frames
}

func TestLuckIsNotSkill(t *testing.T) {
	// Seat 0 crowns d2 blind, beside its inkcap: 8 points in one game, 1 in the other.
	const moves = "\nplant deadhead a1\ncrown d2"
	lucky, _ := reviewOf(t, "seed inkcap\nseed inkcap"+moves)
	unlucky, _ := reviewOf(t, "seed inkcap\nseed bracket"+moves)
	for _, i := range []int{0, 2, 3} {
		if diff := cmp.Diff(lucky.Moves[i].Decision, unlucky.Moves[i].Decision, cmpopts.IgnoreUnexported(Advice{})); diff != "" {
			t.Errorf("move %d is judged by what seat 0 could not know:\n%s", i+1, diff)
		}
	}
	if a, b := lucky.Chart[4], unlucky.Chart[4]; a.Seen[0] != b.Seen[0] || a.Truth <= b.Truth {
		t.Errorf("got %+v when lucky and %+v when not, want one view and a better truth", a, b)
	}
}

func TestGrades(t *testing.T) {
	advice := Advice{Chance: 0.6, tolerance: 0.05, all: []Choice{
		{Move: "best", Chance: 0.6}, {Move: "sound", Chance: 0.56}, {Move: "inaccuracy", Chance: 0.53},
		{Move: "mistake", Chance: 0.45}, {Move: "blunder", Chance: 0.3},
	}}
	var moves []Move
	for i, choice := range advice.all {
		moves = append(moves, Move{Number: i + 1, Seat: new(game.Seat(0)), Decision: judge(advice, choice.Move)})
		if got := moves[i].Decision.Grade; got != Grade(choice.Move) {
			t.Errorf("a move worth %v is graded %s, want %s", choice.Chance, got, choice.Move)
		}
	}
	if got := summarize(moves, 0).Costliest; !slices.Equal(got, []int{5, 4, 3}) {
		t.Errorf("the costliest moves are %v, want 5, 4 and 3", got)
	}
	if advice.all = advice.all[:1]; judge(advice, "best").Grade != Forced {
		t.Error("the only move is not called forced")
	}
}

func TestFoulAndResignation(t *testing.T) {
	r, frames := reviewOf(t, "fly arch\nfoul 1\nfly reed\nclaim arch\nended: resign 0")
	if len(frames) != 5 || len(r.Chart) != 5 || r.Moves[1].Decision != nil || !r.Exact {
		t.Fatalf("got %d frames for the review %+v", len(frames), r)
	}
	if chance := r.Chart[4].Truth; chance <= 0.5 || *r.Winner != 1 {
		t.Errorf("the chart ends at %v, want it to show that seat 0 resigned while ahead", chance)
	}
	last := frames[4]
	for got, want := range map[*[]string]string{
		&last.Seen[0].History: "fly arch, foul 1, fly ?, claim arch",
		&last.Seen[1].History: "fly ?, foul 1, fly reed, claim arch",
		&last.Truth.History:   "fly arch, foul 1, fly reed, claim arch",
	} {
		if strings.Join(*got, ", ") != want {
			t.Errorf("got the history %q, want %s", *got, want)
		}
	}
}

func TestHabitsFollowANameUnderOneSetOfOptions(t *testing.T) {
	const moves = `"moves":["fly arch","claim arch","reply reed"]}` + "\n"
	games := read(t, `{"game":"lantern","players":["Ash","Bo"],`+moves+`{"game":"lantern","players":["Bo","ASH"],`+moves+
		`{"game":"lantern","players":["Cy","Bo"],`+moves+`{"game":"lantern","set":{"target":3},"players":["Ash","Bo"],`+moves)
	all, err := games.HabitsOf(t.Context(), "ash")
	if err != nil || len(all) != 2 || all[0].Games != 2 || all[1].Games != 1 {
		t.Fatalf("got %+v, %v; want two games under the published rules and one under others", all, err)
	}
	if truth, echo := all[0].Tendencies[0], all[0].Tendencies[1]; truth.Count != 1 || truth.Of != 1 || echo.Count != 0 || echo.Of != 1 {
		t.Errorf("got %+v and %+v, want one true claim and one doubt", truth, echo)
	}
}

func TestAGameWithNoCoachOfItsOwnGetsEstimates(t *testing.T) {
	// Seat 1 folds the king, which loses one chip where a call wins two.
	r, _ := reviewOf(t, `{"game":"kuhn","moves":["deal jack","deal king","bet","pass"]}`)
	fold := r.Moves[3].Decision
	if fold.Grade != Blunder || fold.Choices[0].Move != "bet" || fold.Cost != 0.75 {
		t.Errorf("got %+v, want a blunder that costs three quarters of the range", fold)
	}
	if notes := strings.Join(r.Notes, " "); r.Exact || !strings.Contains(notes, "are estimates") {
		t.Errorf("exact is %v, and the notes say %q", r.Exact, notes)
	}
}

func TestAReviewStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	steps := 0
	_, err := read(t, "seed inkcap\nseed inkcap\nplant deadhead a1").Review(ctx, Request{Number: 1, Pace: func(done, _ int, work func() error) error {
		if steps++; done == 1 {
			cancel()
		}
		return work()
	}})
	if !errors.Is(err, context.Canceled) || steps != 2 {
		t.Errorf("got %v after %d steps, want it cancelled in the second", err, steps)
	}
}
