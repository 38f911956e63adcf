package cli

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/print/partset"
)

type partsResult struct {
	Game      string        `json:"game"`
	Clearance float64       `json:"clearance_mm"`
	Dir       string        `json:"dir"`
	Parts     []writtenPart `json:"parts"`
}

type writtenPart struct {
	Name      string     `json:"name"`
	Title     string     `json:"title"`
	Note      string     `json:"note,omitempty"`
	Role      fit.Role   `json:"role"`
	Quantity  int        `json:"quantity"`
	Colour    fit.Colour `json:"colour"`
	Size      [3]float64 `json:"size_mm"`
	Volume    float64    `json:"volume_mm3"`
	Triangles int        `json:"triangles"`
	Files     []string   `json:"files"`
}

func (a *app) partsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "parts GAME",
		GroupID: groupPrint,
		Short:   "Write a game's printable parts, at a clearance that you choose",
		Long: `Write a game's printable parts, at a clearance that you choose. For the one that
your printer was calibrated to, use 'foxfire kit'.

Each part is in millimetres and lies the way it prints, without support. Every
mesh is read back and checked before anything is written. Files of the same
names in the folder are replaced.`,
		Example: `  foxfire parts GAME
  foxfire parts GAME --clearance 0.25 --out my-set
  foxfire parts GAME --format scad,png`,
		Args:              takes("GAME"),
		ValidArgsFunction: a.completeGame,
	}
	out := cmd.Flags().String("out", "", "the folder to write to (default GAME-parts)")
	clearance := clearanceFlag(cmd)
	formatNames := cmd.Flags().StringSlice("format", []string{"stl", "3mf"}, "a list from stl, 3mf, scad and png")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		formats, err := partset.ParseFormats(*formatNames)
		if err != nil {
			return usageError{err}
		}
		g, err := a.game(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		set, err := partset.Build(cmd.Context(), g, *clearance)
		if err != nil {
			return err
		}
		dir := cmp.Or(*out, g.Info().Name+"-parts")
		if err := set.Write(cmd.Context(), dir, formats); err != nil {
			return err
		}
		result := describeParts(set, dir, formats)
		return a.print(cmd, result, func(w io.Writer) { printParts(w, g.Info().Title, result) })
	}
	return cmd
}

// clearanceFlag adds --clearance.
func clearanceFlag(cmd *cobra.Command) *float64 {
	return cmd.Flags().Float64("clearance", fit.DefaultClearance,
		fmt.Sprintf("the gap on each side of a moving part, from %g to %g `mm`", fit.MinClearance, fit.MaxClearance))
}

func describeParts(set *partset.Set, dir string, formats []partset.Format) partsResult {
	result := partsResult{Game: set.Game.Info().Name, Clearance: set.Clearance, Dir: dir}
	round := func(x float64) float64 { return math.Round(x*1000) / 1000 }
	for _, part := range set.Parts {
		size := part.Mesh.Bounds().Size()
		written := writtenPart{
			Name: part.Name, Title: part.Title, Note: part.Note, Role: part.Role, Quantity: part.Quantity, Colour: part.Colour,
			Size: [3]float64{round(size.X), round(size.Y), round(size.Z)}, Volume: round(part.Mesh.Volume()), Triangles: len(part.Mesh.Triangles),
		}
		for _, format := range formats {
			written.Files = append(written.Files, filepath.Join(dir, part.FileName(format)))
		}
		result.Parts = append(result.Parts, written)
	}
	return result
}

func printParts(w io.Writer, title string, result partsResult) {
	fmt.Fprintf(w, "%s at a clearance of %g mm\n", title, result.Clearance)
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, group := range []struct {
		role    fit.Role
		heading string
	}{
		{fit.Piece, "The game"},
		{fit.Ladder, "To find your printer's clearance"},
		{fit.Coupon, "To try the fits before printing the game"},
	} {
		heading := "\n" + group.heading + ":\n"
		for _, part := range result.Parts {
			if part.Role == group.role {
				fmt.Fprintf(table, "%s  %d x\t%s\t%.1f x %.1f x %.1f mm\t%s\n",
					heading, part.Quantity, part.Name, part.Size[0], part.Size[1], part.Size[2], part.Colour.Name)
				heading = ""
			}
		}
	}
	_ = table.Flush()
	fmt.Fprintf(w, "\nWrote %s to %s.\n", counted(len(result.Parts)*len(result.Parts[0].Files), "file"), result.Dir)
	fmt.Fprintln(w, "The meshes are checked digitally. That is no proof of a print.")
}
