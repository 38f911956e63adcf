package inspect

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/foxfire-games/foxfire/internal/base/worst"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/overlap"
	"github.com/foxfire-games/foxfire/internal/print/mesh/printability"
	"github.com/foxfire-games/foxfire/internal/print/mesh/threemf"
	"github.com/foxfire-games/foxfire/verdict"
)

// maxPoses is how many different objects, or turns of one, are checked for
// printability. A plate has a few dozen.
const maxPoses = 200

// A survey is a report under way.
type survey struct {
	*Report
	bed   r3.Vec
	notes []string
	cases worst.Cases
	// poses has the first copy of each shape that is turned and scaled one way.
	poses map[threemf.Copy]pose
}

type pose struct {
	*object
	at r3.Vec
}

func (s *survey) note(text string) {
	if !slices.Contains(s.notes, text) {
		s.notes = append(s.notes, text)
	}
}

func (s *survey) measure(ctx context.Context, copies []threemf.Copy) error {
	s.Objects, s.Watertight, s.poses = len(copies), true, map[threemf.Copy]pose{}
	box, seen := mesh.NoBounds(), map[threemf.Copy]bool{}
	var solids []*mesh.Mesh
	for i, c := range copies {
		p, at := s.poseOf(ctx, c, i)
		if err := ctx.Err(); err != nil {
			return err
		}
		if errors.Is(p.skipped, errNothingLeft) {
			continue
		}
		s.Triangles += p.soundness.Triangles
		s.Watertight = s.Watertight && p.soundness.Watertight()
		if seen[c] {
			s.note("objects that lie just where another does were counted once")
			continue
		}
		m := p.mesh.Transformed(mesh.Translation(r3.Sub(at, p.at)))
		seen[c], box = true, mesh.Around(box, m.Bounds())
		s.Bodies += p.soundness.Bodies
		s.Volume += m.Volume()
		if p.soundness.BoundsSolid() {
			solids = append(solids, m)
		}
	}
	if len(seen) == 0 {
		return errNothingLeft
	}
	if len(copies) > 1 {
		s.Checks = s.cases.Checks()
	}
	s.Size, s.Min, s.Max = triple(box.Size()), triple(box.Min), triple(box.Max)
	s.countOnce(ctx, solids)
	return ctx.Err()
}

// poseOf checks copy i, unless it is an earlier one moved, and says where it is.
func (s *survey) poseOf(ctx context.Context, c threemf.Copy, i int) (p pose, at r3.Vec) {
	at = c.Transform.Apply(r3.Vec{})
	key := threemf.Copy{Shape: c.Shape, Transform: c.Transform.Then(mesh.Translation(r3.Scale(-1, at)))}
	if p, known := s.poses[key]; known {
		return p, at
	}
	p = pose{resolve(ctx, c.Shape, c.Transform), at}
	s.poses[key] = p
	name := fmt.Sprintf("object %d", i+1)
	if c.Shape.Name != "" {
		name += fmt.Sprintf(" %.40q", c.Shape.Name)
	}
	if p.skipped != nil && len(s.notes) < maxPoses {
		s.note(name + ": " + p.skipped.Error())
	}
	if !errors.Is(p.skipped, errNothingLeft) {
		s.Checks = slices.Concat(p.checks, s.printability(p.object))
		s.cases.Add(name, s.Checks)
	}
	return p, at
}

func (s *survey) printability(o *object) []verdict.Check {
	if len(s.poses) > maxPoses {
		s.note(fmt.Sprintf("only the first %d different objects were checked for printability", maxPoses))
	} else if o.soundness.BoundsSolid() {
		return printability.Check(o.mesh, s.bed)
	}
	return []verdict.Check{printability.FitsBed(o.mesh, s.bed)}
}

// countOnce takes what objects share out of the volume.
func (s *survey) countOnce(ctx context.Context, solids []*mesh.Mesh) {
	boxes := make([]r3.Box, len(solids))
	for i, m := range solids {
		boxes[i] = m.Bounds()
	}
	var near []mesh.Volume
	apart := 0.0
	for i, m := range solids {
		meets := func(b r3.Box) bool {
			a := boxes[i]
			return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y && a.Min.Z < b.Max.Z && b.Min.Z < a.Max.Z
		}
		// Past this many, comparing each pair costs more than it saves.
		const crowd = 5000
		if len(solids) > crowd || slices.ContainsFunc(boxes[:i], meets) || slices.ContainsFunc(boxes[i+1:], meets) {
			near, apart = append(near, mesh.Volume{Mesh: m}), apart+m.Volume()
		}
	}
	if near == nil {
		return
	}
	together, err := overlap.Resolve(ctx, near...)
	if err != nil {
		s.note("what the objects share may have been counted twice, because " + err.Error())
	} else if shared := apart - together.Volume(); shared > 1e-6*apart {
		s.Volume -= shared
		s.note(fmt.Sprintf("objects overlap by %.4g mm³, which was counted once", shared))
	}
}
