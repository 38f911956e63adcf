// Package server puts the site together, and serves it.
package server

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/web/playpage"
	"github.com/foxfire-games/foxfire/internal/web/site"
	"github.com/foxfire-games/foxfire/internal/web/store"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

const (
	defaultThinkTime = 800 * time.Millisecond
	// stopTime is how long requests under way get to finish.
	stopTime = 5 * time.Second
)

// Config says what to serve, and to whom.
type Config struct {
	Games   match.Catalog
	DataDir string
	// Addr is where to listen. If it is empty, the server takes the default
	// port, or another if that one is busy.
	Addr string
	// LAN opens the server to the local network. An Addr beyond loopback does so
	// too, unless Public is set.
	LAN bool
	// Public is the address of a reverse proxy in front of the server.
	Public string
	// Keep is how long a visitor's idle table is kept. Zero is for good.
	Keep time.Duration
	// ThinkTime is what a bot takes over a move. Zero is the default.
	ThinkTime time.Duration
	Log       *slog.Logger
}

// A Server has its port and its data folder, and is ready to serve.
type Server struct {
	// URL is the server's address on this computer.
	URL    string
	Access site.Access
	// BusyPort is the default port, if the server had to pass it by.
	BusyPort int

	config   Config
	listener net.Listener
	store    *store.Store
	hall     *table.Hall
	site     *site.Site
}

// Start opens the data folder and the port. Serve must follow, and closes them.
func Start(ctx context.Context, config Config) (*Server, error) {
	public, err := parsePublic(config.Public)
	if err != nil {
		return nil, err
	}
	s := &Server{config: config}
	if s.store, err = store.Open(ctx, config.DataDir); err != nil {
		return nil, err
	}
	s.hall, err = table.NewHall(s.store, config.Games, bot.RosterIn(config.DataDir), cmp.Or(config.ThinkTime, defaultThinkTime), config.Log)
	if err == nil {
		err = s.listen(public)
	}
	if err != nil {
		return nil, errors.Join(err, s.store.Close())
	}

	s.site = site.New(site.Config{Games: config.Games, DataDir: config.DataDir, Access: s.Access, Log: config.Log})
	s.site.Handle("GET /healthz", func(w http.ResponseWriter, _ *http.Request) error {
		return site.JSON(w, map[string]string{"status": "ok"})
	})
	playpage.Add(s.site, s.hall)
	for _, add := range pages(s.hall) {
		add(s.site)
	}
	return s, nil
}

// Serve answers requests until ctx ends, and then stops in good order: requests
// under way finish, and the database closes last.
func (s *Server) Serve(ctx context.Context) error {
	log := s.config.Log
	connections := newCensus(s.Access)
	web := &http.Server{
		Handler:           s.site,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      10 * time.Minute,
		IdleTimeout:       75 * time.Second,
		MaxHeaderBytes:    32 << 10,
		ConnState:         connections.track,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	web.RegisterOnShutdown(connections.closeSilent)

	ctx, stop := context.WithCancel(ctx)
	var chores sync.WaitGroup
	chores.Go(func() { s.expireTables(ctx) })
	chores.Go(func() {
		<-ctx.Done()
		log.Info("stopping")
		grace, cancel := context.WithTimeout(context.Background(), stopTime)
		defer cancel()
		if web.Shutdown(grace) != nil {
			_ = web.Close()
		}
	})
	log.Info("serving", "address", s.listener.Addr().String(), "hosted", s.Access.Hosted())
	err := web.Serve(s.listener)
	if errors.Is(err, http.ErrServerClosed) {
		err = nil
	}
	stop()
	chores.Wait()
	s.site.Close()
	s.hall.Close()
	return errors.Join(err, s.store.Close())
}

func (s *Server) expireTables(ctx context.Context) {
	for s.config.Keep > 0 {
		if err := s.hall.Expire(s.config.Keep); err != nil {
			s.config.Log.Error("cannot delete idle tables", "error", err)
		}
		select {
		case <-time.After(time.Hour):
		case <-ctx.Done():
			return
		}
	}
}
