package table

import (
	"crypto/sha256"
	"errors"
	"time"

	"github.com/foxfire-games/foxfire/game"
)

// Storage keeps tables between visits. Each change is whole or absent, and is
// on disk when its method returns.
type Storage interface {
	Create(Saved) error
	// Load reads a table that nobody is changing, or returns [ErrNotFound].
	Load(id string) (Saved, error)
	// Append adds events, numbered from first, and keys, or returns [ErrNotFound].
	Append(id string, first int, events []Event, keys Keys, now time.Time) error
	Count() (int64, error)

	// Owned lists the owner's most recently used tables.
	Owned(most int) ([]string, error)
	// Disown makes one of them a visitor's.
	Disown(id string) error
	// Expire deletes the visitors' tables last used before a time, and counts them.
	Expire(before time.Time) (int64, error)
}

// ErrNotFound means that no table has that ID.
var ErrNotFound = errors.New("no such table")

// Saved is all that is kept of a table. The rest comes from replaying its events.
type Saved struct {
	ID string
	Setup
	// Owned tables are listed for the server's owner, and never expire.
	Owned   bool
	Updated time.Time
	Keys    Keys
	Events  []Event
}

// A Setup is what is fixed when a table is made.
type Setup struct {
	Game      string
	Options   map[string]string
	Mode      string
	Guided    bool
	Bot       string
	HostName  string
	GuestName string
	// HostSeat is the host's in the first game.
	HostSeat game.Seat
}

// A Hash stands for a key, which is never kept.
type Hash [sha256.Size]byte

// Keys give the role of each key.
type Keys map[Hash]Role
