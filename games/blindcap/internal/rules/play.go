package rules

import (
	"errors"
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

// Play makes a move, or names the rule that it would break.
func (s *State) Play(m game.Move) error {
	var buf [len(AllSpecies) * len(plantSockets)]game.Move
	if i := slices.Index(s.Legal(game.Seat(s.now().seat), buf[:0]), m); i >= 0 {
		s.Step(i)
		return nil
	}
	if m < 0 || m >= moveCount {
		return errors.New("there is no such move")
	}
	return s.broken(Split(m))
}

// broken puts into words why a move is not legal, from what its maker can see.
// It returns nil for a legal one.
func (s *State) broken(p Parts) error {
	now := s.now()
	switch {
	case now.phase == Over:
		return errors.New("the game is over")
	case now.phase == Seeding && p.Phase != Seeding:
		return fmt.Errorf("seat %d must seed first", now.seat)
	case now.phase == Planting && p.Phase != Planting:
		return fmt.Errorf("seat %d's turn starts with a plant", now.seat)
	case now.phase == Acting && p.Phase != Acting:
		return fmt.Errorf("seat %d has planted, and must now probe or crown", now.seat)
	case now.phase == Closing && (p.Phase != Acting || p.Mark != Crown):
		return fmt.Errorf("in the closing round seat %d places its last crown", now.seat)
	case p.Phase == Acting:
		return s.brokenAction(now, p)
	case s.trays[now.seat].copies(p.Species) == 0:
		return fmt.Errorf("seat %d has no %v left", now.seat, p.Species)
	case p.Phase == Planting && (s.Planted[0] | s.Planted[1]).Has(p.Socket):
		return fmt.Errorf("%v already holds a mushroom", p.Socket)
	}
	return nil
}

func (s *State) brokenAction(now *slot, p Parts) error {
	probed := int(s.probed[now.seat])
	switch {
	case s.Planted[now.seat].Has(p.Socket):
		return fmt.Errorf("%v is seat %d's own mushroom; probes and crowns go on the rival's", p.Socket, now.seat)
	case !s.Planted[now.seat^1].Has(p.Socket):
		return fmt.Errorf("%v is empty", p.Socket)
	case p.Mark == Crown && s.Marked[Crown].Has(p.Socket):
		return fmt.Errorf("%v already has a crown", p.Socket)
	case s.Marked[p.Mark].Has(p.Socket):
		return fmt.Errorf("channel %d of %v already holds a probe", p.Mark.Dots(), p.Socket)
	case p.Mark != Crown && probed == s.rules.Probes:
		return fmt.Errorf("seat %d has no probe left", now.seat)
	case p.Mark == Crown && now.phase == Acting && int(now.acted)-probed == MainRounds-s.rules.Probes:
		return fmt.Errorf("seat %d must keep its last crown for the closing round", now.seat)
	}
	return nil
}
