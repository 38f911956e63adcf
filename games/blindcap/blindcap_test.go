package blindcap

import (
	"bufio"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/game/gametest"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/record"
)

func TestContract(t *testing.T) {
	for _, options := range [][]string{
		nil,
		{"probes=1", "closing=same", "last-rounds=first", "third-tiebreak=own-harvested"},
		{"probes=5", "double=false", "tiebreaks=0", "last-rounds=swapped", "ties=second"},
	} {
		if err := gametest.Check(New(), options...); err != nil {
			t.Error(err)
		}
	}
}

func TestPublishedGamesAgree(t *testing.T) {
	file, err := os.Open(testenv.Corpus(t, "blindcap-games.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	games := 0
	for lines := bufio.NewScanner(file); lines.Scan(); {
		games++
		var want struct {
			match.Outcome
			Moves       []string
			LegalCounts []int `json:"legal_counts"`
		}
		if err := json.Unmarshal(lines.Bytes(), &want); err != nil {
			t.Fatal(err)
		}
		want.Finished = true
		got, err := (&record.Record{Moves: want.Moves}).Replay(match.Catalog{New()})
		if err != nil {
			t.Fatalf("game %d: %v", games, err)
		}
		gotOutcome, _ := json.Marshal(got.Outcome())
		wantOutcome, _ := json.Marshal(want.Outcome)
		if !slices.Equal(got.LegalCounts, want.LegalCounts) || string(gotOutcome) != string(wantOutcome) {
			t.Errorf("game %d: got %s and %v, want %s and %v", games, gotOutcome, got.LegalCounts, wantOutcome, want.LegalCounts)
		}
	}
	if games != 300 {
		t.Errorf("read %d games, want 300", games)
	}
}

// wholeGame ends in this field, where capitals are seat 0's and * is a crown:
//
//	    a     b     c     d     e     f
//	1   .     .     d*    D*    .     B
//	2   H*    i*    I     d     b*    B*
//	3   h     .     D     .     b     .
const wholeGame = `seed inkcap, seed deadhead,
plant deadhead d1, probe d2 1, plant inkcap b2, probe c2 2, plant deadhead c1, crown d1, plant bracket f2, crown c1,
plant hollow a2, probe b2 2, plant bracket e2, probe f2 1, plant hollow a3, crown a2, plant bracket f1, crown b2,
plant deadhead c3, probe b2 1, plant bracket e3, probe a2 1, crown f2, crown e2`

// play makes the first n moves of wholeGame, and then any others.
func play(t testing.TB, set match.Set, n int, more ...string) (*match.Match, error) {
	t.Helper()
	v, err := match.NewVariant(New(), set)
	if err != nil {
		t.Fatal(err)
	}
	m := v.Start()
	for _, move := range append(strings.Split(wholeGame, ",")[:n], more...) {
		if err := m.Play(move); err != nil {
			return m, err
		}
	}
	return m, nil
}

func TestHarvest(t *testing.T) {
	// Deadheads c1 d1 d2 are contested (3 each), and so are the four brackets (4
	// each). Seat 0 has the inkcaps and seat 1 the hollows: 2 x 2, doubled. Both
	// largest groves are 2, but seat 0 alone tested b2 in both channels.
	for _, tc := range []struct {
		set    match.Set
		scores [2]int
		reason string
	}{
		{nil, [2]int{15, 15}, "both-channels"},
		{match.Set{"double": "false"}, [2]int{11, 11}, "both-channels"},
		{match.Set{"tiebreaks": "1"}, [2]int{15, 15}, "shared"},
		{match.Set{"tiebreaks": "1", "ties": "first"}, [2]int{15, 15}, "first-seat"},
	} {
		m, err := play(t, tc.set, rules.Length)
		if err != nil {
			t.Fatal(err)
		}
		result := m.State().Result()
		if want := game.Win(0); result.Scores != tc.scores || result.Reason != tc.reason || (result.Payoffs == want) != (tc.reason != "shared") {
			t.Errorf("%v: got %+v, want %v by %s", tc.set, result, tc.scores, tc.reason)
		}
	}
}

func TestEachThirdTiebreakCountsItsOwnThing(t *testing.T) {
	// Seat 0 harvests its own d1, c2, f1 and f2, and seat 1 its c1, d2, a3, e2 and e3.
	for name, want := range map[string][2]int{"distinct-probed": {2, 3}, "rare-crowns": {1, 1}, "own-harvested": {4, 5}} {
		m, err := play(t, match.Set{"third-tiebreak": name}, rules.Length)
		if err != nil {
			t.Fatal(err)
		}
		if row := m.View(0).(*rules.View).Harvest.Rows[3]; row.Name != name || row.Values != want {
			t.Errorf("%s: got %+v, want %v", name, row, want)
		}
	}
}

func TestExplainedGrovesAddUpToTheScore(t *testing.T) {
	for seed := range uint64(300) {
		m, _ := play(t, match.Set{"probes": []string{"1", "3"}[seed%2]}, 0)
		stepper, rng := anygame.Stepping(m.State()), game.NewRand(seed)
		for count := stepper.Count(); count > 0; {
			_, _, count = stepper.Step(rng.IntN(count))
		}
		var sum [2]int
		for _, grove := range m.View(game.Spectator).(*rules.View).Harvest.Groves {
			sum[0], sum[1] = sum[0]+grove.Points[0], sum[1]+grove.Points[1]
		}
		if want := m.State().Result().Scores; sum != want {
			t.Fatalf("seed %d: the groves add up to %v, but the score is %v", seed, sum, want)
		}
	}
}

func TestABadMoveNamesItsRule(t *testing.T) {
	for _, tc := range []struct {
		after      int
		move, rule string
	}{
		{0, "plant inkcap a1", "must seed first"},
		{0, "seed inkcap d2", "seat 0 seeds in c2"},
		{2, "crown d2", "starts with a plant"},
		{2, "plant inkcap a1", "no inkcap left"},
		{2, "plant hollow d2", "taken by a seed"},
		{2, "plant morel a1", "the species are"},
		{2, "plant hollow g1", "a1 to f3"},
		{2, "plant hollow", "the form is plant SPECIES SOCKET"},
		{3, "plant hollow a1", "must now probe or crown"},
		{3, "probe c2 1", "own mushroom"},
		{3, "probe a1 1", "a1 is empty"},
		{3, "probe d2 3", "the channels are"},
		{3, "probe d2 one low", "deadhead in d2 holds a probe high"},
		{4, "plant hollow d1", "already holds a mushroom"},
		{7, "probe c2 2", "already holds a probe"},
		{11, "crown c1", "already has a crown"},
		{19, "crown e2", "keep its last crown"},
		{22, "probe f1 1", "closing round"},
		{24, "crown f1", "over"},
	} {
		if _, err := play(t, nil, tc.after, tc.move); err == nil || !strings.Contains(err.Error(), tc.rule) {
			t.Errorf("%q after %d moves: got %v, want %q", tc.move, tc.after, err, tc.rule)
		}
	}
	if _, err := play(t, match.Set{"probes": "1"}, 11, "probe b2 2"); err == nil || !strings.Contains(err.Error(), "no probe left") {
		t.Errorf("a second probe with probes=1: got %v", err)
	}
}

func TestClosingOrder(t *testing.T) {
	for closing, first := range map[string]game.Seat{"alternate": 1, "same": 0} {
		if m, err := play(t, match.Set{"closing": closing}, 22); err != nil || m.Turn() != game.TurnOf(first) {
			t.Errorf("closing=%s: %v closes first (%v), want %v", closing, m.Turn().Next(), err, first)
		}
	}
}

func TestAViewDeducesFromTheWholeSet(t *testing.T) {
	// b2 is high and low, so it is seat 1's one inkcap. d2 is high in the one-dot
	// channel, which leaves it only deadhead.
	m, _ := play(t, nil, 20)
	view := m.View(0).(*rules.View)
	if d2 := view.Mushrooms[1]; d2.Species != nil || !slices.Equal(d2.Could, []rules.Species{rules.Deadhead}) {
		t.Errorf("got %+v, want an unseen mushroom that can only be a deadhead", d2)
	}
	if got, want := strings.Join(view.History()[:5], ", "), "seed inkcap, seed ?, plant deadhead d1, probe d2 1 high, plant ? b2"; got != want {
		t.Errorf("got history %q, want %q", got, want)
	}
}

func TestRecallRefusesAnImpossibleHistory(t *testing.T) {
	m, _ := play(t, nil, 0)
	for _, history := range []string{
		"seed inkcap,seed hollow",
		"seed ?,seed ?",
		"seed inkcap,seed ?,plant hollow a1,probe d2 1",
		"seed inkcap,seed ?,plant hollow a1,probe d2 1 low,plant ? b1,probe c2 1 low",
		"seed inkcap,seed ?,plant hollow a1,probe d2 2 low,plant ? b1,crown c2,plant ? b2,crown a1," +
			"plant bracket a2,probe b1 2 low,plant bracket a3,probe b2 2 low",
	} {
		if _, err := anygame.Recall(m.Variant.Rules, 0, strings.Split(history, ",")); err == nil {
			t.Errorf("seat 0 recalled %q", history)
		}
	}
}

func TestSearchingAllocatesNothing(t *testing.T) {
	m, _ := play(t, nil, 6)
	sampler, world, rng := m.View(1).(game.Sampler), m.Variant.Rules.Start(), game.NewRand(1)
	legal := make([]game.Move, 0, 64)
	if allocations := testing.AllocsPerRun(50, func() {
		world.CopyFrom(m.State())
		sampler.Sample(world, rng)
		for world.Turn() != game.Over {
			legal = world.Legal(world.Turn().Next(), legal[:0])
			_ = world.Play(legal[rng.IntN(len(legal))])
			anygame.Fingerprint(world, 0)
		}
		world.Result()
	}); allocations > 0 {
		t.Errorf("a game made %v allocations", allocations)
	}
}

func FuzzMove(f *testing.F) {
	f.Add(uint8(3), "probe d2 one (high)")
	f.Add(uint8(0), "seed hollow c2")
	f.Add(uint8(2), "plant hollow c2")
	f.Fuzz(func(t *testing.T, after uint8, text string) {
		n := int(after) % (rules.Length + 1)
		m, err := play(t, nil, n, text)
		if made := len(m.Moves()) - n; (err == nil) != (made == 1) {
			t.Errorf("%q made %d moves with the error %v", text, made, err)
		}
		_, _ = anygame.Recall(m.Variant.Rules, 0, append(m.View(0).History(), text))
	})
}

func TestTheCitedExploitIsOfThisModelAndTheseRules(t *testing.T) {
	if sum := fmt.Sprintf("%.8x", sha256.Sum256(trained)); sum != "7270ac637b6560f2" {
		t.Errorf("the model is now %s: measure Exploits and the figures in docs/expert.md again", sum)
	}
	published, _ := game.Configure(New(), nil)
	tournament, _ := game.Configure(New(), rules.Tournament.Set)
	suite := blindcap{}.Suite(published)
	if cited := (blindcap{}).Exploits(published); len(cited) != 1 || cited[0].Bot != suite[len(suite)-1].Bots[0] {
		t.Errorf("cites %+v, want the suite's last bot", cited)
	}
	if cited := (blindcap{}).Exploits(tournament); cited != nil {
		t.Errorf("cites %+v for rules that were not measured", cited)
	}
}
