package report

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/foxfire-games/foxfire/verdict"
)

const textWidth = 100

// WriteText writes the report for a terminal: figures, then checks, and the
// verdict last, where the eye is when a long run ends.
func (r *Report) WriteText(w io.Writer) {
	fmt.Fprintf(w, "%s\n", r.Subject())
	if r.Empty() && r.Verdict != verdict.Fail {
		fmt.Fprintf(w, "\n%s\n", r.Headline)
		return
	}
	for _, t := range r.summaryTables() {
		t.writeText(w)
	}
	writeWrapped(w, "\n", legend)
	if r.Evidence.Plan.Kind != Sweep {
		r.featured().writeQuestions(w)
	}

	fmt.Fprintln(w)
	for _, check := range r.Checks {
		label := string(check.Verdict)
		if check.Verdict == verdict.Fail {
			label = strings.ToUpper(label)
		}
		writeWrapped(w, fmt.Sprintf("  %-9s  %-18s  ", label, check.Name), check.Detail)
	}
	for i, fault := range r.Faults {
		if i == 0 || fault.Kind != r.Faults[i-1].Kind {
			fmt.Fprintf(w, "\n%s", fault.record())
		}
	}

	fmt.Fprintf(w, "\n%s\n", r.Headline)
	for _, answer := range r.Answers {
		writeWrapped(w, fmt.Sprintf("  %-25s  ", answer.Question), answer.Answer)
	}
	writeWrapped(w, "\n", strings.Join(r.Notes(), " "))
	if kept := r.Kept(); kept != "" {
		fmt.Fprintln(w, kept)
	}
}

func (r *Report) summaryTables() (tables []table) {
	switch {
	case r.Figures != nil:
		tables = r.Matchups[0].sideTables()
	case r.Evidence.Plan.Kind == Sweep:
		tables = r.sweepTables()
	default:
		tables = []table{r.matchupTable()}
	}
	if len(r.Exploitability) > 0 {
		tables = append(tables, r.exploitabilityTable())
	}
	if len(r.Exploits) > 0 {
		tables = append(tables, r.exploitTable())
	}
	return tables
}

// writeQuestions writes a matchup's counts and rates.
func (m *Matchup) writeQuestions(w io.Writer) {
	for i, t := range slices.Concat(m.countTables(), m.rateTables()) {
		if i == 0 {
			t.Title = "In " + m.Label
		}
		t.writeText(w)
	}
	if m.RatesCaveat != "" {
		writeWrapped(w, "\n", m.ratesNote()+" "+m.RatesCaveat)
	}
}

func (t table) writeText(w io.Writer) {
	fmt.Fprintln(w)
	if t.Title != "" {
		fmt.Fprintf(w, "%s:\n", t.Title)
	}
	columns := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, row := range append([][]string{t.Head}, t.Rows...) {
		fmt.Fprintf(columns, "  %s\n", strings.Join(row, "\t"))
	}
	_ = columns.Flush()
	if t.Note != "" {
		writeWrapped(w, "  ", t.Note)
	}
}

// writeWrapped writes a paragraph after a prefix, with its later lines indented
// to the prefix's end.
func writeWrapped(w io.Writer, prefix, paragraph string) {
	indent := len(strings.TrimLeft(prefix, "\n"))
	line, width := prefix, indent
	for i, word := range strings.Fields(paragraph) {
		switch {
		case i == 0:
		case width+1+len(word) > textWidth:
			fmt.Fprintln(w, line)
			line, width = strings.Repeat(" ", indent), indent
		default:
			word = " " + word
		}
		line, width = line+word, width+len(word)
	}
	fmt.Fprintln(w, line)
}

// record writes a fault's game in the text form that replay reads.
func (f Fault) record() string {
	const longest = 200
	lines := []string{"# " + strings.Join(strings.Fields(f.describe()), " "), "game: " + f.Game}
	if len(f.Set) > 0 {
		lines = append(lines, "set: "+listOptions(f.Set))
	}
	lines = append(lines, f.Moves[:min(longest, len(f.Moves))]...)
	if len(f.Moves) > longest {
		lines = append(lines, fmt.Sprintf("# and %d more moves, which the JSON report has", len(f.Moves)-longest))
	}
	return strings.Join(lines, "\n") + "\n"
}
