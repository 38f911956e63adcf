// Package learnpage is the Train tab of a game that has no expert of its own. It runs
// self-play through the site's queue, on the same model that "foxfire learn" keeps. That
// takes minutes of every spare core, so the tab is the owner's.
package learnpage

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"math/rand/v2"
	"net/http"
	"runtime"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/learn"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/solve"
	"github.com/foxfire-games/foxfire/internal/web/jobs"
	"github.com/foxfire-games/foxfire/internal/web/site"
)

//go:embed static page.html
var files embed.FS

var pageTemplate = template.Must(template.ParseFS(files, "page.html"))

// maxMinutes bounds one run, since other jobs wait behind it.
const maxMinutes = 60

type tab struct{ site *site.Site }

// Add adds the tab and its routes.
func Add(s *site.Site) {
	t := tab{s}
	s.Files("/static/learn/", site.Sub(files, "static"))
	s.AddTab(site.Tab{Slug: "learn", Label: "Train", OwnerOnly: true, For: func(g game.Game) bool { return !bot.HasOwnExpert(g) }, Page: t.page})
	s.HandleOwner("GET /api/games/{game}/model", t.describe)
	s.HandleOwner("POST /api/games/{game}/learn", t.start)
}

func (t tab) page(r *http.Request, g game.Game) (site.Page, error) {
	form, err := site.NewRulesForm(r, g)
	if err != nil {
		return site.Page{}, err
	}
	v := form.Variant
	return site.Page{
		Template: pageTemplate,
		Data:     map[string]any{"Game": v.Info, "Presets": form.Presets, "Options": form.Options, "MaxMinutes": maxMinutes},
		Styles:   []string{"/static/learn/learn.css"},
		Scripts:  []string{"/static/learn/learn.js"},
	}, nil
}

// A standing says how far a variant's expert has come.
type standing struct {
	// Small means that the expert plays an equilibrium, and needs no model.
	Small bool  `json:"small"`
	Games int64 `json:"games"`
	// Problem says why the model that is there cannot be used.
	Problem string `json:"problem,omitempty"`
	Model   string `json:"model"`
}

func (t tab) describe(w http.ResponseWriter, r *http.Request) error {
	g, err := t.site.Game(r)
	if err != nil {
		return err
	}
	v, err := site.Variant(r, g)
	if err != nil {
		return err
	}
	library := t.site.Roster().Models
	s := standing{Small: solve.IsSmall(v), Model: library.Path(v)}
	if m, err := library.Find(v); err == nil {
		s.Games = m.Games
	} else if !errors.Is(err, model.ErrNone) {
		s.Problem = err.Error()
	}
	return site.JSON(w, s)
}

// An order is what the page asks for.
type order struct {
	Set     match.Set `json:"set"`
	Minutes float64   `json:"minutes"`
	// Afresh replaces the model that is there.
	Afresh bool `json:"afresh"`
}

func (t tab) start(w http.ResponseWriter, r *http.Request) error {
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
	if o.Minutes <= 0 || o.Minutes > maxMinutes {
		return site.Errorf(http.StatusBadRequest, "the page trains for up to %d minutes; the learn command goes on for longer", maxMinutes)
	}
	o.Set = match.SetOf(v.Settings.All())
	job := jobs.Job{
		Key: fmt.Sprint("learn ", v, o.Minutes, o.Afresh), Topic: "learn/" + v.Info.Name, Input: o,
		Title: "training for " + v.Info.Title, Page: "/games/" + v.Info.Name + "/learn",
	}
	return t.site.StartJob(w, job, func(ctx context.Context, report progress.Func) (any, error) {
		path, err := t.site.Roster().Models.Place(v)
		if err != nil {
			return nil, err
		}
		course := learn.Course{Path: path, Afresh: o.Afresh, Options: learn.Options{
			Duration: time.Duration(o.Minutes * float64(time.Minute)), Seed: rand.Uint64N(1e9),
			Progress: func(_ string, done, total int64) { report("Learning", done, total) },
			// One core is left for the tables.
			Workers: max(1, runtime.GOMAXPROCS(0)-1),
		}}
		m, games, err := course.Run(ctx, v)
		if m == nil {
			return nil, err
		}
		return map[string]any{"games": m.Games, "new_games": games, "model": path}, nil
	})
}
