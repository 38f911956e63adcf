package table

import (
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/tabletop"
)

// A Snapshot is all that a place is told, and is sent whole every time. The
// fields down to Outcome are described for games' authors in game/table.js.
// It holds no time and no ID: it depends only on what the seat may know.
type Snapshot struct {
	Seat    *game.Seat     `json:"seat"`
	View    any            `json:"view"`
	History []string       `json:"history"`
	Movers  []*game.Seat   `json:"movers"`
	Legal   []string       `json:"legal"`
	Turn    []game.Seat    `json:"turn"`
	Held    string         `json:"held"`
	Players [2]Player      `json:"players"`
	Options map[string]any `json:"options"`
	Guided  bool           `json:"guided"`
	Outcome *match.Outcome `json:"outcome"`

	// Tabletop is the view as cards and pieces, if it can lay itself out.
	Tabletop *tabletop.Sent `json:"tabletop,omitempty"`
	// Payoffs are those of a game that was played to its end.
	Payoffs *[2]float64 `json:"payoffs"`
	// Reason is what decided that game, in players' words.
	Reason string `json:"reason"`
	Mode   string `json:"mode"`
	// Game counts the table's games, and Number is that of the seat's next move.
	Game   int `json:"game"`
	Number int `json:"number"`
	// HostSeat is where the table's host sits in this game.
	HostSeat game.Seat `json:"host_seat"`
	// Waiting means that the invitation has not been accepted, and Cancelled that it cannot be.
	Waiting   bool `json:"waiting"`
	Cancelled bool `json:"cancelled"`
	// Offer is the number of the open or the next offer of a rematch, and
	// DeclinedBy the seat that declined the one before.
	Offer      int        `json:"offer"`
	DeclinedBy *game.Seat `json:"declined_by"`
	// Shared counts the table's games that nobody won alone.
	Shared int `json:"shared"`
}

// A Player is who has a seat.
type Player struct {
	Name         string `json:"name"`
	Bot          bool   `json:"bot"`
	Connected    bool   `json:"connected"`
	Wins         int    `json:"wins"`
	WantsRematch bool   `json:"wants_rematch"`
}

// Snapshot returns the table as the place sees it now.
func (p *Place) Snapshot() Snapshot {
	s := p.snapshot()
	s.Tabletop = tabletop.Of(s.View)
	return s
}

func (p *Place) snapshot() Snapshot {
	t := p.lock()
	defer t.mu.Unlock()
	s, g, seat := t.series, t.series.current(), p.seat()
	view := g.View(seat)
	snapshot := Snapshot{
		Seat: playerOrNil(seat), View: view, History: append([]string{}, view.History()...),
		Movers: make([]*game.Seat, len(g.movers)), Legal: []string{}, Turn: []game.Seat{}, Held: g.Held(seat),
		Options: s.variant.Settings.All(), Guided: s.setup.Guided && len(s.games) == 1,
		Mode: s.setup.Mode, Game: len(s.games), HostSeat: g.hostSeat, Waiting: s.waiting(), Cancelled: s.cancelled,
		Offer: g.rematch.ended + 1, DeclinedBy: g.rematch.declinedBy,
	}
	for i, mover := range g.movers {
		snapshot.Movers[i] = playerOrNil(mover)
	}
	wins, shared := s.score()
	snapshot.Shared = shared
	for i, name := range s.names(g) {
		player := game.Seat(i)
		snapshot.Players[i] = Player{
			Name: name, Bot: s.setup.Mode == AgainstBot && player != g.hostSeat,
			Connected: t.watching(player) > 0, Wins: wins[i], WantsRematch: g.rematch.wanted[i],
		}
		if g.Turn().Includes(player) && !s.waiting() {
			snapshot.Turn = append(snapshot.Turn, player)
		}
	}
	if seat.IsPlayer() && !s.waiting() {
		snapshot.Legal, snapshot.Number = s.variant.Names(g.Legal(seat)), len(g.sent[seat])+1
	}
	if g.over() {
		snapshot.Outcome = new(g.Outcome())
	}
	if g.over() && g.Ending() == nil {
		result := g.State().Result()
		snapshot.Payoffs, snapshot.Reason = &result.Payoffs, s.variant.ReasonWords(result.Reason)
	}
	return snapshot
}

func playerOrNil(seat game.Seat) *game.Seat {
	if seat.IsPlayer() {
		return &seat
	}
	return nil
}

// A Summary is a table's line in a list of games.
type Summary struct {
	ID      string         `json:"id"`
	Name    string         `json:"name"`
	Title   string         `json:"title"`
	Updated time.Time      `json:"updated"`
	Mode    string         `json:"mode"`
	Seat    *game.Seat     `json:"seat"`
	Players [2]Player      `json:"players"`
	Turn    []game.Seat    `json:"turn"`
	Waiting bool           `json:"waiting"`
	Outcome *match.Outcome `json:"outcome"`
	Game    int            `json:"game"`
	// Cancelled tables hold no game, and are left out of lists.
	Cancelled bool `json:"-"`
}

// Summary describes the table briefly.
func (p *Place) Summary() Summary {
	s := p.snapshot()
	t := p.lock()
	defer t.mu.Unlock()
	info := t.series.variant.Info
	return Summary{
		ID: t.id, Name: info.Name, Title: info.Title, Updated: t.saved.Updated,
		Mode: s.Mode, Seat: s.Seat, Players: s.Players, Turn: s.Turn, Waiting: s.Waiting, Outcome: s.Outcome, Game: s.Game,
		Cancelled: s.Cancelled,
	}
}

// Variant is the game that is played at the table.
func (p *Place) Variant() *match.Variant {
	t := p.lock()
	defer t.mu.Unlock()
	return t.series.variant
}

// Setup is how the table was made.
func (p *Place) Setup() Setup {
	t := p.lock()
	defer t.mu.Unlock()
	return t.saved.Setup
}
