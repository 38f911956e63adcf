package audit

import (
	"context"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/bot"
)

// A PeekingTest gives a bot the same view and seed in two games with different
// secrets. An honest bot must make the same move in both.
type PeekingTest struct {
	Bot string `json:"bot"`
	// Control means that the bot is known to peek.
	Control   bool  `json:"control"`
	Positions int64 `json:"positions"`
	Changed   int64 `json:"changed"`
}

// A Likeness counts the positions where two bots with one seed chose differently.
type Likeness struct {
	Bots      [2]string `json:"bots"`
	Positions int64     `json:"positions"`
	Differed  int64     `json:"differed"`
}

// noMove is the answer of a bot that gave none.
const noMove game.Move = -1

func (a *auditor) testBots(ctx context.Context, bots []bot.Spec, positions int64) error {
	var players []game.Bot
	for _, spec := range bots {
		player, err := spec.New()
		if err != nil {
			return err
		}
		players = append(players, player)
		a.Peeking = append(a.Peeking, PeekingTest{Bot: spec.Name, Control: spec.Peeks})
	}
	var answers [][]game.Move
	a.trials(ctx, peekStream, positions, func(rng *game.Rand) {
		twin := a.pose(rng)
		if twin == nil {
			return
		}
		seed, moves := rng.Uint64(), make([]game.Move, len(bots))
		for i, player := range players {
			if moves[i] = ask(ctx, player, a.state, seed); moves[i] == noMove {
				continue
			}
			a.Peeking[i].Positions++
			// A bot that differs from itself on one state is erratic, not peeking.
			if other := ask(ctx, player, twin, seed); other != moves[i] && steady(ctx, player, seed, a.state, moves[i]) && steady(ctx, player, seed, twin, other) {
				a.Peeking[i].Changed++
			}
		}
		answers = append(answers, moves)
	})
	a.Closest = closest(bots, answers)
	return nil
}

// pose leaves in hand a random position where a player has a choice, and returns
// a twin that looks the same to that player, or nil if it finds none. It prefers
// a twin that the rival can tell apart.
func (a *auditor) pose(rng *game.Rand) game.State {
	const draws = 8
	a.replay(nil)
	choices := a.playOut(nil, rng)
	if len(choices) == 0 {
		return nil
	}
	a.replay(a.moves[:choices[rng.IntN(len(choices))]])
	seat := a.state.Turn().Next()
	sampler, err := anygame.Sampling(a.variant.Rules, a.state.View(seat))
	if err != nil {
		return nil
	}
	twin := a.variant.Rules.Start()
	for range draws {
		sampler.Sample(twin, rng)
		if anygame.Key(twin.View(seat.Rival())) != anygame.Key(a.state.View(seat.Rival())) {
			break
		}
	}
	return twin
}

func ask(ctx context.Context, player game.Bot, s game.State, seed uint64) game.Move {
	if peeker, ok := player.(game.Peeker); ok {
		peeker.Peek(s)
	}
	seat := s.Turn().Next()
	move, err := player.Choose(ctx, game.Decision{View: s.View(seat), Legal: s.Legal(seat, nil), Budget: bot.DefaultBudget, Rand: game.NewRand(seed)})
	if err != nil {
		return noMove
	}
	return move
}

func steady(ctx context.Context, player game.Bot, seed uint64, s game.State, move game.Move) bool {
	const repeats = 8
	for range repeats {
		if ask(ctx, player, s, seed) != move {
			return false
		}
	}
	return true
}

func closest(bots []bot.Spec, answers [][]game.Move) (pair *Likeness) {
	for j := range bots {
		for i := range j {
			likeness := Likeness{Bots: [2]string{bots[i].Name, bots[j].Name}, Positions: int64(len(answers))}
			for _, moves := range answers {
				if moves[i] != moves[j] {
					likeness.Differed++
				}
			}
			if pair == nil || likeness.Differed < pair.Differed {
				pair = &likeness
			}
		}
	}
	return pair
}
