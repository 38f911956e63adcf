package plate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r2"
	"gonum.org/v1/gonum/spatial/r3"
	"pgregory.net/rapid"

	"github.com/foxfire-games/foxfire/internal/print/mesh/meshtest"
	"github.com/foxfire-games/foxfire/internal/print/printer"
)

func wantOnTheBedAndApart(t *rapid.T, bed printer.Bed, boxes []r3.Box) {
	for i, box := range boxes {
		if bed.Overshoot(r2.Vec{X: box.Min.X, Y: box.Min.Y})+bed.Overshoot(r2.Vec{X: box.Max.X, Y: box.Max.Y}) > 1e-9 || box.Min.Z != 0 {
			t.Fatalf("%v is not on the bed", box)
		}
		if bed.Blocked(r2.NewBox(box.Min.X, box.Min.Y, box.Max.X, box.Max.Y)) {
			t.Fatalf("%v is in the no-go area %v", box, bed.NoGo)
		}
		for _, other := range boxes[:i] {
			if max(other.Min.X-box.Max.X, box.Min.X-other.Max.X, other.Min.Y-box.Max.Y, box.Min.Y-other.Max.Y) < gap-1e-9 {
				t.Fatalf("%v and %v are too close", box, other)
			}
		}
	}
}

func TestEveryCopyLiesOnTheBedAndApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		length := func(least, most float64) float64 { return rapid.Float64Range(least, most).Draw(t, "length") }
		corner := r2.Vec{X: length(-100, 5), Y: length(-100, 5)}
		bed := printer.Bed{Outline: r2.Box{Max: r2.Vec{X: length(180, 350), Y: length(180, 350)}}.Add(corner).Vertices(), Height: 100}
		noGo := r2.Box{Max: r2.Vec{X: length(1, 30), Y: length(1, 30)}}.Add(corner)
		longest := 179.0
		if rapid.Bool().Draw(t, "no-go") {
			bed.NoGo, longest = [][]r2.Vec{noGo.Vertices()}, 140
		}
		var parts []Part
		missing := map[string]int{}
		for i := range rapid.IntRange(1, 8).Draw(t, "parts") {
			part := Part{Name: fmt.Sprint(i), Mesh: meshtest.Box(500, -9, 3, 500+length(1, longest), length(1, longest), 8), Quantity: rapid.IntRange(1, 6).Draw(t, "copies")}
			parts, missing[part.Name] = append(parts, part), part.Quantity
		}
		plates, err := Arrange(parts, bed)
		if err != nil {
			t.Fatal(err)
		}
		for _, plate := range plates {
			model := Plate{Placed: plate}.model("")
			var boxes []r3.Box
			for _, item := range model.Items {
				object := model.Objects[item.Object]
				missing[object.Name]--
				boxes = append(boxes, object.Mesh.Transformed(item.Transform).Bounds())
			}
			wantOnTheBedAndApart(t, bed, boxes)
		}
		for name, n := range missing {
			if n != 0 {
				t.Fatalf("part %s is short of %d copies", name, n)
			}
		}
	})
}

func TestPlatesAreFilled(t *testing.T) {
	// Six 28 mm squares and five gaps make 198 mm, of the 200 inside the margins.
	plates, err := Arrange([]Part{{Name: "square", Mesh: meshtest.Cube(28), Quantity: 37}}, printer.Reference().Bed)
	if err != nil || len(plates) != 2 || len(plates[0]) != 36 {
		t.Errorf("got %d plates, %v; want 36 squares and 1", len(plates), err)
	}
}

func TestLookAlikesAreNotTurnedToSaveRoom(t *testing.T) {
	plates, err := Arrange([]Part{{Name: "oar", Mesh: meshtest.Box(0, 0, 0, 30, 120, 2), Quantity: 7, LookAlike: true}}, printer.Reference().Bed)
	if err != nil || slices.ContainsFunc(slices.Concat(plates...), func(p Placed) bool { return p.Turned }) {
		t.Errorf("got %v, %v", plates, err)
	}
}

func TestPartLargerThanThePrinterIsRefused(t *testing.T) {
	for _, part := range []Part{{Name: "plank", Mesh: meshtest.Box(0, 0, 0, 240, 9, 9), Quantity: 1}, {Name: "tower", Mesh: meshtest.Box(0, 0, 0, 9, 9, 260), Quantity: 1}} {
		if _, err := Arrange([]Part{part}, printer.Reference().Bed); err == nil || !strings.Contains(err.Error(), "room for 220 × 220 × 250") {
			t.Errorf("%s: got %v", part.Name, err)
		}
	}
}
