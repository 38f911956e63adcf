package playpage

import (
	"net/netip"
	"testing"
)

func TestLiveConnectionsAreLimitedInAll(t *testing.T) {
	c := newConnections()
	first := netip.MustParseAddr("10.0.0.0")
	next := first
	for range maxConnections {
		if err := c.admit(next); err != nil {
			t.Fatal(err)
		}
		next = next.Next()
	}
	if c.admit(next) == nil {
		t.Error("a connection past the limit was admitted")
	}
	c.release(first)
	if err := c.admit(next); err != nil {
		t.Errorf("after one left: %v", err)
	}
}
