package site

import (
	"net/http"
	"strings"
)

// maxBody is the most bytes that a request may carry.
const maxBody = 64 << 10

// What one address may ask of a hosted server. A page takes about 20 requests.
const (
	requestsPerSecond = 50
	requestBurst      = 400
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
	"connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-store")

	switch {
	case !s.Access.knowsHost(r.Host), !s.Access.Hosted() && isForwarded(r):
		http.Error(w, "Foxfire does not answer at this address. To serve it here, start it with --lan or --public URL.", http.StatusForbidden)
	case !s.Access.fromOwnPage(r):
		s.fail(w, r, Errorf(http.StatusForbidden, "requests from other sites are refused"))
	case s.Access.Hosted() && !s.requests.Allow(s.Client(r)):
		header.Set("Retry-After", "1")
		s.fail(w, r, Errorf(http.StatusTooManyRequests, "too many requests; wait a moment"))
	default:
		r.Body = http.MaxBytesReader(w, r.Body, maxBody)
		s.mux.ServeHTTP(w, r)
	}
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
