// Package servertest runs the whole server, on loopback, for a test.
package servertest

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/web/server"
)

// A Server runs until its test ends.
type Server struct {
	URL     string
	DataDir string
	// OwnerToken is set on a hosted server. Send it as a bearer token, or open
	// URL/owner#OwnerToken.
	OwnerToken string
	// Stop stops the server, and waits for it.
	Stop func()

	t      testing.TB
	config server.Config
}

// Start runs a server for one computer, with quick bots and a new data folder.
func Start(t testing.TB, games ...game.Game) *Server {
	t.Helper()
	return StartWith(t, server.Config{Games: games})
}

// Hosted is like [Start], but a visitor is not the owner.
func Hosted(t testing.TB, games ...game.Game) *Server {
	t.Helper()
	return StartWith(t, server.Config{Games: games, LAN: true})
}

// StartWith is like [Start], and fills in what the configuration leaves out.
func StartWith(t testing.TB, config server.Config) *Server {
	t.Helper()
	if config.DataDir == "" {
		config.DataDir = t.TempDir()
	}
	if config.Addr == "" {
		config.Addr = "127.0.0.1:0"
	}
	if config.ThinkTime == 0 {
		config.ThinkTime = 5 * time.Millisecond
	}
	if config.Log == nil {
		config.Log = slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	}
	s := &Server{DataDir: config.DataDir, t: t, config: config, Stop: func() {}}
	s.Restart()
	t.Cleanup(func() { s.Stop() })
	return s
}

// Restart stops the server if it is running, and starts it at the same address
// with the same data.
func (s *Server) Restart() {
	s.t.Helper()
	s.Stop()
	running, err := server.Start(s.t.Context(), s.config)
	if err != nil {
		s.t.Fatal(err)
	}
	s.URL, s.OwnerToken = running.URL, running.Access.OwnerToken
	s.config.Addr = strings.TrimPrefix(s.URL, "http://")

	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- running.Serve(ctx) }()
	s.Stop = sync.OnceFunc(func() {
		cancel()
		if err := <-stopped; err != nil {
			s.t.Errorf("stopping the server: %v", err)
		}
	})
}
