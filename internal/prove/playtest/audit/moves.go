package audit

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

const (
	swapGames = 1000
	// These bound the work on long games, and on kinds that never matter.
	swapsInGame = 24
	swapsOfKind = 400
)

// A MoveKind is all the moves with one first word, where a player chose one.
type MoveKind struct {
	Name string `json:"name"`
	// Swaps counts the times that such a move was swapped for another legal
	// one. It stops at the first swap that Mattered, by changing the result.
	Swaps    int64 `json:"swaps"`
	Mattered bool  `json:"mattered"`
}

// A Move is one of the rules' moves.
type Move struct {
	Index game.Move `json:"index"`
	Name  string    `json:"name"`
	// More counts the moves after it that it also stands for.
	More int `json:"more,omitempty"`
}

// swapMoves plays random games, and then each again with one move changed and
// the rest kept wherever they are still legal. It returns their mean length.
func (a *auditor) swapMoves(ctx context.Context, games int64) (length int) {
	names := a.variant.Rules.Moves
	kinds, played := map[string]MoveKind{}, make([]bool, len(names))
	a.trials(ctx, swapStream, games, func(rng *game.Rand) {
		a.replay(nil)
		choices := a.playOut(nil, rng)
		moves, result := a.moves, a.state.Result()
		for _, move := range moves {
			played[move] = true
		}
		a.RandomGames++
		length += len(moves)
		for len(choices) > swapsInGame {
			drop := rng.IntN(len(choices))
			choices = slices.Delete(choices, drop, drop+1)
		}
		for _, at := range choices {
			name, _, _ := strings.Cut(names[moves[at]], " ")
			if kind := kinds[name]; !kind.Mattered && kind.Swaps < swapsOfKind {
				kinds[name] = MoveKind{Name: name, Swaps: kind.Swaps + 1, Mattered: a.swap(moves, at, rng) != result}
			}
		}
	})
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		a.Kinds = append(a.Kinds, kinds[name])
	}
	a.Unplayed = slices.DeleteFunc(declaredMoves(a.variant), func(m Move) bool { return slices.Contains(played[m.Index:][:1+m.More], true) })
	return length / max(1, int(a.RandomGames))
}

// declaredMoves are those that the designer meant to be played. A script declares only actions,
// and its moves are every way to fill one in, whether the rules allow that or not.
func declaredMoves(v *match.Variant) (moves []Move) {
	_, scripted := v.Game.(match.Revisable)
	for i, name := range v.Rules.Moves {
		switch verb, _, _ := strings.Cut(name, " "); {
		case !scripted:
			moves = append(moves, Move{Index: game.Move(i), Name: name})
		case verb == "deal" || verb == "roll":
		case len(moves) > 0 && moves[len(moves)-1].Name == verb:
			moves[len(moves)-1].More++
		default:
			moves = append(moves, Move{Index: game.Move(i), Name: verb})
		}
	}
	return moves
}

func (a *auditor) swap(moves []game.Move, at int, rng *game.Rand) game.Result {
	a.replay(moves[:at])
	a.canMove()
	others := slices.DeleteFunc(a.legal, func(m game.Move) bool { return m == moves[at] })
	a.play(others[rng.IntN(len(others))])
	a.playOut(moves, rng)
	return a.state.Result()
}
