// Package match referees one game in terms of move text: it is what records,
// tables and the bot protocol have in common.
package match

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

// A Catalog is the list of games that a program was built with.
type Catalog []game.Game

// Names lists the games by name.
func (c Catalog) Names() []string {
	names := make([]string, len(c))
	for i, g := range c {
		names[i] = g.Info().Name
	}
	return names
}

// Find returns the game with this name or title, in any letter case. Of a [Revisable] game
// it returns the revision that the name gives, or else the latest.
func (c Catalog) Find(name string) (game.Game, error) {
	wanted := Normalize(name)
	for _, g := range c {
		info := g.Info()
		revisable, ok := g.(Revisable)
		if revision, named := strings.CutPrefix(wanted, info.Name+RevisionMark); ok && named {
			return revisable.Revised(revision)
		} else if wanted != info.Name && wanted != Normalize(info.Title) {
			continue
		} else if ok {
			return revisable.Revised(revisable.Revision())
		}
		return g, nil
	}
	return nil, &UnknownGameError{Name: name, Known: c.Names()}
}

// An UnknownGameError is a name that is not in a [Catalog].
type UnknownGameError struct {
	Name  string
	Known []string
}

func (e *UnknownGameError) Error() string {
	return fmt.Sprintf("unknown game %.60q; the games are %s", e.Name, strings.Join(e.Known, ", "))
}

// Variant returns the named game under the given options.
func (c Catalog) Variant(name string, set Set) (*Variant, error) {
	g, err := c.Find(name)
	if err != nil {
		return nil, err
	}
	return NewVariant(g, set)
}

// A Variant is a game with its options settled. It never changes.
type Variant struct {
	Game     game.Game
	Info     game.Info
	Settings game.Settings
	Rules    game.Rules

	byName map[string]game.Move
}

// NewVariant settles a game's options.
func NewVariant(g game.Game, set Set) (*Variant, error) {
	settings, err := game.Configure(g, set)
	if err != nil {
		return nil, err
	}
	rules, err := g.Rules(settings)
	if err != nil {
		return nil, err
	}
	v := &Variant{Game: g, Info: g.Info(), Settings: settings, Rules: rules, byName: map[string]game.Move{}}
	for i, name := range rules.Moves {
		v.byName[name] = game.Move(i)
	}
	return v, nil
}

// String is the game's name, followed by any changed options.
func (v *Variant) String() string {
	return strings.TrimSpace(v.Info.Name + " " + v.Settings.String())
}

// Title is the game's title for designers, with any changed options as they are typed.
func (v *Variant) Title() string {
	if changed := v.Settings.String(); changed != "" {
		return v.Info.Title + " (" + changed + ")"
	}
	return v.Info.Title
}

// Preset returns the name of the preset that has exactly these settings, or "".
// The standard rules are no preset's.
func (v *Variant) Preset() string {
	changed := v.Settings.String()
	for _, preset := range v.Info.Presets {
		if settings, err := game.Configure(v.Game, preset.Set); err == nil && changed != "" && settings.String() == changed {
			return preset.Name
		}
	}
	return ""
}

// ValuesOf lists all of an option's values or, of a long range, those near v's.
func (v *Variant) ValuesOf(option game.Option) []string {
	const shortRange, reach = 6, 2
	switch current := v.Settings.All()[option.Name].(type) {
	case bool:
		return []string{"true", "false"}
	case int:
		low, high := option.Min, option.Max
		if high-low >= shortRange {
			low, high = max(low, current-reach), min(high, current+reach)
		}
		var values []string
		for n := low; n <= high; n++ {
			values = append(values, strconv.Itoa(n))
		}
		return values
	default:
		return option.Choices
	}
}

// Names returns the names of the moves.
func (v *Variant) Names(moves []game.Move) []string {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = v.Rules.Moves[m]
	}
	return names
}

// Named returns the move with this name, in any letter case and spacing.
func (v *Variant) Named(text string) (game.Move, bool) {
	move, ok := v.byName[text]
	if !ok {
		move, ok = v.byName[Normalize(text)]
	}
	return move, ok
}

// Parse reads a record's move as it would be played in s. The move need not be
// legal there.
func (v *Variant) Parse(s game.State, text string) (game.Move, error) {
	if move, ok := v.Named(text); ok {
		return move, nil
	}
	if v.Rules.Parse != nil {
		return v.Rules.Parse(s, Normalize(text))
	}
	return 0, v.noSuchMove()
}

func (v *Variant) noSuchMove() error { return fmt.Errorf("%s has no such move", v.Info.Name) }

// Knows reports whether text starts with the same word as one of the moves.
func (v *Variant) Knows(text string) bool {
	verb, _, _ := strings.Cut(Normalize(text), " ")
	return slices.ContainsFunc(v.Rules.Moves, func(name string) bool {
		first, _, _ := strings.Cut(name, " ")
		return first == verb
	})
}

// Normalize puts text in lower case, with single spaces between its words.
func Normalize(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(text)), " ")
}
