package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/verdict"
)

// print writes a command's result: as one JSON document under --json, or else
// through forPeople.
func (a *app) print(cmd *cobra.Command, result any, forPeople func(io.Writer)) error {
	if !a.json {
		// The buffer keeps the first error, so forPeople need check none.
		text := bufio.NewWriter(cmd.OutOrStdout())
		forPeople(text)
		return text.Flush()
	}
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}

// printChecks writes one line a check.
func printChecks(w io.Writer, checks []verdict.Check) {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, check := range checks {
		label := string(check.Verdict)
		if check.Verdict == verdict.Fail {
			label = strings.ToUpper(label)
		}
		fmt.Fprintf(table, "  %s\t%s\t%s\n", label, check.Name, check.Detail)
	}
	_ = table.Flush()
}

// failure is the error that ends a command whose checks failed, or nil.
func failure(checks []verdict.Check) error {
	var names []string
	for _, check := range verdict.Failed(checks) {
		names = append(names, check.Name)
	}
	if len(names) == 0 {
		return nil
	}
	return fmt.Errorf("failed: %s", strings.Join(names, ", "))
}

// counted gives "1 file" or "2 files".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
