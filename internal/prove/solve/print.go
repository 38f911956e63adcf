package solve

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/foxfire-games/foxfire/game"
)

const (
	// briefSets is how many of a seat's sets a brief printout shows.
	briefSets = 30
	// A longer fraction reads worse than its decimal.
	longestOdds  = 11
	longestValue = 60
	// A longer label would push the other columns off the screen.
	longestLabel = 40
	// leastShown is the least probability that four decimals can show.
	leastShown = 0.00005
)

// Print writes the answer for people, with each seat's likeliest decisions.
func (a *Answer) Print(w io.Writer) { a.print(w, briefSets) }

// PrintAll is [Answer.Print] with every decision.
func (a *Answer) PrintAll(w io.Writer) { a.print(w, len(a.Strategy)) }

func (a *Answer) print(w io.Writer, most int) {
	fmt.Fprintf(w, "%s\n\n", a.Title)
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	if a.own != nil {
		fmt.Fprintf(table, "Value\t%s to seat 0\nExploitability\t%.3g\nMethod\t%s\n", a.valueText(), a.Exploitability, a.Method)
		_ = table.Flush()
		fmt.Fprintf(w, "\n%s\n", strings.TrimRight(a.own.Text, "\n"))
		return
	}
	method := a.Method + ", exact"
	if a.ValueExact == "" {
		method = fmt.Sprintf("%s in floating point, %d iterations", a.Method, a.Iterations)
	}
	fmt.Fprintf(table, "Value\t%s to %s\n", a.valueText(), a.tree.Player(0))
	fmt.Fprintf(table, "Exploitability\t%.3g, by a separately written best response\n", a.Exploitability)
	fmt.Fprintf(table, "Method\t%s\nTree\t%d nodes, %d information sets\n", method, a.Nodes, len(a.Strategy))
	_ = table.Flush()
	for seat := range game.Seat(2) {
		a.printSeat(w, seat, most)
	}
}

func (a *Answer) valueText() string {
	switch {
	case a.ValueExact == "":
		return fmt.Sprintf("%.6g (within %.2g)", a.Value, 2*a.Exploitability)
	case len(a.ValueExact) > longestValue:
		return fmt.Sprintf("%.12g (--json has the fraction)", a.Value)
	case strings.Contains(a.ValueExact, "/"):
		return fmt.Sprintf("%s (%.6g)", a.ValueExact, a.Value)
	default:
		return a.ValueExact
	}
}

func (a *Answer) printSeat(w io.Writer, seat game.Seat, most int) {
	decisions := slices.DeleteFunc(slices.Clone(a.Strategy), func(d Decision) bool { return d.Seat != seat })
	if len(decisions) == 0 {
		return
	}
	fmt.Fprintf(w, "\nHow %s plays\n", a.tree.Player(seat))
	if len(decisions) > most {
		slices.SortStableFunc(decisions, func(a, b Decision) int { return cmp.Compare(b.Reach, a.Reach) })
		defer fmt.Fprintf(w, "  These are the likeliest %d of %d; --all shows every one.\n", most, len(decisions))
	}
	decisions = decisions[:min(most, len(decisions))]
	if slices.ContainsFunc(decisions, func(d Decision) bool { return len(d.Label) > longestLabel }) {
		for _, d := range decisions {
			fmt.Fprintf(w, "  %s (reached %s)\n      %s\n", d.Label, reachText(d.Reach), d.mix())
		}
		return
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "  at\treached\tplays")
	for _, d := range decisions {
		fmt.Fprintf(table, "  %s\t%s\t%s\n", d.Label, reachText(d.Reach), d.mix())
	}
	_ = table.Flush()
}

func reachText(reach float64) string {
	switch {
	case reach == 0:
		return "never"
	case reach < 0.001:
		return "<0.1%"
	default:
		return fmt.Sprintf("%.1f%%", 100*reach)
	}
}

// mix lists the moves that are played at all, with their odds if there are several.
func (d Decision) mix() string {
	var played []string
	for i, chance := range d.Odds {
		text := strconv.FormatFloat(chance, 'f', 4, 64)
		if d.OddsExact != nil && len(d.OddsExact[i]) <= longestOdds {
			text = d.OddsExact[i]
		} else if chance < leastShown {
			continue
		}
		switch text {
		case "0":
		case "1", "1.0000":
			return d.Moves[i] + " always"
		default:
			if _, err := strconv.Atoi(d.Moves[i]); err == nil {
				text = "(" + text + ")" // "1 2/5" would read as one number.
			}
			played = append(played, d.Moves[i]+" "+text)
		}
	}
	return strings.Join(played, ", ")
}
