package cli

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

type listedGame struct {
	Name    string        `json:"name"`
	Title   string        `json:"title"`
	Summary string        `json:"summary"`
	Options []game.Option `json:"options"`
	Presets []game.Preset `json:"presets"`
	Bots    []listedBot   `json:"bots"`
}

type listedBot struct {
	Name    string `json:"name"`
	Summary string `json:"summary"`
}

func (a *app) gamesCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "games",
		Short:   "List the games, with their options, presets and bots",
		GroupID: groupPlay,
		Args:    takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			var games []listedGame
			for _, g := range a.games {
				v, err := match.NewVariant(g, nil)
				if err != nil {
					return err
				}
				listed := listedGame{
					Name: v.Info.Name, Title: v.Info.Title, Summary: v.Info.Summary,
					Options: append([]game.Option{}, v.Info.Options...), Presets: append([]game.Preset{}, v.Info.Presets...),
				}
				for _, spec := range (bot.Roster{}).All(v) {
					listed.Bots = append(listed.Bots, listedBot{spec.Name, spec.Summary})
				}
				games = append(games, listed)
			}
			return a.print(cmd, map[string]any{"games": games}, func(w io.Writer) {
				for _, g := range games {
					g.print(w)
				}
			})
		},
	}
}

func (g listedGame) print(w io.Writer) {
	fmt.Fprintf(w, "%s: %s\n%s\n", g.Name, g.Title, g.Summary)
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, option := range g.Options {
		values := strings.Join(option.Choices, " or ")
		switch option.Default.(type) {
		case int:
			values = fmt.Sprint(option.Min, " to ", option.Max)
		case bool:
			values = "true or false"
		}
		fmt.Fprintf(table, "  --set %s=%v\t%s (%s)\n", option.Name, option.Default, option.Help, values)
	}
	for _, preset := range g.Presets {
		fmt.Fprintf(table, "  --preset %s\t%s\n", preset.Name, preset.Help)
	}
	for _, b := range g.Bots {
		fmt.Fprintf(table, "  bot %s\t%s\n", b.Name, b.Summary)
	}
	fmt.Fprintln(table)
	_ = table.Flush()
}
