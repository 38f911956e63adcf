package cli

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/record"
	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
)

func (a *app) reportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "report FILE...",
		GroupID: groupProve,
		Short:   "Make a playtest's report from recorded games, such as people's",
		Long: `Make a playtest's report from recorded games, such as people's.

The files are those that replay reads, and all of one game. People's games are
counted apart from bots', and from those whose record does not tell who played.
In notes taken at a table, write "bots: none" and "minutes: 25" beside the players.`,
		Example: "  foxfire report friday.txt saturday.txt --people --out report\n  foxfire report playtest/traces.jsonl --json",
		Args:    takes("FILE..."),
	}
	var (
		flags   reportFlags
		records playtest.Records
	)
	set := setFlag(cmd)
	cmd.Flag("set").Usage = "assume a rule option, as key=value, where a record does not state it (repeatable)"
	cmd.Flags().StringVar(&flags.request.Out, "out", "", "write report.html and report.json into this folder")
	cmd.Flags().BoolVar(&records.People, "people", false, "take a player for a person where the record does not tell")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if err := refuseRepeats(paths); err != nil {
			return err
		}
		return a.runPlaytest(cmd, &flags, func(ctx context.Context, request playtest.Request) (*report.Report, error) {
			run := &replayRun{app: a, cmd: cmd, set: set}
			if err := run.files(paths, countInto(&records, run, request.Progress)); err != nil {
				return nil, err
			}
			return records.Report(ctx, request)
		})
	}
	return cmd
}

func countInto(records *playtest.Records, run *replayRun, report progress.Func) func(*record.Record) error {
	var read int64
	return func(rec *record.Record) error {
		played, err := run.replay(rec)
		if err != nil {
			return err
		}
		read++
		report("replaying", read, 0)
		return rec.At(records.Add(rec, played.Match))
	}
}

// refuseRepeats stops a file from counting twice, which would narrow every interval.
func refuseRepeats(paths []string) error {
	// Only files of one size and time can be the same.
	alike := map[string][]os.FileInfo{}
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			continue // Reading it will say why.
		}
		key := fmt.Sprint(info.Size(), info.ModTime())
		for _, earlier := range alike[key] {
			if os.SameFile(info, earlier) {
				return usagef("%s is given twice, which would count its games twice", path)
			}
		}
		alike[key] = append(alike[key], info)
	}
	return nil
}
