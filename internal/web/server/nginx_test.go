package server_test

import (
	"crypto/x509"
	"encoding/pem"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/server"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
)

func TestBehindNginxWithTLS(t *testing.T) {
	ctx, dir := t.Context(), t.TempDir()
	// This server only lends its certificate, its port, and a client that trusts it.
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	s := servertest.StartWith(t, server.Config{Games: match.Catalog{kuhn.New()}, Public: lender.URL})
	startNginx(t, dir, lender, strings.TrimPrefix(s.URL, "http://"))
	c := client.Client{URL: lender.URL, HTTP: lender.Client(), Header: http.Header{"Origin": {lender.URL}}}

	places, err := client.Pair(ctx, c, c, "kuhn")
	must(t, err)
	for seat, move := range []string{"bet", "pass"} {
		feed, err := places[1-seat].Watch(ctx)
		must(t, err)
		defer feed.Close()
		_, err = feed.Next(ctx)
		must(t, errors.Join(err, places[seat].Move(ctx, 1, 1, move)))
		if update, err := feed.Next(ctx); err != nil || !strings.Contains(string(update), `"`+move+`"]`) {
			t.Fatalf("after %s the rival got %s (%v)", move, update, err)
		}
		s.Restart()
	}

	if err := c.Call(ctx, http.MethodPost, "/api/tables/X/disown", "", nil, nil); !isForbidden(err) {
		t.Errorf("a visitor, who comes from loopback, got %v from an owner's route", err)
	}
	must(t, c.Call(ctx, http.MethodPost, "/api/tables/X/disown", s.OwnerToken, nil, nil))
	places[0].Client.Header = http.Header{"Origin": {"https://other.example"}}
	if _, err := places[0].Watch(ctx); !isForbidden(err) {
		t.Errorf("another site's live connection got %v", err)
	}

	log, err := os.ReadFile(filepath.Join(dir, "access.log"))
	must(t, err)
	if text := string(log); !strings.Contains(text, "/moves") || strings.Contains(text, places[0].Key) || strings.Contains(text, places[1].Key) {
		t.Errorf("nginx's log should have the requests, and no key:\n%s", log)
	}
}

func isForbidden(err error) bool {
	refusal, ok := errors.AsType[*client.Error](err)
	return ok && refusal.Status == http.StatusForbidden
}

// startNginx runs the site in deploy/nginx.conf, with the test's ports and files.
func startNginx(t *testing.T, dir string, lender *httptest.Server, upstream string) {
	program := testenv.Program(t, "nginx", "/usr/sbin/nginx")
	shipped, err := os.ReadFile("../../../deploy/nginx.conf")
	must(t, err)
	address := lender.Listener.Addr().String()
	site := strings.NewReplacer("127.0.0.1:3693", upstream, "listen 443", "listen "+address, "/etc/ssl/foxfire", dir).Replace(string(shipped))
	site += "client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;"
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	must(t, err)
	for name, content := range map[string][]byte{
		"nginx.conf":    []byte("daemon off; master_process off; pid nginx.pid; events {} http { access_log access.log;\n" + site + "}"),
		"fullchain.pem": pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}),
		"privkey.pem":   pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}),
	} {
		must(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
	}

	nginx := exec.CommandContext(t.Context(), program, "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	nginx.Stderr = t.Output()
	must(t, nginx.Start())
	t.Cleanup(func() { _ = nginx.Wait() })
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if conn, err := net.Dial("tcp", address); err == nil {
			_ = conn.Close()
			return
		}
	}
	t.Fatal("nginx did not start")
}
