package playtest_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
	"github.com/foxfire-games/foxfire/verdict"
)

// AppendCounts counts as a script does: one at a time, and only what happens.
func (s *toyState) AppendCounts(buf []game.Count) []game.Count {
	for i, m := range s.moves {
		if m == takeThree {
			buf = append(buf, game.Count{Name: "threes", Seat: game.Seat(i % 2), Value: 1})
		}
	}
	switch s.flaw {
	case "many names":
		buf = append(buf, game.Count{Name: fmt.Sprint("line <i>\xff\n", s.moves[2:6]), Seat: game.Spectator, Value: -1})
	case "bad count":
		panic("cannot count")
	}
	return append(buf, game.Count{Name: "points dealt", Seat: game.Spectator, Value: int(s.moves[0] + s.moves[1])})
}

func label(name string, seat *game.Seat, bot *int) string {
	if seat != nil {
		name += fmt.Sprint(" seat ", int(*seat))
	}
	if bot != nil {
		name += fmt.Sprint(" bot ", *bot)
	}
	return name
}

// Everything is counted again here, in the plainest way, from the traces.
func TestCountsAndRatesFollowFromTraces(t *testing.T) {
	v, request := toyVariant(t, ""), between("dice", "random", 301)
	values, games, credit := map[string]map[int]int64{}, map[string]int64{}, map[string]float64{}
	note := func(name string, value int) {
		if values[name] == nil {
			values[name] = map[int]int64{}
		}
		values[name][value]++
	}
	for k, rec := range traces(t, v, request) {
		note("points dealt", int(rec.Moves[0][5]-'0'+rec.Moves[1][5]-'0'))
		for seat := range 2 {
			bot, own := seat^k%2, []string{rec.Moves[2+seat], rec.Moves[4+seat], rec.Moves[6+seat]}
			threes := strings.Count(strings.Join(own, ""), "3")
			note(fmt.Sprint("threes seat ", seat), threes)
			note(fmt.Sprint("threes bot ", bot), threes)
			slices.Sort(own)
			for _, name := range append(slices.Compact(own), fmt.Sprint(rec.Moves[seat], " seat ", seat)) {
				name += fmt.Sprint(" bot ", bot)
				if games[name]++; int(*rec.Winner.Seat) == seat {
					credit[name]++
				}
			}
		}
	}
	r := run(t, v, request)
	for _, c := range r.Counts {
		name := label(c.Name, c.Seat, c.Bot)
		for value, want := range values[name] {
			if got := c.Distribution.Count(value); got != want || c.Games != 301 {
				t.Errorf("%s was %d in %d of %d games, but in %d of 301 traces", name, value, got, c.Games, want)
			}
		}
	}
	rates := slices.Concat(r.ByDeal, r.ByMove)
	for _, rate := range rates {
		name := label(rate.Name, rate.Seat, rate.Bot)
		if want := credit[name] / float64(games[name]); rate.Games != games[name] || rate.Credit.Value != want {
			t.Errorf("%s: %v in %d games, but %v in %d traces", name, rate.Credit.Value, rate.Games, want, games[name])
		}
	}
	if len(r.Counts) != len(values) || len(rates) != len(games) {
		t.Errorf("got %d counts and %d rates, want %d and %d", len(r.Counts), len(rates), len(values), len(games))
	}
	var text bytes.Buffer
	r.WriteText(&text)
	html, _ := r.HTML()
	for _, form := range []string{strings.Join(strings.Fields(text.String()), " "), string(html)} {
		if !strings.Contains(form, "These are not causes") || !strings.Contains(form, "threes, seat 1") || !strings.Contains(form, "deal 2") {
			t.Errorf("the counts, the deals or the warning on causes are missing from:\n%.3000s", form)
		}
	}
}

// At random, seat 0 wins 1/4 of games by a fold, loses 1/8 by one, and shows down the other 5/8.
func TestKuhnsDealsAreFoundFromItsHistories(t *testing.T) {
	r := run(t, variant(t, kuhn.New()), between("random", "random", 30_000))
	var got []float64
	for _, rate := range r.ByDeal {
		if *rate.Seat == 0 {
			got = append(got, rate.Credit.Value)
		}
	}
	slices.Sort(got)
	for i, want := range []float64{1.0 / 4, 9.0 / 16, 7.0 / 8} {
		if len(got) != 3 || got[i] < want-0.015 || got[i] > want+0.015 {
			t.Fatalf("seat 0's cards earn %v, want 1/4, 9/16 and 7/8", got)
		}
	}
}

func TestTooManyNamesAreCutTheSameWayByWorkersAndShards(t *testing.T) {
	v, request := toyVariant(t, "many names"), between("random", "random", 2000)
	merged := t.TempDir()
	if _, err := playtest.Merge(t.Context(), []string{runShard(t, v, request, 1, 2), runShard(t, v, request, 2, 2)}, playtest.Request{Out: merged}); err != nil {
		t.Fatal(err)
	}
	request.Out, request.Workers = t.TempDir(), 5
	r := run(t, v, request)
	sameOutput(t, merged, request.Out)
	if html := read(t, merged, playtest.ReportHTML); len(r.Counts) != game.MaxCounts || !r.MoreCounts ||
		!bytes.Contains(html, []byte("first 64 in alphabetical order")) || bytes.Contains(html, []byte("<i>")) {
		t.Errorf("got %d counts, and more: %v; want 64, escaped, and a note", len(r.Counts), r.MoreCounts)
	}
}

