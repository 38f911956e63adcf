// Package expert plays any game that has a [model.Model]. From its view alone it reads
// the rival's moves into a belief, searches on the model, and solves the end of the
// game as the game of hidden information that it is.
package expert

import (
	"context"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/search"
)

// A Style says how an expert uses its model.
type Style struct {
	// A move is played in proportion to prior^Trust × e^(value / Temperature), where
	// the prior is the model's, and the value is the search's, in typical margins. The
	// lower the temperature, the fewer its blunders, and the easier it is to read.
	//
	// A Temperature of 0 asks for the one at which the search changes nothing where it
	// agrees with the model. The expert then mixes as the model learnt to, and departs
	// from it only to mend its mistakes.
	Trust, Temperature float64
	// Breadth is as in [search.Search].
	Breadth float64
	// Rivals are the kinds of player that it expects, the most careful first.
	Rivals []Rival
	// Solves means that it plays an equilibrium of the rest of the game, once that is
	// small enough.
	Solves bool
}

// A Rival is a kind of player: one who follows the model's policy, but for trembles.
type Rival struct {
	// Tremble is how often it moves at random.
	Tremble float64
	// Prior is the probability of meeting it.
	Prior float64
}

// The styles of the released bots.
var (
	// Standard does not sharpen a grown model's mix, since the search cannot see what a
	// sharper policy gives away.
	Standard = Style{Trust: 0.4, Breadth: 0.02, Rivals: []Rival{{0.02, 0.85}, {0.4, 0.1}, {1, 0.05}}, Solves: true}
	// Maverick trusts its search far more than its model, and reads little into moves.
	Maverick = Style{Trust: 0.4, Temperature: 0.03, Breadth: 0.2, Rivals: []Rival{{0.3, 0.95}, {1, 0.05}}, Solves: true}
	// Reader is a best response: it takes the rival to follow the model, and never
	// mixes to hide its own secrets.
	Reader = Style{Trust: 0.3, Temperature: 0.006, Breadth: 0.02, Rivals: []Rival{{0.01, 1}}}
)

// simulationCost is the work of one simulation, so that an effort takes a like time
// when it goes on solving.
const simulationCost = 3000

// An Expert is a [game.PolicyBot].
type Expert struct {
	Style
	rules game.Rules
	// effort is a number of simulations, or 0 to go by the clock.
	effort int
	guide  *guide
	search *search.Search
	// imaginer finds the expert's worlds, and onlooker the spectator's.
	imaginer, onlooker *anygame.Imaginer
}

// New returns an expert that runs effort simulations for a move, or as much work in
// solving. With an effort of 0 it uses the time that it is given.
func New(v *match.Variant, m *model.Model, style Style, effort int) *Expert {
	return Against(v, m, m, style, effort)
}

// Against is [New] where another model predicts the rival.
func Against(v *match.Variant, own, rival *model.Model, style Style, effort int) *Expert {
	if style.Temperature == 0 {
		// Below the least, the noise of the search would choose the move. Above the most, a
		// young model mixes only to go on exploring, so its policy is sharpened to match.
		const least, most = 0.01, 0.03
		style.Temperature = min(most, max(least, own.Temperature)) / (1 - style.Trust)
		style.Trust *= max(1, own.Temperature/most)
	}
	e := &Expert{Style: style, rules: v.Rules, effort: effort}
	e.guide = &guide{Evaluator: model.NewEvaluator(v, own, rival), known: map[uint64][]float64{}}
	e.imaginer = anygame.NewImaginer(v.Rules, func(s game.State, _ []game.Move, i int) float64 {
		return style.Rivals[0].likelihood(e.guide.remembered(s), i)
	})
	e.onlooker = anygame.NewImaginer(v.Rules, func(s game.State, _ []game.Move, i int) float64 {
		return Rival{Tremble: onlookerTremble}.likelihood(e.guide.remembered(s), i)
	})
	e.search = search.New(v.Rules, e.guide)
	// Deeper choices rest on few visits, so they are never as sharp as a best response.
	const leastTemperature = 0.05
	e.search.Temperature, e.search.Breadth = max(style.Temperature, leastTemperature)*own.TypicalMargin, style.Breadth
	return e
}

// Model returns the model that it plays by.
func (e *Expert) Model() *model.Model { return e.guide.Model }

