package review

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"
)

// barWidth is the length of the chart's bar at a certain win for seat 0.
const barWidth = 20

// negligible is a tolerance too small to show in whole percentages.
const negligible = 0.005

// percent keeps 0% and 100% for what is certain.
func percent(chance float64) string {
	const rounding = 1e-9
	if rounding < chance && chance < 1-rounding {
		chance = min(0.99, max(0.01, chance))
	}
	return fmt.Sprintf("%.0f%%", 100*math.Abs(chance))
}

func points(cost float64) string { return fmt.Sprintf("%.0f percentage points", 100*cost) }

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

// notes say what kind of figures a review holds.
func (r *Review) notes() []string {
	decisions, even, tolerance := 0, 0, math.Inf(1)
	for _, m := range r.Moves {
		if d := m.Decision; d != nil {
			decisions, tolerance = decisions+1, min(tolerance, d.tolerance)
			if d.Even {
				even++
			}
		}
	}
	if decisions == 0 {
		return []string{"Nobody has made a move to judge."}
	}
	notes := []string{"Each move is judged by what its player could know then, not by how it turned out. A shared win counts half."}
	switch {
	case r.Exact:
		notes = append(notes, "Every winning chance is exact, for perfect play from there on.")
	case tolerance < negligible:
		notes = append(notes, "Winning chances are close estimates, for perfect play from there on.")
	default:
		notes = append(notes, fmt.Sprintf("Winning chances are estimates, for good play from there on. A cost under %s may be noise, and is never called a fault.", points(tolerance)))
	}
	if even == decisions && tolerance < negligible {
		notes = append(notes, "Against perfect play every choice in this game was as good as any other, so the swings are luck or a good read. Only a habit can be punished.")
	}
	return notes
}

// Print writes the review for people.
func (r *Review) Print(w io.Writer) {
	fmt.Fprintf(w, "%s\n%s\n\n", r.Title, r.Result)
	r.printMoves(w)
	for _, p := range r.Players {
		fmt.Fprintf(w, "\n%s: %s, %s and %s in %s. A move cost %.1f percentage points on average.\n", p.Name,
			counted(p.Grades[Blunder], "blunder", "blunders"), counted(p.Grades[Mistake], "mistake", "mistakes"),
			counted(p.Grades[Inaccuracy], "inaccuracy", "inaccuracies"), counted(p.Decisions, "decision", "decisions"), 100*p.MeanCost)
		for _, number := range p.Costliest {
			fmt.Fprintln(w)
			r.PrintMove(w, number)
		}
		if p.Habits != nil {
			p.Habits.Print(w)
		}
	}
	fmt.Fprintf(w, "\n%s\n", strings.Join(r.Notes, "\n"))
}

// printMoves lists the moves beside a chart that runs down the page.
func (r *Review) printMoves(w io.Writer) {
	first, second := r.Players[0].Name, r.Players[1].Name
	fmt.Fprintf(w, "The chance that %s wins after each move: as each player could judge it, and given every secret.\n", first)
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "\tBy\tMove\tMix\t%s\t%s\tTruth\t\n", first, second)
	for _, m := range r.Moves {
		player, share, verdict := "", "", ""
		if d := m.Decision; d != nil {
			player, share, verdict = r.Players[*m.Seat].Name, fmt.Sprintf("%3.0f%%", 100*d.Played.Share), string(d.Grade)
			if d.Cost > d.tolerance {
				verdict += fmt.Sprintf(", -%.0f%%", 100*d.Cost)
			}
		}
		point := r.Chart[m.Number]
		filled := min(barWidth, max(0, int(math.Round(point.Truth*barWidth))))
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%4s\t%4s\t%4s %s%s\t%s\n", m.Number, player, m.Move, share,
			percent(point.Seen[0]), percent(point.Seen[1]), percent(point.Truth),
			strings.Repeat("█", filled), strings.Repeat("·", barWidth-filled), verdict)
	}
	_ = table.Flush()
	printIndented(w, "", text.String())
	fmt.Fprintln(w, "Mix is how often the coach would make that move. Its first choice is best, or just sound where no choice mattered.")
}

// PrintMove writes all that the review says of the move with this number.
func (r *Review) PrintMove(w io.Writer, number int) {
	m := r.Moves[number-1]
	d := m.Decision
	if d == nil {
		fmt.Fprintf(w, "  Move %d, %s, was no player's decision.\n", number, m.Move)
		return
	}
	verdict, precision := string(d.Grade), "Estimates"
	if d.Exact {
		precision = "Exact"
	}
	choices := d.Choices
	if d.Cost > d.tolerance {
		verdict, choices = verdict+", costing "+points(d.Cost), choices[:1]
	}
	fmt.Fprintf(w, "  Move %d by %s: %s\n", number, r.Players[*m.Seat].Name, verdict)
	for _, c := range slices.Concat([]Choice{d.Played}, slices.DeleteFunc(slices.Clone(choices), func(c Choice) bool { return c == d.Played })) {
		label := "Or"
		if c == d.Played {
			label = "Played"
		} else if d.Cost > d.tolerance {
			label = "Better"
		}
		fmt.Fprintf(w, "    %-6s  %s, %s to win\n", label, c.Move, percent(c.Chance))
		if c.Reason != "" {
			fmt.Fprintf(w, "            %s\n", c.Reason)
		}
	}
	printIndented(w, "    ", d.Insight.Text)
	fmt.Fprintf(w, "    %s. %s\n", precision, d.Method)
}

// Print writes the habits for people.
func (h *Habits) Print(w io.Writer) {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, t := range h.Tendencies {
		fmt.Fprintf(table, "%s\t%d of %d\tperfect play: %.1f\t%s\n", t.Name, t.Count, t.Of, t.Expected, t.Remedy)
	}
	_ = table.Flush()
	fmt.Fprintf(w, "Habits of %s over %s of %s:\n", h.Player, counted(h.Games, "game", "games"), h.variant.Heading())
	printIndented(w, "  ", text.String()+h.Verdict)
}

func printIndented(w io.Writer, indent, text string) {
	for line := range strings.Lines(text) {
		fmt.Fprintln(w, indent+strings.TrimRight(line, " \n"))
	}
}
