package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/calibration"
)

func (a *app) calibrateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "calibrate GAME",
		GroupID: groupPrint,
		Short:   "Record how a game's ladder and coupons printed",
		Long: `Calibration has two steps, each after a small print.

  1. Print the ladder. The rung that fits sets the printer's clearance.
  2. Print the coupons at that clearance, and answer the game's questions.

'foxfire kit GAME --coupons' makes the files for either step. Without flags this
command asks about the step that is next. A pass is bound to the coupons'
geometry, and lets 'foxfire kit --release' make a kit to share.`,
		Example: `  foxfire calibrate GAME
  foxfire calibrate GAME --status
  foxfire calibrate GAME --rung 25
  foxfire calibrate GAME --answer QUESTION=yes,OTHER=no`,
		Args:              takes("GAME"),
		ValidArgsFunction: a.completeGame,
	}
	finding := calibration.Finding{Answers: map[string]bool{}}
	flags := cmd.Flags()
	flags.StringVar(&finding.Rung, "rung", "", "step 1: the MARK of the rung that fits, or none")
	clearance := flags.Float64("clearance", 0, "step 1: a clearance in MM, in place of a rung")
	flags.Func("answer", "step 2: QUESTION=yes or no (repeatable; --status lists the questions)", func(pairs string) error {
		return addAnswers(finding.Answers, pairs)
	})
	status := flags.Bool("status", false, "show what is recorded and what is next, and ask nothing")
	cmd.MarkFlagsMutuallyExclusive("rung", "clearance", "status")
	cmd.MarkFlagsMutuallyExclusive("answer", "status")
	data := dataFlag(cmd)
	findPrinter := printerFlag(cmd, data)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, err := a.game(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		on, err := findPrinter()
		if err != nil {
			return err
		}
		bench, err := calibration.Open(data(), g, on)
		if err != nil {
			return err
		}
		if flags.Changed("clearance") {
			finding.Clearance = clearance
		}
		var standing calibration.Standing
		switch {
		case finding.Rung != "" || finding.Clearance != nil || len(finding.Answers) > 0:
			standing, err = bench.Save(cmd.Context(), finding)
		case *status || a.json:
			standing, err = bench.Standing(cmd.Context())
		default:
			fmt.Fprintf(cmd.ErrOrStderr(), "%s on %s. The files to print come from: %s\n",
				g.Info().Title, on.Title, nextCommand(cmd, "kit", "--coupons"))
			standing, err = bench.Interview(cmd.Context(), interruptible(cmd.Context(), cmd.InOrStdin()), cmd.ErrOrStderr())
		}
		if err != nil {
			return err
		}
		result := struct {
			Game    string `json:"game"`
			Printer string `json:"printer"`
			calibration.Standing
			*calibration.Plan
		}{g.Info().Name, on.Name, standing, bench.Plan}
		if err := a.print(cmd, result, func(w io.Writer) { printStanding(w, cmd, bench.Plan, standing) }); err != nil {
			return err
		}
		if standing.Stage == calibration.Failed {
			return errors.New("the coupons did not pass")
		}
		return nil
	}
	return cmd
}

func addAnswers(answers map[string]bool, pairs string) error {
	for pair := range strings.SplitSeq(pairs, ",") {
		name, answer, ok := strings.Cut(pair, "=")
		if !ok {
			return fmt.Errorf("an answer is written QUESTION=yes or QUESTION=no, not %.40q", pair)
		}
		yes, err := calibration.ParseAnswer(answer)
		if err != nil {
			return err
		}
		name = match.Normalize(name)
		if earlier, given := answers[name]; given && earlier != yes {
			return fmt.Errorf("%.40q is answered both yes and no", name)
		}
		answers[name] = yes
	}
	return nil
}

func printStanding(w io.Writer, cmd *cobra.Command, plan *calibration.Plan, s calibration.Standing) {
	fmt.Fprintln(w, s.Summary)
	files, record := nextCommand(cmd, "kit", "--coupons"), nextCommand(cmd, "calibrate")
	switch s.Stage {
	case calibration.Passed:
		fmt.Fprintf(w, "Make the kit with: %s\n", nextCommand(cmd, "kit", "--release"))
	case calibration.Failed:
		fmt.Fprintln(w, "\nWhat to change:")
		for _, q := range s.Failures {
			fmt.Fprintf(w, "  %s: %s\n", q.Name, q.Remedy)
		}
		fmt.Fprintf(w, "\nTo change the clearance: %s --clearance MM\nThen print the coupons again: %s\n", record, files)
	case calibration.Ladder:
		fmt.Fprintf(w, "\nStep 1. Print the ladder, from: %s\n%s\n", files, plan.Instructions)
		fmt.Fprintf(w, "The marks are %s. Then run: %s --rung MARK\n", strings.Join(plan.Marks(), ", "), record)
	default:
		fmt.Fprintf(w, "\nStep 2. Print the coupons, from: %s\n", files)
		for _, q := range plan.Questions {
			fmt.Fprintf(w, "  %s: %s\n", q.Name, q.Ask)
		}
		fmt.Fprintf(w, "Then run: %s\nIt asks those questions, or takes --answer %s=yes and so on.\n", record, plan.Questions[0].Name)
	}
}
