package site

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
)

var (
	local  = Access{}
	lan    = Access{LAN: true, OwnerToken: "TOKEN"}
	public = Access{Public: &url.URL{Scheme: "https", Host: "games.example"}, OwnerToken: "TOKEN"}
)

func testSite(t *testing.T, access Access) *Site {
	s := New(Config{Access: access, Log: slog.New(slog.DiscardHandler)})
	t.Cleanup(s.Close)
	ok := func(w http.ResponseWriter, _ *http.Request) error { return JSON(w, "ok") }
	s.Handle("/api/open", ok)
	s.HandleOwner("/api/owners", ok)
	s.Handle("/api/broken", func(http.ResponseWriter, *http.Request) error { return errors.New("open /home/ada/kit: denied") })
	return s
}

// ask takes "METHOD URL", and then headers as "Name: value". It comes from loopback.
func ask(s *Site, lines ...string) *httptest.ResponseRecorder {
	method, target, _ := strings.Cut(lines[0], " ")
	r := httptest.NewRequest(method, target, nil)
	r.RemoteAddr = "127.0.0.1:5000"
	for _, line := range lines[1:] {
		name, value, _ := strings.Cut(line, ": ")
		r.Header.Add(name, value)
	}
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	return w
}

func TestWhoIsLetIn(t *testing.T) {
	for _, c := range []struct {
		name    string
		access  Access
		allowed bool
		request string
	}{
		{"own page", local, true, "POST http://localhost:1/api/owners | Origin: http://localhost:1"},
		{"a script", local, true, "POST http://[::1]:1/api/owners"},
		{"a link from elsewhere", local, true, "GET http://localhost:1/api/open | Sec-Fetch-Site: cross-site | Sec-Fetch-Dest: document"},
		{"another site", local, false, "POST http://localhost:1/api/open | Origin: https://other.example"},
		{"another port", local, false, "GET http://localhost:1/api/open | Origin: http://localhost:2"},
		{"a sandboxed frame", local, false, "POST http://localhost:1/api/open | Origin: null"},
		{"another site's script tag", local, false, "GET http://localhost:1/api/open | Sec-Fetch-Site: same-site | Sec-Fetch-Dest: script"},
		{"a rebound name", local, false, "GET http://other.example:1/api/open"},
		{"a network address", local, false, "GET http://192.168.1.5:1/api/open"},
		{"an undeclared proxy", local, false, "GET http://127.0.0.1:1/api/open | X-Forwarded-For: 192.0.2.1"},

		{"a phone", lan, true, "POST http://192.168.1.5:1/api/open | Origin: http://192.168.1.5:1"},
		{"a rebound name on a network", lan, false, "GET http://other.example:1/api/open"},
		{"loopback as owner", lan, false, "GET http://localhost:1/api/owners"},
		{"a wrong token", lan, false, "GET http://localhost:1/api/owners | Authorization: Bearer TOKE"},
		{"the token", lan, true, "GET http://192.168.1.5:1/api/owners | Authorization: Bearer TOKEN"},

		{"through the proxy", public, true, "POST http://games.example/api/open | Origin: https://games.example"},
		{"a proxy that rewrites Host", public, true, "POST http://127.0.0.1:1/api/open | Origin: https://games.example"},
		{"the origin without TLS", public, false, "POST http://games.example/api/open | Origin: http://games.example"},
		{"forwarded loopback as owner", public, false, "GET http://games.example/api/owners | X-Forwarded-For: 127.0.0.1"},
		{"the cookie", public, true, "GET http://games.example/api/owners | Cookie: foxfire-owner=TOKEN"},
		{"the cookie from another site", public, false, "POST http://games.example/api/owners | Cookie: foxfire-owner=TOKEN | Origin: https://other.example"},
	} {
		want := map[bool]int{true: http.StatusOK, false: http.StatusForbidden}[c.allowed]
		if w := ask(testSite(t, c.access), strings.Split(c.request, " | ")...); w.Code != want {
			t.Errorf("%s: got %d %s, want %d", c.name, w.Code, w.Body, want)
		}
	}
}

func TestPagesCarryAStrictPolicy(t *testing.T) {
	for _, path := range []string{"/owner", "/nowhere", "/static/api.js"} {
		header := ask(testSite(t, local), "GET http://localhost"+path).Header()
		policy := header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") || header.Get("Referrer-Policy") != "same-origin" {
			t.Errorf("%s has the headers %v", path, header)
		}
	}
}

func TestOnlyTheOwnerReadsAnUnexpectedError(t *testing.T) {
	s := testSite(t, lan)
	visitor, owner := ask(s, "GET http://localhost/api/broken"), ask(s, "GET http://localhost/api/broken", "Authorization: Bearer TOKEN")
	if strings.Contains(visitor.Body.String(), "/home/ada") || !strings.Contains(owner.Body.String(), "/home/ada") {
		t.Errorf("the visitor read %s and the owner %s", visitor.Body, owner.Body)
	}
}

func TestAProblemPageCapitalisesAnyLetter(t *testing.T) {
	s := testSite(t, local)
	s.Handle("/missing", func(http.ResponseWriter, *http.Request) error {
		return Errorf(http.StatusNotFound, "écarté has no parts")
	})
	if page := ask(s, "GET http://localhost/missing").Body.String(); !strings.Contains(page, "Écarté has no parts.") {
		t.Errorf("the page is %s", page)
	}
}

func TestRequestsAreLimitedByTheAddressThatTheProxyAdded(t *testing.T) {
	s := testSite(t, public)
	from := func(chain string) int {
		return ask(s, "GET http://games.example/api/open", "X-Forwarded-For: "+chain).Code
	}
	answered := 0
	for from(fmt.Sprintf("192.0.2.%d, 2001:db8::%x", answered%256, answered)) == http.StatusOK {
		if answered++; answered > 10*requestBurst {
			t.Fatal("one subscriber was never limited")
		}
	}
	if answered < requestBurst || from("198.51.100.1") != http.StatusOK {
		t.Errorf("limited after %d requests, or somebody else was too", answered)
	}
}
