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
	mustPlay(l.state, move)
	return move, l.state.Turn(), l.Count()
}

// playListed plays legal[i], where legal is all of the legal moves.
func playListed(s game.State, legal []game.Move, i int) {
	if stepper, ok := s.(game.Stepper); ok {
		stepper.Step(i)
	} else {
		mustPlay(s, legal[i])
	}
}

func mustPlay(s game.State, m game.Move) {
	if err := s.Play(m); err != nil {
		panic("the rules refused a move that they listed as legal: " + err.Error())
	}
}
