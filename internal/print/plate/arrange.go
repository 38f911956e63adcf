package plate

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/print/printer"
)

const (
	// margin leaves room at the bed's edge for a skirt and a purge line, in mm.
	margin = 10
	// gap lies between two parts, and between a part and a no-go area, in mm.
	gap = 6
	// slack is the rounding in a sum of lengths.
	slack = 1e-9
)

// Arrange puts every copy on a plate, the largest first, each as near the front
// as it will go. A part that fits only by using the margin gets a plate to itself.
func Arrange(parts []Part, bed printer.Bed) ([][]Placed, error) {
	var copies []*Part
	for i := range parts {
		copies = append(copies, slices.Repeat([]*Part{&parts[i]}, parts[i].Quantity)...)
	}
	area := map[*Part]float64{}
	for i := range parts {
		size := parts[i].ways()[0].Box.Max
		area[&parts[i]] = size.X * size.Y
	}
	slices.SortStableFunc(copies, func(a, b *Part) int { return cmp.Compare(area[b], area[a]) })

	var sheets []*sheet
	for _, part := range copies {
		ways := part.ways()
		if !part.facing() {
			slices.SortStableFunc(ways, func(a, b Placed) int { return cmp.Compare(a.Box.Max.Y, b.Box.Max.Y) })
		}
		if slices.ContainsFunc(sheets, func(s *sheet) bool { return s.add(ways[:part.freedom()]) }) {
			continue
		}
		s, err := newSheet(ways, bed)
		if err != nil {
			return nil, err
		}
		sheets = append(sheets, s)
	}
	plates := make([][]Placed, len(sheets))
	for i, s := range sheets {
		plates[i] = s.centred()
	}
	return plates, nil
}

// Alone places a part in the middle of the bed, as it is unless it needs turning.
func Alone(part *Part, bed printer.Bed) ([]Placed, error) {
	s, err := newSheet(part.ways(), bed)
	if err != nil {
		return nil, err
	}
	return s.centred(), nil
}

// ways returns the part at the origin as it is, and turned.
func (p *Part) ways() []Placed {
	size := p.Mesh.Bounds().Size()
	x, y := size.X+2*p.Brim, size.Y+2*p.Brim
	return []Placed{{Part: p, Box: r2.Box{Max: r2.Vec{X: x, Y: y}}}, {Part: p, Box: r2.Box{Max: r2.Vec{X: y, Y: x}}, Turned: true}}
}

// facing reports whether turning the part would change its seam or its looks.
func (p *Part) facing() bool { return p.LookAlike || p.Seam == fit.RearSeam }

// freedom is how many of its ways a part may take just to save room.
func (p *Part) freedom() int {
	if p.facing() {
		return 1
	}
	return 2
}

// A sheet is a plate being filled.
type sheet struct {
	room   r2.Box
	noGo   []r2.Box
	placed []Placed
	// closed says that its one part uses the margin.
	closed bool
}

// newSheet starts a plate with a part, in the first of its ways that fits.
func newSheet(ways []Placed, bed printer.Bed) (*sheet, error) {
	usable, size := bed.Usable(), ways[0].Part.Mesh.Bounds().Size()
	for _, edge := range []float64{margin, 0} {
		inset := r2.Vec{X: edge, Y: edge}
		s := &sheet{room: r2.Box{Min: r2.Add(usable.Min, inset), Max: r2.Sub(usable.Max, inset)}, noGo: noGoBoxes(bed)}
		if size.Z <= bed.Height && s.add(ways) {
			s.closed = edge == 0
			return s, nil
		}
	}
	besides := ""
	if len(bed.NoGo) > 0 {
		besides = ", less its no-go areas"
	}
	return nil, fmt.Errorf("%s is %.1f × %.1f × %.1f mm, and the printer has room for %.0f × %.0f × %.0f%s",
		ways[0].Part.Name, size.X, size.Y, size.Z, usable.Size().X, usable.Size().Y, bed.Height, besides)
}

func noGoBoxes(bed printer.Bed) []r2.Box {
	var boxes []r2.Box
	for _, area := range bed.NoGo {
		boxes = append(boxes, printer.Bed{Outline: area}.Bounds())
	}
	return boxes
}

// add tries each corner that the room's edges and the boxes already there make.
func (s *sheet) add(ways []Placed) bool {
	if s.closed {
		return false
	}
	taken := slices.Clone(s.noGo)
	for _, p := range s.placed {
		taken = append(taken, p.Box)
	}
	xs, ys := []float64{s.room.Min.X}, []float64{s.room.Min.Y}
	for _, box := range taken {
		xs, ys = append(xs, max(box.Max.X+gap, xs[0])), append(ys, max(box.Max.Y+gap, ys[0]))
	}
	slices.Sort(xs)
	slices.Sort(ys)
	xs, ys = slices.Compact(xs), slices.Compact(ys)
	for _, way := range ways {
		for _, y := range ys {
			for _, x := range xs {
				box := way.Box.Add(r2.Vec{X: x, Y: y})
				if box.Max.X <= s.room.Max.X+slack && box.Max.Y <= s.room.Max.Y+slack && isClear(box, taken) {
					s.placed = append(s.placed, Placed{way.Part, box, way.Turned})
					return true
				}
			}
		}
	}
	return false
}

func isClear(box r2.Box, of []r2.Box) bool {
	return !slices.ContainsFunc(of, func(other r2.Box) bool {
		return max(other.Min.X-box.Max.X, box.Min.X-other.Max.X, other.Min.Y-box.Max.Y, box.Min.Y-other.Max.Y) < gap-slack
	})
}

// centred moves the parts to the middle of the bed, as far as the no-go areas let them go.
func (s *sheet) centred() []Placed {
	used := r2.Box{Min: r2.Vec{X: math.Inf(1), Y: math.Inf(1)}, Max: r2.Vec{X: math.Inf(-1), Y: math.Inf(-1)}}
	for _, p := range s.placed {
		used.Min = r2.Vec{X: min(used.Min.X, p.Box.Min.X), Y: min(used.Min.Y, p.Box.Min.Y)}
		used.Max = r2.Vec{X: max(used.Max.X, p.Box.Max.X), Y: max(used.Max.Y, p.Box.Max.Y)}
	}
	whole := r2.Sub(s.room.Center(), used.Center())
	for _, shift := range []r2.Vec{whole, {X: whole.X}, {Y: whole.Y}} {
		if !slices.ContainsFunc(s.placed, func(p Placed) bool { return !isClear(p.Box.Add(shift), s.noGo) }) {
			for i := range s.placed {
				s.placed[i].Box = s.placed[i].Box.Add(shift)
			}
			break
		}
	}
	return s.placed
}
