package efg

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/foxfire-games/foxfire/internal/prove/efg/efgtest"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

const header = `EFG 2 R "T" { "A" "B" }` + "\n"

func read(t *testing.T, text string) *tree.Tree {
	t.Helper()
	tr, err := Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return tr
}

func smuggler(tb testing.TB) string {
	tb.Helper()
	text, err := os.ReadFile("testdata/smuggler.efg")
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// sketch writes a tree in a line: "seat:set(action subtree ...)".
func sketch(t *tree.Tree, node int32) string {
	n := t.Nodes[node]
	if n.Set == tree.Leaf {
		return t.Payoffs[n.Payoff][0].RatString() + "," + t.Payoffs[n.Payoff][1].RatString()
	}
	set := t.Sets[n.Set]
	var parts []string
	for action, child := range t.Children(node) {
		name := set.Actions[action]
		if set.Odds != nil {
			name += "@" + set.Odds[action].RatString()
		}
		parts = append(parts, name+" "+sketch(t, child))
	}
	return fmt.Sprintf("%d:%d(%s)", set.Seat, n.Set, strings.Join(parts, " "))
}

func TestSyntax(t *testing.T) {
	const two = "\nt \"\" 0 t \"\" 0"
	for name, c := range map[string]struct{ text, want string }{
		"fractions and decimals":  {`t "" 1 "" { -2/6 .8 }`, "-1/3,4/5"},
		"exponents":               {`t "" 1 "" { 1.5e2 -25E-02 }`, "150,-1/4"},
		"signs and leading zeros": {`t "" 1 "" { +010/3 3. }`, "10/3,3"},
		"commas, touching braces": {`t""1""{1,-1,}`, "1,-1"},
		"an outcome with no name": {`t "" 1 { 1 2 }`, "1,2"},
		"a null outcome":          {`t "" 0`, "0,0"},
		"a comment over lines":    {"\"a \\\"b\\\"\nc\" t \"\" 0", "0,0"},
		"a reused outcome": {
			`p "" 1 1 "" { "a" "b" "c" } 0 t "" 1 "x" { 1 2 } t "" 1 t "" 1 "x"`, "0:0(a 1,2 b 1,2 c 1,2)",
		},
		"payoffs add along the path": {
			`p "" 1 1 { "a" "b" } 1 "" { 1 2 } t "" 2 "" { 10 20 } t "" 1`, "0:0(a 11,22 b 2,4)",
		},
		"a set by number alone": {
			`p "" 1 1 { "a" "b" } 0 p "" 2 1 { "x" } 0 t "" 0 p "" 2 1 0 t "" 0`, "0:0(a 1:1(x 0,0) b 1:1(x 0,0))",
		},
		"duplicate and blank labels": {`p "" 2 7 { "Go" "go" "" } 0 t "" 0` + two, "1:0(go 0,0 go-2 0,0 3 0,0)"},
		"awkward labels":             {`p "" 1 1 { "Køb #2?" "x-- -o-" } 0` + two, "0:0(køb-2 0,0 x--_-o- 0,0)"},
		"Windows-1252":               {"p \"\" 1 1 { \"caf\xe9\" \"b\" } 0" + two, "0:0(café 0,0 b 0,0)"},
		"a zero probability":         {`c "" 1 { "a" 0 "b" 1 } 0` + two, "2:0(a@0 0,0 b@1 0,0)"},
		"rounded probabilities": {
			`c "" 1 { "a" 0.333 "b" 0.333 "c" 0.333 } 0 t "" 0` + two, "2:0(a@1/3 0,0 b@1/3 0,0 c@1/3 0,0)",
		},
	} {
		t.Run(name, func(t *testing.T) {
			if got := sketch(read(t, header+c.text), 0); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestEveryWayOfSavingGivesOneGame(t *testing.T) {
	text := smuggler(t)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for name, saved := range map[string]string{
		"as written":      text,
		"CRLF and a mark": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(text, "\n", "\r"),
		"UTF-16":          wide,
		"header letter D": strings.Replace(text, "2 R", "2 D", 1),
	} {
		g, err := Load(strings.NewReader(saved), "any.efg")
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		// Stored records hold this name, so it is frozen.
		if got, want := g.Info().Name, "the-smuggler-efg-8c1656e4"; got != want {
			t.Errorf("%s: got the name %s, want %s", name, got, want)
		}
	}
	if edited := strings.Replace(text, "6, -6", "7, -7", 1); read(t, edited).Digest() == read(t, text).Digest() {
		t.Error("another payoff left the digest unchanged")
	}
}

func TestErrorsGivePlaceAndCause(t *testing.T) {
	var hugeCoprimes []string
	for _, end := range "1379" {
		hugeCoprimes = append(hugeCoprimes, "1"+strings.Repeat("0", 350)+string(end))
	}
	const choice = header + `p "" 1 1 { "a" "b" } 0` + "\n"
	for _, c := range []struct{ text, want string }{
		{"", `line 1, column 1: expected "EFG"`},
		{`AGG 1 R "T"`, `line 1, column 1: expected "EFG"`},
		{`EFG 3 R`, "line 1, column 5: expected the format version 2"},
		{`EFG 2 R “T”`, "must be straight"},
		{`EFG 2 R "é" { "A" "B" "C" }`, "line 1, column 13: the game has three players"},
		{header + `t "open`, "line 2, column 3: this quotation mark is never closed"},
		{header + `x`, "line 2, column 1: expected a node"},
		{header + `p "" 3 1 { "a" } 0`, "line 2, column 6: there is no player 3"},
		{header + `p "" 1 1 0`, "line 2, column 8: information set 1 is new"},
		{header + `p "" 1 1 { } 0`, "line 2, column 10: a node needs at least one action"},
		{header + `t "" 4`, "line 2, column 6: outcome 4 is new"},
		{header + `t "" 1 { 1 }`, "line 2, column 12: expected player 2's payoff"},
		{header + `t "" 1 { 1,5 -1,5 }`, "line 2, column 14: expected \"}\" after the two"},
		{header + `t "" 1 { 1/0 1 }`, "divides by zero"},
		{header + `t "" 1 { 0x10 1 }`, "is not a number"},
		{header + `t "" 1 { 1e999999999999999999999 1 }`, "has an exponent over"},
		{header + `t "" 1 { 1e101 1 }`, "too large"},
		{header + `t "" 1 { ` + strings.Repeat("7", 999), "characters long"},
		{header + `c "" 1 { "a" 1/2 "b" 499/1000 }`, "line 2, column 8: the probabilities add up to 999/1000"},
		{header + `c "" 1 { "a" 0.5 "b" 0.49 }`, "add up to 0.99, not 1"},
		{header + `c "" 1 { "a" -1 "b" 2 }`, "line 2, column 14: the probability \"-1\" is negative"},
		{choice + `t "" 0`, "line 3, column 7: the file ends before the tree does"},
		{choice + "t \"\" 0\r\nt \"\" 0\r\nt \"\" 0", "line 5, column 1: the tree is already complete"},
		{choice + `t "" 1 { 1 2 } t "" 1 { 2 1 }`, "outcome 1 already pays 1 and 2"},
		{choice + `p "" 1 1 { "a" } 0`, "has 1 actions here, but had 2"},
		{choice + `p "" 1 1 { "b" "a" } 0`, "another order"},
		{header + `c "" 1 { "a" 1 "b" 0 } 0 c "" 1 { "a" 0 "b" 1 } 0`, "other probabilities"},
		{header + strings.Repeat(`c "" 1 { "a" 1 } 0`+"\n", 3000), "line 2003, column 1: the tree is nested too deeply"},
		{header + `p "" 1 1 {` + strings.Repeat(` ""`, maxActions+1), "too many actions"},
		{header + `c "" 1 { "" 1/` + strings.Join(hugeCoprimes, ` "" 1/`) + ` }`, "a denominator of over"},
	} {
		_, err := Read(strings.NewReader(c.text))
		if _, placed := errors.AsType[*Error](err); !placed || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.80q: got %v, want %s", c.text, err, c.want)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestEndlessInputIsRefused(t *testing.T) {
	if _, err := Read(io.MultiReader(strings.NewReader(header), endless{})); err == nil || !strings.Contains(err.Error(), "too large") {
		t.Errorf("got %v, want a refusal of the size", err)
	}
}

func TestUnlabelledSetsShowWhatTheirNodesShare(t *testing.T) {
	tr := read(t, strings.ReplaceAll(smuggler(t), "a cart at the gate", ""))
	if got, want := tr.Sets[2].Label, "set 1, after ?, take-the-gate"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

var limitPassed = regexp.MustCompile(`characters long|too large`)

// FuzzRead requires that whatever loads can be written and read back unchanged.
func FuzzRead(f *testing.F) {
	f.Add(smuggler(f))
	f.Add(`EFG 2 D "a \"b\" \\" { "" "" } t "" 1 { .5e1 -1/3 }`)
	for seed := range uint64(8) {
		f.Add(efgtest.Random(seed, 3, 0.5))
	}
	f.Fuzz(readsBack)
}

func readsBack(t *testing.T, text string) {
	g, err := Load(strings.NewReader(text), "fuzz.efg")
	if err != nil {
		return
	}
	written, err := Encode(g.Tree())
	if err != nil {
		t.Fatal(err)
	}
	again, err := Read(strings.NewReader(string(written)))
	if refusal, ok := errors.AsType[*Error](err); ok && limitPassed.MatchString(refusal.Message) {
		t.Skip("a sum or an exponent, written out in full, may pass the limits")
	}
	if err != nil {
		t.Fatal(err)
	}
	if got, want := again.Title+sketch(again, 0), g.Tree().Title+sketch(g.Tree(), 0); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
