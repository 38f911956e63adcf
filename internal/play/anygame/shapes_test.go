package anygame_test

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

// The games here each hide things in a way of their own.

var errIllegal = errors.New("not a legal move")

func winnerBy(scores [2]int) game.Result {
	result := game.Result{Scores: scores, Payoffs: [2]float64{0.5, 0.5}}
	if scores[0] > scores[1] {
		result.Payoffs = game.Win(0)
	} else if scores[1] > scores[0] {
		result.Payoffs = game.Win(1)
	}
	return result
}

// tricks is a trick-taking game in which a player must follow suit. The whole
// deck is stacked face down first, and each player draws from it after a trick.
type tricks struct {
	ranks, hand, deals int
	// fillIn shows a card where it was stacked, and not where it is drawn.
	fillIn bool
	// showdown ends a deal after so many tricks, and shows both hands in one entry.
	showdown int
}

type tricksState struct {
	*tricks
	names  []string
	moves  []game.Move
	scores [2]int
	deal
}

type deal struct {
	stack          [40]int8
	stacked, drawn int
	used           uint64
	hands          [2]uint64
	leader         game.Seat
	led            int
	played         int
}

func (t *tricks) cards() int { return 4 * t.ranks }

func (t *tricks) plays() int {
	if t.showdown > 0 {
		return 2 * t.showdown
	}
	return t.cards()
}

func (t *tricks) rules() game.Rules {
	var names []string
	for _, verb := range []string{"stack", "play"} {
		for c := range t.cards() {
			names = append(names, fmt.Sprintf("%s %c%d", verb, "cdhs"[c/t.ranks], c%t.ranks))
		}
	}
	return game.Rules{Moves: names, MaxLength: t.deals * (t.cards() + t.plays()), Start: func() game.State { return &tricksState{tricks: t, names: names} }}
}

func (s *tricksState) Turn() game.Turn {
	switch {
	case len(s.moves) == s.deals*(s.cards()+s.plays()):
		return game.Over
	case s.stacked < s.cards():
		return game.TurnOf(game.Chance)
	default:
		return game.TurnOf(s.leader ^ game.Seat(s.played%2))
	}
}

// open returns the cards that seat may stack or play, and the move for card 0.
func (s *tricksState) open(seat game.Seat) (cards uint64, first game.Move) {
	if seat == game.Chance {
		return ^s.used & (1<<s.cards() - 1), 0
	}
	cards = s.hands[seat]
	if suit := uint64(1<<s.ranks-1) << (s.led / s.ranks * s.ranks); s.played%2 == 1 && cards&suit != 0 {
		cards &= suit
	}
	return cards, game.Move(s.cards())
}

func (s *tricksState) Legal(seat game.Seat, buf []game.Move) []game.Move {
	if s.Turn().Includes(seat) {
		for cards, first := s.open(seat); cards != 0; cards &= cards - 1 {
			buf = append(buf, first+game.Move(bits.TrailingZeros64(cards)))
		}
	}
	return buf
}

func (s *tricksState) Play(m game.Move) error {
	if s.Turn() == game.Over {
		return errIllegal
	}
	if cards, first := s.open(s.Turn().Next()); m < first || cards>>(m-first)&1 == 0 {
		return errIllegal
	}
	s.apply(m)
	return nil
}

func (s *tricksState) apply(m game.Move) {
	mover, c := s.Turn().Next(), int(m)%s.cards()
	s.moves = append(s.moves, m)
	if mover == game.Chance {
		s.stack[s.stacked], s.used = int8(c), s.used|1<<c
		if s.stacked++; s.stacked <= 2*s.hand {
			s.draw()
		}
		return
	}
	s.hands[mover] &^= 1 << c
	if s.played++; s.played%2 == 1 {
		s.led = c
		return
	}
	if c/s.ranks == s.led/s.ranks && c > s.led {
		s.leader = mover
	}
	s.scores[s.leader]++
	if s.played == s.plays() {
		s.deal = deal{}
	} else if s.drawn < s.cards() {
		s.draw()
		s.draw()
	}
}

func (s *tricksState) draw() {
	s.hands[s.drawn%2] |= 1 << s.stack[s.drawn]
	s.drawn++
}

