package site

import (
	"net/http"
	"net/netip"
	"strings"
	"sync"

	"golang.org/x/time/rate"
)

// Client returns the address that a request counts against, for limits only.
// Behind a proxy it is the one that the proxy added to X-Forwarded-For.
func (s *Site) Client(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	addr := peer.Addr().Unmap()
	if s.Access.Public != nil && (addr.IsLoopback() || addr.IsPrivate() && !s.Access.LAN) {
		chain := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		if last, err := netip.ParseAddr(strings.TrimSpace(chain[strings.LastIndex(chain, ",")+1:])); err == nil {
			addr = last.Unmap()
		}
	}
	if addr.Is6() {
		// One subscriber has a whole /64.
		return netip.PrefixFrom(addr, 64).Masked().Addr()
	}
	return addr
}

// generationSize bounds a limiter's memory: it remembers at most twice as many
// addresses, and forgets the longest idle.
const generationSize = 20_000

// A Limiter holds each address to a rate.
type Limiter struct {
	perSecond rate.Limit
	burst     int

	mu            sync.Mutex
	recent, older map[netip.Addr]*rate.Limiter
}

// NewLimiter returns a limiter that allows a burst, and then a steady rate.
func NewLimiter(perSecond float64, burst int) *Limiter {
	return &Limiter{perSecond: rate.Limit(perSecond), burst: burst, recent: map[netip.Addr]*rate.Limiter{}}
}

// Allow counts one event, and reports whether it is within the limit.
func (l *Limiter) Allow(client netip.Addr) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket := l.recent[client]
	if bucket == nil {
		if bucket = l.older[client]; bucket == nil {
			bucket = rate.NewLimiter(l.perSecond, l.burst)
		}
		if len(l.recent) >= generationSize {
			l.recent, l.older = map[netip.Addr]*rate.Limiter{}, l.recent
		}
		l.recent[client] = bucket
	}
	return bucket.Allow()
}
