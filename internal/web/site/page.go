package site

import (
	"bytes"
	"html/template"
	"net/http"
	"path"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/version"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

var (
	frame       = template.Must(template.ParseFS(files, "frame.html"))
	problemPage = template.Must(template.ParseFS(files, "problem.html"))
	ownerPage   = template.Must(template.ParseFS(files, "owner.html"))
)

type problem struct {
	Status  int
	Message string
	SignIn  bool
}

// A Tab is one of a game's pages, at /games/NAME/Slug.
type Tab struct {
	Slug  string
	Label string
	// For says which games have the tab. Nil means all.
	For func(game.Game) bool
	// OwnerOnly hides the tab from visitors, and refuses them its page.
	OwnerOnly bool
	// Page says what to show. Its Title and Game are filled in afterwards.
	Page func(r *http.Request, g game.Game) (Page, error)
}

func (t Tab) has(g game.Game) bool { return t.For == nil || t.For(g) }

// AddTab adds a tab, after those added before, and the route of its page.
func (s *Site) AddTab(tab Tab) {
	s.tabs = append(s.tabs, tab)
	handle := s.Handle
	if tab.OwnerOnly {
		handle = s.HandleOwner
	}
	handle("GET "+path.Join("/games/{game}", tab.Slug), func(w http.ResponseWriter, r *http.Request) error {
		g, err := s.Game(r)
		if err != nil {
			return err
		}
		if !tab.has(g) {
			return Errorf(http.StatusNotFound, "%s has no %s page", g.Info().Title, tab.Label)
		}
		page, err := tab.Page(r, g)
		if err != nil {
			return err
		}
		page.Title, page.Game = tab.Label+" · "+g.Info().Title, g
		return s.Render(w, r, page)
	})
}

// AddOwnerScript has every page load an ES module for the owner.
func (s *Site) AddOwnerScript(address string) { s.ownerScripts = append(s.ownerScripts, address) }

// A Link leads to one of a game's tabs.
type Link struct {
	Slug, Label, URL string
	Current          bool
}

// Tabs lists the pages of a game that the request's sender may open.
func (s *Site) Tabs(r *http.Request, g game.Game) []Link {
	var links []Link
	for _, tab := range s.tabs {
		if tab.has(g) && (!tab.OwnerOnly || s.IsOwner(r)) {
			url := path.Join("/games", g.Info().Name, tab.Slug)
			links = append(links, Link{Slug: tab.Slug, Label: tab.Label, URL: url, Current: url == r.URL.Path})
		}
	}
	return links
}

// A Page is what goes inside the site's frame.
type Page struct {
	Title string
	// Game, if set, puts its title, as the page's h1, and its tabs above the content.
	Game game.Game
	// Template, with Data, writes the content of <main>. The content security
	// policy allows no inline script or style.
	Template *template.Template
	Data     any
	// Styles and Scripts are the addresses of style sheets and ES modules.
	Styles, Scripts []string
	// Bare leaves out the header and the footer, for a page that draws its own.
	Bare bool
}

// Render answers with a page.
func (s *Site) Render(w http.ResponseWriter, r *http.Request, page Page) error {
	return s.render(w, r, http.StatusOK, page)
}

func (s *Site) render(w http.ResponseWriter, r *http.Request, status int, page Page) error {
	var content, whole bytes.Buffer
	if err := page.Template.Execute(&content, page.Data); err != nil {
		return err
	}
	data := struct {
		Page
		Content template.HTML
		Tabs    []Link
		Version string
		// Played is the stored name of the page's game.
		Played string
		// SignedIn and Lapsed are of the owner of a hosted server.
		SignedIn, Lapsed bool
	}{
		Page: page, Content: template.HTML(content.String()), Version: version.String(),
		SignedIn: s.Access.Hosted() && s.IsOwner(r), Lapsed: s.wasOwner(r),
	}
	if page.Game != nil {
		data.Tabs, data.Played = s.Tabs(r, page.Game), match.StoredName(page.Game)
	}
	if s.IsOwner(r) {
		data.Scripts = slices.Concat(page.Scripts, s.ownerScripts)
	}
	if err := frame.Execute(&whole, data); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = whole.WriteTo(w)
	return nil
}
