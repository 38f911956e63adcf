package playtest_test

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// The toy is a sound game with a switch for each flaw. Chance deals each seat a
// secret card worth 0 to 2. The seats take 0 to 3 points, three times each, and a
// toss breaks a tie.
type toy struct {
	flaw string
	// suite, if set, replaces the toy's own.
	suite []game.Matchup
	// glimpse is the rival's card as of the last view, and results counts calls.
	glimpse, results atomic.Int64
}

const (
	firstDeal game.Move = 0
	firstTake game.Move = 3
	takeThree game.Move = 6
	firstToss game.Move = 7
	toyLength           = 9
)

var toyMoves = []string{"deal 0", "deal 1", "deal 2", "take 0", "take 1", "take 2", "take 3", "toss 0", "toss 1"}

func toyVariant(t testing.TB, flaw string, suite ...game.Matchup) *match.Variant {
	t.Helper()
	return variant(t, &toy{flaw: flaw, suite: suite})
}

func variant(t testing.TB, g game.Game) *match.Variant {
	t.Helper()
	v, err := match.NewVariant(g, nil)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func (g *toy) Info() game.Info {
	return game.Info{Name: "toy", Title: "Toy <b>", FewChoices: g.flaw == "narrow by design", Options: []game.Option{
		game.IntOption("start", 0, 0, 3, "Seat 0's head start"),
		game.BoolOption("paint", false, "Changes nothing"),
	}, Presets: []game.Preset{
		{Name: "gentle", Set: map[string]string{"start": "1"}},
		{Name: "steep", Set: map[string]string{"start": "3"}},
	}}
}

func (g *toy) Rules(settings game.Settings) (game.Rules, error) {
	start := settings.Int("start")
	if start == 2 {
		return game.Rules{}, errors.New("a head start of 2 is unlucky")
	}
	rules := game.Rules{Moves: toyMoves, Reasons: []string{"score", "toss"}, MaxLength: toyLength}
	switch g.flaw {
	case "dead row":
		rules.Reasons = []string{"score", "turns", "toss"}
	case "unreached row":
		rules.Reasons = []string{"score", "toss", "age"}
	case "dead move":
		rules.Moves = append(slices.Clone(toyMoves), "take 9")
	case "loose length":
		rules.MaxLength = 100
	case "edge":
		start = 3
	}
	rules.Start = func() game.State { return &toyState{toy: g, start: start} }
	return rules, nil
}

func (g *toy) Suite(game.Settings) []game.Matchup {
	if g.suite != nil {
		return g.suite
	}
	return []game.Matchup{level("random", 6000), level("best", 6000), {Purpose: game.Rung, Bots: [2]string{"best", "random"}, Games: 2000}}
}

func level(bot string, games int64) game.Matchup {
	return game.Matchup{Purpose: game.Level, Bots: [2]string{bot, bot}, Games: games}
}

type toyState struct {
	*toy
	start int
	moves []game.Move
}

// greedyOpening is where the rare faults lie: one random game in sixteen.
func (s *toyState) greedyOpening() bool {
	return len(s.moves) >= 4 && s.moves[2] == takeThree && s.moves[3] == takeThree
}

func (s *toyState) Turn() game.Turn {
	switch made := len(s.moves); {
	case s.flaw == "endless" && s.greedyOpening(), made >= 2 && made < toyLength-1:
		return game.TurnOf(game.Seat(made % 2))
	case made < toyLength:
		return game.TurnOf(game.Chance)
	default:
		return game.Over
	}
}

func (s *toyState) Legal(seat game.Seat, buf []game.Move) []game.Move {
	switch {
	case !s.Turn().Includes(seat), s.flaw == "deadlock" && s.greedyOpening():
		return buf
	case seat == game.Chance && s.flaw == "no luck":
		return append(buf, firstDeal+firstToss*game.Move(len(s.moves)/8))
	case len(s.moves) < 2:
		return append(buf, firstDeal, firstDeal+1, firstDeal+2)
	case seat == game.Chance:
		return append(buf, firstToss, firstToss+1)
	case s.flaw == "forced" && len(s.moves) >= 6:
		return append(buf, takeThree)
	case s.flaw == "narrow", s.flaw == "narrow by design":
		return append(buf, takeThree-1, takeThree)
	default:
		return append(buf, firstTake, firstTake+1, firstTake+2, takeThree)
	}
}

func (s *toyState) Play(m game.Move) error {
	if !slices.Contains(s.Legal(s.Turn().Next(), nil), m) {
		return errors.New("not now")
	}
	if s.moves = append(s.moves, m); s.flaw == "panic" && s.greedyOpening() {
		panic("out of counters")
	}
	return nil
}

func (s *toyState) Result() (r game.Result) {
	r.Scores = [2]int{1 + s.start, 1}
	for i := 2; i < min(len(s.moves), toyLength-1); i++ {
		r.Scores[i%2] += s.worth(i)
	}
	if s.Turn() != game.Over {
		return r
	}
	r.Scores[0] += int(s.moves[0])
	r.Scores[1] += int(s.moves[1])
	switch {
	case s.flaw == "moody":
		r.Scores[0] += int(s.results.Add(1))
	case s.flaw == "no reason" && s.greedyOpening():
		return r
	}
	switch lead := r.Scores[0] - r.Scores[1]; {
	case lead > 0:
		r.Payoffs, r.Reason = game.Win(0), "score"
	case lead < 0:
		r.Payoffs, r.Reason = game.Win(1), "score"
	case s.flaw == "shared":
		r.Payoffs, r.Reason = [2]float64{0.5, 0.5}, "toss"
	default:
		r.Payoffs, r.Reason = game.Win(game.Seat(s.moves[toyLength-1]-firstToss)), "toss"
	}
	return r
}

// worth is the points that the i-th move takes.
func (s *toyState) worth(i int) int {
	points := int(s.moves[i] - firstTake)
	switch {
	case s.flaw == "all luck":
		return 0
	case s.flaw == "runaway" && i < 4:
		return 100 * points
	case s.flaw == "edge for experts" && i == 6 && s.greedyOpening() && s.moves[4] == takeThree:
		return points + 1
	default:
		return points
	}
}

func (s *toyState) CopyFrom(other game.State) {
	s.moves = append(s.moves[:0], other.(*toyState).moves...)
}

func (s *toyState) View(seat game.Seat) game.View {
	v := toyView{Viewer: seat}
	for i, m := range s.moves {
		if i >= 2 || game.Seat(i) == seat {
			v.Seen = append(v.Seen, toyMoves[m])
			continue
		}
		v.Seen = append(v.Seen, "deal ?")
		if s.glimpse.Store(int64(m)); s.flaw == "leak" {
			v.Hint = m
		}
	}
	return v
}

type toyView struct {
	Viewer game.Seat
	Seen   []string
	Hint   game.Move
}

func (v toyView) Seat() game.Seat   { return v.Viewer }
func (v toyView) History() []string { return v.Seen }

// A toyBot picks a place in the list of legal moves.
type toyBot func(game.Decision) int

func (b toyBot) Choose(_ context.Context, d game.Decision) (game.Move, error) {
	return d.Legal[b(d)], nil
}

// A blindPeeker is shown the truth, and ignores it.
type blindPeeker struct{ toyBot }

func (blindPeeker) Peek(game.State) {}

type cheat struct{}

func (cheat) Choose(context.Context, game.Decision) (game.Move, error) { return firstToss, nil }

func (g *toy) Bots() (specs []game.BotSpec) {
	best := toyBot(func(d game.Decision) int { return len(d.Legal) - 1 })
	add := func(name string, b game.Bot) {
		specs = append(specs, game.BotSpec{Name: name, New: func(game.Settings, int) (game.Bot, error) { return b, nil }})
	}
	add("best", best)
	add("twin", best)
	add("blind", blindPeeker{best})
	add("cheat", cheat{})
	add("dice", toyBot(func(d game.Decision) int { return d.Rand.IntN(len(d.Legal)) }))
	add("sly", toyBot(func(game.Decision) int { return int(g.glimpse.Load()) }))
	return specs
}
