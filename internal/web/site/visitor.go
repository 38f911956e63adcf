package site

import (
	"net/http"
	"net/netip"
	"strings"
	"sync"
)

// Client returns the address that a request counts against, for limits only.
// Behind a proxy it is the one that the proxy added to X-Forwarded-For.
func (s *Site) Client(r *http.Request) netip.Addr {
	addr, proxy := s.Access.Peer(r.RemoteAddr)
	if proxy {
		chain := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		if last, err := netip.ParseAddr(strings.TrimSpace(chain[strings.LastIndex(chain, ",")+1:])); err == nil {
			return subscriber(last)
		}
	}
	return addr
}

// Peer returns the address that a connection counts against, and whether it may
// be the reverse proxy's, which speaks for many.
func (a Access) Peer(remote string) (addr netip.Addr, proxy bool) {
	peer, _ := netip.ParseAddrPort(remote)
	addr = peer.Addr().Unmap()
	return subscriber(addr), a.Public != nil && (addr.IsLoopback() || addr.IsPrivate() && !a.LAN)
}

// subscriber is the same for all the addresses of one customer, who in IPv6 has a whole /64.
func subscriber(addr netip.Addr) netip.Addr {
	if addr = addr.Unmap(); addr.Is6() {
		return netip.PrefixFrom(addr, 64).Masked().Addr()
	}
	return addr
}

// A Quota bounds how much of something each address holds at once.
type Quota struct {
	Most int

	mu   sync.Mutex
	held map[netip.Addr]int
}

// Take reports whether the address may hold n more. If it holds nothing, it may.
func (q *Quota) Take(client netip.Addr, n int) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if held := q.held[client]; held > 0 && held+n > q.Most {
		return false
	}
	if q.held == nil {
		q.held = map[netip.Addr]int{}
	}
	q.held[client] += n
	return true
}

// Release gives back what was taken.
func (q *Quota) Release(client netip.Addr, n int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.held[client] -= n; q.held[client] == 0 {
		delete(q.held, client)
	}
}
