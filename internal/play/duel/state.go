package duel

import (
	"errors"
	"slices"

	"github.com/foxfire-games/foxfire/game"
)

type state struct {
	needed int
	scores [2]int
	round
	log []event
}

type round struct {
	deck  [len(fullDeck)]int8
	taken int
	// held is each seat's card, and drawn the mover's second one.
	held  [2]card
	drawn card
	mover game.Seat
	// began is where the round starts in the log.
	began int
}

// An event is a move, with who made or received it and the cards held after it.
type event struct {
	move game.Move
	seat game.Seat
	held [2]card
	// lost is the card that a gale blew away.
	lost card
	// won means that the move ended the round, and shown that both cards were shown.
	won, shown bool
	winner     game.Seat
}

func (s *state) Turn() game.Turn {
	switch {
	case max(s.scores[0], s.scores[1]) == s.needed:
		return game.Over
	case s.drawn == none:
		return game.TurnOf(game.Chance)
	default:
		return game.TurnOf(s.mover)
	}
}

func (s *state) Legal(seat game.Seat, buf []game.Move) []game.Move {
	if !s.Turn().Includes(seat) {
		return buf
	}
	for c := fox; c <= moon; c++ {
		switch {
		case seat == game.Chance && s.deck[c] > 0 && s.taken == 0:
			buf = append(buf, settingAside+game.Move(c))
		case seat == game.Chance && s.deck[c] > 0:
			buf = append(buf, drawing+game.Move(c))
		case seat == game.Chance, !s.holds(c), (c == magpie || c == gale) && s.holds(toad):
		case c == fox:
			for named := owl; named <= moon; named++ {
				buf = append(buf, naming+game.Move(named))
			}
		default:
			buf = append(buf, playing+game.Move(c))
		}
	}
	return buf
}

func (s *state) holds(c card) bool { return s.drawn == c || s.held[s.mover] == c }

// Weight makes each card in the deck as likely as any other.
func (s *state) Weight(m game.Move) int64 {
	if kind, c := split(m); kind <= drawing {
		return int64(s.deck[c])
	}
	return 1
}

var errIllegal = errors.New("draw from the deck, then play a card that you hold; the toad forbids a magpie or a gale")

func (s *state) Play(m game.Move) error {
	var buf [8]game.Move
	if !slices.Contains(s.Legal(s.Turn().Next(), buf[:0]), m) {
		return errIllegal
	}
	e := event{move: m, seat: s.mover}
	switch kind, c := split(m); kind {
	case settingAside:
		s.take(c)
		e.seat = game.Chance
	case drawing:
		s.take(c)
		e.seat = s.receive(c)
	case playing:
		s.play(c, none, &e)
	default:
		s.play(fox, c, &e)
	}
	// A turn needs a card to draw, and one in hand for a gale.
	if !e.won && s.drawn == none && s.held[0] != none && s.held[1] != none && s.left() < 2 {
		e.won, e.shown, e.winner = true, true, s.mover.Rival()
		if s.held[s.mover] > s.held[s.mover.Rival()] {
			e.winner = s.mover
		}
	}
	e.held = s.held
	s.log = append(s.log, e)
	if e.won {
		s.scores[e.winner]++
		s.round = round{deck: fullDeck, mover: e.winner.Rival(), began: len(s.log)}
	}
	return nil
}

func (s *state) left() int { return 16 - s.taken }

func (s *state) take(c card) {
	s.deck[c]--
	s.taken++
}

// receive fills an empty hand, or else begins the mover's turn.
func (s *state) receive(c card) game.Seat {
	for _, seat := range [...]game.Seat{s.mover, s.mover.Rival()} {
		if s.held[seat] == none {
			s.held[seat] = c
			return seat
		}
	}
	s.drawn = c
	return s.mover
}

func (s *state) play(c, named card, e *event) {
	me, rival := s.mover, s.mover.Rival()
	if s.drawn != c {
		s.held[me] = s.drawn
	}
	s.drawn, s.mover = none, rival
	switch c {
	case fox:
		e.won, e.winner = s.held[rival] == named, me
	case stag:
		e.won, e.winner = s.held[me] != s.held[rival], me
		if s.held[rival] > s.held[me] {
			e.winner = rival
		}
	case magpie:
		s.held[me], s.held[rival] = s.held[rival], s.held[me]
	case gale:
		e.lost, s.held[rival] = s.held[rival], none
		e.won, e.winner = e.lost == moon, me
	case moon:
		e.won, e.winner = true, rival
	}
}

func (s *state) Result() game.Result {
	result := game.Result{Scores: s.scores}
	if s.Turn() == game.Over {
		result.Payoffs, result.Reason = game.Win(s.log[len(s.log)-1].winner), "rounds"
	}
	return result
}

func (s *state) CopyFrom(other game.State) {
	log := s.log
	*s = *other.(*state)
	s.log = append(log[:0], s.log...)
}
