// Package site is what every page of the server shares: routing, the checks on
// who may ask for what, the page frame, and the bounds on heavy work.
//
// Each part of the site is a package with a function that takes a [Site] and
// adds its routes, files and tab. Package server lists those functions.
package site

import (
	"embed"
	"io/fs"
	"log/slog"
	"net/http"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/web/jobs"
)

//go:embed static *.html
var files embed.FS

// Config is what a site is made from.
type Config struct {
	Games match.Catalog
	// DataDir is the owner's data folder.
	DataDir string
	Access  Access
	Log     *slog.Logger
}

// A Site is an [http.Handler]. Add to it only before it serves.
type Site struct {
	Config
	// Heavy and Brief share out the work that requests wait for: that of seconds,
	// and that of hundredths, which must not wait behind it. A handler does nothing
	// costly before its gate, and reads and writes the network only outside it.
	Heavy, Brief *jobs.Gate

	mux          *http.ServeMux
	tabs         []Tab
	ownerScripts []string
	queue        *jobs.Queue
	requests     *Limiter
	open, unread Quota
	closers      []func()
}

// New returns a site with no pages yet.
func New(config Config) *Site {
	s := &Site{
		Config:   config,
		Heavy:    jobs.NewGate(jobs.HalfTheCores(), 32),
		Brief:    jobs.NewGate(jobs.HalfTheCores(), 64),
		mux:      http.NewServeMux(),
		queue:    jobs.NewQueue(1, 8),
		requests: NewLimiter(requestsPerSecond, requestBurst),
		open:     Quota{Most: maxOpenRequests},
		unread:   Quota{Most: maxUnreadBytes},
	}
	s.Files("/static/", Sub(files, "static"))
	s.Handle("/", func(http.ResponseWriter, *http.Request) error {
		return Errorf(http.StatusNotFound, "there is nothing at this address")
	})
	s.addJobRoutes()
	s.addOwnerRoutes()
	return s
}

// Roster finds bots, with the models in the data folder.
func (c Config) Roster() bot.Roster { return bot.RosterIn(c.DataDir) }

// OnClose has f called when the server stops, after every job has ended.
func (s *Site) OnClose(f func()) { s.closers = append(s.closers, f) }

// Close stops the background jobs.
func (s *Site) Close() {
	s.queue.Close()
	for _, f := range s.closers {
		f()
	}
}

// A Handler answers a request, or returns an error without having written
// anything. An error from [Errorf] is shown as it is. Any other is logged, and
// its text is shown only to the owner. Errors are JSON under /api/, and pages
// elsewhere.
type Handler func(w http.ResponseWriter, r *http.Request) error

// Handle adds a route that any visitor may use. Patterns are [http.ServeMux]'s.
func (s *Site) Handle(pattern string, h Handler) {
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		if err := h(w, r); err != nil {
			s.fail(w, r, err)
		}
	})
}

// HandleOwner adds a route for the owner alone: anything that touches the
// host's files or programs, or works for long.
func (s *Site) HandleOwner(pattern string, h Handler) {
	s.Handle(pattern, func(w http.ResponseWriter, r *http.Request) error {
		if !s.IsOwner(r) {
			return errOwnerOnly
		}
		return h(w, r)
	})
}

// Game returns the game that the {game} of a route's pattern names.
func (s *Site) Game(r *http.Request) (game.Game, error) {
	g, err := s.Games.Find(r.PathValue("game"))
	if err != nil {
		return nil, Errorf(http.StatusNotFound, "%w", err)
	}
	return g, nil
}

// Sub returns a folder of embedded files.
func Sub(files embed.FS, dir string) fs.FS {
	sub, err := fs.Sub(files, dir)
	if err != nil {
		panic(err)
	}
	return sub
}
