package server

import (
	"net"
	"net/http"
	"testing"
)

type fakeConn struct {
	net.Conn
	closed bool
}

func (c *fakeConn) Close() error {
	c.closed = true
	return nil
}

func TestConnectionsAreLimited(t *testing.T) {
	var c census
	connect := func() *fakeConn {
		conn := new(fakeConn)
		if c.track(conn, http.StateNew); conn.closed {
			c.track(conn, http.StateClosed)
		}
		return conn
	}
	var last *fakeConn
	for range maxHTTPConnections {
		last = connect()
	}
	if last.closed || !connect().closed {
		t.Fatalf("the limit is not %d", maxHTTPConnections)
	}
	c.track(last, http.StateHijacked)
	if connect().closed {
		t.Error("a connection that became a WebSocket still counts")
	}
}
