package partaudit

import (
	"fmt"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/print/gcode"
	"github.com/foxfire-games/foxfire/internal/print/mesh/meshtest"
	"github.com/foxfire-games/foxfire/internal/print/plate"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/verdict"
)

// Layers of a 20 mm square whose corner is at 100, 100 on the bed.
const (
	seamInFront = "G1 X100 Y100\n;TYPE:External perimeter\nG1 X120 E1\nG1 Y120 E1\nG1 X100 E1\nG1 Y100 E1\n"
	seamAtRear  = "G1 X100 Y120\n;TYPE:External perimeter\nG1 Y100 E1\nG1 X120 E1\nG1 Y120 E1\nG1 X100 E1\n"
	bulging     = "G1 X100 Y100\n;TYPE:External perimeter\nG1 X120 E1\nG1 X119.6 Y110 E1\nG1 X120 Y120 E1\nG1 X100 E1\nG1 Y100 E1\n"
	grainAcross = "G1 X101 Y110\n;TYPE:Top solid infill\nG1 X119 E1\n"
	grainAlong  = "G1 X110 Y101\n;TYPE:Top solid infill\nG1 Y119 E1\n"
)

// job prints the square, whose mesh has its corner at the origin.
func job(t *testing.T, part plate.Part, layers ...string) Job {
	t.Helper()
	var text strings.Builder
	text.WriteString("G28\nG90\nM83\nG1 X0 Y0 Z1\n")
	for i, layer := range layers {
		fmt.Fprintf(&text, ";LAYER_CHANGE\nG1 Z%.1f\n%s", 0.2*float64(i+1), layer)
	}
	toolpath, err := gcode.Read(strings.NewReader(text.String()), printer.Reference())
	if err != nil {
		t.Fatal(err)
	}
	part.Mesh = meshtest.Box(0, 0, 0, 20, 20, 1)
	placed := plate.Placed{Part: &part, Box: r2.NewBox(100, 100, 120, 120)}
	return Job{Plate: plate.Plate{Placed: []plate.Placed{placed}}, Printer: printer.Reference(), Print: toolpath}
}

func want(t *testing.T, c verdict.Check, v verdict.Verdict, phrase string) {
	t.Helper()
	if c.Verdict != v || !strings.Contains(c.Detail, phrase) {
		t.Errorf("got %s: %s; want %s, saying %q", c.Verdict, c.Detail, v, phrase)
	}
}

func TestWhatTellsTwoCopiesApart(t *testing.T) {
	right, nowhere := NewSpace(meshtest.Box(10, -1, 0, 21, 21, 1)), NewSpace(meshtest.Box(50, 50, 0, 60, 60, 1))
	for _, c := range []struct {
		other   string
		where   *Space
		verdict verdict.Verdict
		phrase  string
	}{
		{seamInFront + grainAcross, nil, verdict.Pass, "all 2 visible layers"},
		{seamAtRear + grainAcross, nil, verdict.Fail, "1 of 2 visible layers: at z = 0.3, only one has a seam at x = 0.0"},
		{seamAtRear + grainAcross, right, verdict.Pass, ""},
		{bulging + grainAcross, right, verdict.Fail, "only one has a wall"},
		{seamInFront + grainAlong, nil, verdict.Fail, "turned by 90°"},
		{seamInFront, nil, verdict.Fail, "only one has a flat face"},
		{"", nil, verdict.Fail, "1 of 2"},
		{seamInFront + grainAcross, nowhere, verdict.Fail, "no outer wall"},
	} {
		specimen := func(second string) Specimen {
			j := job(t, plate.Part{}, seamInFront, second)
			return Specimen{"square", j.Surface(j.Plate.Placed[0]), c.where}
		}
		a, b := specimen(seamInFront+grainAcross), specimen(c.other)
		want(t, Compare("", a, b), c.verdict, c.phrase)
		want(t, Compare("", b, a), c.verdict, "")
	}
}

func TestASettingThatTheSlicerIgnoredFails(t *testing.T) {
	rear := plate.Part{Seam: fit.RearSeam}
	want(t, job(t, rear, seamAtRear).Checks(nil)[0], verdict.Pass, "")
	want(t, job(t, rear, seamInFront).Checks(nil)[0], verdict.Fail, "20.0 mm from the rear")

	lines := func(distances ...float64) (text string) {
		for _, d := range distances {
			text += fmt.Sprintf("G1 X%g Y90\n;TYPE:Skirt/Brim\nG1 Y130 E1\n", 100-d)
		}
		return text + seamInFront
	}
	brim := plate.Part{Brim: 2}
	want(t, job(t, brim, lines(0.4, 0.8, 1.2, 1.6, 2)).Checks(nil)[0], verdict.Pass, "2.0 mm wide")
	want(t, job(t, brim, lines(0.4, 3)).Checks(nil)[0], verdict.Fail, "0.4 mm wide")
	want(t, job(t, brim, lines(2)).Checks(nil)[0], verdict.Fail, "0.0 mm wide") // a skirt is no brim
}

func TestATravelThroughAChannelIsCountedEvenIfLifted(t *testing.T) {
	channels := map[string]*Space{"": NewSpace(meshtest.Box(8, 8, 0.2, 12, 12, 0.4))}
	for travel, v := range map[string]verdict.Verdict{
		"G1 X120 Y120\n": verdict.Fail, "G1 Z3\nG1 X120 Y120\nG1 Z0.4\n": verdict.Fail, "G1 X120\nG1 Y120\n": verdict.Pass,
	} {
		want(t, job(t, plate.Part{}, seamInFront, travel+"G1 X100 E1\n").Checks(channels)[0], v, "")
	}
}

func TestAFilamentChangeComesOnceAtItsHeight(t *testing.T) {
	const layer, stop = seamInFront, "M600\n" + seamInFront
	for phrase, layers := range map[string][]string{
		"": {layer, layer, stop}, "stops 0 times": {layer, layer, layer}, "stops 2 times": {layer, stop, stop}, "at 0.20 mm": {layer, stop, layer},
	} {
		j, v := job(t, plate.Part{}, layers...), verdict.Fail
		if j.Plate.Change.Height = 0.4; phrase == "" {
			v = verdict.Pass
		}
		want(t, j.Checks(nil)[0], v, phrase)
	}
}
