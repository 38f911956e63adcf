// Package equilibrium solves False Lantern by backward induction.
//
// The two open routes are alike, so an exchange comes down to two choices made
// blind: the Caller tells the truth or lies, and the Watcher echoes or mimics.
// [Solve] plays those four cases through the rules at each score, and solves the
// 2x2 game that results. [Exploit] assumes none of that, and so checks it.
package equilibrium

import (
	"context"
	"errors"
	"math/big"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
)

// maxExactBits bounds a denominator at about 2,500 digits. The length grows
// about fivefold with each spark of the target.
const maxExactBits = 8192

var errExploded = errors.New("the fractions are too long")

// A Stage is the exchange at one score, solved.
type Stage struct {
	// Wins is the Caller's chance to win the game, by whether it lies and then
	// by whether the Watcher mimics, if both play perfectly afterwards.
	Wins [2][2]*big.Rat
	// Value is the Caller's chance to win the game.
	Value *big.Rat
	Mix
}

// A Mix is how one exchange is played: the Caller's chance to tell the truth,
// and the Watcher's to echo.
type Mix struct{ Truth, Echo *big.Rat }

// A Solution holds a stage for each score.
type Solution struct {
	// Stages are by the Caller's score, then the Watcher's.
	Stages [][]Stage
	// Exact is false if each stage's figures were rounded to floating point.
	Exact bool
}

// Solve works in exact fractions if it can, and in floating point if they explode.
func Solve(ctx context.Context, r rules.Rules) (*Solution, error) {
	solution, err := induct(ctx, r, true)
	if errors.Is(err, errExploded) {
		return Approximate(ctx, r)
	}
	return solution, err
}

// Approximate solves in floating point, which is quick and enough to play by.
func Approximate(ctx context.Context, r rules.Rules) (*Solution, error) { return induct(ctx, r, false) }

func induct(ctx context.Context, r rules.Rules, exact bool) (*Solution, error) {
	s := &Solution{Stages: make([][]Stage, r.Target), Exact: exact}
	for caller := range s.Stages {
		s.Stages[caller] = make([]Stage, r.Target)
	}
	// Every exchange scores, so a stage depends only on those with a higher total.
	for total := 2 * (r.Target - 1); total >= 0; total-- {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for caller := max(0, total-r.Target+1); caller <= min(total, r.Target-1); caller++ {
			stage := solveStage(s.outcomes(r, caller, total-caller))
			if !exact {
				stage.Value, stage.Mix = rounded(stage.Value), Mix{rounded(stage.Truth), rounded(stage.Echo)}
			} else if stage.Value.Denom().BitLen() > maxExactBits {
				return nil, errExploded
			}
			s.Stages[caller][total-caller] = stage
		}
	}
	return s, nil
}

// outcomes plays the four kinds of exchange from a score, with seat 0 calling.
func (s *Solution) outcomes(r rules.Rules, caller, watcher int) (wins [2][2]*big.Rat) {
	position := rules.Position{Scores: [2]int{caller, watcher}}
	open := position.Forbidden().Others()
	for lies := range 2 {
		for mimics := range 2 {
			after := r.Exchange(position, open[lies], open[0], open[mimics])
			if winner, over := r.Winner(after); over {
				wins[lies][mimics] = new(big.Rat).SetFloat64(game.Win(winner)[0])
			} else {
				wins[lies][mimics] = complement(s.Stages[after.Scores[1]][after.Scores[0]].Value)
			}
		}
	}
	return wins
}

// solveStage solves a 2x2 zero-sum game whose rows want a high payoff.
func solveStage(m [2][2]*big.Rat) Stage {
	stage := Stage{Wins: m}
	for row := range 2 {
		for column := range 2 {
			if here := m[row][column]; here.Cmp(m[row][1-column]) <= 0 && here.Cmp(m[1-row][column]) >= 0 {
				stage.Value, stage.Mix = here, Mix{big.NewRat(int64(1-row), 1), big.NewRat(int64(1-column), 1)}
				return stage
			}
		}
	}
	// With no saddle point, each side mixes so that the other is indifferent.
	twist := sub(sub(m[0][0], m[0][1]), sub(m[1][0], m[1][1]))
	stage.Truth = new(big.Rat).Quo(sub(m[1][1], m[1][0]), twist)
	stage.Echo = new(big.Rat).Quo(sub(m[1][1], m[0][1]), twist)
	stage.Value = blend(stage.Truth, m[0][0], m[1][0])
	return stage
}

// Chances returns Wins in floating point.
func (s Stage) Chances() (wins [2][2]float64) {
	for lies, row := range s.Wins {
		wins[lies] = [2]float64{Float(row[0]), Float(row[1])}
	}
	return wins
}

// MixingGain is the stage's value less the most that a pure Caller can guarantee.
func (s Stage) MixingGain() *big.Rat {
	return sub(s.Value, greater(lesser(s.Wins[0][0], s.Wins[0][1]), lesser(s.Wins[1][0], s.Wins[1][1])))
}

// Policy is the equilibrium as a way to play.
func (s *Solution) Policy(caller, watcher int) Mix { return s.Stages[caller][watcher].Mix }
