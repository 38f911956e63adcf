package table

import (
	"context"
	"errors"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/web/jobs"
)

// botRetry is the wait after a full queue or a full disk.
const botRetry = time.Second

// A question is a bot's turn, copied out so that it thinks with the table unlocked.
type question struct {
	variant *match.Variant
	bot     string
	view    game.View
	legal   []game.Move
	// game is the number of the game. A resignation and a rematch may overtake the bot.
	game int
}

func (t *table) isBotsTurn() bool {
	g := t.series.current()
	return t.saved.Mode == AgainstBot && g.Turn().Includes(g.seatOf(roleGuest))
}

// wakeBot sets the bot thinking, if it is its turn. It holds the table open.
func (t *table) wakeBot() {
	if t.thinking || !t.isBotsTurn() {
		return
	}
	h := t.hall
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.botCtx.Err() != nil {
		return
	}
	t.thinking = true
	t.users++
	g := t.series.current()
	seat := g.seatOf(roleGuest)
	q := question{variant: g.Variant, bot: t.saved.Bot, view: g.View(seat), legal: g.Legal(seat), game: len(t.series.games)}
	ctx := jobs.WithVisitor(h.botCtx, t.visitor)
	h.bots.Go(func() {
		defer h.leave(t)
		t.takeBotTurn(ctx, q)
	})
}

func (t *table) takeBotTurn(ctx context.Context, q question) {
	e, err := t.hall.think(ctx, q)
	if err == nil {
		err = t.answer(q, e)
	}
	if err == nil {
		return
	}
	pause(ctx, botRetry)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.thinking = false; len(t.watchers) > 0 {
		t.wakeBot()
	}
}

// CheckRival refuses a table against an expert that can neither solve its game nor has
// learnt it. Finding that out may take seconds, so it waits its turn with the bots.
func (h *Hall) CheckRival(ctx context.Context, r Request) error {
	variant, err := h.games.Variant(r.Game, r.Set)
	if err != nil || r.Mode != AgainstBot || bot.HasOwnExpert(variant.Game) {
		return nil // Create says what is wrong with a request.
	}
	if rival, _ := findRival(variant.Game, r.Rival); rival.Bot == bot.Expert {
		return h.botGate.Do(ctx, func() error {
			if _, err := h.roster.Lookup(variant, rival.Bot); err != nil {
				return refuse(Invalid, "%s has not learnt these rules yet; whoever runs this server can teach it on the Train tab", rival.Name)
			}
			return nil
		})
	}
	return nil
}

// think returns the bot's move, or its forfeit. An error means: ask again later.
func (h *Hall) think(ctx context.Context, q question) (Event, error) {
	due := time.Now().Add(h.thinkTime)
	e := Event{Kind: eventMove, Seat: q.view.Seat()}
	err := h.botGate.Do(ctx, func() (err error) {
		// Time in the queue comes out of the thinking, so a busy server still answers soon.
		e.Text, err = q.ask(ctx, h.roster, max(time.Until(due), h.thinkTime/8))
		return err
	})
	// A quick bot waits too, so that its moves can be followed one by one.
	pause(ctx, time.Until(due))
	switch {
	case ctx.Err() != nil:
		return e, ctx.Err()
	case errors.Is(err, jobs.ErrBusy):
		return e, err
	case err != nil:
		h.log.Error("a bot forfeits", "game", q.variant.Info.Name, "bot", q.bot, "error", err)
		e.Kind, e.Text = eventForfeit, "the bot failed to move"
	}
	return e, nil
}

func (q question) ask(ctx context.Context, roster bot.Roster, budget time.Duration) (string, error) {
	spec, err := roster.Lookup(q.variant, q.bot)
	if err != nil {
		return "", err
	}
	player, err := spec.New()
	if err != nil {
		return "", err
	}
	move, err := bot.Ask(ctx, player, q.variant, game.Decision{View: q.view, Legal: q.legal, Budget: budget, Rand: freshRand()})
	if err != nil {
		return "", err
	}
	return q.variant.Rules.Moves[move], nil
}

func (t *table) answer(q question, e Event) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.isBotsTurn() && len(t.series.games) == q.game {
		if err := t.commit(e, nil); err != nil {
			return err
		}
	}
	t.thinking = false
	t.wakeBot()
	return nil
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
