package server

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"

	"github.com/foxfire-games/foxfire/internal/web/site"
)

// DefaultPort spells FOXF on a telephone's keys.
const DefaultPort = 3693

// sparePorts follow the default. They are tried in order, so that links made
// on one of them are likely to work again after a restart.
const sparePorts = 10

// parsePublic returns the origin that browsers will send, or nil for none.
func parsePublic(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	u, err := url.Parse(strings.ToLower(text))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return nil, fmt.Errorf("--public takes an address like https://games.example.org, not %q", text)
	}
	if strings.Trim(u.Path, "/") != "" || u.RawQuery != "" || u.Fragment != "" || u.User != nil {
		return nil, fmt.Errorf("--public takes only a scheme and a host, like %s://%s: Foxfire needs a host name to itself", u.Scheme, u.Host)
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return &url.URL{Scheme: u.Scheme, Host: strings.TrimSuffix(u.Host, usualPort)}, nil
}

// listen opens the port, and works out from it who can reach the server.
func (s *Server) listen(public *url.URL) (err error) {
	switch {
	case s.config.Addr != "":
		s.listener, err = listenAt(s.config.Addr)
	case public != nil && !s.config.LAN:
		// The proxy expects this port, so no other will do.
		s.listener, err = listenAt(hostPort("127.0.0.1", DefaultPort))
	default:
		s.listener, err = listenNearDefault(s.config.LAN)
	}
	if err != nil {
		return err
	}
	bound := s.listener.Addr().(*net.TCPAddr)
	if s.config.Addr == "" && bound.Port != DefaultPort {
		s.BusyPort = DefaultPort
	}
	local, shared := bound.IP, bound.IP
	if bound.IP.IsUnspecified() {
		local, shared = net.IPv4(127, 0, 0, 1), lanAddress()
	}
	s.URL = "http://" + hostPort(local.String(), bound.Port)

	s.Access = site.Access{LAN: s.config.LAN || public == nil && !bound.IP.IsLoopback(), Public: public}
	if public != nil {
		s.Access.Origin = public.String()
	} else if s.Access.LAN && !shared.IsLoopback() {
		s.Access.Origin = "http://" + hostPort(shared.String(), bound.Port)
	}
	if s.Access.Hosted() {
		s.Access.OwnerToken = rand.Text()
	}
	return nil
}

func listenAt(addr string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(addr); err != nil {
		return nil, fmt.Errorf("--addr takes HOST:PORT, like 127.0.0.1:%d, not %q", DefaultPort, addr)
	}
	listener, err := net.Listen("tcp", addr)
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen at %s: %w; choose another address with --addr", addr, failed.Err)
	}
	return listener, err
}

func listenNearDefault(lan bool) (net.Listener, error) {
	host := "127.0.0.1"
	if lan {
		host = ""
	}
	for port := DefaultPort; port <= DefaultPort+sparePorts; port++ {
		if listener, err := net.Listen("tcp", hostPort(host, port)); err == nil {
			return listener, nil
		}
	}
	return listenAt(hostPort(host, 0))
}

func hostPort(host string, port int) string { return net.JoinHostPort(host, strconv.Itoa(port)) }

// lanAddress returns the address at which phones are likeliest to find this
// machine, or loopback if it is on no network.
func lanAddress() net.IP {
	best, bestRank := net.IPv4(127, 0, 0, 1), 0
	adapters, _ := net.Interfaces()
	for _, adapter := range adapters {
		addrs, _ := adapter.Addrs()
		for _, addr := range addrs {
			if ip, _, err := net.ParseCIDR(addr.String()); err == nil && rank(adapter.Flags, ip) > bestRank {
				best, bestRank = ip, rank(adapter.Flags, ip)
			}
		}
	}
	return best
}

// rank prefers the ranges that home routers give out to those of containers,
// and a real network to a tunnel.
func rank(flags net.Flags, ip net.IP) int {
	v4 := ip.To4()
	switch {
	case v4 == nil || !ip.IsGlobalUnicast() || flags&net.FlagRunning == 0:
		return 0
	case flags&net.FlagPointToPoint != 0 || !ip.IsPrivate():
		return 1
	case v4[0] == 172:
		return 2
	case v4[0] == 10:
		return 3
	default:
		return 4
	}
}
