package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/internal/print/kit"
	"github.com/foxfire-games/foxfire/internal/print/printer"
)

func (a *app) printersCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "printers [WORDS]",
		GroupID: groupPrint,
		Short:   "List the printers that --printer takes",
		Long: `Lists the printers whose names hold all the words: your own profiles, the presets
of PrusaSlicer, OrcaSlicer and Bambu Studio, and a built-in table of beds.
Given one printer's id, it also lists its nozzles, filaments and processes.

A printer with a slicer beside it gets G-code. Any other gets plates that fit
its bed, to slice yourself. So does a bed's size, as in --printer 250x210x220.`,
		Example: `  foxfire printers bambu
  foxfire printers prusa-mk4s
  foxfire kit GAME --printer prusa-mk4s --nozzle 0.4 --filament petg`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	cmd.Flags().String("slicer", kit.AutoSlicer, "the PATH of a slicer whose presets come first")
	data := dataFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		c, words := catalogue(cmd, data()), strings.Join(args, " ")
		id, _, _ := strings.Cut(words, "@")
		result := struct {
			Printers []printer.Entry `json:"printers"`
			*printer.Choices
		}{Printers: c.Search(id)}
		choices, err := c.Choices(words)
		if err != nil && id != words {
			return err
		}
		if err == nil && words != "" {
			result.Choices = &choices
		}
		return a.print(cmd, result, func(w io.Writer) {
			printPrinters(w, result.Printers)
			if result.Choices != nil {
				printChoices(w, "Nozzles", choices.Nozzles)
				printChoices(w, "Filaments", choices.Filaments)
				printChoices(w, "Processes", choices.Processes)
			}
		})
	}
	return cmd
}

func printPrinters(w io.Writer, entries []printer.Entry) {
	if len(entries) == 0 {
		fmt.Fprintln(w, "No printer has that name. Give --printer your bed's size, like 220x220x250, or a profile exported from your slicer.")
		return
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tName\tBed (mm)\tG-code from")
	for _, e := range entries {
		if e.Problem != "" {
			fmt.Fprintf(table, "%s\t%s\t\tcannot be used: %s\n", e.ID, e.Name, e.Problem)
		} else {
			fmt.Fprintf(table, "%s\t%s\t%g × %g × %g\t%s\n", e.ID, e.Name, e.Bed[0], e.Bed[1], e.Bed[2], cmp.Or(e.Slicer, "plates only"))
		}
	}
	_ = table.Flush()
}

func printChoices(w io.Writer, heading string, choices []printer.Choice) {
	if len(choices) < 2 {
		return
	}
	fmt.Fprintf(w, "\n%s\n", heading)
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, c := range choices {
		if c.Chosen {
			c.Name += " (chosen)"
		}
		fmt.Fprintf(table, "  %s\t%s\n", c.ID, c.Name)
	}
	_ = table.Flush()
}

// catalogue heeds the command's --slicer, if it has one.
func catalogue(cmd *cobra.Command, data string) printer.Catalogue {
	path, _ := cmd.Flags().GetString("slicer")
	if path == kit.AutoSlicer || path == kit.NoSlicer {
		path = ""
	}
	return printer.Catalogue{Data: data, Slicer: path}
}

// printerFlag adds --printer and its choices. The returned function loads the printer.
func printerFlag(cmd *cobra.Command, data func() string) func() (*printer.Printer, error) {
	flags := cmd.Flags()
	name := flags.String("printer", printer.ReferenceName, "an ID from 'foxfire printers', a bed's size like 250x210x220, or a profile's path")
	nozzle := flags.String("nozzle", "", "the printer's nozzle, like 0.6 (default: the 0.4 mm one)")
	filament := flags.String("filament", "", "the filament's NAME or kind, like petg (default: generic PLA)")
	vouch := flags.Bool("vouch", false, "say that the firmware homes, heats and cools where your own code does not")
	if flags.Lookup("slicer") == nil {
		flags.String("slicer", kit.AutoSlicer, "the PATH of a slicer whose presets come first")
	}
	_ = cmd.RegisterFlagCompletionFunc("printer", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		var ids []string
		for _, entry := range catalogue(cmd, data()).Search("") {
			ids = append(ids, cobra.CompletionWithDesc(entry.ID, entry.Name))
		}
		return ids, cobra.ShellCompDirectiveDefault
	})
	return func() (*printer.Printer, error) {
		id := []string{*name}
		for _, choice := range []string{*nozzle, *filament} {
			// A preset's full name ends with the printer that it is for.
			if choice, _, _ = strings.Cut(choice, "@"); choice != "" {
				id = append(id, "@"+choice)
			}
		}
		if *vouch {
			id = append(id, printer.Vouched)
		}
		return catalogue(cmd, data()).Find(strings.Join(id, ""))
	}
}
