package site

import (
	"context"
	"net/netip"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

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
func (l *Limiter) Allow(client netip.Addr) bool { return l.bucket(client).Allow() }

// Wait counts one event, and returns once it is within the limit.
func (l *Limiter) Wait(ctx context.Context, client netip.Addr) error {
	return l.bucket(client).Wait(ctx)
}

func (l *Limiter) bucket(client netip.Addr) *rate.Limiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket, ok := l.buckets.Get(client)
	if !ok {
		bucket = rate.NewLimiter(l.perSecond, l.burst)
		l.buckets.Add(client, bucket)
	}
	return bucket
}
