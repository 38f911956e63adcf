package playpage_test

import (
	"context"
	"log/slog"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

func myTurnOrOver(s table.Snapshot) bool { return len(s.Legal) > 0 || s.Outcome != nil }

func TestEveryRivalFinishesAGame(t *testing.T) {
	_, c := start(t)
	for _, g := range games {
		for i, rival := range bot.Rivals(g) {
			place := create(t, c, table.Request{Game: g.Info().Name, Mode: table.AgainstBot, Rival: rival.Name, Seat: new(game.Seat(i % 2))})
			feed := watch(t, place)
			s := await(t, feed, myTurnOrOver)
			for s.Outcome == nil {
				must(t, place.Move(t.Context(), 1, s.Number, s.Legal[0]))
				s = await(t, feed, func(now table.Snapshot) bool { return now.Number > s.Number && myTurnOrOver(now) })
			}
			if s.Outcome.DecidedBy == match.Forfeit {
				t.Errorf("%s forfeits at %s", rival.Name, g.Info().Name)
			}
		}
	}
}

// puppet is Kuhn poker with one rival, whose every decision the test makes.
type puppet struct {
	game.Game
	asked   chan game.Decision
	answers chan game.Move
}

func (p puppet) Rivals() []game.Rival { return []game.Rival{{Name: "Puppet", Bot: "puppet"}} }

func (p puppet) Bots() []game.BotSpec {
	return []game.BotSpec{{Name: "puppet", New: func(game.Settings, int) (game.Bot, error) { return p, nil }}}
}

func (p puppet) Choose(ctx context.Context, d game.Decision) (game.Move, error) {
	p.asked <- d
	select {
	case move, ok := <-p.answers:
		if !ok {
			panic("the strings are cut")
		}
		return move, nil
	case <-ctx.Done():
		return 0, ctx.Err()
	}
}

// facePuppet returns once the puppet, in seat 0, is thinking.
func facePuppet(t *testing.T) (puppet, *servertest.Server, client.Place, game.Decision) {
	p := puppet{kuhn.New(), make(chan game.Decision, 8), make(chan game.Move)}
	s := servertest.StartWith(t, server.Config{Games: match.Catalog{p}, Log: slog.New(slog.DiscardHandler)})
	place := create(t, client.Client{URL: s.URL}, table.Request{Game: "kuhn", Mode: table.AgainstBot, Seat: new(game.Seat(1))})
	look(t, place)
	return p, s, place, <-p.asked
}

func TestABotTakesUpItsTurnAfterARestart(t *testing.T) {
	p, s, place, decision := facePuppet(t)
	if history := decision.View.History(); history[1] != "deal ?" {
		t.Errorf("the bot was shown %q", history)
	}
	send(t, pair(t, place.Client, "kuhn")[0], "bet") // Its thinking holds up no other table.
	s.Restart()
	feed := watch(t, place)
	p.answers <- (<-p.asked).Legal[0]
	if got := await(t, feed, myTurnOrOver); got.Outcome != nil || len(got.History) != 3 {
		t.Errorf("after the bot's move: %+v", got)
	}
}

func TestABotsLateMoveIsDropped(t *testing.T) {
	p, _, place, stale := facePuppet(t)
	for number := 1; number <= 2; number++ {
		must(t, place.Resign(t.Context(), number))
		must(t, place.Rematch(t.Context(), number))
	}
	p.answers <- stale.Legal[0]
	<-p.asked
	if got := look(t, place); got.Game != 3 || len(got.History) != 2 {
		t.Errorf("a move meant for game 1 reached game 3: %+v", got)
	}
}

func TestABrokenBotForfeits(t *testing.T) {
	for name, fail := range map[string]func(puppet){
		"an illegal move": func(p puppet) { p.answers <- 99 },
		"a panic":         func(p puppet) { close(p.answers) },
	} {
		p, _, place, _ := facePuppet(t)
		fail(p)
		if got := await(t, watch(t, place), myTurnOrOver).Outcome; got == nil || got.DecidedBy != match.Forfeit || *got.Winner != 1 {
			t.Errorf("after %s the outcome is %+v", name, got)
		}
	}
}
