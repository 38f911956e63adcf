package rules

import (
	"fmt"
	"strings"
	"text/tabwriter"
)

// Describe draws the field with every species showing, and once the game is
// over explains the harvest grove by grove.
func (s *State) Describe(players [2]string) string {
	var text strings.Builder
	field := s.Field()
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, " \ta\tb\tc\td\te\tf")
	for row := range Rows {
		caps, marks := fmt.Sprint(row+1), ""
		for column := range Columns {
			socket := SocketAt(column, row)
			caps += "\t" + field.drawCap(socket)
			marks += "\t" + field.drawMarks(socket)
		}
		fmt.Fprintf(table, "%s\n%s\n", caps, marks)
	}
	_ = table.Flush()
	fmt.Fprintf(&text, "(0) is %s's and (1) is %s's. 1v is a pin low in channel 1, 2^ high in channel 2, * a crown.\n",
		players[0], players[1])
	if s.ply == Length {
		s.rules.explain(&field).describe(table, players)
		_ = table.Flush()
	}
	return text.String()
}

func (f *Field) drawCap(s Socket) string {
	for seat, planted := range f.Planted {
		if planted.Has(s) {
			return fmt.Sprintf("%v(%d)", f.SpeciesAt(s), seat)
		}
	}
	return "."
}

func (f *Field) drawMarks(s Socket) string {
	var marks []string
	if f.Marked[Crown].Has(s) {
		marks = append(marks, "*")
	}
	for _, c := range Channels {
		if !f.Marked[c].Has(s) {
			continue
		}
		arrow := "^"
		if f.Low[c].Has(s) {
			arrow = "v"
		}
		marks = append(marks, fmt.Sprint(c.Dots(), arrow))
	}
	return strings.Join(marks, " ")
}

func (h *Harvest) describe(table *tabwriter.Writer, players [2]string) {
	fmt.Fprintln(table, "\nGrove\tSockets\tCrowned by\tPoints")
	for _, grove := range h.Groves {
		claim, sum := "nobody", "0"
		switch grove.CrownedBy {
		case [2]bool{true, true}:
			claim, sum = "both", grove.Sum
		case [2]bool{true, false}:
			claim, sum = players[0], grove.Sum
		case [2]bool{false, true}:
			claim, sum = players[1], grove.Sum
		}
		var sockets []string
		for _, socket := range grove.Sockets {
			sockets = append(sockets, socket.String())
		}
		fmt.Fprintf(table, "%v\t%s\t%s\t%s\n", grove.Species, strings.Join(sockets, " "), claim, sum)
	}
	fmt.Fprintf(table, "\n\t%s\t%s\t\n", players[0], players[1])
	for _, row := range h.Rows {
		if row.Decides {
			fmt.Fprintf(table, "%s\t%d\t%d\tdecides\n", row.Label, row.Values[0], row.Values[1])
			return
		}
		fmt.Fprintf(table, "%s\t%d\t%d\t\n", row.Label, row.Values[0], row.Values[1])
	}
}
