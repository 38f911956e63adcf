package site

import (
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
