package solve

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
	"github.com/foxfire-games/foxfire/verdict"
)

// reportMemory keeps a report to the games that solve in well under a minute.
const reportMemory = 128 << 20

// ownTolerance is the exploitability allowed to a game's own solver that rounds.
const ownTolerance = 1e-6

// Variant solves a game, by its own solver if it has one. If ctx ends during
// iteration, it returns the answer so far along with the error.
func Variant(ctx context.Context, v *match.Variant, o Options) (*Answer, error) {
	o = o.withDefaults()
	answer, err := byBestMethod(ctx, v, o)
	if answer != nil {
		answer.Game, answer.Title, answer.Set = v.Info.Name, v.Title(), v.Settings.Changed()
	}
	return answer, err
}

func byBestMethod(ctx context.Context, v *match.Variant, o Options) (*Answer, error) {
	if solver, ok := v.Game.(game.Solver); ok && !o.WholeTree && !o.Exact && o.Exploitability == 0 {
		solution, err := solver.Solve(ctx, v.Settings, func(done, total int64) { o.Progress("solving", done, total) })
		if err != nil {
			return nil, err
		}
		return ownAnswer(solution)
	}
	t, err := tree.Build(ctx, v, o.Memory, o.Progress)
	if err != nil {
		return nil, err
	}
	return solveTree(ctx, t, o)
}

func ownAnswer(s game.Solution) (*Answer, error) {
	if s.Value == nil {
		return nil, errors.New("the game's own solver gave no value")
	}
	for field := range reflect.TypeFor[Answer]().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if _, taken := s.Fields[key]; taken {
			return nil, fmt.Errorf("the answer has a field %q already; give the game's another name", key)
		}
	}
	a := &Answer{Method: s.Method, Value: tree.Float(s.Value), Exploitability: s.Exploitability, own: &s}
	limit := ownTolerance
	if s.Exact {
		a.ValueExact, limit = s.Value.RatString(), 0
	}
	a.Checks = []verdict.Check{verdict.AtMost("exploitability", s.Exploitability, limit, "", "as the game's own solver measured it")}
	return a, nil
}

// Report solves a game for a kit, if that is quick. Its error says why there is
// no report: a [*tree.TooLargeError], a game that is not constant-sum, an answer
// that fails its check, or ctx's.
func Report(ctx context.Context, v *match.Variant, report progress.Func) (*Answer, error) {
	return checked(ctx, v, Options{Memory: reportMemory, Progress: report})
}

// checked returns an answer only if it is complete and passes its check.
func checked(ctx context.Context, v *match.Variant, o Options) (*Answer, error) {
	answer, err := Variant(ctx, v, o)
	if err != nil {
		return nil, err
	}
	if len(verdict.Failed(answer.Checks)) > 0 {
		return nil, fmt.Errorf("the answer failed its check: its exploitability is %.3g", answer.Exploitability)
	}
	return answer, nil
}
