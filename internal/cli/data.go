package cli

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/base/datadir"
)

// dataFlag adds --data. The returned function gives the folder, which may not
// exist yet.
func dataFlag(cmd *cobra.Command) func() string {
	dir := cmd.Flags().String("data", "", "keep games and calibrations in DIR (default: "+filepath.Base(datadir.Default())+" in your data folder)")
	_ = cmd.MarkFlagDirname("data")
	return func() string {
		if *dir == "" {
			return datadir.Default()
		}
		return *dir
	}
}
