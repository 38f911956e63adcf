package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
)

func (a *app) playtestCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "playtest GAME",
		GroupID: groupProve,
		Short:   "Learn from bots whether a game ends, is fair, rewards skill and keeps its secrets",
		Long: `Learn from bots whether a game ends, is fair, rewards skill and keeps its secrets.

Without --bots, this plays the game's standard suite, which takes a minute or
two, and stops each matchup once its checks are decided. With --bots, it plays
two bots, who swap seats after each game. Every game has random, greedy, search
(by the clock) and search:N (N simulations a move). It has expert too, once it is
solved or learnt, and exec:COMMAND runs a bot of your own.
Ctrl-C leaves a report of the games so far.`,
		Example: `  foxfire playtest GAME --out report
  foxfire playtest GAME --bots search:1000,greedy --games 400 --seed 1
  foxfire playtest GAME --bots "exec:python3 bot.py,random"
  foxfire playtest GAME --seed 1 --shard 2/8 --out shards/2`,
		Args:              takes("GAME"),
		ValidArgsFunction: a.completeGame,
	}
	set, flags := setFlag(cmd), addPlayFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := flags.finish(cmd); err != nil {
			return err
		}
		variant, err := a.variant(cmd.Context(), args[0], set)
		if err != nil {
			return err
		}
		return a.runPlaytest(cmd, flags.reportFlags, func(ctx context.Context, request playtest.Request) (*report.Report, error) {
			return playtest.Run(ctx, variant, request)
		})
	}
	return cmd
}

// reportFlags say where a playtest's report and traces go.
type reportFlags struct {
	request playtest.Request
	traces  string
}

func addReportFlags(cmd *cobra.Command) *reportFlags {
	f := &reportFlags{}
	cmd.Flags().StringVar(&f.request.Out, "out", "", "write report.html, report.json and traces.jsonl into this folder")
	cmd.Flags().BoolVar(&f.request.NoTraces, "no-traces", false, "leave the traces out of that folder")
	cmd.Flags().StringVar(&f.traces, "traces", "", "write every game's record to this file, one a line")
	return f
}

// playFlags add what to play.
type playFlags struct {
	*reportFlags
	seed   func() uint64
	roster func() bot.Roster
}

func addPlayFlags(cmd *cobra.Command) playFlags {
	f := playFlags{reportFlags: addReportFlags(cmd), seed: seedFlag(cmd), roster: rosterFlag(cmd)}
	request, flags := &f.request, cmd.Flags()
	flags.Func("bots", "the two bots, as A,B", func(text string) (err error) {
		request.Bots, err = playtest.ParseBots(text)
		return err
	})
	flags.Int64Var(&request.Games, "games", 0, "games in each matchup (default: as many as the suite needs; else 1000, or 100 with a timed bot)")
	flags.IntVar(&request.Workers, "workers", 0, "games to play at once (default: one a core)")
	flags.DurationVar(&request.Budget, "budget", bot.DefaultBudget, "time for a move by a timed or outside bot")
	flags.Func("shard", "play only part I/N of the run, for merge to add up", func(text string) (err error) {
		request.Shard, err = playtest.ParseShard(text)
		return err
	})
	return f
}

// finish checks the flags, and completes the request.
func (f playFlags) finish(cmd *cobra.Command) error {
	request, given := &f.request, cmd.Flags().Changed
	switch {
	case given("games") && (request.Games < 1 || request.Games > playtest.MaxGames):
		return usagef("--games takes a number from 1 to %d", playtest.MaxGames)
	case given("workers") && (request.Workers < 1 || request.Workers > playtest.MaxWorkers):
		return usagef("--workers takes a number from 1 to %d", playtest.MaxWorkers)
	case request.Budget < time.Millisecond || request.Budget > time.Hour:
		return usagef("--budget takes a time from 1ms to 1h")
	case request.Shard != nil && !given("seed"):
		return usagef("--shard needs --seed, with the same number for every shard")
	}
	request.Seed, request.Roster, request.AllowOutside = f.seed(), f.roster(), true
	return nil
}

// runPlaytest gives the work its progress meter and trace file, and prints its
// report, which may be a partial one.
func (a *app) runPlaytest(cmd *cobra.Command, f *reportFlags, work func(context.Context, playtest.Request) (*report.Report, error)) error {
	request, keepTraces := f.request, func() error { return nil }
	switch info, err := os.Stat(f.traces); {
	case f.traces == "":
	case f.traces == "-":
		// Standard output is taken, so the report goes beside the progress.
		request.Traces = cmd.OutOrStdout()
		cmd.SetOut(cmd.ErrOrStderr())
	case err == nil && info.Mode()&(os.ModeNamedPipe|os.ModeDevice) != 0:
		stream, err := os.OpenFile(f.traces, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		defer stream.Close()
		request.Traces = stream
	default:
		if err := playtest.MakeFolder(request.Out); err != nil {
			return err
		}
		file, err := atomicfile.Create(f.traces)
		if err != nil {
			return err
		}
		defer file.Discard()
		request.Traces, keepTraces = file, file.Commit
	}
	meter := progress.NewMeter(cmd.ErrOrStderr())
	request.Progress = meter.Report
	r, interruption := work(cmd.Context(), request)
	meter.Close()
	if r == nil {
		return interruption
	}
	if r.Empty() { // An earlier run's traces are not given up for none.
		return cmp.Or(a.print(cmd, r, r.WriteText), interruption)
	}
	err := errors.Join(keepTraces(), a.print(cmd, r, func(w io.Writer) {
		r.WriteText(w)
		if request.Out != "" {
			fmt.Fprintf(w, "The report with charts is %s\n", filepath.Join(request.Out, playtest.ReportHTML))
		}
	}))
	return cmp.Or(err, interruption, failure(r.Checks))
}
