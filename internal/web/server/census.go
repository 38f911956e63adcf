package server

import (
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"

	"github.com/foxfire-games/foxfire/internal/web/site"
)

// These leave out the live connections, which package playpage counts.
const (
	maxHTTPConnections = 25_000
	// maxFromOneAddress does not hold for a proxy, which must limit its own visitors.
	maxFromOneAddress = 512
)

// A census bounds the open connections, and knows which have yet to
// ask for anything. Browsers open those in advance, and Shutdown would wait
// five seconds for them.
type census struct {
	access site.Access
	open   atomic.Int64
	silent sync.Map
	// counted holds the connections that have taken from their address's quota.
	counted sync.Map
	quota   site.Quota
}

func newCensus(access site.Access) *census {
	return &census{access: access, quota: site.Quota{Most: maxFromOneAddress}}
}

func (c *census) track(conn net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		c.silent.Store(conn, nil)
		if c.open.Add(1) > maxHTTPConnections || !c.admit(conn) {
			_ = conn.Close()
		}
		return
	case http.StateClosed, http.StateHijacked:
		c.open.Add(-1)
		if client, ok := c.counted.LoadAndDelete(conn); ok {
			c.quota.Release(client.(netip.Addr), 1)
		}
	}
	c.silent.Delete(conn)
}

func (c *census) admit(conn net.Conn) bool {
	if !c.access.Hosted() {
		return true
	}
	client, proxy := c.access.Peer(conn.RemoteAddr().String())
	if proxy {
		return true
	}
	admitted := c.quota.Take(client, 1)
	if admitted {
		c.counted.Store(conn, client)
	}
	return admitted
}

func (c *census) closeSilent() {
	for conn := range c.silent.Range {
		_ = conn.(net.Conn).Close()
	}
}
