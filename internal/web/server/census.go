package server

import (
	"net"
	"net/http"
	"sync"
	"sync/atomic"
)

// maxHTTPConnections leaves out the live ones, which package playpage counts.
const maxHTTPConnections = 25_000

// A census bounds the open connections, and knows which have yet to
// ask for anything. Browsers open those in advance, and Shutdown would wait
// five seconds for them.
type census struct {
	open   atomic.Int64
	silent sync.Map
}

func (c *census) track(conn net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		c.silent.Store(conn, nil)
		if c.open.Add(1) > maxHTTPConnections {
			_ = conn.Close()
		}
		return
	case http.StateClosed, http.StateHijacked:
		c.open.Add(-1)
	}
	c.silent.Delete(conn)
}

func (c *census) closeSilent() {
	for conn := range c.silent.Range {
		_ = conn.(net.Conn).Close()
	}
}
