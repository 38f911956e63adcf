package site

import (
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"strings"
)

// Access says who can reach the server. The zero value is for one computer,
// where whoever can connect is the owner.
type Access struct {
	// LAN admits requests addressed to this machine on the local network.
	LAN bool
	// Public is the origin of a reverse proxy in front of the server, or nil.
	Public *url.URL
	// Origin is where other people reach a hosted server, for links to share.
	Origin string
	// OwnerToken is what the owner of a hosted server must show.
	OwnerToken string
}

// Hosted reports whether people other than the owner can reach the server.
func (a Access) Hosted() bool { return a.LAN || a.Public != nil }

// knowsHost reports whether a Host header names this server. Refusing other
// names stops a site from reaching it by pointing its own name at our address.
func (a Access) knowsHost(host string) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	if addr, err := netip.ParseAddr(name); err == nil {
		return addr.IsLoopback() || a.Hosted()
	}
	if name == "localhost" || a.Public != nil && name == a.Public.Hostname() {
		return true
	}
	if !a.LAN {
		return false
	}
	machine, _ := os.Hostname()
	machine = strings.ToLower(machine)
	return name == machine || name == machine+".local"
}

// fromOwnPage reports whether a request could not have been made by another
// site's page. Such a page may only link here.
func (a Access) fromOwnPage(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" {
		if a.Public != nil && strings.EqualFold(r.Host, a.Public.Host) {
			return origin == a.Public.String()
		}
		return origin == "http://"+r.Host || a.Public != nil && origin == a.Public.String()
	}
	switch r.Header.Get("Sec-Fetch-Site") {
	case "", "none", "same-origin":
		return true
	default:
		return r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Dest") == "document"
	}
}

const ownerCookie = "foxfire-owner"

var errOwnerOnly = Errorf(http.StatusForbidden, "only the owner of this server may do that")

// IsOwner reports whether a request comes from whoever runs the server. Its
// address never counts: behind a proxy, everyone comes from loopback.
func (s *Site) IsOwner(r *http.Request) bool {
	if !s.Access.Hosted() {
		return true
	}
	if cookie, err := r.Cookie(ownerCookie); err == nil && s.isOwnerToken(cookie.Value) {
		return true
	}
	return s.isOwnerToken(Bearer(r))
}

func (s *Site) isOwnerToken(token string) bool {
	return token != "" && subtle.ConstantTimeCompare([]byte(token), []byte(s.Access.OwnerToken)) == 1
}

// Bearer returns the token in a request's Authorization header.
func Bearer(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

func (s *Site) addOwnerRoutes() {
	s.Handle("GET /owner", func(w http.ResponseWriter, r *http.Request) error {
		return s.Render(w, r, Page{Title: "Owner", Template: ownerPage, Data: s.IsOwner(r), Scripts: []string{"/static/owner.js"}})
	})
	s.Handle("POST /api/owner", func(w http.ResponseWriter, r *http.Request) error {
		if !s.isOwnerToken(Bearer(r)) {
			return Errorf(http.StatusForbidden, "that is not the token that the server printed when it last started")
		}
		http.SetCookie(w, &http.Cookie{
			Name: ownerCookie, Value: s.Access.OwnerToken, Path: "/", HttpOnly: true, SameSite: http.SameSiteStrictMode,
			Secure: strings.HasPrefix(r.Header.Get("Origin"), "https:"),
		})
		return JSON(w, struct{}{})
	})
}
