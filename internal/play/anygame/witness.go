package anygame

import (
	"fmt"

	"github.com/foxfire-games/foxfire/game"
)

// maxRemembered bounds each cache that outlives a call.
const maxRemembered = 1 << 12

// Work is counted, never timed, so that an answer is the same on every machine.
// The unit is about one move played. A view costs this much, and one for each entry.
const viewWork = 50

// A witness holds one seat's history, for games to be held against.
type witness struct {
	rules      game.Rules
	likelihood Likelihood

	seat    game.Seat
	history []string
	// meanings has one for each entry.
	meanings []*meaning

	dictionary map[string]*meaning
	// amended has, by seat, the verbs whose entries gain words after they are written.
	amended map[game.Seat]map[string]bool
	// playersOnly is set once Fingerprint has refused the spectator.
	playersOnly bool
}

func (w *witness) read(seat game.Seat, history []string) {
	if len(w.dictionary) > maxRemembered {
		clear(w.dictionary)
	}
	w.seat, w.history, w.meanings = seat, history, w.meanings[:0]
	for _, entry := range history {
		known, ok := w.dictionary[entry]
		if !ok {
			known = newMeaning(w.rules.Moves, entry)
			w.dictionary[entry] = known
		}
		w.meanings = append(w.meanings, known)
	}
}

// play makes a world's move at that depth, and reports whether it was allowed.
func (w *witness) play(s game.State, depth int, m game.Move) bool {
	if m != Ruling {
		return s.Turn() != game.Over && s.Play(m) == nil
	}
	referee, ok := s.(game.Referee)
	if !ok {
		return false
	}
	ruled, err := referee.Rule(w.history[depth])
	return ruled && err == nil
}

// A choice is the moves open in a state, ready to be weighed.
type choice struct {
	state game.State
	mover game.Seat
	legal []game.Move
	total float64
}

func (c *choice) open(s game.State) {
	c.state, c.mover, c.legal, c.total = s, s.Turn().Next(), c.legal[:0], 1
	if s.Turn() != game.Over {
		c.legal = s.Legal(c.mover, c.legal)
	}
	if c.mover == game.Chance {
		c.total = float64(totalWeight(s, c.legal))
	}
}

// weigh returns what the i-th legal move does to a world's weight.
func (w *witness) weigh(c *choice, i int) float64 {
	switch {
	case w.likelihood == nil || c.mover == game.Chance:
		return float64(Weight(c.state, c.legal[i])) / c.total
	case c.mover == w.seat:
		return 1
	default:
		return max(w.likelihood(c.state, c.legal, i), leastLikelihood)
	}
}

// fingerprint names the history that s, a game of so many moves, gives the seat,
// if the game can do that without building a view.
func (w *witness) fingerprint(s game.State, moves int) (uint64, bool) {
	f, ok := s.(game.Fingerprinter)
	if !ok {
		return 0, false
	}
	place := uint64(moves)<<2 | uint64(w.seat)
	if w.seat.IsPlayer() {
		return game.Hash(f.Fingerprint(w.seat), place), true
	}
	if !w.playersOnly {
		if hash, ok := spectatorFingerprint(f); ok {
			return game.Hash(hash, place), true
		}
		w.playersOnly = true
	}
	return game.Hash(game.Hash(f.Fingerprint(0), f.Fingerprint(1)), place), true
}

// spectatorFingerprint survives a game that indexes a pair by the seat, as it
// may: the contract asks only for the players' fingerprints.
func spectatorFingerprint(f game.Fingerprinter) (hash uint64, ok bool) {
	defer func() { _ = recover() }()
	return f.Fingerprint(game.Spectator), true
}

// amends reports whether the game adds words to entries like this one after
// writing them, as far as a few random games show. Where it does not, a world
// that shows "shoot a1" can be dropped at once if the history has "shoot a1 hit".
func (w *witness) amends(entry string) bool {
	if w.amended[w.seat] == nil {
		w.amended[w.seat] = amendedVerbs(w.rules, w.seat)
	}
	return w.amended[w.seat][verbOf(entry)]
}

func amendedVerbs(rules game.Rules, seat game.Seat) map[string]bool {
	const games, looks = 8, 16
	verbs, rng := map[string]bool{}, game.NewRand(0)
	for range games {
		s := rules.Start()
		stepper := Stepping(s)
		var before []string
		for moves, count := 1, stepper.Count(); count > 0 && moves <= rules.MaxLength; moves++ {
			if _, _, count = stepper.Step(rng.IntN(count)); count > 0 && rng.IntN(moves) >= looks/2 {
				continue
			}
			now := s.View(seat).History()
			for i := range min(len(before), len(now)) {
				if now[i] != before[i] && !fillsIn(now[i], before[i]) {
					verbs[verbOf(before[i])] = true
				}
			}
			before = now
		}
	}
	return verbs
}

func (w *witness) cannotFollow(entry int) error {
	if entry == len(w.history) {
		return fmt.Errorf("no game looks like this history to %v: it shows a secret, or hides what is public", w.seat)
	}
	return fmt.Errorf("history entry %d, %.60q, cannot follow the ones before it", entry+1, w.history[entry])
}
