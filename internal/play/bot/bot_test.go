package bot

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

func position(t testing.TB, g game.Game, moves ...string) *match.Match {
	t.Helper()
	v, err := match.NewVariant(g, nil)
	if err != nil {
		t.Fatal(err)
	}
	m := v.Start()
	for _, move := range moves {
		if err := m.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

func newBot(t testing.TB, v *match.Variant, name string) game.Bot {
	t.Helper()
	spec, err := (Roster{}).Lookup(v, name)
	if err != nil {
		t.Fatal(err)
	}
	b, err := spec.New()
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func choice(t testing.TB, b game.Bot, m *match.Match, seed uint64) string {
	t.Helper()
	seat := m.Turn().Next()
	move, err := Ask(t.Context(), b, m.Variant, game.Decision{View: m.View(seat), Legal: m.Legal(seat), Rand: game.NewRand(seed)})
	if err != nil {
		t.Fatal(err)
	}
	return m.Variant.Rules.Moves[move]
}

func TestLookupExplainsABadName(t *testing.T) {
	v := position(t, blindcap.New()).Variant
	for name, want := range map[string]string{
		"clever":      "it has random, greedy, search",
		"random:3":    "takes no effort",
		"search:0":    "from 1 to",
		"search:lots": "whole number",
		"peek":        "only in a playtest",
	} {
		if _, err := (Roster{}).Lookup(v, name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestSameViewAndSeedGiveTheSameMove(t *testing.T) {
	one := position(t, blindcap.New(), "seed bracket", "seed hollow", "plant bracket b2", "crown d2")
	other := position(t, blindcap.New(), "seed inkcap", "seed hollow", "plant deadhead b2", "crown d2")
	for _, name := range []string{"random", "greedy", "search:1", "search:300"} {
		used := newBot(t, one.Variant, name)
		for seed := range uint64(10) {
			if a, b := choice(t, used, one, seed), choice(t, newBot(t, one.Variant, name), other, seed); a != b {
				t.Errorf("%s, seed %d: %q with one set of secrets and %q with another", name, seed, a, b)
			}
		}
	}
}

func TestBotsFindTheOnlySensibleMove(t *testing.T) {
	for want, m := range map[string]*match.Match{
		"bet":  position(t, kuhn.New(), "deal queen", "deal king", "bet"),
		"pass": position(t, kuhn.New(), "deal queen", "deal jack", "bet"),
	} {
		for _, name := range []string{"greedy", "search:200"} {
			if got := choice(t, newBot(t, m.Variant, name), m, 1); got != want {
				t.Errorf("%s answers %q with %q, want %q", name, m.Moves(), got, want)
			}
		}
	}
}

func TestSearchStopsWhenCancelled(t *testing.T) {
	m := position(t, blindcap.New())
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	d := game.Decision{View: m.View(0), Legal: m.Legal(0), Budget: time.Hour, Rand: game.NewRand(1)}
	if _, err := Ask(ctx, newBot(t, m.Variant, "search"), m.Variant, d); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want a cancellation", err)
	}
}

func serve(t testing.TB, g game.Game, name, requests string) ([]Response, error) {
	t.Helper()
	server, err := Roster{}.NewServer(position(t, g).Variant, name, 1)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err = server.Serve(t.Context(), strings.NewReader(requests), &out)
	var responses []Response
	for line := range strings.Lines(out.String()) {
		var response Response
		if err := json.Unmarshal([]byte(line), &response); err != nil {
			t.Fatal(err)
		}
		responses = append(responses, response)
	}
	return responses, err
}

func TestProtocolPlaysWholeGames(t *testing.T) {
	for _, g := range []game.Game{blindcap.New(), lantern.New()} {
		for m := position(t, g); m.Turn() != game.Over; {
			// Seat 1 goes first when it can, as it may at a table.
			seat := game.Seat(1)
			if !m.Turn().Includes(seat) {
				seat = 0
			}
			request, _ := json.Marshal(newRequest(m.Variant, game.Decision{View: m.View(seat), Legal: m.Legal(seat)}))
			responses, err := serve(t, g, "search:20", string(request))
			if err != nil {
				t.Fatalf("%s: %v", request, err)
			}
			if _, err := m.Submit(seat, responses[0].Move); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestABadRequestIsAnsweredAndTheRestGoOn(t *testing.T) {
	requests := []struct{ line, move, fault string }{
		{`nonsense`, "", "not a request"},
		{`{"game":"blindcap","seat":0}`, "", "this bot plays lantern"},
		{`{"history":[]}`, "", `"seat" must be 0 or 1`},
		{`{"seat":0,"budget_ms":-1}`, "", "budget_ms"},
		{`{"seat":1}`, "", "no move to make"},
		{`{"seat":1,"history":["fly arch","claim arch"]}`, "", "shows a secret"},
		{`{"seat":0,"legal":["fly fern"]}`, "", `"fly fern" is listed as legal`},
		{`{"seat":0,"history":["fly arch"],"legal":["claim reed","Claim reed"]}`, "claim reed", ""},
		{`{"seat":0,"set":{"target":0}}`, "", "option target"},
		{`{"seat":1,"history":["foul 0"],"set":{"target":1}}`, "", "no move to make"},
		{`{"seat":1,"history":["foul 0"],"legal":["fly reed"]}`, "fly reed", ""},
	}
	var lines []string
	for _, request := range requests {
		lines = append(lines, request.line)
	}
	responses, err := serve(t, lantern.New(), "expert", strings.Join(lines, "\r\n"))
	if err == nil || !strings.HasPrefix(err.Error(), "line 1:") || len(responses) != len(requests) {
		t.Fatalf("got %d responses and %v, want %d and the fault on line 1", len(responses), err, len(requests))
	}
	for i, want := range requests {
		if got := responses[i]; got.Move != want.move || !strings.Contains(got.Error, want.fault) {
			t.Errorf("%s: got %+v, want %q or %q", want.line, got, want.move, want.fault)
		}
	}
}

func FuzzProtocol(f *testing.F) {
	f.Add(`{"game":"blindcap","seat":1,"history":["seed ?","seed hollow","plant ? b2","probe d2 1 low"],"budget_ms":1}`)
	moves := position(f, blindcap.New()).Variant.Rules.Moves
	f.Fuzz(func(t *testing.T, requests string) {
		responses, _ := serve(t, blindcap.New(), "search:3", requests)
		for _, response := range responses {
			if (response.Error == "") != slices.Contains(moves, response.Move) {
				t.Errorf("%+v is neither a move nor an error", response)
			}
		}
	})
}

// BenchmarkSearch gives simulations a second, from Blindcap's first move and
// from its first plant.
func BenchmarkSearch(b *testing.B) {
	const simulations = 10_000
	for name, moves := range map[string][]string{"seed": nil, "plant": {"seed bracket", "seed hollow"}} {
		b.Run(name, func(b *testing.B) {
			m := position(b, blindcap.New(), moves...)
			player, seed := newSearcher(m.Variant.Rules, simulations), uint64(0)
			for b.Loop() {
				seed++
				choice(b, player, m, seed)
			}
			b.ReportMetric(float64(b.N)*simulations/b.Elapsed().Seconds(), "sims/s")
		})
	}
}
