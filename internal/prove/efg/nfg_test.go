package efg

import (
	"fmt"
	"strings"
	"testing"
)

const (
	tableHeader = `NFG 1 R "T" { "A" "B" } `
	byPayoffs   = tableHeader + "{ 2 3 }\n\n1 -1 2 -2 3 -3 0 0 1/2 -.5 1 -1\n"
	byOutcomes  = tableHeader + `{ { "Up" "Down" } { "L" "" "L" } } "A comment"
{ { "one" 1, -1 } { "" 2, -2 } { "" 3, -3 } { "half" 1/2, -1/2 } }
1 2 3 0 4 1`
)

func TestATableInBothForms(t *testing.T) {
	for text, want := range map[string]string{
		byPayoffs:                                "0:0(1 1:1(1 1,-1 2 3,-3 3 1/2,-1/2) 2 1:1(1 2,-2 2 0,0 3 1,-1))",
		byOutcomes:                               "0:0(up 1:1(l 1,-1 2 3,-3 l-3 1/2,-1/2) down 1:1(l 2,-2 2 0,0 l-3 1,-1))",
		tableHeader + `{ { "a" } { "b" } } 7 -7`: "0:0(a 1:1(b 7,-7))",
		tableHeader + `{ 1 1 } "" { { 1 -1 } } 1`: "0:0(1 1:1(1 1,-1))",
	} {
		table := read(t, text)
		if got := sketch(table, 0); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
		if written, err := Encode(table); err != nil || read(t, string(written)).Digest() != table.Digest() {
			t.Errorf("%s: exported, it is another game: %s %v", text, written, err)
		}
		keepsTheContract(t, text, load(t, text))
	}
}

func TestATableHidesTheFirstChoice(t *testing.T) {
	if got := play(t, load(t, byOutcomes), "down").View(1).History(); len(got) != 1 || !strings.HasPrefix(got[0], hidden) {
		t.Errorf("seat 1 sees %q", got)
	}
}

func TestATablesErrorsGivePlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"{ 2 2 }\n1 -1 1 -1":               "line 2, column 10: the file ends after 2 of the 4 cells in a table of 2 by 2",
		"{ 1 1 }\n1":                       "expected player 2's payoff, found the end",
		"{ 1 1 }\n0,5 -0,5":                `line 2, column 5: the table of 1 by 1 is already complete, but "-0" follows`,
		"{ 1 0 }":                          "from 1 to 100000 strategies, not 0",
		`{ { "a" } { } }`:                  "player 2 needs at least one strategy",
		"{ 2 }":                            "expected the number of player 2's strategies",
		"{ 2 2 2 }":                        `expected "}" after the two players' strategies`,
		"{ 100000 100000 }":                "too large",
		"{ 1 1 } { { \"\" 1 -1 } }\n2":     "line 2, column 1: there is no outcome 2: the list has 1",
		"{ 1 1 } { { \"\" 1 -1 0 } }\n1 1": `expected "}" after the two players' payoffs`,
	} {
		if _, err := Read(strings.NewReader(tableHeader + text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// FuzzTable requires that whatever loads is the same game once exported.
func FuzzTable(f *testing.F) {
	f.Add(byPayoffs)
	f.Add(byOutcomes)
	f.Add(tableHeader + "{ { \"\x81\" } { \"\" } } 0 0")
	f.Fuzz(readsBack)
}
