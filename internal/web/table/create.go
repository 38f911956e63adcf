package table

import (
	"crypto/rand"
	"strings"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// The modes of a table, which say who the guest is.
const (
	AgainstBot  = "bot"
	OnOneDevice = "device"
	ByLink      = "link"
)

// A Request asks for a new table.
type Request struct {
	Game string    `json:"game"`
	Set  match.Set `json:"set,omitempty"`
	Mode string    `json:"mode"`
	// Rival names one of the game's rivals, by default the gentlest.
	Rival string `json:"rival,omitempty"`
	// Seat is the host's in the first game. Nil draws one at random.
	Seat *game.Seat `json:"seat,omitempty"`
	// Name is the host's, and GuestName that of a guest on the same device.
	Name      string `json:"name,omitempty"`
	GuestName string `json:"guest_name,omitempty"`
	// Guided asks the table to teach the first game.
	Guided bool `json:"guided,omitempty"`
}

// A Ticket admits its holder to a table. Its keys exist nowhere else.
type Ticket struct {
	ID string `json:"id"`
	// Keys holds one key, or on one device the host's and then the guest's.
	Keys []string `json:"keys"`
}

// Create makes a table, for the server's owner or for a visitor.
func (h *Hall) Create(r Request, owned bool) (Ticket, error) {
	variant, err := h.games.Variant(r.Game, r.Set)
	if err != nil {
		return Ticket{}, refuse(Invalid, "%v", err)
	}
	setup, err := r.setup(variant)
	if err != nil {
		return Ticket{}, err
	}
	if !owned && h.count.Load() >= maxTables {
		return Ticket{}, refuse(Unavailable, "this server holds all the tables it can")
	}
	series, err := replay(setup, variant, nil)
	if err != nil {
		return Ticket{}, err
	}
	dealt, err := series.drawChance()
	if err != nil {
		return Ticket{}, h.hide(err)
	}
	ticket, keys := newTicket(rand.Text(), r.Mode)
	err = h.storage.Create(Saved{ID: ticket.ID, Setup: setup, Owned: owned, Updated: time.Now(), Keys: keys, Events: dealt})
	if err != nil {
		return Ticket{}, h.unsaved(err)
	}
	h.count.Add(1)
	h.log.Info("table made", "game", setup.Game, "mode", setup.Mode)
	return ticket, nil
}

func (r Request) setup(variant *match.Variant) (s Setup, err error) {
	// Every option is stored, so that a later change of default alters no game.
	s = Setup{Game: match.StoredName(variant.Game), Options: match.SetOf(variant.Settings.All()), Mode: r.Mode, Guided: r.Guided}
	switch {
	case r.Guided && r.Mode != AgainstBot:
		return s, refuse(Invalid, "only a game against a bot can be guided")
	case r.Seat != nil && !r.Seat.IsPlayer():
		return s, refuse(Invalid, "the seat is 0 or 1, not %d", int(*r.Seat))
	case r.Seat != nil:
		s.HostSeat = *r.Seat
	case !r.Guided:
		s.HostSeat = game.Seat(freshRand().IntN(2))
	}

	unnamed := "Host"
	switch r.Mode {
	case AgainstBot:
		var rival game.Rival
		rival, err = findRival(variant.Game, r.Rival)
		s.Bot, s.GuestName, unnamed = rival.Bot, rival.Name, "Player"
	case OnOneDevice:
		s.GuestName, err = cleanName(r.GuestName, "Player 2")
		unnamed = "Player 1"
	case ByLink:
	default:
		err = refuse(Invalid, "the mode is %s, %s or %s, not %.40q", AgainstBot, OnOneDevice, ByLink, r.Mode)
	}
	if err != nil {
		return s, err
	}
	s.HostName, err = cleanName(r.Name, unnamed)
	switch {
	case err != nil || r.Mode == ByLink || !sameName(s.HostName, s.GuestName):
	case r.Mode == AgainstBot:
		s.GuestName += " (bot)"
	default:
		err = refuse(Invalid, "the two players need different names, to know whose turn it is")
	}
	return s, err
}

// findRival accepts only what the game offers, never any bot that a command
// could name: those include outside programs.
func findRival(g game.Game, name string) (game.Rival, error) {
	var names []string
	for _, rival := range bot.Rivals(g) {
		if name == "" || strings.EqualFold(name, rival.Name) {
			return rival, nil
		}
		names = append(names, rival.Name)
	}
	return game.Rival{}, refuse(Invalid, "there is no rival %.40q; the rivals are %s", name, strings.Join(names, ", "))
}
