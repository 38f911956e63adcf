package printer

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"
)

// A Bed is the volume that a printer can reach, in its own coordinates.
type Bed struct {
	// Outline is a polygon. A round bed has many corners.
	Outline []r2.Vec
	Height  float64
	// NoGo are polygons on the bed where nothing may be printed, such as the
	// corner that a filament cutter needs.
	NoGo [][]r2.Vec
}

// maxCorners is well above the 72 that slicers give a round bed.
const maxCorners = 1000

// Bounds is the smallest rectangle round the bed.
func (b Bed) Bounds() r2.Box { return boundsOf(b.Outline) }

func (b Bed) size() [3]float64 {
	size := b.Bounds().Size()
	return [3]float64{math.Round(size.X*10) / 10, math.Round(size.Y*10) / 10, b.Height}
}

func boundsOf(polygon []r2.Vec) r2.Box {
	box := r2.Box{Min: polygon[0], Max: polygon[0]}
	for _, p := range polygon {
		box.Min = r2.Vec{X: min(box.Min.X, p.X), Y: min(box.Min.Y, p.Y)}
		box.Max = r2.Vec{X: max(box.Max.X, p.X), Y: max(box.Max.Y, p.Y)}
	}
	return box
}

// Overshoot is how far p lies outside the bed, or 0.
func (b Bed) Overshoot(p r2.Vec) float64 {
	if b.encloses(p) {
		return 0
	}
	least := math.Inf(1)
	from := b.Outline[len(b.Outline)-1]
	for _, to := range b.Outline {
		edge, offset := r2.Sub(to, from), r2.Sub(p, from)
		if length := r2.Norm2(edge); length > 0 {
			offset = r2.Sub(offset, r2.Scale(min(max(r2.Dot(offset, edge)/length, 0), 1), edge))
		}
		least, from = min(least, r2.Norm(offset)), to
	}
	return least
}

func (b Bed) encloses(p r2.Vec) bool {
	inside := false
	from := b.Outline[len(b.Outline)-1]
	for _, to := range b.Outline {
		if (from.Y > p.Y) != (to.Y > p.Y) && p.X < from.X+(p.Y-from.Y)/(to.Y-from.Y)*(to.X-from.X) {
			inside = !inside
		}
		from = to
	}
	return inside
}

// Blocked reports whether a box, which may be a point, reaches into the bounds
// of a no-go area.
func (b Bed) Blocked(box r2.Box) bool {
	return slices.ContainsFunc(b.NoGo, func(area []r2.Vec) bool {
		no := boundsOf(area)
		return box.Min.X < no.Max.X && no.Min.X < box.Max.X && box.Min.Y < no.Max.Y && no.Min.Y < box.Max.Y
	})
}

// parseNoGo reads OrcaSlicer's bed_exclude_area, where each four points make a
// rectangle, and the single point 0x0 means that there is none.
func parseNoGo(text string) ([][]r2.Vec, error) {
	if strings.Count(text, ",") < 2 {
		return nil, nil
	}
	points, err := parseOutline(text)
	if err != nil || len(points)%4 != 0 {
		return [][]r2.Vec{points}, err
	}
	return slices.DeleteFunc(slices.Collect(slices.Chunk(points, 4)), func(area []r2.Vec) bool { return boundsOf(area).Empty() }), nil
}

// Usable is a centred rectangle that lies on the bed: all of a rectangular one.
func (b Bed) Usable() r2.Box {
	bounds := b.Bounds()
	for percent := 100.0; percent > 0; percent-- {
		half := r2.Scale(percent/200, bounds.Size())
		box := r2.Box{Min: r2.Sub(bounds.Center(), half), Max: r2.Add(bounds.Center(), half)}
		overshoot := 0.0
		for _, corner := range box.Vertices() {
			overshoot += b.Overshoot(corner)
		}
		if overshoot < 1e-6 {
			return box
		}
	}
	return r2.Box{}
}

// corners writes the outline as both slicers do: "0x0", "220x0" and so on.
func (b Bed) corners() []string {
	corners := make([]string, len(b.Outline))
	for i, p := range b.Outline {
		corners[i] = number(p.X) + "x" + number(p.Y)
	}
	return corners
}

func parsePoint(text string) (r2.Vec, error) {
	xText, yText, _ := strings.Cut(text, "x")
	x, errX := strconv.ParseFloat(strings.TrimSpace(xText), 64)
	y, errY := strconv.ParseFloat(strings.TrimSpace(yText), 64)
	if errX != nil || errY != nil || !(math.Abs(x)+math.Abs(y) < 1e6) {
		return r2.Vec{}, fmt.Errorf("%.30q is not a corner like 220x0", text)
	}
	return r2.Vec{X: x, Y: y}, nil
}

func parseOutline(text string) ([]r2.Vec, error) {
	var outline []r2.Vec
	for corner := range strings.SplitSeq(text, ",") {
		p, err := parsePoint(corner)
		if err != nil {
			return nil, err
		}
		outline = append(outline, p)
	}
	if len(outline) < 3 || len(outline) > maxCorners {
		return nil, fmt.Errorf("a bed has from 3 to %d corners, not %d", maxCorners, len(outline))
	}
	return outline, nil
}
