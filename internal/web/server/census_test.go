package server

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"testing"

	"github.com/foxfire-games/foxfire/internal/web/site"
)

type fakeConn struct {
	net.Conn
	from   string
	closed bool
}

func (c *fakeConn) RemoteAddr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(c.from))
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

func TestOneAddressCannotTakeEveryConnection(t *testing.T) {
	c := newCensus(site.Access{Public: &url.URL{Scheme: "https", Host: "games.example"}})
	connect := func(from string) *fakeConn {
		conn := &fakeConn{from: from}
		if c.track(conn, http.StateNew); conn.closed {
			c.track(conn, http.StateClosed)
		}
		return conn
	}
	var last *fakeConn
	for i := range maxFromOneAddress {
		last = connect(fmt.Sprintf("[2001:db8::%x]:5000", i))
		connect("127.0.0.1:5000")
	}
	if last.closed || !connect("[2001:db8::ffff]:5000").closed {
		t.Fatalf("the limit of one /64 is not %d", maxFromOneAddress)
	}
	if connect("[2001:db8:0:1::1]:5000").closed || connect("127.0.0.1:5000").closed {
		t.Error("another visitor, or the proxy, was refused")
	}
	if c.track(last, http.StateClosed); connect("[2001:db8::1]:5000").closed {
		t.Error("a closed connection still counts")
	}
}
