package playtestpage

import (
	"crypto/rand"
	"net/http"
	"slices"
	"sync"

	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
	"github.com/foxfire-games/foxfire/internal/web/site"
)

// shelved is how many reports the server keeps. They are in memory, and the
// command beside each makes it again.
const shelved = 32

// A shelf holds the latest reports, oldest first.
type shelf struct {
	mu      sync.Mutex
	entries []*entry
}

type entry struct {
	// Folder is the address of the report's files.
	Folder  string `json:"folder"`
	Command string `json:"command"`

	id, game   string
	html, json []byte
}

func (s *shelf) add(r *report.Report, command string) (e *entry, err error) {
	e = &entry{Command: command, id: rand.Text(), game: r.Game}
	e.Folder = "/playtests/" + e.id + "/"
	if e.html, err = r.HTML(); err != nil {
		return nil, err
	}
	if e.json, err = r.JSON(); err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.entries = append(s.entries, e)
	s.entries = slices.Delete(s.entries, 0, max(0, len(s.entries)-shelved))
	return e, nil
}

// newest returns nil if no entry is wanted.
func (s *shelf) newest(wanted func(*entry) bool) *entry {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, e := range slices.Backward(s.entries) {
		if wanted(e) {
			return e
		}
	}
	return nil
}

func (s *shelf) latest(game string) *entry {
	return s.newest(func(e *entry) bool { return e.game == game })
}

func (s *shelf) serve(w http.ResponseWriter, r *http.Request) error {
	e := s.newest(func(e *entry) bool { return e.id == r.PathValue("id") })
	switch file := r.PathValue("file"); {
	case e != nil && file == playtest.ReportHTML:
		site.Document(w, e.html)
	case e != nil && file == playtest.ReportJSON:
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(e.json)
	default:
		return site.Errorf(http.StatusNotFound, "the server no longer has this report; run the playtest again")
	}
	return nil
}
