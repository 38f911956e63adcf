// Package reviewpage is each game's Review tab. It is given only records,
// and a table keeps its record until the game is over, so it cannot see a live one.
package reviewpage

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"html/template"
	"net/http"
	"strconv"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/version"
	"github.com/foxfire-games/foxfire/internal/play/review"
	"github.com/foxfire-games/foxfire/internal/play/tabletop"
	"github.com/foxfire-games/foxfire/internal/web/jobs"
	"github.com/foxfire-games/foxfire/internal/web/playpage"
	"github.com/foxfire-games/foxfire/internal/web/site"
)

//go:embed static page.html
var files embed.FS

var page = template.Must(template.ParseFS(files, "page.html"))

// Limits, which docs/hosting.md states.
const (
	reviewsAtOnce, reviewsWaiting = 2, 16
	// maxMoves bounds the answer, which holds three views of every position.
	maxMoves = 200
)

type routes struct {
	site    *site.Site
	reviews *jobs.Gate
}

// Add puts the tab on the site.
func Add(s *site.Site) {
	rt := &routes{site: s, reviews: jobs.NewGate(reviewsAtOnce, reviewsWaiting)}
	s.Files("/static/review/", site.Sub(files, "static"))
	s.AddTab(site.Tab{Slug: "review", Label: "Review", Page: tab})
	s.Handle("POST /api/review", rt.review)
}

func tab(_ *http.Request, g game.Game) (site.Page, error) {
	module, styles := playpage.TableFiles(g)
	return site.Page{
		Template: page, Data: map[string]any{"Game": g.Info(), "Module": module},
		Scripts: []string{"/static/review/review.js"}, Styles: append(styles, "/static/review/review.css"),
	}, nil
}

// An answer is a review, with what the table needs to draw it.
type answer struct {
	*review.Review
	Options map[string]any `json:"options"`
	Frames  []review.Frame `json:"frames"`
	// Games titles every game in the file.
	Games []string `json:"games"`
}

// review takes a file of records as its body, just as it was saved.
func (rt *routes) review(w http.ResponseWriter, r *http.Request) error {
	number, err := strconv.Atoi(cmp.Or(r.URL.Query().Get("number"), "1"))
	if err != nil {
		return site.Errorf(http.StatusBadRequest, "a file's games are numbered from 1")
	}
	file, err := site.ReadBody(r)
	if err != nil {
		return err
	}
	// A review waits with nothing but its file, which is far smaller than its games.
	var encoded json.RawMessage
	err = rt.reviews.Do(r.Context(), func() error {
		a, err := rt.answer(r.Context(), file, number)
		if err == nil {
			encoded, err = json.Marshal(a)
		}
		return err
	})
	if err != nil {
		return err
	}
	return site.JSON(w, encoded)
}

func (rt *routes) answer(ctx context.Context, file []byte, number int) (a answer, err error) {
	var games review.Games
	if err := games.Read(bytes.NewReader(file), rt.site.Games, nil); err != nil {
		return a, site.Errorf(http.StatusBadRequest, "%w", err)
	}
	g, err := games.Pick(number)
	if err != nil {
		return a, site.Errorf(http.StatusBadRequest, "%w", err)
	}
	if len(g.Moves()) > maxMoves {
		return a, site.Errorf(http.StatusBadRequest, "the page reviews games of up to %d moves; %s review takes longer ones", maxMoves, version.Program())
	}
	a.Options = g.Variant.Settings.All()
	for _, g := range games {
		a.Games = append(a.Games, g.Title(g.Record.Names()))
	}
	var tabletops tabletop.Stream
	a.Review, err = games.Review(ctx, review.Request{
		Number: number, Seed: review.DefaultSeed, Models: rt.site.Roster().Models,
		// A review queues for each move, so that a hint never waits for the whole of it.
		Pace: func(_, _ int, work func() error) error { return rt.site.Heavy.Do(ctx, work) },
		Show: func(f review.Frame) {
			f.LayOut(&tabletops)
			a.Frames = append(a.Frames, f)
		},
	})
	return a, err
}