// An Analysis is the expert's opinion of one decision.
type Analysis struct {
	// Ratings has every legal move, in the order of the rules.
	Ratings []Rating
	Belief  *Belief
	// Solved means that the ratings come from an equilibrium of the rest of the game,
	// given both seats' beliefs, which a best response beats by Exploitability.
	Solved         bool
	Exploitability float64
}

// A Rating is the expert's opinion of one move.
type Rating struct {
	Move game.Move
	// Value is the margin that the mover can expect after it.
	Value float64
	// Probability is how often the expert would play it.
	Probability float64
}

// Choose draws a move from the policy.
func (e *Expert) Choose(ctx context.Context, d game.Decision) (game.Move, error) {
	policy, err := e.Policy(ctx, d)
	if err != nil {
		return 0, err
	}
	return d.Draw(policy), nil
}

// Policy is the result of one search.
func (e *Expert) Policy(ctx context.Context, d game.Decision) ([]float64, error) {
	if len(d.Legal) == 1 {
		return []float64{1}, nil
	}
	analysis, err := e.Analyse(ctx, d)
	if err != nil {
		return nil, err
	}
	return offered(d.Legal, analysis.Ratings), nil
}

// offered returns the policy among the moves on offer, which an outside program may
// have listed in its own order, or cut short.
func offered(legal []game.Move, ratings []Rating) []float64 {
	policy := make([]float64, len(legal))
	for i, r := range ratings {
		if i >= len(legal) || legal[i] != r.Move {
			i = slices.Index(legal, r.Move)
		}
		if i >= 0 {
			policy[i] = r.Probability
		}
	}
	return anygame.Normalize(policy)
}

// Analyse rates every legal move.
func (e *Expert) Analyse(ctx context.Context, d game.Decision) (*Analysis, error) {
	allowance := search.NewAllowance(ctx, int64(e.effort)*simulationCost, d.Budget)
	belief, err := e.Believe(ctx, d.View)
	if err != nil {
		return nil, err
	}
	a := &Analysis{Belief: belief}
	// An equilibrium wastes chances against a rival who is not paying attention.
	if e.Solves && belief.Tremble() < 0.7 && e.solve(ctx, a, allowance) {
		return a, ctx.Err()
	}
	if e.guide.Tracks() {
		// Looking past a position takes a run of the policy for each hand. A longer search
		// waits longer to do so, which keeps its ranges within bounds.
		e.search.Threshold = int32(min(1000, 8+allowance.Left/(2000*simulationCost)))
	}
	e.search.Start(belief, d.View.Seat(), d.Rand)
	for more := true; more; more = allowance.Spend(e.guide.cost()) && !e.guide.Full() {
		if err := e.search.Simulate(); err != nil {
			return nil, err
		}
	}
	results := e.search.Results()
	logits := make([]float64, len(results))
	for i, r := range results {
		logits[i] = float64(e.Trust*nn.Log(r.Prior+1e-30)) + r.Value/float64(e.Temperature*e.Model().TypicalMargin)
	}
	for i, probability := range nn.Softmax(nil, logits) {
		a.Ratings = append(a.Ratings, Rating{Move: results[i].Move, Value: results[i].Value, Probability: probability})
	}
	return a, ctx.Err()
}

// Value is the margin that seat 0 can expect, by the model alone, in a world that fits
// the view last given to [Expert.Believe].
func (e *Expert) Value(world game.State) float64 {
	if turn := world.Turn(); turn != game.Over && turn.Next() != game.Chance {
		e.guide.Rewind()
		margins, _ := e.guide.Evaluate(world, nil)
		return margins[0]
	}
	// The model judges only a player's turn, so chance plays on to one.
	const deals = 8
	s, rng, total := e.rules.Start(), game.NewRand(0), 0.0
	for range deals {
		e.guide.Rewind()
		for s.CopyFrom(world); s.Turn() == game.TurnOf(game.Chance); {
			outcomes := s.Legal(game.Chance, nil)
			choice := anygame.Draw(s, outcomes, rng)
			e.guide.Follow(s, choice)
			if s.Play(outcomes[choice]) != nil {
				return 0
			}
		}
		margins := anygame.Margins(s)
		if s.Turn() != game.Over {
			margins, _ = e.guide.Evaluate(s, nil)
		}
		total += margins[0]
	}
	return total / deals
}
