// Package playtestpage is each game's Playtest tab: it runs a playtest through the
// site's queue, or reports on the owner's finished tables, and stores and shows the
// reports. A run takes minutes of every spare
// core, so the tab is the owner's.
package playtestpage

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/base/terminal"
	"github.com/foxfire-games/foxfire/internal/base/version"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/internal/web/jobs"
	"github.com/foxfire-games/foxfire/internal/web/site"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

//go:embed static page.html
var files embed.FS

var pageTemplate = template.Must(template.ParseFS(files, "page.html"))

// The limits on one playtest. One that runs out of time gives a partial report.
const (
	maxGames = 100_000
	maxTime  = 5 * time.Minute
)

type tab struct {
	site  *site.Site
	hall  *table.Hall
	shelf shelf
}

// Add adds the tab and its routes.
func Add(s *site.Site, hall *table.Hall) {
	t := &tab{site: s, hall: hall, shelf: shelf(filepath.Join(s.DataDir, "playtests"))}
	s.Files("/static/playtest/", site.Sub(files, "static"))
	s.AddTab(site.Tab{Slug: "playtest", Label: "Playtest", OwnerOnly: true, Page: t.page})
	s.HandleOwner("POST /api/games/{game}/playtest", t.start)
	s.HandleOwner("GET /api/games/{game}/playtests", t.listReports)
	s.HandleOwner("GET /playtests/{id}/{file}", t.serveReport)
	s.HandleOwner("DELETE /api/playtests/{id}", t.deleteReport)
}

func (t *tab) page(r *http.Request, g game.Game) (site.Page, error) {
	form, err := site.NewRulesForm(r, g)
	if err != nil {
		return site.Page{}, err
	}
	v := form.Variant
	return site.Page{
		Template: pageTemplate,
		Data: map[string]any{
			"Game": v.Info, "Presets": form.Presets, "Options": form.Options,
			"Bots": playtest.SuiteBots(v), "MaxGames": maxGames, "Shelf": t.shelf,
		},
		Styles:  []string{"/static/playtest/playtest.css"},
		Scripts: []string{"/static/playtest/playtest.js"},
	}, nil
}

// An order is what the page asks for. With no bots, it is the standard suite.
type order struct {
	Set   match.Set `json:"set"`
	Bots  []string  `json:"bots"`
	Games int64     `json:"games"`
	Seed  *uint64   `json:"seed"`
	// Tables asks for no games to be played, but for a report on the owner's own.
	Tables bool `json:"tables,omitempty"`
}

func (t *tab) start(w http.ResponseWriter, r *http.Request) error {
	g, err := t.site.Game(r)
	if err != nil {
		return err
	}
	var o order
	if err := site.ReadJSON(r, &o); err != nil {
		return err
	}
	v, err := match.NewVariant(g, o.Set)
	if err != nil {
		return site.Errorf(http.StatusBadRequest, "%w", err)
	}
	request, err := o.request(v, t.site.Roster())
	if err != nil {
		return site.Errorf(http.StatusBadRequest, "%w", err)
	}
	// The key has no seed unless one was asked for, so that a second tab joins the run.
	key := fmt.Sprint("playtest ", v.Key(), o.Bots, o.Games, o.Tables)
	if o.Seed != nil {
		key += fmt.Sprint(" seed ", *o.Seed)
	}
	o.Set = match.SetOf(v.Settings.All())
	job := jobs.Job{
		Key: key, Topic: "playtest/" + v.Info.Name, Input: o,
		Title: "a playtest of " + v.Info.Title, Page: "/games/" + v.Info.Name + "/playtest",
	}
	return t.site.StartJob(w, job, func(ctx context.Context, report progress.Func) (any, error) {
		if o.Tables {
			return t.reportOnTables(ctx, v, report)
		}
		ctx, stop := context.WithTimeout(ctx, maxTime)
		defer stop()
		request.Progress = report
		found, err := playtest.Run(ctx, v, request)
		if found == nil {
			return nil, err
		}
		l := label{
			Game: v.Info.Name, Made: time.Now().UTC(), Edition: v.Edition(), Set: match.SetOf(v.Settings.Changed()), Bots: o.Bots,
			Seed: request.Seed, Games: found.Games, Partial: found.Partial, Verdict: found.Verdict, Command: command(v, request),
		}
		stored, err := t.shelf.add(l, found)
		if err != nil {
			return nil, fmt.Errorf("the report of seed %d could not be stored: %w", l.Seed, err)
		}
		return stored, nil
	})
}

// request takes only the suite's own bots: other names can run a program, read a
// file, or think for hours.
func (o order) request(v *match.Variant, roster bot.Roster) (playtest.Request, error) {
	// One core is left for the tables.
	request := playtest.Request{Roster: roster, Games: o.Games, Seed: rand.Uint64N(1e9), Workers: max(1, runtime.GOMAXPROCS(0)-1)}
	if o.Seed != nil {
		request.Seed = *o.Seed
	}
	if o.Games < 0 || o.Games > maxGames {
		return request, fmt.Errorf("the page plays from 1 to %d games a matchup; the playtest command plays more", maxGames)
	}
	if o.Tables && (len(o.Bots) > 0 || o.Games > 0 || o.Seed != nil) {
		return request, errors.New("a report on the tables takes no bots, games or seed")
	}
	if len(o.Bots) != 0 && len(o.Bots) != len(request.Bots) {
		return request, fmt.Errorf("name two bots or none, not %d", len(o.Bots))
	}
	for i, name := range o.Bots {
		if !slices.Contains(playtest.SuiteBots(v), name) {
			return request, fmt.Errorf("the page does not offer the bot %.40q", name)
		}
		request.Bots[i] = name
	}
	return request, nil
}

// command is the command line that plays the same games, and keeps their traces.
func command(v *match.Variant, request playtest.Request) string {
	words := []string{version.Program(), "playtest", terminal.Quote(match.Argument(v.Game))}
	for change := range strings.FieldsSeq(v.Settings.String()) {
		words = append(words, "--set", change)
	}
	if request.Bots[0] != "" {
		words = append(words, "--bots", strings.Join(request.Bots[:], ","))
	}
	if request.Games > 0 {
		words = append(words, fmt.Sprint("--games ", request.Games))
	}
	return strings.Join(append(words, fmt.Sprint("--seed ", request.Seed), "--out report"), " ")
}
