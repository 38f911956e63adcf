package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// tailor fits a command, and those below it, to this program's name and games.
// Help is written with "foxfire" and "GAME".
func (a *app) tailor(cmd *cobra.Command) {
	program := cmd.Root().Name()
	cmd.Long = strings.ReplaceAll(cmd.Long, "foxfire ", program+" ")
	cmd.Example = strings.ReplaceAll(cmd.Example, "foxfire ", program+" ")
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		flag.Usage = strings.ReplaceAll(flag.Usage, "foxfire ", program+" ")
	})
	names := a.games.Names()
	if len(names) > 0 {
		cmd.Example = strings.ReplaceAll(cmd.Example, "GAME", names[0])
	}
	if len(names) == 1 && strings.HasPrefix(cmd.Use, cmd.Name()+" GAME") {
		assumeGame(cmd, names[0])
	}
	for _, child := range cmd.Commands() {
		a.tailor(child)
	}
}

// assumeGame lets a command's first argument be left out.
func assumeGame(cmd *cobra.Command, name string) {
	words := strings.Fields(cmd.Use)
	if len(words) == 2 { // The help page would list an optional argument last.
		cmd.Use = words[0] + " [" + words[1] + "]"
	}

	validate, run := cmd.Args, cmd.RunE
	withGame := func(args []string) []string {
		if len(args) < len(words)-1 && !slices.Contains(args, name) {
			return append([]string{name}, args...)
		}
		return args
	}
	cmd.Args = func(cmd *cobra.Command, args []string) error { return validate(cmd, withGame(args)) }
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return run(cmd, withGame(args)) }
}
