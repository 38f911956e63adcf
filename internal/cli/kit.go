package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/base/terminal"
	"github.com/foxfire-games/foxfire/internal/print/calibration"
	"github.com/foxfire-games/foxfire/internal/print/kit"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/print/slicer"
	"github.com/foxfire-games/foxfire/verdict"
)

func (a *app) kitCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "kit GAME",
		GroupID: groupPrint,
		Short:   "Make everything needed to print a game",
		Long: `Makes a game's coupons, parts, plates, sources, G-code, projects, rulebook and
reports, with an index page that says what to print first, and a manifest that
binds them by SHA-256.

A kit is a draft, to be kept private, until its coupons have been printed and
have passed: see 'foxfire calibrate'. The first kit takes a few minutes; its
playtest and slices are then reused.`,
		Example: `  foxfire kit GAME --out kit
  foxfire kit GAME --out coupons --coupons
  foxfire kit GAME --out kit --printer config.ini
  foxfire kit GAME --out kit.zip --release`,
		Args:              takes("GAME"),
		ValidArgsFunction: a.completeGame,
	}
	var r kit.Request
	flags := cmd.Flags()
	out := flags.String("out", "", "write the kit to DIR, or to a .zip file (default: GAME-kit, or GAME-coupons)")
	flags.Float64Var(&r.Clearance, "clearance", 0, "gap on each side of a moving part, in MM (default: the printer's calibration, or 0.30)")
	flags.StringVar(&r.Slicer, "slicer", kit.AutoSlicer, "auto, none, or the PATH of PrusaSlicer or OrcaSlicer")
	flags.DurationVar(&r.SliceTimeout, "slice-timeout", slicer.DefaultTimeout, "stop a slicer that spends longer on one plate or part")
	flags.BoolVar(&r.Release, "release", false, "leave off the draft mark; needs a pass from 'foxfire calibrate'")
	flags.BoolVar(&r.CouponsOnly, "coupons", false, "only the ladder and the coupons, which is quick")
	flags.Uint64Var(&r.Seed, "seed", kit.DefaultSeed, "seed of the playtest")
	flags.Int64Var(&r.Games, "games", 0, "cut a draft's playtest to N games a matchup")
	cmd.MarkFlagsMutuallyExclusive("release", "coupons")
	cmd.MarkFlagsMutuallyExclusive("release", "games")
	set, data := setFlag(cmd), dataFlag(cmd)
	findPrinter := printerFlag(cmd, data)

	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if r.Games < 0 || r.SliceTimeout <= 0 {
			return usagef("--games and --slice-timeout must be positive")
		}
		if err := partset.CheckClearance(r.Clearance); err != nil && flags.Changed("clearance") {
			return err
		}
		if r.Variant, err = a.variant(cmd.Context(), args[0], set); err != nil {
			return err
		}
		if r.Printer, err = findPrinter(); err != nil {
			return err
		}
		if *out == "" {
			*out = r.Variant.Info.Name + "-kit"
			if r.CouponsOnly { // so that the coupons never replace a whole kit unasked
				*out = r.Variant.Info.Name + "-coupons"
			}
		}
		if err := kit.CheckDestination(*out); err != nil {
			return err
		}
		meter := progress.NewMeter(cmd.ErrOrStderr())
		r.Data, r.Progress = data(), meter.Report
		made, err := kit.Build(cmd.Context(), r)
		meter.Close()
		if errors.Is(err, kit.ErrNoPass) {
			return fmt.Errorf("%w For the next step, run: %s", err, nextCommand(cmd, "calibrate"))
		}
		if err != nil {
			return err
		}
		if err := made.Write(*out); err != nil {
			return err
		}
		result := struct {
			Out string `json:"out"`
			kit.Manifest
			Checks []verdict.Check `json:"checks"`
		}{*out, made.Manifest, append([]verdict.Check{}, made.Checks()...)}
		if err := a.print(cmd, result, func(w io.Writer) { printKit(w, cmd, made, *out) }); err != nil {
			return err
		}
		return failure(result.Checks)
	}
	return cmd
}

