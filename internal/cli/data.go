package cli

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/base/datadir"
	"github.com/foxfire-games/foxfire/internal/play/bot"
)

// rosterFlag adds --data, for the models that learn saved there.
func rosterFlag(cmd *cobra.Command) func() bot.Roster {
	data := dataFlag(cmd)
	cmd.Flag("data").Usage = "look for the model that learn saved in DIR" + defaultData()
	return func() bot.Roster { return bot.RosterIn(data()) }
}

func defaultData() string {
	return " (default: " + filepath.Base(datadir.Default()) + " in your data folder)"
}

// dataFlag adds --data. The returned function gives the folder, which may not
// exist yet.
func dataFlag(cmd *cobra.Command) func() string {
	cmd.Flags().String("data", "", "keep games, models and calibrations in DIR"+defaultData())
	_ = cmd.MarkFlagDirname("data")
	return func() string { return dataOf(cmd) }
}

// dataOf is the data folder of any command.
func dataOf(cmd *cobra.Command) string {
	if flag := cmd.Flag("data"); flag != nil && flag.Value.String() != "" {
		return flag.Value.String()
	}
	return datadir.Default()
}
