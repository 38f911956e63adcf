package kit

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"

	"github.com/foxfire-games/foxfire/internal/base/cache"
	"github.com/foxfire-games/foxfire/internal/print/fitreport"
	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/internal/prove/solve"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

func (b *builder) addFit(ctx context.Context) error {
	b.request.Progress("measuring the fit", 0, 0)
	report, err := fitreport.Of(ctx, b.set)
	if err != nil {
		return err
	}
	b.Computed.Fit = report.Checks
	return b.addJSON("reports/fit.json", report)
}

// ownKey names a result that depends on this very program, and on the inputs.
func ownKey(inputs ...any) cache.Key {
	self, _ := os.Executable()
	return cache.KeyOf(self, cache.Stamp(self), inputs)
}

// A playtested is the standard suite's result, as the cache keeps it.
type playtested struct {
	Summary Playtest
	Files   map[string][]byte
}

// addPlaytest runs the suite once for all the kits that a calibration takes.
func (b *builder) addPlaytest(ctx context.Context) error {
	r := b.request
	key := playtestKey(r)
	var result playtested
	if !b.cache.Get(key, &result) {
		var err error
		if result, err = runPlaytest(ctx, r); err != nil {
			return err
		}
		b.cache.Put(key, result)
	}
	b.Computed.Playtest = &result.Summary
	maps.Copy(b.files, result.Files)
	return nil
}

func playtestKey(r Request) cache.Key { return ownKey("playtest", r.Variant.Key(), r.Seed, r.Games) }

func runPlaytest(ctx context.Context, r Request) (playtested, error) {
	dir, err := cache.In(r.Data).Scratch()
	if err != nil {
		return playtested{}, err
	}
	defer os.RemoveAll(dir)
	report, err := playtest.Run(ctx, r.Variant, playtest.Request{Seed: r.Seed, Games: r.Games, Out: dir, Progress: r.Progress})
	if err != nil {
		return playtested{}, err
	}
	const folder = "reports/playtest/"
	result := playtested{Files: map[string][]byte{}, Summary: Playtest{
		Seed: r.Seed, Shortened: r.Games, Headline: report.Headline, Balance: report.Balance, Soundness: report.Soundness(),
		Report: folder + playtest.ReportHTML, Traces: folder + playtest.TracesFile,
	}}
	for _, name := range []string{playtest.ReportJSON, playtest.ReportHTML, playtest.TracesFile} {
		if result.Files[folder+name], err = os.ReadFile(filepath.Join(dir, name)); err != nil {
			return playtested{}, err
		}
	}
	return result, nil
}

func (b *builder) addSolver(ctx context.Context) error {
	const basis = "Computed from the rules.\n\n"
	solver := &Solver{Report: "reports/solver.txt"}
	b.Computed.Solver = solver
	answer, err := solve.Report(ctx, b.request.Variant, b.request.Progress)
	if err != nil {
		solver.Summary = "The game is not solved here."
		if _, vast := errors.AsType[*tree.TooLargeError](err); vast {
			solver.Summary = "The game is too large to solve."
		}
		b.add(solver.Report, fmt.Appendf(nil, "%s%s\n%v\n", basis, solver.Summary, err))
		return ctx.Err()
	}
	solver.Summary = fmt.Sprintf("With best play on both sides, the game is worth %s to the first seat.", briefValue(answer))
	text := bytes.NewBufferString(basis)
	answer.Print(text)
	b.add(solver.Report, text.Bytes())
	return b.addJSON("reports/solver.json", answer)
}

// briefValue suits a sentence, where an exact value may have thousands of digits.
func briefValue(answer *solve.Answer) string {
	const longest = 15
	if answer.ValueExact == "" || len(answer.ValueExact) > longest {
		return fmt.Sprintf("about %.4f", answer.Value)
	}
	return answer.ValueExact
}
