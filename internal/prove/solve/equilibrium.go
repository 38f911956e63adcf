package solve

import (
	"context"
	"errors"
	"reflect"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/strategy"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

// An equilibrium for play takes a few seconds at most: the tree has up to 335,000
// nodes, and each method does a fifth of its usual work.
const (
	playMemory = 256 << 20
	playHaste  = 5
)

// ErrNotSmall refuses a game that would take too long to solve for play.
var ErrNotSmall = errors.New("the game is too large to solve in a few seconds")

// A variantKey has the game itself, since two files may have one name.
type variantKey struct {
	game     any
	settings string
}

// equilibria holds those last asked for, each as a function that solves once.
var equilibria, _ = lru.New[variantKey, func() (*strategy.Strategy, error)](8)

// IsSmall says at once whether a game looks small enough for [Equilibrium].
func IsSmall(v *match.Variant) bool { return tree.Fits(v, playMemory) }

// Equilibrium returns a strategy to play, the same one every time, if the game's
// tree can be solved in a few seconds. Otherwise its error is [ErrNotSmall], or as for [Report].
// Callers share one solution, which goes on for the others if ctx ends.
func Equilibrium(ctx context.Context, v *match.Variant) (*strategy.Strategy, error) {
	if !IsSmall(v) {
		return nil, ErrNotSmall
	}
	key := variantKey{v.Game, v.Settings.String()}
	if !reflect.ValueOf(v.Game).Comparable() {
		key.game = v
	}
	solve, known := equilibria.Get(key)
	if !known {
		solve = sync.OnceValues(func() (*strategy.Strategy, error) {
			answer, err := checked(context.Background(), v, Options{WholeTree: true, Memory: playMemory, haste: playHaste})
			if err != nil {
				return nil, err
			}
			return answer.strategy().For(v), nil
		})
		if earlier, raced, _ := equilibria.PeekOrAdd(key, solve); raced {
			solve = earlier
		}
	}
	solved := make(chan struct{})
	go func() {
		_, _ = solve()
		close(solved)
	}()
	select {
	case <-solved:
		return solve()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
