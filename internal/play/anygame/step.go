package anygame

import "github.com/foxfire-games/foxfire/game"

// Stepping returns s as a [game.Stepper]: itself if it is one, or else an adapter
// that lists moves into a buffer of its own. The adapter follows s, so call
// Count after changing s in any other way.
func Stepping(s game.State) game.Stepper {
	if stepper, ok := s.(game.Stepper); ok {
		return stepper
	}
	return &lister{state: s}
}

type lister struct {
	state game.State
	legal []game.Move
}

func (l *lister) Count() int {
	l.legal = l.legal[:0]
	if turn := l.state.Turn(); turn != game.Over {
		l.legal = l.state.Legal(turn.Next(), l.legal)
	}
	return len(l.legal)
}

func (l *lister) Step(i int) (game.Move, game.Turn, int) {
	move := l.legal[i]
	if err := l.state.Play(move); err != nil {
		panic("the rules refused a move that they listed as legal: " + err.Error())
	}
	return move, l.state.Turn(), l.Count()
}
