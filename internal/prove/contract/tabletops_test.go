package contract

import (
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/tabletop/warren"
	"github.com/foxfire-games/foxfire/verdict"
)

// onceHidden changes a tabletop of Warren, given the kind of piece that seat 0 has hidden.
func onceHidden(change func(t *game.Tabletop, secret string)) game.Game {
	return warren.Game{Tamper: func(t *game.Tabletop, moves []string) {
		if len(moves) > 0 {
			change(t, strings.Fields(moves[0])[1])
		}
	}}
}

var tabletopFlaws = []struct {
	check, detail string
	change        func(t *game.Tabletop, secret string)
}{
	{Leaks, `secret from the zone "field"`, func(t *game.Tabletop, secret string) { t.Zones[0].Help = secret }},
	{Leaks, `secret from the zone "den" of seat 0`, func(t *game.Tabletop, secret string) { t.Zones[2].Pieces = make([]game.Piece, len(secret)) }},
	{Leaks, `secret from the track "berries" of seat 0`, func(t *game.Tabletop, secret string) { t.Tracks[1].Value = len(secret) }},
	{Leaks, `secret from line 1 of the log ("{0} places a `, func(t *game.Tabletop, secret string) { t.Log[0].Text = "{0} places a " + secret }},
	{Leaks, `secret from the face "fox"`, func(t *game.Tabletop, secret string) { t.Faces[0].Mark = secret }},
	{Leaks, `secret from the action "pin"`, func(t *game.Tabletop, secret string) { t.Actions[2].Help = secret }},
	{Leaks, `secret from the prompt "Catch the `, func(t *game.Tabletop, secret string) { t.Prompt = "Catch the " + secret }},
	{"simultaneous", `seat 1 can tell from the track "turn"`, func(t *game.Tabletop, secret string) { t.Tracks[0].Text = secret }},
	{"tabletop", `the zone "bush" has a piece with the face "plum"`, func(t *game.Tabletop, _ string) { t.Zones[1].Pieces[0].Face = "plum" }},
	{"tabletop", `changed when the game moved on`, func() func(*game.Tabletop, string) {
		calls := 0
		return func(t *game.Tabletop, _ string) {
			calls++
			t.Tracks[1].Value = calls
		}
	}()},
}

func TestAFaultyTabletopIsNamed(t *testing.T) {
	for _, tc := range tabletopFlaws {
		got := checksOf(t, onceHidden(tc.change), tc.check)[0]
		if got.Verdict != verdict.Fail || !strings.Contains(got.Detail, tc.detail) {
			t.Errorf("%s is %s with %q, want a failure with %q", tc.check, got.Verdict, got.Detail, tc.detail)
		}
	}
}

func TestASoundTabletopPasses(t *testing.T) {
	checks := checksOf(t, warren.Game{}, "tabletop", Leaks, "simultaneous")
	if len(checks) != 3 {
		t.Errorf("got %d checks, want 3", len(checks))
	}
	for _, check := range checks {
		if check.Verdict != verdict.Pass {
			t.Errorf("%s is %s: %s", check.Name, check.Verdict, check.Detail)
		}
	}
}
