package site

import (
	"net/http"
	"net/netip"
	"strings"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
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

// maxAddresses bounds a limiter's memory. It forgets the longest idle.
const maxAddresses = 40_000

// A Limiter holds each address to a rate.
type Limiter struct {
	perSecond rate.Limit
	burst     int

	mu      sync.Mutex
	buckets *simplelru.LRU[netip.Addr, *rate.Limiter]
}

// NewLimiter returns a limiter that allows a burst, and then a steady rate.
func NewLimiter(perSecond float64, burst int) *Limiter {
	buckets, _ := simplelru.NewLRU[netip.Addr, *rate.Limiter](maxAddresses, nil) // The size is valid.
	return &Limiter{perSecond: rate.Limit(perSecond), burst: burst, buckets: buckets}
}

// Allow counts one event, and reports whether it is within the limit.
func (l *Limiter) Allow(client netip.Addr) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket, ok := l.buckets.Get(client)
	if !ok {
		bucket = rate.NewLimiter(l.perSecond, l.burst)
		l.buckets.Add(client, bucket)
	}
	return bucket.Allow()
}
