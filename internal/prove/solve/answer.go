package solve

import (
	"encoding/json"
	"math/big"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/strategy"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
	"github.com/foxfire-games/foxfire/verdict"
)

// The methods of the general solver.
const (
	linearProgram = "sequence-form linear program"
	discountedCFR = "discounted CFR"
)

// An Answer is a solved game.
type Answer struct {
	Game  string         `json:"game"`
	Title string         `json:"title"`
	Set   map[string]any `json:"set,omitempty"`
	// Method is how it was solved.
	Method string `json:"method"`
	// Value is seat 0's expected payoff.
	Value      float64 `json:"value"`
	ValueExact string  `json:"value_exact,omitempty"`
	// Exploitability is half the sum of both seats' best-response gains.
	Exploitability float64         `json:"exploitability"`
	Checks         []verdict.Check `json:"checks"`
	Iterations     int             `json:"iterations,omitempty"`
	Nodes          int             `json:"nodes,omitempty"`
	// Strategy has an entry for every information set of both seats.
	Strategy []Decision `json:"strategy,omitempty"`

	// An answer has a tree, or else comes from the game's own solver.
	tree *tree.Tree
	own  *game.Solution
}

// MarshalJSON adds the fields of a game's own solution after the common ones.
func (a *Answer) MarshalJSON() ([]byte, error) {
	type common Answer
	data, err := json.Marshal((*common)(a))
	if err != nil || a.own == nil || len(a.own.Fields) == 0 {
		return data, err
	}
	more, err := json.Marshal(a.own.Fields)
	if err != nil {
		return nil, err
	}
	return slices.Concat(data[:len(data)-1], []byte(","), more[1:]), nil
}

// A Decision is what to do at one information set.
type Decision struct {
	Seat game.Seat `json:"seat"`
	// Key identifies the set to a bot, and Label to people.
	Key   string `json:"key"`
	Label string `json:"label"`
	// Reach is the probability of coming here when both follow the strategy.
	Reach float64 `json:"reach"`
	// Moves are all that are legal, and Odds their probabilities.
	Moves     []string  `json:"moves"`
	Odds      []float64 `json:"odds"`
	OddsExact []string  `json:"odds_exact,omitempty"`
}

const checkDetail = "what a separately written best response gains, averaged over the two seats"

func exactAnswer(t *tree.Tree, p profile[exact]) (*Answer, error) {
	measured, err := newAudit(t, p)
	if err != nil {
		return nil, err
	}
	a := newAnswer(t, p, measured, 0, func(chance exact) string { return chance.RatString() })
	a.Method, a.ValueExact = linearProgram, measured.value.RatString()
	// A gain too small for floating point still disproves an exact answer.
	if zero := new(big.Rat); measured.gains[0].Cmp(zero) != 0 || measured.gains[1].Cmp(zero) != 0 {
		a.Checks[0].Verdict = verdict.Fail
	}
	return a, nil
}

func roundedAnswer(t *tree.Tree, p profile[rounded], target float64) (*Answer, error) {
	measured, err := newAudit(t, p)
	if err != nil {
		return nil, err
	}
	a := newAnswer(t, p, measured, target, nil)
	a.Method = discountedCFR
	return a, nil
}

// newAnswer states only what the audit measured. Spell is nil unless the
// probabilities are exact.
func newAnswer[T number[T]](t *tree.Tree, p profile[T], measured audit[T], target float64, spell func(T) string) *Answer {
	a := &Answer{
		Title:          t.Title,
		Value:          measured.value.float(),
		Exploitability: measured.exploitability(),
		Checks:         []verdict.Check{verdict.AtMost("exploitability", measured.exploitability(), target, "", checkDetail)},
		Nodes:          len(t.Nodes),
		Strategy:       make([]Decision, 0, len(t.Sets)),
		tree:           t,
	}
	for id, set := range t.Sets {
		if !set.Seat.IsPlayer() {
			continue
		}
		d := Decision{Seat: set.Seat, Key: set.Key, Label: set.Label, Reach: measured.reach[id], Moves: set.Actions}
		for _, chance := range p[id] {
			d.Odds = append(d.Odds, chance.float())
			if spell != nil {
				d.OddsExact = append(d.OddsExact, spell(chance))
			}
		}
		a.Strategy = append(a.Strategy, d)
	}
	return a
}

// Save writes the strategy of a whole tree to a file that plays as a bot.
func (a *Answer) Save(path string) error { return a.strategy().Save(path) }

func (a *Answer) strategy() *strategy.Strategy {
	s := &strategy.Strategy{
		Version: strategy.Version, Game: a.Game, Set: match.SetOf(a.Set), Exploitability: a.Exploitability,
		Odds: make(map[string]map[string]float64, len(a.Strategy)),
	}
	for _, d := range a.Strategy {
		s.Odds[d.Key] = map[string]float64{}
		for i, move := range d.Moves {
			s.Odds[d.Key][move] = d.Odds[i]
		}
	}
	return s
}
