package picture_test

import (
	"image"
	"image/color"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/meshtest"
	"github.com/foxfire-games/foxfire/internal/print/mesh/picture"
)

const red, blue = "#c00000", "#0000c0"

func draw(t *testing.T, azimuth, elevation float64, items ...picture.Item) *image.RGBA {
	t.Helper()
	img, err := picture.Draw(items, picture.View{Width: 64, Height: 64, Azimuth: azimuth, Elevation: elevation, Background: "#ffffff"})
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func TestTheNearerItemHidesTheOther(t *testing.T) {
	front := picture.Item{Mesh: meshtest.Cube(10), Colour: red}
	back := picture.Item{Mesh: meshtest.Box(0, 20, 0, 10, 30, 10), Colour: blue}
	if c := draw(t, 0, 0, front, back).RGBAAt(32, 32); c.R <= c.B {
		t.Errorf("from -y the centre is %v, want red", c)
	}
	if c := draw(t, 180, 0, front, back).RGBAAt(32, 32); c.B <= c.R {
		t.Errorf("from +y the centre is %v, want blue", c)
	}
	// Seen from +x, y runs to the right: a mirrored picture would swap the two.
	if img := draw(t, 90, 0, front, back); img.RGBAAt(12, 32).R <= img.RGBAAt(52, 32).R {
		t.Errorf("from +x the left is %v and the right %v, want red and blue", img.RGBAAt(12, 32), img.RGBAAt(52, 32))
	}
}

func TestATowerCastsAShadowAndTheBorderStaysClean(t *testing.T) {
	slab := picture.Item{Mesh: meshtest.Box(-20, -20, 0, 20, 20, 1), Colour: red}
	tower := picture.Item{Mesh: meshtest.Box(-4, -4, 1, 4, 4, 30), Colour: blue}
	open, shaded := draw(t, 0, 90, slab), draw(t, 0, 90, slab, tower)
	if sunny, dark := open.RGBAAt(43, 24).R, shaded.RGBAAt(43, 24).R; dark > sunny-30 {
		t.Errorf("behind the tower the slab is %d bright, and without it %d", dark, sunny)
	}
	if c := shaded.RGBAAt(63, 0); c != (color.RGBA{255, 255, 255, 255}) {
		t.Errorf("the corner is %v, want the background", c)
	}
}

func TestRefusesWhatItCannotDraw(t *testing.T) {
	cube, view := meshtest.Cube(1), picture.View{Width: 8, Height: 8}
	for name, c := range map[string]struct {
		item picture.Item
		view picture.View
	}{
		"no triangles": {picture.Item{Mesh: &mesh.Mesh{}, Colour: red}, view},
		"bad colour":   {picture.Item{Mesh: cube, Colour: "red"}, view},
		"no size":      {picture.Item{Mesh: cube, Colour: red}, picture.View{}},
	} {
		if _, err := picture.PNG([]picture.Item{c.item}, c.view); err == nil {
			t.Errorf("%s: drawn", name)
		}
	}
}

func TestASecondColourStartsAboveItsLevel(t *testing.T) {
	cube := picture.Item{Mesh: meshtest.Cube(10), Colour: red, Above: blue, Level: r3.Vec{Z: 5}, Up: r3.Vec{Z: 1}}
	img := draw(t, 0, 0, cube)
	if top, bottom := img.RGBAAt(32, 16), img.RGBAAt(32, 48); top.B <= top.R || bottom.R <= bottom.B {
		t.Errorf("the top is %v and the bottom %v, want blue over red", top, bottom)
	}
	cube.Level.Z = 10
	if c := draw(t, 0, 90, cube).RGBAAt(32, 32); c.R <= c.B {
		t.Errorf("a face at the level is %v, want the red that is under it", c)
	}
}
