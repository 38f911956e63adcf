// Package scriptpage tells the owner, on every page, how the scripts that are served stand:
// that one has been saved again, or has a mistake.
package scriptpage

import (
	"embed"
	"net/http"

	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/script"
	"github.com/foxfire-games/foxfire/internal/web/site"
)

//go:embed static
var files embed.FS

type standing struct {
	Game  string `json:"game"`
	Title string `json:"title"`
	// Played is the name that a new table would store.
	Played  string   `json:"played"`
	Mistake *mistake `json:"mistake,omitempty"`
}

type mistake struct {
	Where string `json:"where"`
	Line  int    `json:"line"`
	Text  string `json:"text"`
	// Callers are lines, and Moves those that led to it.
	Callers []int    `json:"callers"`
	Moves   []string `json:"moves"`
	// PassedOver means that the revision before it is still being served.
	PassedOver bool `json:"passed_over"`
}

// Add puts the notices on the site, if it serves a script.
func Add(s *site.Site) {
	var scripts []*script.Watched
	for _, g := range s.Games {
		if watched, ok := g.(*script.Watched); ok {
			scripts = append(scripts, watched)
		}
	}
	if len(scripts) > 0 {
		s.Files("/static/script/", site.Sub(files, "static"))
		s.AddOwnerScript("/static/script/notices.js")
	}
	s.HandleOwner("GET /api/scripts", func(w http.ResponseWriter, _ *http.Request) error {
		all := []standing{}
		for _, watched := range scripts {
			all = append(all, standingOf(watched))
		}
		return site.JSON(w, all)
	})
}

func standingOf(watched *script.Watched) standing {
	info := watched.Info()
	s := standing{Game: info.Name, Title: info.Title, Played: match.StoredName(watched)}
	if m, passedOver := watched.Trouble(); m != nil {
		s.Mistake = &mistake{m.Where(), m.Line, m.Text, append([]int{}, m.Callers...), append([]string{}, m.Moves...), passedOver}
	}
	return s
}
