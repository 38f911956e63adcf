package cli

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/print/inspect"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/printability"
)

// An inspection is one file's report, or why there is none.
type inspection struct {
	File string `json:"file"`
	*inspect.Report
	Error string `json:"error,omitempty"`
}

func (a *app) inspectCommand() *cobra.Command {
	options := inspect.Options{Bed: printability.SmallBed}
	cmd := &cobra.Command{
		Use:     "inspect FILE...",
		GroupID: groupPrint,
		Short:   "Check any STL or 3MF file for soundness and printability",
		Long: `Check any STL or 3MF file for soundness and printability.

It measures what would be printed: overlaps are united, a slicer's negative
volumes are cut, and its modifiers are left out.

A surface with holes, or with faces turned the wrong way, fails. Whatever a
slicer can be set up for, such as an overhang or several bodies, is a warning
unless you give --strict. Each object is checked as it stands, set down on the bed.`,
		Example: `  foxfire inspect bracket.stl
  foxfire inspect --strict --bed 220x220x250 parts/*.3mf`,
		Args: takes("FILE..."),
		RunE: func(cmd *cobra.Command, paths []string) error {
			var results []inspection
			var faults []error
			meter := progress.NewMeter(cmd.ErrOrStderr())
			defer meter.Close()
			for i, path := range paths {
				meter.Report("inspecting", int64(i), int64(len(paths)))
				result, err := inspectFile(cmd, path, options)
				if cmd.Context().Err() != nil || result.Report == nil && len(paths) == 1 {
					return errors.Join(err, cmd.Context().Err())
				}
				results, faults = append(results, result), append(faults, err)
			}
			meter.Close()
			var document any = results
			if len(results) == 1 {
				document = results[0]
			}
			return errors.Join(append(faults, a.print(cmd, document, func(w io.Writer) { printInspections(w, results) }))...)
		},
	}
	cmd.Flags().BoolVar(&options.Strict, "strict", false, "fail on warnings too")
	cmd.Flags().Func("bed", "the printer's size in mm, as 220 or 250x210x220 (default 180)", func(text string) (err error) {
		options.Bed, err = parseBed(text)
		return err
	})
	return cmd
}

// inspectFile returns an error if the file cannot be read or fails a check.
func inspectFile(cmd *cobra.Command, path string, options inspect.Options) (inspection, error) {
	file, name, err := openInput(path)
	if err != nil {
		return inspection{File: path, Error: err.Error()}, err
	}
	defer file.Close()
	result := inspection{File: name}
	if result.Report, err = inspect.File(cmd.Context(), file, options); err != nil {
		result.Error = err.Error()
	} else {
		err = failure(result.Checks)
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return result, err
}

// parseBed reads one, two or three sizes. The last one stands for those left out.
func parseBed(text string) (r3.Vec, error) {
	fields := strings.Split(strings.ToLower(text), "x")
	var sizes [3]float64
	for i := range sizes {
		size, err := strconv.ParseFloat(strings.TrimSpace(fields[min(i, len(fields)-1)]), 64)
		if err != nil || len(fields) > len(sizes) || !(size > 0 && size <= mesh.MaxCoordinate) {
			return r3.Vec{}, errors.New("want millimetres, as 220 or 250x210x220")
		}
		sizes[i] = size
	}
	return r3.Vec{X: sizes[0], Y: sizes[1], Z: sizes[2]}, nil
}

func printInspections(w io.Writer, results []inspection) {
	gap := ""
	for _, r := range results {
		if r.Report == nil {
			continue
		}
		fmt.Fprintf(w, "%s%s: %.2f x %.2f x %.2f mm, ", gap, r.File, r.Size[0], r.Size[1], r.Size[2])
		if r.Watertight {
			fmt.Fprintf(w, "%.1f mm³, ", r.Volume)
		}
		fmt.Fprintf(w, "%d triangles", r.Triangles)
		if r.Objects > 1 {
			fmt.Fprintf(w, " in %d objects", r.Objects)
		}
		fmt.Fprintln(w)
		printChecks(w, r.Checks)
		gap = "\n"
	}
}
