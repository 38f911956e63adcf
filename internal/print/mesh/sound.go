package mesh

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/verdict"
)

// minHeight is the height over its longest edge, in millimetres, up to which a
// triangle is degenerate.
const minHeight = 1e-8

// Soundness says whether a mesh bounds a solid, and where it does not.
type Soundness struct {
	Triangles int
	// Open edges have one triangle, and Crowded edges more than two.
	Open, Crowded Faults
	// Miswound edges have two triangles that run along them the same way.
	Miswound Faults
	// InsideOut are the closed shells that face inward and are not Cavities.
	InsideOut  Faults
	Degenerate Faults
	// Bodies counts the shells, connected through edges, that are not Cavities.
	Bodies int
	// Cavities counts the inward-facing shells inside a body.
	Cavities int
}

// Faults counts one kind of fault, and says where the first lies.
type Faults struct {
	Count int
	First r3.Vec
}

// Add counts one more.
func (f *Faults) Add(at r3.Vec) {
	if f.Count == 0 {
		f.First = at
	}
	f.Count++
}

// Soundness examines the mesh as its indices connect it. Package overlap
// looks for triangles that cross.
func (m *Mesh) Soundness() Soundness {
	s := Soundness{Triangles: len(m.Triangles)}
	for i := range m.Triangles {
		if m.IsDegenerate(i) {
			s.Degenerate.Add(m.Triangle(i).Centroid())
		}
	}
	for edge := range m.Edges() {
		from, to := m.Ends(edge[0])
		middle := r3.Scale(0.5, r3.Add(m.Vertices[from], m.Vertices[to]))
		switch otherFrom, _ := m.Ends(edge[len(edge)-1]); {
		case len(edge) == 1:
			s.Open.Add(middle)
		case len(edge) > 2:
			s.Crowded.Add(middle)
		case otherFrom == from:
			s.Miswound.Add(middle)
		}
	}
	s.countShells(m)
	return s
}

// IsDegenerate reports whether triangle i is no higher than minHeight.
func (m *Mesh) IsDegenerate(i int) bool {
	t := m.Triangle(i)
	longest := max(r3.Norm2(r3.Sub(t[1], t[0])), r3.Norm2(r3.Sub(t[2], t[1])), r3.Norm2(r3.Sub(t[0], t[2])))
	return 4*r3.Norm2(m.AreaVector(i)) <= minHeight*minHeight*longest
}

// countShells sorts the connected pieces of the surface into bodies and cavities.
func (s *Soundness) countShells(m *Mesh) {
	signsHold := s.Open.Count+s.Miswound.Count == 0
	// A file of confetti stays quick, since its later inward shells pass for
	// cavities. Package overlap still finds any that is not.
	allowance := 50_000_000
	for _, shell := range m.Patches(func(i int) bool { return !repeatsVertex(m.Triangles[i]) }) {
		apex, volume, bounds := m.Triangle(shell[0])[0], 0.0, NoBounds()
		for _, i := range shell {
			volume += m.coneVolume(i, apex)
			for _, p := range m.Triangle(i) {
				bounds = Extend(bounds, p)
			}
		}
		switch {
		case volume > 0 || !signsHold:
			s.Bodies++
		case allowance < 0 || m.solidBehind(shell):
			s.Cavities++
		default:
			s.Bodies++
			s.InsideOut.Add(bounds.Center())
		}
		if volume <= 0 {
			allowance -= len(m.Triangles)
		}
	}
}

// solidBehind reports whether the mesh winds round a point just behind a shell,
// by adding up the solid angles of all its triangles.
func (m *Mesh) solidBehind(shell []int) bool {
	largest := slices.MaxFunc(shell, func(i, j int) int { return cmp.Compare(r3.Norm2(m.AreaVector(i)), r3.Norm2(m.AreaVector(j))) })
	const step = 1e-6
	p := r3.Sub(m.Triangle(largest).Centroid(), r3.Scale(step, r3.Unit(m.AreaVector(largest))))
	angle := 0.0
	for i := range m.Triangles {
		t := m.Triangle(i)
		a, b, c := r3.Sub(t[0], p), r3.Sub(t[1], p), r3.Sub(t[2], p)
		la, lb, lc := math.Sqrt(r3.Norm2(a)), math.Sqrt(r3.Norm2(b)), math.Sqrt(r3.Norm2(c))
		angle += 2 * math.Atan2(r3.Dot(a, r3.Cross(b, c)), la*lb*lc+r3.Dot(a, b)*lc+r3.Dot(b, c)*la+r3.Dot(c, a)*lb)
	}
	return angle > 2*math.Pi
}

// Watertight reports whether there are triangles, and two on every edge.
func (s Soundness) Watertight() bool {
	return s.Bodies > 0 && s.Open.Count+s.Crowded.Count == 0
}

// BoundsSolid reports whether the mesh is watertight and wound outward, so that
// inside and outside have a meaning.
func (s Soundness) BoundsSolid() bool {
	return s.Watertight() && s.Miswound.Count+s.InsideOut.Count == 0
}

// The names of the checks that [Soundness.Checks] returns.
const (
	CheckWatertight = "watertight"
	CheckWinding    = "winding"
	CheckBodies     = "one-body"
	CheckDegenerate = "degenerate-faces"
)

// Checks holds the mesh to the standard of one printed part.
func (s Soundness) Checks() []verdict.Check {
	watertight := faultCheck(CheckWatertight, "edges", "every edge joins exactly two triangles",
		finding{s.Open, "open edge"}, finding{s.Crowded, "non-manifold edge"})
	if s.Bodies == 0 {
		watertight.Verdict, watertight.Detail = verdict.Fail, "there is no surface"
	}
	bodies := "one connected solid"
	if s.Bodies != 1 {
		bodies = fmt.Sprintf("%d separate bodies", s.Bodies)
	}
	if s.Cavities > 0 {
		bodies += ", with " + count(s.Cavities, "sealed void")
	}
	return []verdict.Check{
		watertight,
		faultCheck(CheckWinding, "faults", "neighbouring triangles agree on which side is out",
			finding{s.Miswound, "miswound edge"}, finding{s.InsideOut, "inside-out shell"}),
		verdict.AtMost(CheckBodies, float64(s.Bodies), 1, "bodies", bodies),
		faultCheck(CheckDegenerate, "triangles", "every triangle has an area",
			finding{s.Degenerate, "zero-area triangle"}),
	}
}

// Err names every check that fails, or is nil.
func (s Soundness) Err() error {
	var details []string
	for _, check := range verdict.Failed(s.Checks()) {
		details = append(details, check.Detail)
	}
	if len(details) == 0 {
		return nil
	}
	return errors.New("unsound mesh: " + strings.Join(details, "; "))
}

type finding struct {
	Faults
	noun string
}

func faultCheck(name, unit, clean string, findings ...finding) verdict.Check {
	total := 0
	var details []string
	for _, f := range findings {
		if f.Count > 0 {
			total += f.Count
			details = append(details, count(f.Count, f.noun)+", first at "+Place(f.First))
		}
	}
	return verdict.AtMost(name, float64(total), 0, unit, cmp.Or(strings.Join(details, "; "), clean))
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Place writes a point for a message, to a tenth of a millimetre.
func Place(p r3.Vec) string {
	// Adding zero turns -0 into 0.
	tenth := func(x float64) float64 { return math.Round(x*10)/10 + 0 }
	return fmt.Sprintf("(%.1f, %.1f, %.1f)", tenth(p.X), tenth(p.Y), tenth(p.Z))
}
