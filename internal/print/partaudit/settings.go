package partaudit

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/print/gcode"
	"github.com/foxfire-games/foxfire/internal/print/plate"
	"github.com/foxfire-games/foxfire/verdict"
)

// rearSeam takes the median layer, since a slicer moves a seam off an overhang.
func (s *Surface) rearSeam(placed plate.Placed) verdict.Check {
	const near = 1 // mm
	onBed := placed.Transform()
	back := func(p r2.Vec) float64 { return onBed.Apply(r3.Vec{X: p.X, Y: p.Y}).Y }
	var short []float64
	for _, l := range s.layers {
		wall, seam := math.Inf(-1), math.Inf(-1)
		for _, line := range l.walls {
			wall = max(wall, back(line.to))
		}
		for _, p := range l.seams {
			seam = max(seam, back(p))
		}
		if len(l.seams) > 0 {
			short = append(short, max(wall-seam, 0))
		}
	}
	if len(short) == 0 {
		return verdict.AtMost("seam", 1, 0, "", "the G-code labels no outer wall")
	}
	slices.Sort(short)
	median := short[len(short)/2]
	return verdict.AtMost("seam", median, near, "mm", fmt.Sprintf("on the median layer the seam is %.1f mm from the rear", median))
}

// brim goes left from the leftmost wall on the bed, for as long as lines lie side by side.
func (j Job) brim(placed plate.Placed) verdict.Check {
	tip := r2.Vec{X: math.Inf(1)}
	var lines []gcode.Move
	for _, m := range j.Print.Moves {
		if m.Layer > 1 {
			break
		}
		if m.OfPart() && over(placed, m.To, 0.5) && m.To.X < tip.X {
			tip = flat(m.To)
		}
		if !m.Travel() && strings.HasSuffix(m.Feature, "Brim") {
			lines = append(lines, m)
		}
	}
	var distances []float64
	for _, m := range lines {
		if (m.From.Y > tip.Y) != (m.To.Y > tip.Y) {
			distances = append(distances, tip.X-m.From.X-(tip.Y-m.From.Y)/(m.To.Y-m.From.Y)*(m.To.X-m.From.X))
		}
	}
	slices.Sort(distances)
	width, line := 0.0, 2*j.Printer.Nozzle
	for _, d := range distances {
		// The first line may stand off, to be torn away more easily.
		if d > 0 && (d <= width+line || width == 0 && d <= 2*line) {
			width = d
		}
	}
	return verdict.AtLeast("brim", width, max(placed.Part.Brim-line, 0.01), "mm", fmt.Sprintf("the brim is %.1f mm wide, and %g mm was asked for", width, placed.Part.Brim))
}

// crossings counts the travels through a copy's channels. A lifted nozzle
// strings too, so each is taken at the height of the layer that it leads to.
func (j Job) crossings(placed plate.Placed, channels *Space) verdict.Check {
	toPart, count, line := placed.Inverse(), 0, 0
	z := math.NaN()
	for _, m := range slices.Backward(j.Print.Moves) {
		if !m.Travel() {
			z = j.middle(m.To.Z)
			continue
		}
		m.From.Z, m.To.Z = z, z
		if m.From != m.To && !math.IsNaN(m.From.X+m.From.Y+z) && channels.meets(toPart.Apply(m.From), toPart.Apply(m.To)) {
			count, line = count+1, m.Line
		}
	}
	detail := "no travel crosses a channel"
	if count > 0 {
		detail = fmt.Sprintf("%d travel moves cross a channel and may leave a string in it, the first on line %d", count, line)
	}
	return verdict.AtMost("channels", float64(count), 0, "moves", detail)
}

// change wants one stop, with all of the first colour before it and none after.
func (j Job) change() []verdict.Check {
	const name = "filament-change"
	want := j.Plate.Change.Height
	if want == 0 {
		return nil
	}
	var stops []gcode.Pause
	for _, p := range j.Print.Pauses {
		// One change may take several commands. Start and end code may wait too.
		if j.printsBefore(p.Line) && j.printsAfter(p.Line) && (stops == nil || stops[len(stops)-1].Layer != p.Layer) {
			stops = append(stops, p)
		}
	}
	if len(stops) != 1 {
		return []verdict.Check{verdict.AtMost(name, math.Abs(float64(len(stops)-1)), 0, "", fmt.Sprintf("the printer stops %d times, and should once, at %g mm", len(stops), want))}
	}
	top := 0.0
	for _, m := range j.Print.Moves {
		if m.Line < stops[0].Line && m.OfPart() {
			top = max(top, m.To.Z)
		}
	}
	return []verdict.Check{verdict.AtMost(name, math.Abs(top-want), j.Printer.LayerHeight/2+0.002, "mm",
		fmt.Sprintf("%s stops the printer at %.2f mm, and the colour changes at %g mm", stops[0].Command, top, want))}
}

func (j Job) printsBefore(line int) bool {
	return slices.ContainsFunc(j.Print.Moves, func(m gcode.Move) bool { return m.Line < line && m.OfPart() })
}

func (j Job) printsAfter(line int) bool {
	return slices.ContainsFunc(j.Print.Moves, func(m gcode.Move) bool { return m.Line > line && m.OfPart() })
}
