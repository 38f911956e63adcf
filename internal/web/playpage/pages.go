package playpage

import (
	"html/template"
	"io/fs"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/web/rulespage"
	"github.com/foxfire-games/foxfire/internal/web/site"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

var templates = template.Must(template.ParseFS(files, "*.html"))

// A card is a game as the pages show it.
type card struct {
	game.Info
	Cover string
	Tabs  []site.Link
	// Drawn games bring their own table, and so can guide a first game.
	Drawn bool
}

func tableFolder(g game.Game) string { return "/games/" + g.Info().Name + "/table/" }

// tableFile returns the address of one of a game's table files, if it has it.
func tableFile(g game.Game, name string) (string, bool) {
	source, ok := g.(game.TableSource)
	if !ok {
		return "", false
	}
	_, err := fs.Stat(source.Table(), name)
	return tableFolder(g) + name, err == nil
}

// TableFiles returns the addresses of the module and the styles that draw a game.
func TableFiles(g game.Game) (module string, styles []string) {
	module, drawn := tableFile(g, "table.js")
	if !drawn {
		return "/static/play/general.js", []string{"/static/play/plain.css", "/static/play/tabletop/table.css"}
	}
	if style, styled := tableFile(g, "table.css"); styled {
		styles = append(styles, style)
	}
	return module, styles
}

func (rt *routes) card(r *http.Request, g game.Game) card {
	c := card{Info: g.Info(), Cover: "/static/play/cover.svg", Tabs: rt.site.Tabs(r, g)}
	if cover, ok := tableFile(g, "cover.svg"); ok {
		c.Cover = cover
	}
	_, c.Drawn = tableFile(g, "table.js")
	return c
}

// page returns the page whose template, script and style sheet share a name.
func page(name string, data any) site.Page {
	return site.Page{
		Template: templates.Lookup(name + ".html"), Data: data,
		Scripts: []string{"/static/play/" + name + ".js"}, Styles: []string{"/static/play/" + name + ".css"},
	}
}

func (rt *routes) homePage(w http.ResponseWriter, r *http.Request) error {
	var cards []card
	for _, g := range rt.site.Games.Latest() {
		cards = append(cards, rt.card(r, g))
	}
	p := page("home", map[string]any{"Games": cards, "Owner": rt.site.IsOwner(r), "Hosted": rt.site.Access.Hosted()})
	p.Bare = true
	return rt.site.Render(w, r, p)
}

func (rt *routes) setupPage(r *http.Request, g game.Game) (site.Page, error) {
	form, err := site.NewRulesForm(r, g)
	if err != nil {
		return site.Page{}, err
	}
	v := form.Variant
	rivals, query := bot.Rivals(g), r.URL.Query()
	chosen := max(0, slices.IndexFunc(rivals, func(rival game.Rival) bool { return rival.Name == query.Get("rival") }))
	return page("setup", map[string]any{
		"Game": rt.card(r, g), "Rivals": rivals, "Hosted": rt.site.Access.Hosted(),
		"Mode": query.Get("mode"), "Rival": chosen,
		"Presets": form.Presets, "Options": form.Options, "HouseRules": v.Settings.String() != "" && v.Preset() == "",
	}), nil
}

// tableAt returns what is played at the table that a request names, and how. Keys
// follow a link's #, so the server never sees one when it serves a page.
func (rt *routes) tableAt(r *http.Request) (*match.Variant, table.Setup, error) {
	place, err := rt.hall.Open(r.Context(), r.PathValue("id"), "")
	if err != nil {
		return nil, table.Setup{}, withStatus(err)
	}
	defer place.Close()
	return place.Variant(), place.Setup(), nil
}

// againURL is the Play tab, filled in for another game like this one.
func againURL(v *match.Variant, setup table.Setup) string {
	again, _ := url.Parse(site.VariantURL(v, "")) // It was made from a URL.
	query := again.Query()
	query.Set("mode", setup.Mode)
	for _, rival := range bot.Rivals(v.Game) {
		if rival.Bot == setup.Bot {
			query.Set("rival", rival.Name)
		}
	}
	again.RawQuery = query.Encode()
	return again.String()
}

func (rt *routes) tablePage(w http.ResponseWriter, r *http.Request) error {
	v, setup, err := rt.tableAt(r)
	if err != nil {
		return err
	}
	g := v.Game
	module, styles := TableFiles(g)
	p := page("table", map[string]any{
		"ID": r.PathValue("id"), "Game": rt.card(r, g), "Module": module, "Origin": rt.site.Access.Origin,
		"Watching": strings.HasPrefix(r.URL.Path, "/watch/"), "Owner": rt.site.IsOwner(r), "Rules": rulespage.URL(v),
		"Edition": v.Edition().Label(), "Again": againURL(v, setup),
	})
	p.Styles = append(p.Styles, styles...)
	p.Title, p.Game, p.Bare = g.Info().Title, g, true
	return rt.site.Render(w, r, p)
}

func (rt *routes) joinPage(w http.ResponseWriter, r *http.Request) error {
	v, _, err := rt.tableAt(r)
	if err != nil {
		return err
	}
	g := v.Game
	p := page("join", map[string]any{"ID": r.PathValue("id"), "Game": rt.card(r, g), "Rules": rulespage.URL(v), "Edition": v.Edition()})
	p.Title = "An invitation to " + g.Info().Title
	return rt.site.Render(w, r, p)
}
