package table

import "fmt"

// A Cause is the kind of a [Refusal].
type Cause int

// The causes of a refusal.
const (
	// Invalid is a request that the rules or the limits forbid.
	Invalid Cause = iota
	// Missing is a table, or a game at one, that is not here.
	Missing
	// Forbidden is a wrong key, or an act that the key does not allow.
	Forbidden
	// Stale is a request that the table has moved past, or not yet reached.
	Stale
	// Unavailable is a request that may work later.
	Unavailable
)

// A Refusal is an error that changed nothing, worded for the player.
type Refusal struct {
	Cause   Cause
	Message string
}

func (r *Refusal) Error() string { return r.Message }

func refuse(cause Cause, format string, args ...any) error {
	return &Refusal{cause, fmt.Sprintf(format, args...)}
}
