package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/record"
)

// maxFaults keeps a file that is wrong throughout from flooding the terminal.
const maxFaults = 20

func (a *app) replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay FILE...",
		Short: "Replay game records, and show how each was scored",
		Long: "Replay records through the rules, and show each final position and its scoring.\n" +
			"A file holds JSON Lines, or text as noted at a table, one move a line. With --json, print one line a game.",
		Example: "  foxfire replay friday.txt\n  foxfire replay report/traces.jsonl --json",
		GroupID: groupPlay,
		Args:    takes("FILE..."),
	}
	set := setFlag(cmd)
	cmd.Flag("set").Usage = "assume a rule option, as key=value, where a record does not state it (repeatable)"
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		out := bufio.NewWriter(cmd.OutOrStdout())
		defer out.Flush()
		run := &replayRun{app: a, cmd: cmd, out: out, set: set}
		if err := run.files(args, run.show); err != nil {
			return err
		}
		return out.Flush()
	}
	return cmd
}

// A replayRun goes on past a bad record, so that one fault hides no other games.
type replayRun struct {
	*app
	cmd    *cobra.Command
	out    io.Writer
	set    match.Set
	shown  int
	faults []error
	// variant is the last record's, and rules are the game and options that it stated.
	variant *match.Variant
	rules   string
}

// files passes each record to use, and returns the faults together.
func (r *replayRun) files(paths []string, use func(*record.Record) error) error {
	for _, path := range paths {
		if err := r.file(path, use); err != nil {
			return err
		}
	}
	if len(r.faults) > 1 {
		return fmt.Errorf("%d records did not replay:\n%w", len(r.faults), errors.Join(r.faults...))
	}
	return errors.Join(r.faults...)
}

func (r *replayRun) file(path string, use func(*record.Record) error) error {
	in, name, err := openInput(path)
	if err != nil {
		r.faults = append(r.faults, err)
		return nil
	}
	defer in.Close()
	for rec, err := range record.Read(interruptible(r.cmd.Context(), in), r.games) {
		if err == nil {
			err = use(rec)
		}
		if stop := r.cmd.Context().Err(); stop != nil {
			return stop
		}
		if err == nil {
			continue
		}
		if r.faults = append(r.faults, fmt.Errorf("%s: %w", name, err)); len(r.faults) == maxFaults {
			return fmt.Errorf("stopped after %d records did not replay:\n%w", maxFaults, errors.Join(r.faults...))
		}
	}
	return nil
}

// replay keeps a variant for as long as the records do: a large one takes longer
// to make than a game takes to play.
func (r *replayRun) replay(rec *record.Record) (*record.Replayed, error) {
	rec.Assume(r.set)
	if rules := fmt.Sprintf("%q %q", rec.Game, match.SetOf(rec.Set)); rec.Game == "" || rules != r.rules {
		variant, err := rec.Variant(r.games)
		if err != nil {
			return nil, err
		}
		r.variant, r.rules = variant, rules
	}
	return rec.ReplayAs(r.variant)
}

func (r *replayRun) show(rec *record.Record) error {
	played, err := r.replay(rec)
	if err != nil {
		return err
	}
	if r.json {
		return json.NewEncoder(r.out).Encode(struct {
			Game    string         `json:"game"`
			Set     map[string]any `json:"set,omitempty"`
			Players []string       `json:"players,omitempty"`
			match.Outcome
			Ended       *match.Ending `json:"ended,omitempty"`
			LegalCounts []int         `json:"legal_counts"`
		}{played.Variant.Info.Name, played.Variant.Settings.Changed(), rec.Players, played.Outcome(), played.Ending(), played.LegalCounts})
	}
	if r.shown++; r.shown > 1 {
		fmt.Fprintln(r.out)
	}
	_, err = io.WriteString(r.out, played.Describe(rec.Names()))
	return err
}
