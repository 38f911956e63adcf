// Package table runs the games that people play on the server.
//
// A table seats a host and a guest, who may be a bot, for a series of games.
// Each has a secret key, and opens a [Place] with it; everything that leaves a
// place is built from that seat's view. A table stays in memory only while
// somebody has it open, and is otherwise just its events in [Storage].
package table

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/web/jobs"
)

// Limits, which docs/hosting.md states.
const (
	maxTables      = 100_000
	maxGames       = 200 // at one table
	maxOffers      = 20  // of a rematch, after one game
	maxSpectators  = 200 // at one table
	maxNameLength  = 24
	maxWaitingBots = 256
	// maxWaitingLoads allows for every page that reconnects after a restart.
	maxWaitingLoads = 4096
	// maxEvents bounds the memory of a table, and the time to load it, when house
	// rules make its games long.
	maxEvents = 6000
)

// maxVariants bounds the rules that tables share.
const maxVariants = 256

// A Hall holds every table.
type Hall struct {
	storage   Storage
	games     match.Catalog
	roster    bot.Roster
	log       *slog.Logger
	thinkTime time.Duration
	count     atomic.Int64

	loadGate *jobs.Gate
	botGate  *jobs.Gate
	bots     sync.WaitGroup
	botCtx   context.Context
	stopBots context.CancelFunc

	variants *lru.Cache[string, *match.Variant]

	mu   sync.Mutex
	open map[string]*table
}

// NewHall returns the hall of the tables in storage. Bots take thinkTime over
// each move.
func NewHall(storage Storage, games match.Catalog, roster bot.Roster, thinkTime time.Duration, log *slog.Logger) (*Hall, error) {
	count, err := storage.Count()
	if err != nil {
		return nil, err
	}
	h := &Hall{
		storage: storage, games: games, roster: roster, log: log, thinkTime: thinkTime,
		botGate: jobs.NewGate(jobs.HalfTheCores(), maxWaitingBots), loadGate: jobs.NewGate(jobs.HalfTheCores(), maxWaitingLoads),
		open: map[string]*table{},
	}
	h.variants, _ = lru.New[string, *match.Variant](maxVariants) // The size is valid.
	h.count.Store(count)
	h.botCtx, h.stopBots = context.WithCancel(context.Background())
	return h, nil
}

// Close stops the bots. Each takes up its turn when its table is next opened.
func (h *Hall) Close() {
	h.mu.Lock()
	h.stopBots()
	h.mu.Unlock()
	h.bots.Wait()
}

// Expire deletes the visitors' tables where nothing has happened for so long.
func (h *Hall) Expire(idle time.Duration) error {
	deleted, err := h.storage.Expire(time.Now().Add(-idle))
	if h.count.Add(-deleted); deleted > 0 {
		h.log.Info("idle tables deleted", "tables", deleted)
	}
	return err
}

// Open returns the place that a key gives at a table; no key gives a
// spectator's. The caller must close it. Loading the table, and the thinking of
// its bot, come out of the share of the context's [jobs.Visitor].
func (h *Hall) Open(ctx context.Context, id, key string) (*Place, error) {
	return h.enter(ctx, id, func(t *table) (Role, error) {
		if role, ok := t.saved.Keys[hash(key)]; ok || key == "" {
			return role, nil
		}
		return "", errWrongKey
	})
}

// OpenOwned returns the host's place at a table that the server's owner made.
func (h *Hall) OpenOwned(ctx context.Context, id string) (*Place, error) {
	return h.enter(ctx, id, func(t *table) (Role, error) {
		if !t.saved.Owned {
			return "", refuse(Forbidden, "this table is a visitor's")
		}
		return roleHost, nil
	})
}

// Owned lists the owner's most recently used tables.
func (h *Hall) Owned(most int) ([]string, error) { return h.storage.Owned(most) }

func (h *Hall) enter(ctx context.Context, id string, roleAt func(*table) (Role, error)) (place *Place, err error) {
	h.mu.Lock()
	t := h.open[id]
	if t == nil {
		t = &table{hall: h, id: id, watchers: map[*Place]chan struct{}{}}
		h.open[id] = t
	}
	t.users++
	h.mu.Unlock()

	defer func() {
		if place == nil {
			h.leave(t)
		}
	}()
	if err := t.loadInTurn(ctx); errors.Is(err, ErrNotFound) {
		return nil, refuse(Missing, "there is no such table here; the link may be cut short, or the table may have expired")
	} else if err != nil {
		return nil, err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	role, err := roleAt(t)
	if err != nil {
		return nil, err
	}
	// A spectator who is short of turns must not slow a player's bot.
	if role == roleHost || !t.visitor.IsValid() {
		t.visitor = jobs.Visitor(ctx)
	}
	t.wakeBot()
	return &Place{table: t, role: role}, nil
}

func (h *Hall) leave(t *table) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if t.users--; t.users == 0 {
		delete(h.open, t.id)
	}
}

// variant returns rules that all tables with these options share.
func (h *Hall) variant(name string, set match.Set) (*match.Variant, error) {
	key := fmt.Sprintf("%q %q", name, set)
	if variant, ok := h.variants.Get(key); ok {
		return variant, nil
	}
	variant, err := h.games.Variant(name, set)
	if err == nil {
		h.variants.Add(key, variant)
	}
	return variant, err
}

// hide keeps a mistake in a script from the players, since its cause and its moves tell secrets.
func (h *Hall) hide(err error) error {
	mistake, ok := errors.AsType[*match.Mistake](err)
	if !ok {
		return err
	}
	h.log.Warn("a script failed", "error", mistake)
	return refuse(Invalid, "the game's script failed at line %d, so that has not happened; whoever runs this server is shown why", mistake.Line)
}

func (h *Hall) unsaved(err error) error {
	if errors.Is(err, ErrNotFound) {
		return refuse(Missing, "this table was idle for so long that it has expired; start a new one")
	}
	h.log.Error("cannot write to the database", "error", err)
	return refuse(Unavailable, "the server could not save that, so it has not happened; its disk may be full")
}
