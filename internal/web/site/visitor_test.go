package site

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"
	"testing/synctest"
)

func from(address, path string) []string {
	return []string{"GET http://games.example" + path, "X-Forwarded-For: " + address}
}

func TestAGateTellsVisitorsApartBehindTheProxy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := testSite(t, public)
		s.Handle("/api/endless", func(_ http.ResponseWriter, r *http.Request) error {
			return s.Heavy.Do(r.Context(), func() error { <-t.Context().Done(); return nil })
		})
		s.Handle("/api/hint", func(_ http.ResponseWriter, r *http.Request) error {
			return s.Heavy.Do(r.Context(), func() error { return nil })
		})
		for range maxOpenRequests {
			go ask(s, from("2001:db8::1", "/api/endless")...)
			synctest.Wait()
		}
		for address, want := range map[string]int{
			"2001:db8::2": http.StatusServiceUnavailable, "2001:db8:0:1::1": http.StatusOK, "192.0.2.1": http.StatusOK,
		} {
			if got := ask(s, from(address, "/api/hint")...).Code; got != want {
				t.Errorf("%s got %d, want %d", address, got, want)
			}
		}
	})
}

func TestOneAddressHasOnlySoManyRequestsOpen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, release := testSite(t, public), make(chan struct{})
		s.Handle("/api/slow", func(http.ResponseWriter, *http.Request) error { <-release; return nil })
		s.Handle("/api/live", func(w http.ResponseWriter, _ *http.Request) error {
			w.WriteHeader(http.StatusSwitchingProtocols)
			<-t.Context().Done()
			return nil
		})
		expect := func(address string, want int) {
			t.Helper()
			synctest.Wait()
			if got := ask(s, from(address, "/api/open")...).Code; got != want {
				t.Errorf("%s got %d, want %d", address, got, want)
			}
		}
		for range maxOpenRequests {
			go ask(s, from("192.0.2.1", "/api/live")...)
		}
		expect("192.0.2.1", http.StatusOK)
		for range maxOpenRequests {
			go ask(s, from("192.0.2.1", "/api/slow")...)
		}
		expect("192.0.2.1", http.StatusTooManyRequests)
		expect("192.0.2.2", http.StatusOK)
		close(release)
		expect("192.0.2.1", http.StatusOK)
	})
}

// A stalled reader takes nothing until it is released.
type stalled struct {
	*httptest.ResponseRecorder
	release chan struct{}
}

func (s stalled) Write(data []byte) (int, error) {
	<-s.release
	return len(data), nil
}

func TestAnswersThatAreNotReadDoNotPileUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, release, half := testSite(t, lan), make(chan struct{}), make([]byte, maxUnreadBytes/2)
		s.Handle("/large", func(w http.ResponseWriter, _ *http.Request) error { _, err := w.Write(half); return err })
		droppedFor := func(address string) bool {
			dropped := make(chan bool, 1)
			go func() {
				defer func() { dropped <- recover() != nil }()
				r := httptest.NewRequest(http.MethodGet, "http://localhost/large", nil)
				r.RemoteAddr = address + ":5000"
				s.ServeHTTP(stalled{httptest.NewRecorder(), release}, r)
			}()
			synctest.Wait()
			return len(dropped) > 0 && <-dropped
		}
		for i, want := range []bool{false, false, true} {
			if got := droppedFor("192.0.2.1"); got != want {
				t.Errorf("answer %d: dropped is %v", i+1, got)
			}
		}
		if droppedFor("192.0.2.2") {
			t.Error("another visitor's answer was dropped")
		}
		close(release)
		if synctest.Wait(); len(s.unread.held)+len(s.open.held) > 0 {
			t.Errorf("with nothing open, %v and %v are still held", s.unread.held, s.open.held)
		}
	})
}

func TestAQuotaAdmitsOneThingOfAnySize(t *testing.T) {
	q, client := Quota{Most: 10}, netip.MustParseAddr("192.0.2.1")
	if !q.Take(client, 11) || q.Take(client, 1) {
		t.Error("want the first taken, and the second refused")
	}
}
