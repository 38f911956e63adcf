package contract

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"sync/atomic"

	"github.com/foxfire-games/foxfire/game"
)

// coins is a game with a switch for each way to break the contract. Both seats
// hide a coin at once, seat 0 hides another, and seat 1 guesses the first.
type coins struct {
	flaw  string
	plays *atomic.Int64
}

var coinMoves = []string{"hide heads", "hide tails", "guess heads", "guess tails"}

func (c coins) Info() game.Info {
	if c.flaw == "a preset of no option" {
		return game.Info{Name: "coins", Presets: []game.Preset{{Name: "long", Set: map[string]string{"rounds": "9"}}}}
	}
	return game.Info{Name: "coins", Options: flawedOptions[c.flaw]}
}

var flawedOptions = map[string][]game.Option{
	"an option in capitals":     {game.BoolOption("Wild", false, "")},
	"an option named preset":    {game.BoolOption("preset", false, "")},
	"two options with one name": {game.BoolOption("wild", false, ""), game.IntOption("wild", 1, 1, 2, "")},
	"a default out of range":    {game.IntOption("rounds", 1, 5, 3, "")},
	"a choice of two words":     {game.ChoiceOption("order", []string{"turn", "round robin"}, "")},
}

func (c coins) Rules(game.Settings) (game.Rules, error) {
	c.plays = new(atomic.Int64)
	rules := game.Rules{Moves: slices.Clone(coinMoves), Reasons: []string{"guess"}, MaxLength: 4,
		Start: func() game.State { return &coinState{coins: c, moves: make([]game.Move, 0, 8)} }}
	switch c.flaw {
	case "two moves with one name":
		rules.Moves[1] = rules.Moves[0]
	case "a comma in a move":
		rules.Moves[0] = "hide 1,2"
	case "recall forgets the moves":
		rules.Recall = func(seat game.Seat, _ []string) (game.View, error) { return rules.Start().View(seat), nil }
	}
	return rules, nil
}

type coinState struct {
	coins
	moves   []game.Move
	refused int
}

var coinTurns = []game.Turn{game.Both, game.TurnOf(1), game.TurnOf(0), game.TurnOf(1), game.Over}

func (s *coinState) Turn() game.Turn {
	if s.flaw == "never ends" && len(s.moves) > 3 {
		return game.TurnOf(1)
	}
	return coinTurns[len(s.moves)]
}

func (s *coinState) Legal(seat game.Seat, buf []game.Move) []game.Move {
	switch made := len(s.moves); {
	case !s.Turn().Includes(seat), s.flaw == "deadlock" && made == 3 && s.moves[0] == 1:
		return buf
	case s.flaw == "first half limits the second" && made == 1 && s.moves[0] == 1:
		return append(buf, 0)
	case made < 3:
		return append(buf, 0, 1)
	case s.flaw == "order of moves leaks" && s.moves[0] == 1:
		return append(buf, 3, 2)
	default:
		return append(buf, 2, 3)
	}
}

func (s *coinState) Play(m game.Move) error {
	switch {
	case s.flaw == "panics" && m == 3 && len(s.moves) == 3:
		panic("no rule for this")
	case slices.Contains(s.Legal(s.Turn().Next(), nil), m), s.flaw == "accepts an early guess" && m == 2:
		s.moves = append(s.moves, m)
		return nil
	case s.flaw == "refusal costs a point":
		s.refused++
	case s.flaw == "error leaks":
		return fmt.Errorf("not after %v", s.moves)
	}
	return errors.New("not now")
}

func (s *coinState) Result() game.Result {
	if len(s.moves) < 4 {
		return game.Result{}
	}
	result := game.Result{Payoffs: game.Win(game.Seat(1 - (s.moves[0]+s.moves[3])%2)), Scores: [2]int{s.refused}, Reason: "guess"}
	switch s.flaw {
	case "payoff is not a number":
		result.Payoffs[0] = math.NaN()
	case "rolls its own dice":
		result.Scores[1] = int(s.plays.Add(1))
	}
	return result
}

func (s *coinState) CopyFrom(other game.State) {
	own := s.moves
	if *s = *other.(*coinState); s.flaw != "copy shares a slice" {
		s.moves = append(own[:0], s.moves...)
	}
}

func (s *coinState) Fingerprint(seat game.Seat) uint64 {
	hash := uint64(seat)
	for i, entry := range s.View(seat).History() {
		switch s.flaw {
		case "fingerprint leaks":
			entry = coinMoves[s.moves[i]]
		case "fingerprint forgets":
			entry = ""
		}
		hash = game.Hash(hash, uint64(slices.Index(coinMoves, entry)))
	}
	return hash
}

func (s *coinState) Count() int { return len(s.Legal(s.Turn().Next(), nil)) }

func (s *coinState) Step(i int) (game.Move, game.Turn, int) {
	if s.flaw == "steps to the wrong move" {
		i = 0
	}
	s.moves = append(s.moves, s.Legal(s.Turn().Next(), nil)[i])
	return s.moves[len(s.moves)-1], s.Turn(), s.Count()
}

type coinView struct {
	Viewer game.Seat
	Seen   []string
	Notes  map[string][]*struct{ coin game.Move }

	flaw string
	live *coinState
}

func (s *coinState) View(seat game.Seat) game.View {
	v := &coinView{Viewer: seat, flaw: s.flaw}
	for i, m := range s.moves {
		switch own := game.Seat(i%2) == seat; {
		case !own && m < 2 && s.flaw == "mask says it all":
			v.Seen = append(v.Seen, fmt.Sprint("hide ? ", m))
		case !own && m < 2, s.flaw == "forgets its coin" && i == 0 && len(s.moves) > 2:
			v.Seen = append(v.Seen, "hide ?")
		default:
			v.Seen = append(v.Seen, coinMoves[m])
		}
	}
	switch {
	case s.flaw == "buried field leaks late" && len(s.moves) == 3:
		v.Notes = map[string][]*struct{ coin game.Move }{"debug": {{s.moves[2]}}}
	case s.flaw == "view holds the state":
		v.live = s
	}
	return v
}

func (v *coinView) Seat() game.Seat   { return v.Viewer }
func (v *coinView) History() []string { return v.Seen }

func (v *coinView) Sample(world game.State, rng *game.Rand) {
	s := world.(*coinState)
	s.moves = s.moves[:0]
	for _, entry := range v.Seen {
		m := game.Move(slices.Index(coinMoves, entry))
		switch hidden := m < 0; {
		case hidden && v.flaw == "imagines one world":
			m = 0
		case hidden && v.flaw == "imagines heads too often":
			m = game.Move(rng.IntN(4) / 3)
		case hidden, m < 2 && v.flaw == "imagines its own coin":
			m = game.Move(rng.IntN(2))
		}
		s.moves = append(s.moves, m)
	}
}
