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
	// Cavities counts the inward-facing shells within the bounds of a body.
	Cavities int
}

// Faults counts one kind of fault, and says where the first lies.
type Faults struct {
	Count int
	First r3.Vec
}

func (f *Faults) add(at r3.Vec) {
	if f.Count == 0 {
		f.First = at
	}
	f.Count++
}

// Soundness examines the mesh as its indices connect it. It does not look for
// triangles that cross.
func (m *Mesh) Soundness() Soundness {
	s := Soundness{Triangles: len(m.Triangles)}
	for i := range m.Triangles {
		if m.IsDegenerate(i) {
			s.Degenerate.add(m.Triangle(i).Centroid())
		}
	}
	for edge := range m.Edges() {
		from, to := m.Ends(edge[0])
		middle := r3.Scale(0.5, r3.Add(m.Vertices[from], m.Vertices[to]))
		switch otherFrom, _ := m.Ends(edge[len(edge)-1]); {
		case len(edge) == 1:
			s.Open.add(middle)
		case len(edge) > 2:
			s.Crowded.add(middle)
		case otherFrom == from:
			s.Miswound.add(middle)
		}
	}
	s.countShells(m.shells())
	return s
}

// IsDegenerate reports whether triangle i is no higher than minHeight.
func (m *Mesh) IsDegenerate(i int) bool {
	t := m.Triangle(i)
	longest := max(r3.Norm2(r3.Sub(t[1], t[0])), r3.Norm2(r3.Sub(t[2], t[1])), r3.Norm2(r3.Sub(t[0], t[2])))
	return 4*r3.Norm2(m.AreaVector(i)) <= minHeight*minHeight*longest
}

type shell struct {
	volume float64
	bounds r3.Box
}

// shells returns the connected pieces of the surface, largest volume first.
func (m *Mesh) shells() []shell {
	var shells []shell
	for _, patch := range m.Patches(func(i int) bool { return !repeatsVertex(m.Triangles[i]) }) {
		s := shell{bounds: NoBounds()}
		apex := m.Triangle(patch[0])[0]
		for _, i := range patch {
			s.volume += m.coneVolume(i, apex)
			for _, p := range m.Triangle(i) {
				s.bounds = Extend(s.bounds, p)
			}
		}
		shells = append(shells, s)
	}
	slices.SortStableFunc(shells, func(a, b shell) int { return cmp.Compare(b.volume, a.volume) })
	return shells
}

func (s *Soundness) countShells(shells []shell) {
	// Looking only in the largest bodies keeps a file of confetti quick.
	hosts := shells[:min(len(shells), 256)]
	signsHold := s.Open.Count+s.Miswound.Count == 0
	for _, inner := range shells {
		encloses := func(host shell) bool {
			return host.volume > -inner.volume && host.bounds.Contains(inner.bounds.Min) && host.bounds.Contains(inner.bounds.Max)
		}
		switch {
		case inner.volume > 0 || !signsHold:
			s.Bodies++
		case slices.ContainsFunc(hosts, encloses):
			s.Cavities++
		default:
			s.Bodies++
			s.InsideOut.add(inner.bounds.Center())
		}
	}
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