func (s *tricksState) Result() game.Result { return winnerBy(s.scores) }

func (s *tricksState) CopyFrom(other game.State) {
	moves := s.moves
	*s = *other.(*tricksState)
	s.moves = append(moves[:0], s.moves...)
}

func (s *tricksState) View(seat game.Seat) game.View {
	seen := make([]string, 0, len(s.moves))
	for moves := range slices.Chunk(s.moves, s.cards()+s.plays()) {
		seen = s.tell(seen, moves, seat)
	}
	return game.BaseView{Viewer: seat, Seen: seen}
}

func (s *tricksState) tell(seen []string, moves []game.Move, seat game.Seat) []string {
	start, face := len(seen), func(m game.Move) string { return strings.TrimPrefix(s.names[m], "stack") }
	var place [40]int
	var gone uint64
	for i, m := range moves {
		if i < s.cards() {
			seen, place[m] = append(seen, "stack ?"), i
			if i < 2*s.hand && game.Seat(i%2) == seat {
				seen[start+i] = s.names[m]
			}
			continue
		}
		seen, gone = append(seen, s.names[m]), gone|1<<(int(m)-s.cards())
		played := i - s.cards() + 1
		next := 2*s.hand + played - 2 + int(seat)
		switch {
		case played == 2*s.showdown:
			for owner := range 2 {
				for c := range s.cards() {
					if place[c] < 2*s.hand+played-2 && place[c]%2 == owner && gone>>c&1 == 0 {
						seen[start+i] += face(game.Move(c))
					}
				}
			}
		case played%2 == 1 || !seat.IsPlayer() || next >= s.cards():
		case s.fillIn:
			seen[start+next] = s.names[moves[next]]
		default:
			seen[start+i] += " draws" + face(moves[next])
		}
	}
	return seen
}

// fleets is a game of ships hidden on a grid. A hit is announced, and a miss is not.
type fleets struct {
	size  int
	ships []int
	// late announces a hit only after the next shot, by adding to its entry.
	late bool
}

type fleetsState struct {
	*fleets
	names []string
	// hulls has the squares of each placing. The moves after those are shots.
	hulls        []uint64
	moves        []game.Move
	afloat, shot [2]uint64
	hits         [2]int
}

func (f fleets) rules() game.Rules {
	var names []string
	var hulls []uint64
	for ship, length := range f.ships {
		for square := range f.size * f.size {
			for way, step := range []int{1, f.size} {
				if []int{square % f.size, square / f.size}[way]+length > f.size {
					continue
				}
				var hull uint64
				for i := range length {
					hull |= 1 << (square + i*step)
				}
				hulls = append(hulls, hull)
				names = append(names, fmt.Sprintf("place %d %s %s", ship, f.square(square), []string{"across", "down"}[way]))
			}
		}
	}
	for square := range f.size * f.size {
		names = append(names, "shoot "+f.square(square))
	}
	return game.Rules{Moves: names, MaxLength: 2 * (len(f.ships) + f.size*f.size), Start: func() game.State { return &fleetsState{fleets: &f, names: names, hulls: hulls} }}
}

func (f fleets) square(i int) string { return fmt.Sprintf("%c%d", 'a'+i%f.size, i/f.size+1) }

func (s *fleetsState) placing() bool { return len(s.moves) < 2*len(s.ships) }

func (s *fleetsState) Turn() game.Turn {
	if !s.placing() && (s.afloat[0]&^s.shot[1] == 0 || s.afloat[1]&^s.shot[0] == 0) {
		return game.Over
	}
	return game.TurnOf(game.Seat(len(s.moves) % 2))
}

func (s *fleetsState) allows(m int) bool {
	seat := len(s.moves) % 2
	if m >= len(s.hulls) {
		return !s.placing() && s.shot[seat]>>(m-len(s.hulls))&1 == 0
	}
	return int(s.names[m][len("place ")]-'0') == len(s.moves)/2 && s.hulls[m]&s.afloat[seat] == 0
}

