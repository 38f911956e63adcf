package main

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"
)

// How long the other visitor waits depends on the machine, so only the tool reports it.
func TestAnotherVisitorIsServedDuringAFloodOfReviews(t *testing.T) {
	flood, err := greedy{only: "review-files"}.chosen()
	if err != nil {
		t.Fatal(err)
	}
	// False Lantern is quick to coach.
	trial := greedy{games: []string{"lantern"}, record: []byte("fly arch\nclaim reed\n")}
	s, err := trial.endure(t.Context(), t.TempDir(), flood[0])
	if err != nil {
		t.Fatal(err)
	}
	if s.refusal != nil || s.memory > mostMemory || len(s.hints) < 1 || len(s.botMoves) < 1 || len(s.reviews) < 1 {
		t.Errorf("got %+v", s)
	}
}

func TestTheGreedyTrialCanFail(t *testing.T) {
	for complaint, s := range map[string]service{
		"not served: 503": {refusal: errors.New("503")},
		"took 301 MB":     {memory: 301e6},
		"a bot took 2.1s": {botMoves: []time.Duration{time.Second, 2100 * time.Millisecond}},
	} {
		if err := s.fault(); err == nil || !strings.Contains(err.Error(), complaint) {
			t.Errorf("got %v, want %q", err, complaint)
		}
	}
}

func TestAGluttonKeepsCountOfItsMistakes(t *testing.T) {
	server, err := startServer(t.TempDir(), "--public", "https://stress.invalid")
	if err != nil {
		t.Fatal(err)
	}
	defer server.kill()
	d := demand{ask: func(ctx context.Context, g *glutton, n int) error {
		return g.Call(ctx, http.MethodGet, []string{"/healthz", "/nowhere"}[n%2], "", nil, nil)
	}}
	g, err := newGlutton(t.Context(), server, d)
	if err != nil {
		t.Fatal(err)
	}
	g.press(t.Context(), d, 7)
	if got := [3]int64{g.sent.Load(), g.served.Load(), g.mistaken.Load()}; got != [3]int64{7, 4, 3} {
		t.Errorf("sent, served and mistaken are %v, want 7, 4 and 3", got)
	}
}
