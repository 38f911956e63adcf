package review

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// Habits are one player's, over their games under one set of options.
type Habits struct {
	Player string         `json:"player"`
	Game   string         `json:"game"`
	Set    map[string]any `json:"set,omitempty"`
	Games  int            `json:"games"`
	game.Habits
	// Verdict says what the figures do and do not show.
	Verdict string `json:"verdict"`

	variant *match.Variant
}

// HabitsIn reads one player's last view of each of their games. It returns nil
// if the game's coach does not read habits.
func HabitsIn(ctx context.Context, v *match.Variant, player string, views []game.View) (*Habits, error) {
	source, ok := v.Game.(game.CoachSource)
	if !ok {
		return nil, nil
	}
	coach, err := source.Coach(ctx, v.Settings)
	if err != nil {
		return nil, err
	}
	return readHabits(coach, v, player, views), nil
}

func readHabits(coach game.Coach, v *match.Variant, player string, views []game.View) *Habits {
	reader, ok := coach.(game.HabitReader)
	if !ok {
		return nil
	}
	h := &Habits{Player: player, Game: v.Info.Name, Set: v.Settings.Changed(), Games: len(views), Habits: reader.Habits(views), variant: v}
	wins := func(gain float64) string { return percent(0.5 + gain) }
	if h.Low > 0 {
		h.Verdict = fmt.Sprintf("A rival who knew these habits would win about %s of games (95%% range: %s to %s), where perfect play concedes 50%%.",
			wins(h.Exploitability), wins(h.Low), wins(h.High))
	} else {
		h.Verdict = fmt.Sprintf("No habit is proven: perfect play could give counts like these. A rival who knew the real habits would win "+
			"between 50%% and %s of games. More games narrow the range.", wins(h.High))
	}
	return h
}

// HabitsOf reads the habits of the player with this name, in any letter case,
// under each set of options that they played.
func (games Games) HabitsOf(ctx context.Context, player string) ([]*Habits, error) {
	var all []*Habits
	read := map[string]bool{}
	for _, g := range games {
		seats := g.seatsOf(player)
		if len(seats) == 0 || read[g.Variant.String()] {
			continue
		}
		read[g.Variant.String()] = true
		habits, err := HabitsIn(ctx, g.Variant, g.Record.Names()[seats[0]], games.viewsOf(g.Variant, player))
		if err != nil {
			return nil, err
		}
		if habits != nil {
			all = append(all, habits)
		}
	}
	switch {
	case len(read) == 0:
		return nil, fmt.Errorf("no record names a player %.40q; %s", player, games.whoPlayed())
	case len(all) == 0:
		return nil, fmt.Errorf("%.40q played only %.200s, where habits are not measured", player, strings.Join(slices.Sorted(maps.Keys(read)), ", "))
	}
	return all, nil
}

func (games Games) whoPlayed() string {
	names := map[string]bool{}
	for _, g := range games {
		for _, name := range g.Record.Players {
			names[name] = true
		}
	}
	if len(names) == 0 {
		return `name the players in a line such as "players: North, South"`
	}
	sorted := slices.Sorted(maps.Keys(names))
	return fmt.Sprintf("the players include %.40q", sorted[:min(10, len(sorted))])
}

func (g Game) seatsOf(player string) (seats []game.Seat) {
	for seat, name := range g.Record.Players[:min(2, len(g.Record.Players))] {
		if name = match.Normalize(name); name != "" && name == match.Normalize(player) {
			seats = append(seats, game.Seat(seat))
		}
	}
	return seats
}

func (games Games) viewsOf(v *match.Variant, player string) (views []game.View) {
	for _, g := range games {
		if g.Variant == v || g.Variant.String() == v.String() {
			for _, seat := range g.seatsOf(player) {
				views = append(views, g.View(seat))
			}
		}
	}
	return views
}

// viewsOfSeat follows a seat's player through the games, if a name tells them apart.
func (games Games) viewsOfSeat(g Game, seat game.Seat) []game.View {
	if int(seat) < len(g.Record.Players) && len(g.seatsOf(g.Record.Players[seat])) == 1 {
		return games.viewsOf(g.Variant, g.Record.Players[seat])
	}
	return []game.View{g.View(seat)}
}
