package script

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"go.starlark.net/starlark"

	"github.com/foxfire-games/foxfire/game"
)

// The reasons that a game has when its script gives none.
const (
	byScore = "score"
	byPlay  = "play"
	byTie   = "shared"
)

// errEnded unwinds a script whose game is over. It is of the interpreter's own kind, which
// spares it a backtrace.
var errEnded = &starlark.EvalError{Msg: "the game is over"}

func (sp *spec) usualReason() string {
	if sp.score != nil {
		return byScore
	}
	return byPlay
}

func (r *runner) end(payoffs [2]float64, reason string) (starlark.Value, error) {
	if !slices.Contains(r.reasons, reason) {
		return nil, fmt.Errorf("Foxfire must know each way to end beforehand, so write by=%.60q out here, or list it in Game(endings=[...])", reason) //nolint:staticcheck // A name.
	}
	r.result = &game.Result{Payoffs: payoffs, Reason: reason}
	return nil, errEnded
}

func (r *runner) win(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var s seat
	reason := r.usualReason()
	if err := starlark.UnpackArgs("win", args, kwargs, "seat", &s, "by?", &reason); err != nil {
		return nil, err
	}
	return r.end(game.Win(game.Seat(s)), reason)
}

func (r *runner) tie(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	reason := byTie
	if err := starlark.UnpackArgs("tie", args, kwargs, "by?", &reason); err != nil {
		return nil, err
	}
	return r.end([2]float64{0.5, 0.5}, reason)
}

func (r *runner) settleStakes(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var s seat
	var amount starlark.Value
	reason := r.usualReason()
	if err := starlark.UnpackArgs("settle", args, kwargs, "seat", &s, "amount", &amount, "by?", &reason); err != nil {
		return nil, err
	}
	won, ok := starlark.AsFloat(amount)
	if !ok || !(math.Abs(won) <= 1e9) {
		return nil, fmt.Errorf("settle takes an amount of up to a billion, not %.40s", amount)
	}
	var payoffs [2]float64
	payoffs[s] += won
	payoffs[1-s] -= won
	return r.end(payoffs, reason)
}

// endByScore ends a game whose play has returned.
func (r *runner) endByScore() error {
	if r.score == nil {
		return errors.New(`play() came to its end and nobody had won; call win, tie or settle, or keep a Track("score", each=True)`)
	}
	switch scores := r.scores(&r.world.world); {
	case scores[0] > scores[1]:
		r.result = &game.Result{Payoffs: game.Win(0), Reason: byScore}
	case scores[0] < scores[1]:
		r.result = &game.Result{Payoffs: game.Win(1), Reason: byScore}
	default:
		r.result = &game.Result{Payoffs: [2]float64{0.5, 0.5}, Reason: byTie}
	}
	return nil
}

func (sp *spec) scores(w *world) (scores [2]int) {
	if sp.score != nil {
		for s := range scores {
			scores[s], _ = starlark.AsInt32(w.tracks[sp.score.first+s]) // A score holds nothing else.
		}
	}
	return scores
}
