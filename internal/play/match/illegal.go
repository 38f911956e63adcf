package match

import (
	"fmt"
	"slices"
	"strings"
)

// An IllegalError is a refused move: the rule it breaks, and what was legal.
type IllegalError struct {
	Text  string
	Cause error
	Legal []string
}

func (e *IllegalError) Error() string {
	message := fmt.Sprintf("%.60q: %v", strings.TrimSpace(e.Text), e.Cause)
	if len(e.Legal) == 0 {
		return message
	}
	return message + "; legal: " + Summarize(e.Legal)
}

func (e *IllegalError) Unwrap() error { return e.Cause }

// Summarize lists move names briefly and exactly, by merging those that differ
// in one word: "plant {inkcap,hollow} {a1,b2}" stands for four moves.
func Summarize(names []string) string {
	rows := make([][]string, len(names))
	longest := 0
	for i, name := range names {
		rows[i] = strings.Fields(name)
		longest = max(longest, len(rows[i]))
	}
	for column := longest - 1; column > 0; column-- {
		rows = mergeColumn(rows, column)
	}
	const most = 12
	var parts []string
	for _, row := range rows[:min(most, len(rows))] {
		for i, word := range row {
			if strings.Contains(word, ",") {
				row[i] = "{" + word + "}"
			}
		}
		parts = append(parts, strings.Join(row, " "))
	}
	if len(rows) > most {
		parts = append(parts, "and more")
	}
	return strings.Join(parts, ", ")
}

func mergeColumn(rows [][]string, column int) [][]string {
	var merged [][]string
	for _, row := range rows {
		twin := slices.IndexFunc(merged, func(other []string) bool {
			return column < len(row) && len(other) == len(row) &&
				slices.Equal(other[:column], row[:column]) && slices.Equal(other[column+1:], row[column+1:])
		})
		if twin < 0 {
			merged = append(merged, row)
		} else {
			merged[twin][column] += "," + row[column]
		}
	}
	return merged
}
