package table

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"maps"
	"net/netip"
	"sync"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A table is one that somebody has open.
type table struct {
	hall  *Hall
	id    string
	users int // guarded by hall.mu

	// mu is held from a change until it is on disk, so nobody sees it sooner.
	mu       sync.Mutex
	saved    Saved
	series   *series // nil until loaded
	watchers map[*Place]chan struct{}
	thinking bool
	// visitor is the address whose turns the bot takes.
	visitor netip.Addr
}

// loadInTurn waits at the gate with the table unlocked, so that one visitor's
// wait is not another's.
func (t *table) loadInTurn(ctx context.Context) error {
	t.mu.Lock()
	loaded := t.series != nil
	t.mu.Unlock()
	if loaded {
		return nil
	}
	return t.hall.loadGate.Do(ctx, func() error {
		t.mu.Lock()
		defer t.mu.Unlock()
		return t.load()
	})
}

// load reads and replays the table, unless that is done.
func (t *table) load() error {
	if t.series != nil {
		return nil
	}
	saved, err := t.hall.storage.Load(t.id)
	if err != nil {
		return err
	}
	variant, err := t.hall.variant(saved.Game, saved.Options)
	if err != nil {
		return refuse(Missing, "this table is kept, but the server was started without its game: %v", err)
	}
	if t.series, err = replay(saved.Setup, variant, saved.Events); err != nil {
		// The cause would quote a move that may be secret.
		t.hall.log.Warn("a stored table does not replay", "game", saved.Game, "error", err)
		return refuse(Missing, "this table is kept, but its moves do not fit this server's rules of %s", variant.Info.Title)
	}
	t.saved = saved
	return nil
}

// commit makes an event happen, with the chance moves that follow from it, and
// adds keys. Either all of it is on disk, or nothing has changed.
func (t *table) commit(e Event, keys Keys) error {
	e, err := t.series.apply(e)
	if _, broken := errors.AsType[*match.Mistake](err); err != nil && !broken {
		return refuse(Invalid, "%v", err)
	}
	onDisk := false
	defer func() {
		if !onDisk {
			t.series, _ = replay(t.saved.Setup, t.series.variant, t.saved.Events) // These replayed before.
		}
	}()
	var drawn []Event
	if err == nil {
		drawn, err = t.series.drawChance()
	}
	if err != nil {
		return t.hall.hide(err)
	}
	if err := t.save(append([]Event{e}, drawn...), keys); err != nil {
		return err
	}
	onDisk = true
	t.notify()
	t.wakeBot()
	return nil
}

func (t *table) save(events []Event, keys Keys) error {
	now := time.Now()
	if err := t.hall.storage.Append(t.id, len(t.saved.Events), events, keys, now); err != nil {
		return t.hall.unsaved(err)
	}
	t.saved.Events, t.saved.Updated = append(t.saved.Events, events...), now
	maps.Copy(t.saved.Keys, keys)
	return nil
}

func (t *table) notify() {
	for _, changed := range t.watchers {
		select {
		case changed <- struct{}{}:
		default:
		}
	}
}

// watching counts the connections that have a seat, or the spectators'.
func (t *table) watching(seat game.Seat) (n int) {
	for place := range t.watchers {
		if place.seat() == seat {
			n++
		}
	}
	return n
}

// drawChance plays for chance until it is a player's turn.
func (s *series) drawChance() (events []Event, err error) {
	for g := s.current(); g.Turn().Includes(game.Chance); {
		outcomes := g.Legal(game.Chance)
		if len(outcomes) == 0 || len(g.movers) >= s.variant.Rules.MaxLength {
			return nil, refuse(Invalid, "the rules of %s cannot go on from here; foxfire check will say why", s.variant.Info.Name)
		}
		drawn := outcomes[anygame.Draw(g.State(), outcomes, freshRand())]
		e, err := s.apply(Event{Kind: eventMove, Seat: game.Chance, Text: s.variant.Rules.Moves[drawn]})
		if err != nil {
			return nil, err
		}
		events = append(events, e)
	}
	return events, nil
}

// freshRand is seeded by the operating system. Each is used for one decision,
// so that no outcome tells anything of the next.
func freshRand() *game.Rand {
	var seed [8]byte
	_, _ = rand.Read(seed[:]) // It never fails.
	return game.NewRand(binary.LittleEndian.Uint64(seed[:]))
}
