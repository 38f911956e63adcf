package playtest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/version"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/arena"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
	"github.com/foxfire-games/foxfire/internal/prove/stats"
)

// The length of a matchup whose request gives none.
const (
	usualGames = 1000
	timedGames = 100
)

// A plan is a request with every name looked up, so that a mistake in it is
// refused before any game is played.
type plan struct {
	report.Plan
	request Request
	variant *match.Variant
	// contests are by fixture.
	contests []*arena.Contest
	reasons  reasonsByVariant
}

func planPlaytest(v *match.Variant, request Request) (*plan, error) {
	if request.Bots == [2]string{} {
		return newPlan(report.Suite, v, request, suiteOf(v, request.Roster))
	}
	return newPlan(report.Match, v, request, []game.Matchup{{Bots: request.Bots, Purpose: game.Survey}})
}

func newPlan(kind report.Kind, v *match.Variant, request Request, matchups []game.Matchup) (*plan, error) {
	if len(matchups) == 0 {
		return nil, fmt.Errorf("%s's suite has no matchups", v.Info.Name)
	}
	p := &plan{request: request, variant: v, Plan: describe(kind, v), reasons: reasonsByVariant{}}
	p.Seed, p.BudgetMS = request.Seed, request.Budget.Milliseconds()
	for i, matchup := range matchups {
		err := p.add(matchup)
		if err != nil && kind == report.Suite {
			err = fmt.Errorf("matchup %d of %s's suite: %w", i+1, v.Info.Name, err)
		}
		if err != nil {
			return nil, err
		}
	}
	return p, p.citeExploits()
}

// describe starts a plan with what is known of its rules.
func describe(kind report.Kind, v *match.Variant) report.Plan {
	p := report.Plan{
		Version: version.String(), Kind: kind, Game: v.Info.Name, Title: cmp.Or(v.Info.Title, v.Info.Name),
		Options: v.Settings.All(), Changed: v.Settings.String(), Preset: v.Preset(), FewChoices: v.Info.FewChoices,
		Rules: fingerprint(v.Rules),
	}
	if edition := v.Edition(); !edition.Standard() {
		p.Edition = edition.String()
	}
	return p
}

// citeExploits takes what the game has measured of the bots that play.
func (p *plan) citeExploits() error {
	source, ok := p.variant.Game.(game.ExploitSource)
	if !ok || p.Kind == report.Sweep {
		return nil
	}
	for _, e := range source.Exploits(p.variant.Settings) {
		if sound := 0 <= e.Low && e.Low <= e.Credit && e.Credit <= e.High && e.High <= 1 && e.Games > 0; !sound {
			return fmt.Errorf("%s's exploit of %s needs some games, and a credit from 0 to 1 within its interval", p.Game, e.Bot)
		}
		if slices.ContainsFunc(p.Fixtures, func(f report.Fixture) bool { return len(f.Set) == 0 && slices.Contains(f.Bots[:], e.Bot) }) {
			p.Exploits = append(p.Exploits, e)
		}
	}
	return nil
}

func (p *plan) add(matchup game.Matchup) error {
	if err := checkMatchup(matchup); err != nil {
		return err
	}
	matchup.Set = spellOut(p.variant, matchup.Set)
	v, err := vary(p.variant, matchup.Set)
	if err != nil {
		return err
	}
	fixture := report.Fixture{Matchup: matchup, Reasons: v.Rules.Reasons, Decisive: p.reasons.decisive(v)}
	contest := &arena.Contest{Variant: v, Seed: p.Seed, Budget: bot.ThinkingTime(p.request.Budget)}
	for i, name := range matchup.Bots {
		spec, err := p.lookUp(v, name)
		if err != nil {
			return err
		}
		fixture.Bots[i], fixture.Peeks[i], fixture.Timed = spec.Name, spec.Peeks, fixture.Timed || spec.Timed
		if spec.Model != nil {
			fixture.Models[i] = spec.Model.Digest()
		}
		contest.Players[i] = arena.Player{Name: spec.Name, New: spec.New, Uniform: spec.Name == "random"}
	}
	games := int64(usualGames)
	if fixture.Timed {
		games = timedGames
	}
	fixture.Games = cmp.Or(p.request.Games, matchup.Games, games)
	// Random games are cheap, and are the search for rare faults, so all are played.
	random := contest.Players[0].Uniform && contest.Players[1].Uniform
	if matchup.Purpose != game.Survey && p.request.Games == 0 && !random {
		fixture.Looks = stats.LookSizes(fixture.Games)
	}
	p.Fixtures, p.contests = append(p.Fixtures, fixture), append(p.contests, contest)
	return nil
}

