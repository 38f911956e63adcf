// Package duel is Night Market, a draw-and-discard duel with sixteen cards.
// Tests and benchmarks use it as a designer's own game: it is written from the
// contract alone, with no Sampler, Recall, Stepper or Fingerprinter.
//
// A round begins with one card set aside unseen and one dealt to each player.
// On your turn you draw, and play one of your two cards for its effect:
//
//	1 fox    (5)  name another card; if your rival holds it, you take the round
//	2 owl    (3)  see your rival's card
//	3 stag   (2)  show each other your cards; the higher takes the round
//	4 magpie (2)  swap cards with your rival
//	5 gale   (2)  your rival discards, face up, and draws again
//	6 toad   (1)  nothing, but you may not play a magpie or a gale while you hold it
//	7 moon   (1)  whoever plays or discards it loses the round
//
// When fewer than two cards are left to draw, the higher card takes the round,
// and on a tie the player who moved last. The loser leads the next round, with
// all the cards shuffled again. Cards that nobody showed stay secret for good.
package duel

import (
	"github.com/foxfire-games/foxfire/game"
)

// A card is its rank, or none.
type card int8

const (
	none card = iota
	fox
	owl
	stag
	magpie
	gale
	toad
	moon
)

var (
	cardNames = [...]string{"", "fox", "owl", "stag", "magpie", "gale", "toad", "moon"}
	fullDeck  = [...]int8{fox: 5, owl: 3, stag: 2, magpie: 2, gale: 2, toad: 1, moon: 1}
)

func (c card) String() string { return cardNames[c] }

// A move is one of these plus a card. A fox is played by naming another card.
const (
	settingAside game.Move = -1
	drawing      game.Move = 6
	playing      game.Move = 12
	naming       game.Move = 18
)

// split returns a move's kind and its card.
func split(m game.Move) (kind game.Move, c card) {
	switch {
	case m <= settingAside+game.Move(moon):
		kind = settingAside
	case m <= drawing+game.Move(moon):
		kind = drawing
	case m <= playing+game.Move(moon):
		kind = playing
	default:
		kind = naming
	}
	return kind, card(m - kind)
}

// roundLength is the most moves in a round: every card is drawn or set aside,
// and nearly every one played.
const roundLength = 32

// New returns the game.
func New() game.Game { return duel{} }

type duel struct{}

func (duel) Info() game.Info {
	return game.Info{
		Name:    "duel",
		Title:   "Night Market",
		Summary: "Draw a card, play a card, and work out the one that your rival keeps.",
		Options: []game.Option{game.IntOption("rounds", 2, 1, 20, "rounds needed to win the match")},
	}
}

func (duel) Rules(settings game.Settings) (game.Rules, error) {
	needed := settings.Int("rounds")
	return game.Rules{
		Moves:     moveNames,
		Reasons:   []string{"rounds"},
		MaxLength: (2*needed - 1) * roundLength,
		Start:     func() game.State { return &state{needed: needed, round: round{deck: fullDeck}} },
	}, nil
}

var moveNames = func() (names []string) {
	for _, verb := range []string{"aside ", "draw "} {
		for c := fox; c <= moon; c++ {
			names = append(names, verb+c.String())
		}
	}
	for c := owl; c <= moon; c++ {
		names = append(names, "play "+c.String())
	}
	for c := owl; c <= moon; c++ {
		names = append(names, "play fox "+c.String())
	}
	return names
}()
