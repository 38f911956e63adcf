package solve

import (
	"math"
	"math/big"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/internal/base/cputime"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/prove/efg"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
	"github.com/foxfire-games/foxfire/verdict"
)

// solveFile does all that the command does with a file.
func solveFile(tb testing.TB, path string, o Options) (*Answer, error) {
	tb.Helper()
	file, err := os.Open(path)
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	g, err := efg.Load(file, filepath.Base(path))
	if err != nil {
		return nil, err
	}
	answer, err := solveTree(tb.Context(), g.Tree(), o)
	if err == nil && len(verdict.Failed(answer.Checks)) > 0 {
		tb.Fatalf("%s: the best response disproves the answer: %+v", path, answer.Checks)
	}
	return answer, err
}

func TestPublishedValues(t *testing.T) {
	table, err := os.ReadFile(testenv.Corpus(t, "efg/values.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		name, want, _ := strings.Cut(line, "\t")
		t.Run(name, func(t *testing.T) {
			path := testenv.Corpus(t, "efg/"+name)
			answer, err := solveFile(t, path, Options{})
			if reason, refused := strings.CutPrefix(want, "refuse: "); refused {
				if err == nil || !strings.Contains(err.Error(), reason) {
					t.Fatalf("got error %v, want one that says %q", err, reason)
				}
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			got := answer.ValueExact
			if strings.Contains(want, ".") {
				got = strconv.FormatFloat(answer.Value, 'f', 6, 64)
			}
			if got != want {
				t.Errorf("got the value %q, want %s", got, want)
			}
			value, _ := new(big.Rat).SetString(want)
			if answer, err = solveFile(t, path, Options{Exploitability: 1e-4}); err != nil {
				t.Fatal(err)
			}
			if math.Abs(answer.Value-tree.Float(value)) > 2e-4 {
				t.Errorf("iteration gave the value %v, want %s", answer.Value, want)
			}
		})
	}
}

// BenchmarkLeduc reads Leduc poker and solves it to exploitability 0.0001.
func BenchmarkLeduc(b *testing.B) {
	path := testenv.Corpus(b, "efg/openspiel/leduc_exported.efg")
	spent := cputime.Measure(func() {
		for b.Loop() {
			answer, err := solveFile(b, path, Options{Exploitability: 1e-4})
			if err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(float64(answer.Iterations), "iterations")
		}
	})
	b.ReportMetric(spent.Seconds()/float64(b.N), "cpu-s/op")
}
