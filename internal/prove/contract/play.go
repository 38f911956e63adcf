package contract

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

func (t *trial) legalMoves() error {
	return t.walk(func(s game.State) error {
		t.cases++
		turn := s.Turn()
		if turn != game.Over && turn != game.Both && (turn != game.TurnOf(turn.Next()) || turn.Next() > game.Chance) {
			return fmt.Errorf("turn %d is not Over, Both or the turn of one player or chance", turn)
		}
		for seat := range game.Spectator + 1 {
			legal := s.Legal(seat, nil)
			switch sorted := slices.Sorted(slices.Values(legal)); {
			case turn.Includes(seat) != (len(legal) > 0):
				return fmt.Errorf("%v has %d legal moves, though Turn says otherwise", seat, len(legal))
			case len(slices.Compact(sorted)) != len(legal):
				return fmt.Errorf("%v is offered one move twice", seat)
			case len(s.Legal(seat, make([]game.Move, 1))) != 1+len(legal):
				return errors.New("the moves are not appended to the buffer given to Legal")
			}
		}
		for _, move := range s.Legal(turn.Next(), nil) {
			if weight := anygame.Weight(s, move); weight < 1 {
				return fmt.Errorf("%q has weight %d, which is not positive", t.rules.Moves[move], weight)
			}
		}
		return nil
	})
}

func (t *trial) termination() error {
	t.cases++
	if len(t.moves) > t.rules.MaxLength {
		return fmt.Errorf("a game went on past its MaxLength of %d moves", t.rules.MaxLength)
	}
	result := t.replay(t.moves).Result()
	if sum := result.Payoffs[0] + result.Payoffs[1]; math.IsNaN(sum) || math.IsInf(sum, 0) {
		return fmt.Errorf("the payoffs are %v", result.Payoffs)
	}
	if !slices.Contains(t.rules.Reasons, result.Reason) {
		return fmt.Errorf("the reason %q is not in Rules.Reasons", result.Reason)
	}
	return nil
}

func (t *trial) moveText() error {
	t.cases++
	m := t.variant.Start()
	return t.walk(func(s game.State) error {
		if what := differs(observe(s), observe(m.State())); what != "" {
			return fmt.Errorf("the same moves gave a different %s; make all chance a move", what)
		}
		if t.at == len(t.moves) {
			return nil
		}
		return m.Play(strings.ToUpper(t.rules.Moves[t.moves[t.at]]))
	})
}

// illegal returns some moves that are not legal, and two that do not exist.
func (t *trial) illegal(s game.State) []game.Move {
	const most = 40
	legal := s.Legal(s.Turn().Next(), nil)
	moves := []game.Move{-1, game.Move(len(t.rules.Moves))}
	for i := range min(most, len(t.rules.Moves)) {
		if len(t.rules.Moves) > most {
			i = t.rng.IntN(len(t.rules.Moves))
		}
		if !slices.Contains(legal, game.Move(i)) {
			moves = append(moves, game.Move(i))
		}
	}
	return moves
}

func (t *trial) moveName(move game.Move) string {
	if move < 0 || int(move) >= len(t.rules.Moves) {
		return fmt.Sprintf("number %d", move)
	}
	return fmt.Sprintf("%q", t.rules.Moves[move])
}

// illegalMoves plays a second game alongside, and tries illegal moves on it at
// every turn. Damage that no view shows at once comes out as the game goes on.
func (t *trial) illegalMoves() error {
	abused := t.rules.Start()
	return t.walk(func(s game.State) error {
		for _, move := range t.illegal(s) {
			t.cases++
			if abused.Play(move) == nil {
				return fmt.Errorf("move %s is not listed as legal, but is accepted", t.moveName(move))
			}
		}
		if what := differs(observe(s), observe(abused)); what != "" {
			return fmt.Errorf("refused moves changed the %s", what)
		}
		if t.at < len(t.moves) {
			mustPlay(abused, t.moves[t.at])
		}
		return nil
	})
}

// copies forks the game at one point. The copy and its original then take turns
// to move, down different lines, and each must match a game played alone.
func (t *trial) copies() error {
	t.cases++
	t.at = t.rng.IntN(len(t.moves) + 1)
	// The copy overwrites a used state, as it does in a search.
	forks := [2]game.State{t.replay(t.moves[:t.at]), t.replay(t.moves)}
	forks[1].CopyFrom(forks[0])
	alone := [2]game.State{t.replay(t.moves[:t.at]), t.replay(t.moves[:t.at])}
	for range t.rules.MaxLength + 1 {
		for i, name := range []string{"original", "copy"} {
			if what := differs(observe(alone[i]), observe(forks[i])); what != "" {
				return fmt.Errorf("once copied, the %s has the wrong %s; CopyFrom must copy everything and share nothing", name, what)
			}
		}
		if alone[0].Turn() == game.Over && alone[1].Turn() == game.Over {
			break
		}
		for i, s := range alone {
			if s.Turn() == game.Over {
				continue
			}
			move, err := t.pick(s)
			if err != nil {
				return err
			}
			mustPlay(s, move)
			mustPlay(forks[i], move)
		}
	}
	return nil
}

func (t *trial) shortcuts() error {
	stepped := t.rules.Start()
	stepper, steps := stepped.(game.Stepper)
	return t.walk(func(s game.State) error {
		if err := t.fingerprint(s); err != nil || !steps {
			return err
		}
		t.cases++
		legal := s.Legal(s.Turn().Next(), nil)
		if what := differs(observe(s), observe(stepped)); what != "" || stepper.Count() != len(legal) {
			return fmt.Errorf("stepping and playing disagree: Count is %d for %d legal moves; what else differs: %q", stepper.Count(), len(legal), what)
		}
		if t.at == len(t.moves) {
			return nil
		}
		want := t.moves[t.at]
		if move, turn, count := stepper.Step(slices.Index(legal, want)); move != want || turn != stepped.Turn() || count != stepper.Count() {
			return fmt.Errorf("the Step to %s returned the wrong move, turn or count", t.moveName(want))
		}
		return nil
	})
}

// fingerprint looks for two keys with one fingerprint. The check on leaks looks
// for the opposite.
func (t *trial) fingerprint(s game.State) error {
	if _, ok := s.(game.Fingerprinter); !ok {
		return nil
	}
	for seat := range game.Seat(2) {
		t.cases++
		hash, key := anygame.Fingerprint(s, seat), anygame.Key(s.View(seat))
		if other, seen := t.fingerprints[hash]; seen && other != key {
			return fmt.Errorf("the fingerprint of %v is also that of another view, %q", seat, other)
		}
		t.fingerprints[hash] = key
	}
	return nil
}