func TestACountThatPanicsIsAFault(t *testing.T) {
	expect(t, run(t, toyVariant(t, "bad count"), between("random", "random", 4)), "undefined-branches", verdict.Fail, "cannot count")
}

// In hands, each seat is dealt some secret cards from 0 to 7, seat 0 passes, and
// the higher total wins.
type hands struct {
	size  int
	named bool
}

type handsState struct {
	hands
	moves []game.Move
}

type namedHands struct{ *handsState }

func (hands) Info() game.Info { return game.Info{Name: "hands"} }

func (g hands) Rules(game.Settings) (game.Rules, error) {
	moves := strings.Split("card 0,card 1,card 2,card 3,card 4,card 5,card 6,card 7,pass", ",")
	return game.Rules{Moves: moves, Reasons: []string{"total", "shared"}, MaxLength: 2*g.size + 1, Start: func() game.State {
		if g.named {
			return namedHands{&handsState{hands: g}}
		}
		return &handsState{hands: g}
	}}, nil
}

func (s *handsState) Turn() game.Turn {
	return []game.Turn{game.TurnOf(game.Chance), game.TurnOf(0), game.Over}[max(0, len(s.moves)-2*s.size+1)]
}

func (s *handsState) Legal(seat game.Seat, buf []game.Move) []game.Move {
	switch {
	case !s.Turn().Includes(seat):
		return buf
	case seat == game.Chance:
		return append(buf, 0, 1, 2, 3, 4, 5, 6, 7)
	}
	return append(buf, 8)
}

func (s *handsState) Play(m game.Move) error { s.moves = append(s.moves, m); return nil }

func (s *handsState) CopyFrom(other game.State) {
	if named, ok := other.(namedHands); ok {
		other = named.handsState
	}
	s.moves = append(s.moves[:0], other.(*handsState).moves...)
}

func (s *handsState) Result() game.Result {
	if s.Turn() != game.Over {
		return game.Result{}
	}
	var totals [2]game.Move
	for i, card := range s.moves[:2*s.size] {
		totals[i%2] += card
	}
	if totals[0] > totals[1] {
		return game.Result{Payoffs: game.Win(0), Reason: "total"}
	}
	return game.Result{Payoffs: game.Win(1), Reason: "total"}
}

func (s *handsState) View(seat game.Seat) game.View {
	view := game.BaseView{Viewer: seat}
	for i, m := range s.moves {
		switch {
		case m == 8:
			view.Seen = append(view.Seen, "pass")
		case game.Seat(i%2) == seat:
			view.Seen = append(view.Seen, fmt.Sprint("card ", m))
		default:
			view.Seen = append(view.Seen, "card ?")
		}
	}
	return view
}

func (s namedHands) OpeningDeal(seat game.Seat) string {
	return []string{"low", "high"}[s.moves[seat]/4]
}

func TestDeals(t *testing.T) {
	for _, c := range []struct {
		game    hands
		rows    int
		last    string
		holding bool
	}{
		{hands{size: 2}, 36, "card 7, card 7", false}, // 8 pairs, and 28 others in either order.
		{hands{size: 4}, 8, "card 7", true},           // There are 330 hands.
		{hands{size: 4, named: true}, 2, "low", false},
	} {
		deals := run(t, variant(t, c.game), between("random", "random", 2000)).ByDeal
		deals = slices.DeleteFunc(deals, func(rate report.Rate) bool { return *rate.Seat != 1 })
		if len(deals) != c.rows || deals[c.rows-1].Name != c.last || deals[0].Holding != c.holding {
			t.Errorf("%+v: got %+v, want %d rows that end with %q", c.game, deals, c.rows, c.last)
		}
	}
}

func TestASharedWinThatNeverHappensIsNoDeadTiebreak(t *testing.T) {
	for _, games := range []int64{50, 10_000} {
		expect(t, run(t, variant(t, hands{size: 1}), between("random", "random", games)), "dead-tiebreaks", verdict.Pass, "")
	}
}

type exploited struct {
	*toy
	exploits []game.Exploit
}

func (g exploited) Exploits(game.Settings) []game.Exploit { return g.exploits }

func TestAMeasuredExploitIsCitedOfABotThatPlays(t *testing.T) {
	g := exploited{&toy{}, []game.Exploit{
		{Bot: "best", Credit: 0.625, Low: 0.5625, High: 0.6875, Games: 600}, {Bot: "twin", Credit: 0.5, Low: 0.4, High: 0.6, Games: 100},
	}}
	r := run(t, variant(t, g), playtest.Request{Games: 10})
	if notes := strings.Join(r.Notes(), " "); len(r.Exploits) != 1 || !strings.Contains(notes, "earned 62.5% (56.2–68.8) against it in 600 games") {
		t.Errorf("got %+v, with the notes %q; want best's alone", r.Exploits, notes)
	}
	g.exploits[0].Credit = 62.5
	if _, err := playtest.Run(t.Context(), variant(t, g), playtest.Request{Games: 10}); err == nil {
		t.Error("a credit of 62.5 was taken")
	}
}
