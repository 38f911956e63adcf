package solve

import (
	"context"

	"github.com/foxfire-games/foxfire/internal/match"
	"github.com/foxfire-games/foxfire/internal/progress"
	"github.com/foxfire-games/foxfire/internal/tree"
)

// reportMemory keeps a report to the games that solve in well under a minute.
const reportMemory = 128 << 20

// Variant solves a game. If ctx ends during iteration, it returns the answer so
// far along with the error.
func Variant(ctx context.Context, v *match.Variant, o Options) (*Answer, error) {
	o = o.withDefaults()
	t, err := tree.Build(ctx, v, o.Memory, o.Progress)
	if err != nil {
		return nil, err
	}
	answer, err := Tree(ctx, t, o)
	if answer != nil {
		answer.Game, answer.Set = v.Info.Name, v.Settings.Changed()
		answer.Title = tree.Title(v)
	}
	return answer, err
}

// Report solves a game for a kit, if that is quick. Its error says why there is
// no report: a [*tree.TooLargeError], a game that is not constant-sum, or ctx's.
func Report(ctx context.Context, v *match.Variant, report progress.Func) (*Answer, error) {
	answer, err := Variant(ctx, v, Options{Memory: reportMemory, Progress: report})
	if err != nil {
		return nil, err
	}
	return answer, nil
}
