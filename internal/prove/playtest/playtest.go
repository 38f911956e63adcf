// Package playtest plans and runs playtests: a game's standard suite, a match
// between named bots, or a sweep over rule options. It also reports on recorded
// games. Package arena plays and counts the games, audit experiments on the rules,
// and report judges what they found.
package playtest

import (
	"context"
	"errors"
	"io"
	"runtime"
	"time"

	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/arena"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/audit"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
)

// The limits on a request. MaxGames keeps the tallies' sums of squares exact.
const (
	MaxGames   = 1_000_000_000
	MaxWorkers = 1024
	maxShards  = 100_000
)

// A Request says what to play. Its zero value asks for the standard suite.
type Request struct {
	// Bots, if set, replace the suite with one matchup.
	Bots [2]string
	// Games, if positive, is the length of every matchup, and none stops early.
	Games int64
	Seed  uint64
	// Budget is the time for a move, and [bot.DefaultBudget] if zero.
	Budget time.Duration
	// Shard, if set, is the part of the run to play.
	Shard *report.Shard
	// Workers is how many games to play at once, and one a core if zero.
	Workers int
	// Roster finds the bots.
	Roster bot.Roster
	// AllowOutside lets Bots name programs to run, as "exec:COMMAND".
	AllowOutside bool

	// Out, if set, is a folder for [ReportJSON], [ReportHTML] and [TracesFile].
	Out string
	// NoTraces leaves the traces out of that folder.
	NoTraces bool
	// Traces, if set, also gets the traces.
	Traces io.Writer

	Progress progress.Func
}

// Run plays a variant's standard suite, or the request's bots. If ctx ends
// early, it writes and returns a partial report beside the error.
func Run(ctx context.Context, v *match.Variant, request Request) (*report.Report, error) {
	p, err := planPlaytest(v, request.withDefaults())
	if err != nil {
		return nil, err
	}
	return p.run(ctx)
}

func (r Request) withDefaults() Request {
	if r.Budget == 0 {
		r.Budget = bot.DefaultBudget
	}
	if r.Workers == 0 {
		r.Workers = runtime.GOMAXPROCS(0)
	}
	if r.Progress == nil {
		r.Progress = progress.Silent
	}
	return r
}

func (p *plan) run(ctx context.Context) (*report.Report, error) {
	out, err := openOutput(p.request)
	if err != nil {
		return nil, err
	}
	defer out.discard()

	evidence := report.Evidence{Plan: p.Plan, Shard: p.request.Shard}
	err = p.gather(ctx, &evidence, out.traces())
	evidence.Interrupted = err != nil
	if evidence.Interrupted && !errors.Is(err, ctx.Err()) {
		return nil, err
	}
	r, saveErr := out.save(evidence)
	if saveErr != nil {
		return nil, saveErr
	}
	return r, err
}

func (p *plan) gather(ctx context.Context, evidence *report.Evidence, traces io.Writer) (err error) {
	request := p.request
	if p.Kind != report.Sweep && (request.Shard == nil || request.Shard.Index == 1) {
		depth := audit.Brief
		if p.Kind == report.Suite {
			depth = audit.Thorough
		}
		request.Progress("audit", 0, 0)
		evidence.Audit, err = audit.Run(ctx, p.variant, p.auditedBots(), request.Seed, depth)
	}
	return inRounds(evidence, func(round, i int) (*arena.Tally, error) {
		if err != nil { // Even a run that ends in its audit has tallies.
			return &arena.Tally{}, err
		}
		contest := *p.contests[i]
		contest.First, contest.End = request.Shard.Part(p.Fixtures[i].Span(round))
		stage, done, total := p.stage(round, i), int64(0), contest.End-contest.First
		request.Progress(stage, 0, total)
		return contest.Play(ctx, request.Workers, traces, func(games int64) {
			done += games
			request.Progress(stage, done, total)
		})
	})
}
