package playtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/textfile"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/record"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/arena"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/audit"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
)

// maxGroups is twice the matchups of the largest sweep.
const maxGroups = 2 * maxVariants

// Records gathers games that were played elsewhere, for the report that a playtest
// gives. It keeps only their totals. The zero value is empty.
type Records struct {
	// People takes a player for a person where the record does not tell.
	People bool
	// Unplayable counts the tables that the caller had to leave out.
	Unplayable int64
	Revisions

	// groups are in the order that they were met.
	groups     []*group
	byKey      map[groupKey]*group
	botNames   map[string]bool
	unfinished int64
}

// A group is the games under one set of rules between the same kinds of player.
type group struct {
	*arena.Replayer
	sides [2]side
}

type groupKey struct {
	options string
	sides   [2]side
}

// A side is a bot by its name, or all the players of another kind.
type side struct {
	player report.Player
	name   string
}

// rank puts people first.
func (s side) rank() int {
	return slices.Index([]report.Player{report.Person, report.Unknown, report.Bot}, s.player)
}

// Add counts a record, which has been replayed to this match.
func (rs *Records) Add(rec *record.Record, m *match.Match) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = errors.New(arena.DescribePanic(value))
		}
	}()
	v := m.Variant
	if rs.byKey == nil {
		rs.byKey, rs.botNames = map[groupKey]*group{}, botNames(v)
	} else if first := rs.groups[0].Variant.Info.Name; first != v.Info.Name {
		return fmt.Errorf("this is a game of %s, after games of %s; a report is of one game", v.Info.Name, first)
	} else if first := rs.groups[0].Variant.Game; !rs.Alike(first, v.Game) {
		return fmt.Errorf("this is a game of %s, whose rules differ from those of %s before it; report on each by itself", match.StoredName(v.Game), match.StoredName(first))
	}
	seats := [2]side{rs.sideOf(rec, 0), rs.sideOf(rec, 1)}
	g, err := rs.groupOf(v, seats)
	if err != nil {
		return err
	}
	seating := slices.Index(g.sides[:], seats[0])
	if seats[0] == seats[1] {
		seating = int(g.Games() % 2)
	}
	if !g.Add(m, seating, time.Duration(rec.Minutes*float64(time.Minute))) {
		rs.unfinished++
	}
	return nil
}

// botNames are those of a game's bots and rivals.
func botNames(v *match.Variant) map[string]bool {
	names := map[string]bool{}
	for _, spec := range (bot.Roster{}).All(v) {
		names[spec.Name] = true
	}
	for _, rival := range bot.Rivals(v.Game) {
		names[rival.Name], names[rival.Name+" (bot)"] = true, true
	}
	return names
}

// sideOf believes the record. Where it is silent, only a name can show a bot, and
// nothing can show a person.
func (rs *Records) sideOf(rec *record.Record, seat int) side {
	var name string
	if seat < len(rec.Players) {
		name = textfile.OneLine(rec.Players[seat])
	}
	kind, _, qualified := strings.Cut(name, ":")
	named := rs.botNames[kind] || qualified && slices.Contains([]string{"exec", "model", "strategy"}, kind)
	switch {
	case rec.Bots != nil && rec.Bots[seat], rec.Bots == nil && named:
		return side{report.Bot, cmp.Or(strings.TrimSuffix(name, " (bot)"), "unnamed")}
	case rec.Bots != nil || rs.People:
		return side{report.Person, "people"}
	default:
		return side{report.Unknown, "unknown"}
	}
}

func (rs *Records) groupOf(v *match.Variant, seats [2]side) (*group, error) {
	options, swapped := v.Settings.String(), [2]side{seats[1], seats[0]}
	if g := cmp.Or(rs.byKey[groupKey{options, seats}], rs.byKey[groupKey{options, swapped}]); g != nil {
		return g, nil
	}
	if len(rs.groups) == maxGroups {
		return nil, fmt.Errorf("a report may have at most %d matchups, each a set of rules and a pair of bots or kinds of player", maxGroups)
	}
	if seats[1].rank() < seats[0].rank() {
		seats = swapped
	}
	g := &group{arena.NewReplayer(v), seats}
	rs.groups, rs.byKey[groupKey{options, seats}] = append(rs.groups, g), g
	return g, nil
}

// Report draws up the report, once, after the last game. Of the request it uses
// only Out and Progress.
func (rs *Records) Report(ctx context.Context, request Request) (*report.Report, error) {
	groups := slices.DeleteFunc(rs.groups, func(g *group) bool { return g.Games() == 0 })
	if len(groups) == 0 {
		return nil, errors.New("none of these games was finished, so there is nothing to report")
	}
	// The rules under test are those that the most people played.
	slices.SortStableFunc(groups, func(a, b *group) int {
		return cmp.Or(cmp.Compare(a.sides[0].rank(), b.sides[0].rank()), cmp.Compare(a.sides[1].rank(), b.sides[1].rank()))
	})
	base := mostPlayed(groups)

	evidence := report.Evidence{Plan: describe(report.Records, base), Unfinished: rs.unfinished, Unplayable: rs.Unplayable}
	usual, reasons := base.Settings.All(), reasonsByVariant{}
	for _, g := range groups {
		changed := g.Variant.Settings.All()
		maps.DeleteFunc(changed, func(name string, value any) bool { return value == usual[name] })
		fixture := report.Fixture{
			Matchup: game.Matchup{Purpose: game.Survey, Games: g.Games(), Set: match.SetOf(changed)},
			Reasons: g.Variant.Rules.Reasons, Decisive: reasons.decisive(g.Variant),
		}
		for i, s := range g.sides {
			fixture.Bots[i], fixture.Players = s.name, append(fixture.Players, s.player)
			fixture.Peeks[i] = s.player == report.Bot && peeks(g.Variant, s.name)
		}
		evidence.Plan.Fixtures, evidence.Tallies = append(evidence.Plan.Fixtures, fixture), append(evidence.Tallies, *g.Tally())
	}

	out, err := openOutput(Request{Out: request.Out, NoTraces: true})
	if err != nil {
		return nil, err
	}
	defer out.discard()
	request.withDefaults().Progress("audit", 0, 0)
	if evidence.Audit, err = audit.Run(ctx, base, nil, 0, audit.Brief); err != nil {
		return nil, err
	}
	return out.save(evidence)
}

// mostPlayed returns the rules with the most games by the first group's kinds of player.
func mostPlayed(groups []*group) *match.Variant {
	games, most := map[string]int64{}, groups[0].Variant
	for _, g := range groups {
		if g.sides[0].player == groups[0].sides[0].player && g.sides[1].player == groups[0].sides[1].player {
			options := g.Variant.Settings.String()
			if games[options] += g.Games(); games[options] > games[most.Settings.String()] {
				most = g.Variant
			}
		}
	}
	return most
}

// peeks looks only among the game's own bots: another name may be a file's.
func peeks(v *match.Variant, name string) bool {
	source, ok := v.Game.(game.BotSource)
	kind, _, _ := strings.Cut(name, ":")
	if !ok || !slices.ContainsFunc(source.Bots(), func(s game.BotSpec) bool { return s.Name == kind }) {
		return false
	}
	spec, err := bot.Roster{}.LookupAny(v, name)
	return err == nil && spec.Peeks
}