func (s *fleetsState) Legal(seat game.Seat, buf []game.Move) []game.Move {
	if !s.Turn().Includes(seat) {
		return buf
	}
	first, end := len(s.hulls), len(s.names)
	if s.placing() {
		first, end = 0, first
	}
	for m := first; m < end; m++ {
		if s.allows(m) {
			buf = append(buf, game.Move(m))
		}
	}
	return buf
}

func (s *fleetsState) Play(m game.Move) error {
	if s.Turn() == game.Over || !s.allows(int(m)) {
		return errIllegal
	}
	if seat := len(s.moves) % 2; s.placing() {
		s.afloat[seat] |= s.hulls[m]
	} else {
		s.shot[seat] |= 1 << (int(m) - len(s.hulls))
		s.hits[seat] += int(s.afloat[1-seat] >> (int(m) - len(s.hulls)) & 1)
	}
	s.moves = append(s.moves, m)
	return nil
}

func (s *fleetsState) Result() game.Result { return winnerBy(s.hits) }

func (s *fleetsState) CopyFrom(other game.State) {
	moves := s.moves
	*s = *other.(*fleetsState)
	s.moves = append(moves[:0], s.moves...)
}

func (s *fleetsState) View(seat game.Seat) game.View {
	seen := make([]string, len(s.moves))
	for i, m := range s.moves {
		seen[i] = s.names[m]
		switch square := int(m) - len(s.hulls); {
		case square < 0 && game.Seat(i%2) != seat:
			seen[i] = seen[i][:len("place 0")] + " ?"
		case square < 0, s.late && i == len(s.moves)-1 && s.Turn() != game.Over:
		case s.afloat[1-i%2]>>square&1 == 1:
			seen[i] += " hit"
		}
	}
	return game.BaseView{Viewer: seat, Seen: seen}
}

// A script is a game of unseen rolls and public calls, in a set order. What a
// call shows is up to the test.
type script struct {
	faces int
	// order has 'r' for a roll and 'c' for a call.
	order string
	shows func(moves []game.Move) string
	// open makes the rolls public.
	open bool
}

type scriptState struct {
	*script
	names, seen []string
	moves       []game.Move
}

// The calls are the first moves, and the rolls follow.
const calls = 2

func (sc script) rules() game.Rules {
	names := []string{"call low", "call high"}
	for face := range sc.faces {
		names = append(names, fmt.Sprint("roll ", face))
	}
	return game.Rules{Moves: names, MaxLength: len(sc.order), Start: func() game.State { return &scriptState{script: &sc, names: names} }}
}

func (s *scriptState) Turn() game.Turn {
	switch {
	case len(s.moves) == len(s.order):
		return game.Over
	case s.order[len(s.moves)] == 'r':
		return game.TurnOf(game.Chance)
	default:
		return game.TurnOf(1)
	}
}

func (s *scriptState) Legal(seat game.Seat, buf []game.Move) []game.Move {
	for m := range game.Move(len(s.names)) {
		if s.Turn().Includes(seat) && (m < calls) == seat.IsPlayer() {
			buf = append(buf, m)
		}
	}
	return buf
}

func (s *scriptState) Play(m game.Move) error {
	if s.Turn() == game.Over || (m < calls) != s.Turn().Next().IsPlayer() {
		return errIllegal
	}
	entry := "roll ?"
	if s.moves = append(s.moves, m); m < calls {
		entry = strings.TrimSpace(s.names[m] + " " + s.shows(s.moves))
	} else if s.open {
		entry = s.names[m]
	}
	s.seen = append(s.seen, entry)
	return nil
}

// Rule takes "pause", which does nothing but use up a place in the order.
func (s *scriptState) Rule(text string) (bool, error) {
	if text != "pause" {
		return false, nil
	}
	s.moves, s.seen = append(s.moves, 0), append(s.seen, text)
	return true, nil
}

func (s *scriptState) Result() game.Result { return game.Result{} }

func (s *scriptState) CopyFrom(other game.State) {
	o := other.(*scriptState)
	s.moves, s.seen = append(s.moves[:0], o.moves...), append(s.seen[:0], o.seen...)
}

func (s *scriptState) View(seat game.Seat) game.View {
	return game.BaseView{Viewer: seat, Seen: slices.Clone(s.seen)}
}
