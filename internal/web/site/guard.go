package site

import (
	"io"
	"net/http"
	"net/netip"
	"strings"
	"sync"

	"github.com/foxfire-games/foxfire/internal/web/jobs"
)

// maxBody is the most bytes that a request may carry.
const maxBody = 64 << 10

// What one address may ask of a hosted server. A page takes about 20 requests.
const (
	requestsPerSecond = 50
	requestBurst      = 400
	// A request takes memory while it is sent slowly or waits at a gate, and an
	// answer does until it is read.
	maxOpenRequests = 128
	maxUnreadBytes  = 16 << 20
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
	"connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// A limitedBody keeps the whole of a body, for [ReadUpload] to allow more of.
type limitedBody struct {
	io.ReadCloser
	whole io.ReadCloser
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-store")

	client := s.Client(r)
	r = r.WithContext(jobs.WithVisitor(r.Context(), client))
	r.Body = limitedBody{http.MaxBytesReader(w, r.Body, maxBody), r.Body}
	switch {
	case !s.Access.knowsHost(r.Host), !s.Access.Hosted() && isForwarded(r):
		http.Error(w, "Foxfire does not answer at this address. To serve it here, start it with --lan or --public URL.", http.StatusForbidden)
	case !s.Access.fromOwnPage(r):
		s.fail(w, r, Errorf(http.StatusForbidden, "requests from other sites are refused"))
	case !s.Access.Hosted():
		s.mux.ServeHTTP(w, r)
	case !s.requests.Allow(client) || !s.open.Take(client, 1):
		header.Set("Retry-After", "1")
		s.fail(w, r, Errorf(http.StatusTooManyRequests, "too many requests; wait a moment"))
	default:
		answer := &meteredAnswer{ResponseWriter: w, client: client, unread: &s.unread, end: sync.OnceFunc(func() { s.open.Release(client, 1) })}
		defer answer.end()
		s.mux.ServeHTTP(answer, r)
	}
}

// A meteredAnswer counts against its visitor's quotas.
type meteredAnswer struct {
	http.ResponseWriter
	client netip.Addr
	unread *Quota
	// end stops counting the request as open.
	end func()
}

func (a *meteredAnswer) Unwrap() http.ResponseWriter { return a.ResponseWriter }

func (a *meteredAnswer) WriteHeader(status int) {
	if status == http.StatusSwitchingProtocols {
		a.end() // Live connections have a limit of their own.
	}
	a.ResponseWriter.WriteHeader(status)
}

func (a *meteredAnswer) Write(data []byte) (int, error) {
	if !a.unread.Take(a.client, len(data)) {
		// The status has been given, so only hanging up can show that this failed.
		panic(http.ErrAbortHandler)
	}
	defer a.unread.Release(a.client, len(data))
	return a.ResponseWriter.Write(data)
}

// isForwarded spots a proxy in front of a server that trusts every request.
func isForwarded(r *http.Request) bool {
	for name := range r.Header {
		if strings.HasPrefix(name, "X-Forwarded-") || name == "Forwarded" || name == "X-Real-Ip" {
			return true
		}
	}
	return false
}