func checkMatchup(m game.Matchup) error {
	switch {
	case m.Purpose != game.Level && m.Purpose != game.Rung && m.Purpose != game.Survey:
		return fmt.Errorf("its purpose is %q, not Level, Rung or Survey", m.Purpose)
	case m.Purpose == game.Level && m.Bots[0] != m.Bots[1]:
		return fmt.Errorf("a level is one bot against itself, not %s against %s", m.Bots[0], m.Bots[1])
	case m.Purpose != game.Survey && len(m.Set) > 0:
		return fmt.Errorf("only a survey may change options, not a %s", m.Purpose)
	case m.Games < 0 || m.Games > MaxGames:
		return fmt.Errorf("it has %d games, where the most is %d", m.Games, MaxGames)
	}
	return nil
}

func (p *plan) lookUp(v *match.Variant, name string) (bot.Spec, error) {
	if command, outside := bot.OutsideCommand(name); outside && p.request.AllowOutside {
		return bot.Outside(v, command, p.request.Budget)
	}
	return p.request.Roster.LookupAny(v, name)
}

// spellOut replaces a preset among the changes by its options. They then
// override the variant's like any other change, and a stored report does not
// depend on what the name means later.
func spellOut(v *match.Variant, changes map[string]string) map[string]string {
	i := slices.IndexFunc(v.Info.Presets, func(p game.Preset) bool { return p.Name == match.Normalize(changes[game.PresetKey]) })
	if i < 0 {
		return changes
	}
	set := map[string]string{}
	maps.Copy(set, v.Info.Presets[i].Set)
	maps.Copy(set, changes)
	delete(set, game.PresetKey)
	return set
}

// vary returns a variant with more of its options changed.
func vary(v *match.Variant, changes map[string]string) (*match.Variant, error) {
	if len(changes) == 0 {
		return v, nil
	}
	set := match.SetOf(v.Settings.Changed())
	maps.Copy(set, changes)
	return match.NewVariant(v.Game, set)
}

func (p *plan) stage(round, i int) string {
	if rounds := p.Rounds(); rounds > 1 {
		return fmt.Sprintf("round %d/%d, %s", round+1, rounds, p.Fixtures[i].Label())
	}
	if len(p.Fixtures) == 1 {
		return p.Fixtures[i].Label()
	}
	return fmt.Sprintf("%d/%d %s", i+1, len(p.Fixtures), p.Fixtures[i].Label())
}

// auditedBots lists each kind of bot once. One that searches is given a small
// fixed effort, which makes it quick and repeatable. An outside bot is left out:
// it is sent nothing but a history, which the leak check covers.
func (p *plan) auditedBots() (specs []bot.Spec) {
	effort := max(10, 200/anygame.Slowness(p.variant.Rules.Start()))
	for _, known := range p.request.Roster.All(p.variant) {
		plays := slices.ContainsFunc(p.Fixtures, func(f report.Fixture) bool {
			return slices.ContainsFunc(f.Bots[:], func(name string) bool {
				return name == known.Name || strings.HasPrefix(name, known.Name+":")
			})
		})
		name := known.Name
		if known.Timed {
			name += ":" + strconv.Itoa(effort)
		}
		if !plays {
			continue
		}
		if spec, err := p.request.Roster.LookupAny(p.variant, name); err == nil {
			specs = append(specs, spec)
		}
	}
	return specs
}