// nextCommand words a command that goes on with the same game, printer and data folder.
func nextCommand(cmd *cobra.Command, next string, flags ...string) string {
	words := append([]string{next, terminal.Quote(cmd.Flags().Arg(0))}, flags...)
	for _, name := range []string{"printer", "nozzle", "filament", "data"} {
		if flag := cmd.Flags().Lookup(name); flag.Changed {
			words = append(words, "--"+name, terminal.Quote(flag.Value.String()))
		}
	}
	if vouched, _ := cmd.Flags().GetBool("vouch"); vouched {
		words = append(words, "--vouch")
	}
	return cmd.Root().Name() + " " + strings.Join(words, " ")
}

func printKit(w io.Writer, cmd *cobra.Command, k *kit.Kit, out string) {
	fmt.Fprintf(w, "%s for %s, at a clearance of %.2f mm (%s)\n", k.Title, k.Printer.Title, k.Clearance, k.ClearanceSource)
	if k.TooLarge != "" {
		fmt.Fprintf(w, "\n%s\n", k.TooLarge)
	}
	if !k.CouponsOnly {
		fmt.Fprintf(w, "\nComputed\n  fit: %s\n  rules: %s\n", kit.Tally(k.Computed.Fit), kit.Tally(k.Computed.Playtest.Soundness))
		fmt.Fprintf(w, "  balance: %s\n", k.Computed.Playtest.Balance)
	}
	if k.Sliced.Absent != "" {
		fmt.Fprintf(w, "\nNot sliced\n  %s\n", k.Sliced.Absent)
	} else {
		fmt.Fprintf(w, "\nSliced by %s %s (%s and %s, %d unchanged)\n",
			k.Sliced.Slicer, k.Sliced.SlicerVersion, counted(len(k.Plates), "plate"), counted(len(k.Parts), "single part"), k.Reused)
		for _, role := range [][2]string{{"ladder", "ladder"}, {"coupon", "coupons"}, {"piece", "set"}} {
			if cost := k.CostOf(role[0]); cost != nil {
				fmt.Fprintf(w, "  %s: %s\n", role[1], cost)
			}
		}
		fmt.Fprintf(w, "  audit: %s\n", kit.Tally(k.Sliced.Checks))
	}
	fmt.Fprintln(w, "\nPlates, in the order to print them")
	for _, plate := range k.Plates {
		fmt.Fprintf(w, "  %s", cmp.Or(plate.GCode, plate.Path))
		if plate.Cost != nil {
			fmt.Fprintf(w, ": %s", plate.Cost)
		}
		if change := plate.Change; change != nil {
			fmt.Fprintf(w, " (stops at %g mm for %s)", change.Height, change.Colour.Name)
		}
		fmt.Fprintln(w)
	}
	fmt.Fprintln(w, "  For Bambu Studio or OrcaSlicer, each is also in plates-bambu-orca.")
	fmt.Fprintf(w, "\nAttested\n  %s\n", k.Attested.Summary)
	var notable []verdict.Check
	for _, check := range k.Checks() {
		if check.Verdict != verdict.Pass {
			notable = append(notable, check)
		}
	}
	if notable != nil {
		fmt.Fprintln(w)
		printChecks(w, notable)
	}
	fmt.Fprintf(w, "\nWrote a %s to %s. Start at %s.\n", k.Status, out, filepath.Join(out, kit.IndexPath))
	switch {
	case k.Status == kit.Release:
	case k.Attested.Stage == calibration.Passed:
		fmt.Fprintf(w, "Keep it private. For one to share: %s\n", nextCommand(cmd, "kit", "--release"))
	default:
		fmt.Fprintf(w, "Keep it private until the coupons have passed: %s\n", nextCommand(cmd, "calibrate"))
	}
}
