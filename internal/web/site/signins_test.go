package site

import (
	"testing"
	"time"
)

// The fixture must open for good, and never be rewritten.
func TestAFormatOneSignInHoldsUntilItExpires(t *testing.T) {
	dir, expiry := signIns("testdata/sign-ins1"), time.Date(2027, time.June, 1, 0, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		secret string
		at     time.Time
		want   bool
	}{
		{"SECRET", expiry.Add(-time.Second), true},
		{"SECRET", expiry, false},
		{"OTHER", expiry.Add(-time.Second), false},
	} {
		if got := dir.valid(c.secret, c.at); got != c.want {
			t.Errorf("%s at %v: got %v, want %v", c.secret, c.at, got, c.want)
		}
	}
}
