package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// completeGame offers the games for a command's first argument.
func (a *app) completeGame(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return a.games.Names(), cobra.ShellCompDirectiveNoFileComp
}

// completeFlags has the flags of cmd and its children that name a game's presets,
// options or bots offer those of the game on the command line.
func (a *app) completeFlags(cmd *cobra.Command) {
	offer := func(flag string, directive cobra.ShellCompDirective, words func(v *match.Variant, typed string) []string) {
		// This fails only for a command without the flag.
		_ = cmd.RegisterFlagCompletionFunc(flag, func(_ *cobra.Command, args []string, typed string) (all []string, _ cobra.ShellCompDirective) {
			for _, g := range a.games {
				if v, err := match.NewVariant(g, nil); err == nil && (len(args) == 0 || args[0] == v.Info.Name) {
					all = append(all, words(v, typed)...)
				}
			}
			return all, directive | cobra.ShellCompDirectiveNoFileComp
		})
	}
	offer("preset", 0, func(v *match.Variant, _ string) (names []string) {
		for _, preset := range v.Info.Presets {
			names = append(names, preset.Name)
		}
		return names
	})
	offer("set", cobra.ShellCompDirectiveNoSpace, func(v *match.Variant, _ string) (names []string) {
		for _, option := range v.Info.Options {
			names = append(names, cobra.CompletionWithDesc(option.Name+"=", option.Help))
		}
		return names
	})
	offer("bots", cobra.ShellCompDirectiveNoSpace, func(v *match.Variant, typed string) (names []string) {
		earlier := typed[:strings.LastIndex(typed, ",")+1]
		for _, spec := range (bot.Roster{}).All(v) {
			names = append(names, earlier+spec.Name)
		}
		return names
	})
	for _, child := range cmd.Commands() {
		a.completeFlags(child)
	}
}
