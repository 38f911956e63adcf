package printpage

import (
	"net/http"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/print/fitreport"
	"github.com/foxfire-games/foxfire/internal/print/kit"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/web/site"
	"github.com/foxfire-games/foxfire/verdict"
)

type listing struct {
	Parts  []listedPart  `json:"parts"`
	Scenes []listedScene `json:"scenes"`
}

type listedPart struct {
	Name     string      `json:"name"`
	Title    string      `json:"title"`
	Note     string      `json:"note"`
	Quantity int         `json:"quantity"`
	Colour   fit.Colour  `json:"colour"`
	Change   *kit.Change `json:"filament_change,omitempty"`
	Role     fit.Role    `json:"role"`
	Size     [3]float64  `json:"size_mm"`
}

type listedScene struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Note  string `json:"note"`
}

func (*page) serveParts(w http.ResponseWriter, _ *http.Request, set *partset.Set) error {
	list := listing{Scenes: []listedScene{}}
	for _, part := range set.Parts {
		size := part.Mesh.Bounds().Size()
		list.Parts = append(list.Parts, listedPart{
			part.Name, part.Title, part.Note, part.Quantity, part.Colour, kit.ChangeOf(&part), part.Role, [3]float64{size.X, size.Y, size.Z},
		})
	}
	for _, scene := range set.Scenes() {
		list.Scenes = append(list.Scenes, listedScene{scene.Name, scene.Title, scene.Caption})
	}
	return site.JSON(w, list)
}

type report struct {
	Checks []verdict.Check `json:"checks"`
	// Notes are the game's further results, laid out for a fixed-width font.
	Notes []string `json:"notes"`
}

func (p *page) serveFit(w http.ResponseWriter, r *http.Request, set *partset.Set) error {
	result, err := p.reports.get(r.Context(), keyIn(set, ""), func() (report, error) {
		measured, err := fitreport.Of(r.Context(), set)
		if err != nil {
			return report{}, err
		}
		return report{measured.Checks, append([]string{}, measured.Notes()...)}, nil
	})
	if err != nil {
		return err
	}
	return site.JSON(w, result)
}
