package printpage

import (
	"cmp"
	"encoding/binary"
	"math"
	"net/http"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/print/bvh"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/picture"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/web/site"
	"github.com/foxfire-games/foxfire/solid"
)

// view is a scene ready to draw, as static/model.js reads it.
type view struct {
	Meshes    []packedMesh `json:"meshes"`
	Items     []item       `json:"items"`
	Azimuth   float64      `json:"azimuth"`
	Elevation float64      `json:"elevation"`
}

type item struct {
	Mesh    int         `json:"mesh"`
	Pose    [16]float64 `json:"pose"` // column by column
	Explode [3]float64  `json:"explode"`
	Colour  string      `json:"colour"`
	// Above is the colour from the height ChangeAt up, as the part is printed.
	Above    string  `json:"above"`
	ChangeAt float64 `json:"change_mm"`
	// Section marks the faces left by a cut.
	Section bool `json:"section"`
}

// packedMesh holds little-endian 32-bit numbers.
type packedMesh struct {
	Vertices  []byte `json:"vertices"`
	Triangles []byte `json:"triangles"`
}

// sceneOf returns the scene that a request names. A part is a scene of one item.
func sceneOf(r *http.Request, set *partset.Set) (fit.Scene, key, error) {
	kind, name := r.PathValue("kind"), r.PathValue("name")
	k, scenes := keyIn(set, kind+"/"+name), set.Scenes()
	if i := slices.IndexFunc(scenes, func(s fit.Scene) bool { return s.Name == name }); i >= 0 && kind == "scene" {
		return scenes[i], k, nil
	}
	if set.Part(name) != nil && kind == "part" {
		return fit.Scene{Name: name, Items: []fit.Placement{{Part: name}}}, k, nil
	}
	return fit.Scene{}, k, site.Errorf(http.StatusNotFound, "there is no such part or scene")
}

func (p *page) serveView(w http.ResponseWriter, r *http.Request, set *partset.Set) error {
	scene, k, err := sceneOf(r, set)
	if err != nil {
		return err
	}
	stage := func() (view, error) {
		placed, err := set.Stage(r.Context(), scene)
		return newView(placed), err
	}
	var result view
	// Only a cut takes any work.
	if slices.ContainsFunc(scene.Items, func(i fit.Placement) bool { return i.Cut != solid.Shape{} }) {
		result, err = p.views.get(r.Context(), k, stage)
	} else {
		result, err = stage()
	}
	if err != nil {
		return err
	}
	return site.JSON(w, result)
}

func (p *page) servePicture(w http.ResponseWriter, r *http.Request, set *partset.Set) error {
	scene, k, err := sceneOf(r, set)
	if err != nil {
		return err
	}
	png, err := p.pictures.get(r.Context(), k, func() ([]byte, error) {
		placed, err := set.Stage(r.Context(), scene)
		if err != nil {
			return nil, err
		}
		items := make([]picture.Item, len(placed))
		for i, one := range placed {
			items[i] = one.Item()
		}
		v := newView(placed)
		return picture.PNG(items, picture.View{Width: 800, Height: 560, Azimuth: v.Azimuth, Elevation: v.Elevation, Background: "#24424a"})
	})
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "image/png")
	_, _ = w.Write(png)
	return nil
}

// newView packs each mesh once. The eye looks over a player's shoulder or, if
// anything is cut open, nearly straight at the cut.
func newView(placed []partset.Placed) view {
	v := view{Meshes: []packedMesh{}, Items: []item{}, Azimuth: 22, Elevation: 38}
	packed := map[*mesh.Mesh]int{}
	add := func(one partset.Placed, m *mesh.Mesh, section bool) {
		if len(m.Triangles) == 0 {
			return
		}
		if _, ok := packed[m]; !ok {
			packed[m], v.Meshes = len(v.Meshes), append(v.Meshes, pack(m))
		}
		v.Items = append(v.Items, item{
			packed[m], columns(one.Pose), [3]float64{one.Explode.X, one.Explode.Y, one.Explode.Z}, one.Part.Colour.Hex,
			cmp.Or(one.Part.Change.Colour.Hex, one.Part.Colour.Hex), one.Part.Change.Height, section,
		})
	}
	var opening r3.Vec
	for _, one := range placed {
		skin, section := divide(one)
		add(one, skin, false)
		add(one, section, true)
		section = section.Transformed(one.Pose)
		for i := range section.Triangles {
			opening = r3.Add(opening, section.AreaVector(i))
		}
	}
	if opening != (r3.Vec{}) {
		const degrees = 180 / math.Pi
		v.Azimuth = 8 + math.Atan2(opening.X, -opening.Y)*degrees
		v.Elevation = min(12+math.Asin(r3.Unit(opening).Z)*degrees, 80)
	}
	return v
}

// divide tells the faces that a cut has made from the part's own.
func divide(one partset.Placed) (skin, section *mesh.Mesh) {
	if one.Mesh == one.Part.Mesh {
		return one.Mesh, &mesh.Mesh{}
	}
	whole := bvh.New(one.Part.Mesh)
	skin, section = &mesh.Mesh{Vertices: one.Mesh.Vertices}, &mesh.Mesh{Vertices: one.Mesh.Vertices}
	for i, corners := range one.Mesh.Triangles {
		if whole.Nearest(one.Mesh.Triangle(i).Centroid()) > 1e-3 {
			section.Triangles = append(section.Triangles, corners)
		} else {
			skin.Triangles = append(skin.Triangles, corners)
		}
	}
	return skin, section
}

func pack(m *mesh.Mesh) (p packedMesh) {
	for _, v := range m.Vertices {
		for _, x := range [3]float64{v.X, v.Y, v.Z} {
			p.Vertices = binary.LittleEndian.AppendUint32(p.Vertices, math.Float32bits(float32(x)))
		}
	}
	for _, corners := range m.Triangles {
		for _, c := range corners {
			p.Triangles = binary.LittleEndian.AppendUint32(p.Triangles, uint32(c))
		}
	}
	return p
}

func columns(t mesh.Transform) (m [16]float64) {
	for row := range t {
		for column, x := range t[row] {
			m[4*column+row] = x
		}
	}
	m[15] = 1
	return m
}
