package kit

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/base/worst"
	"github.com/foxfire-games/foxfire/internal/print/csg"
	"github.com/foxfire-games/foxfire/internal/print/gcode"
	"github.com/foxfire-games/foxfire/internal/print/partaudit"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/print/plate"
	"github.com/foxfire-games/foxfire/internal/print/slicer"
	"github.com/foxfire-games/foxfire/solid"
	"github.com/foxfire-games/foxfire/verdict"
)

const lookAlikeCheck = "look-alike"

// noteUnsliced keeps a kit with no slices from seeming to vouch for what its parts declare.
func (b *builder) noteUnsliced() {
	// Only a project with a whole profile can carry this setting for PrusaSlicer.
	if b.prusaProfile() == nil && slices.ContainsFunc(b.plates, plate.Plate.AvoidCrossing) {
		b.Sliced.Absent += " In PrusaSlicer, turn on “Avoid crossing perimeters”. In Bambu Studio or OrcaSlicer, see that “Avoid crossing walls” is still on."
	}
	if slices.ContainsFunc(b.parts, func(p *partset.Part) bool { return p.LookAlike.Group != "" }) {
		b.Sliced.Checks = []verdict.Check{{
			Name: lookAlikeCheck, Verdict: verdict.Undecided,
			Detail: "nothing was sliced, so no toolpaths were compared; in your slicer's preview, see that the parts that must look alike have their seams in the same place",
		}}
	}
}

// An examiner holds each job's toolpath to what its parts declare.
type examiner struct {
	set *partset.Set
	// channels and seen are by part.
	channels, seen map[string]*partaudit.Space
	// standards are the first copy met of each group, to which all others are held.
	standards map[string]partaudit.Specimen
}

// examine adds its checks to the slices. With the single jobs first, a plate's
// look-alikes are held to a single one, so a reprint matches its set.
func (b *builder) examine(ctx context.Context, jobs []plate.Plate, sliced []slicer.Slice) error {
	e := examiner{b.set, map[string]*partaudit.Space{}, map[string]*partaudit.Space{}, map[string]partaudit.Specimen{}}
	for i, job := range jobs {
		b.request.Progress("auditing", int64(i), int64(len(jobs)))
		declares := job.Change.Height > 0
		for _, p := range job.Parts() {
			part := b.set.Part(p.Name)
			if err := e.meshSpaces(ctx, part); err != nil {
				return fmt.Errorf("%s: part %q: %w", b.Game, part.Name, err)
			}
			declares = declares || part.Slicing != fit.Slicing{} || p.LookAlike
		}
		if !declares {
			continue
		}
		toolpath, err := gcode.Read(bytes.NewReader(sliced[i].GCode), b.request.Printer)
		if err != nil || ctx.Err() != nil {
			return err
		}
		audited := partaudit.Job{Plate: job, Printer: b.request.Printer, Print: toolpath}
		sliced[i].Checks = slices.Concat(sliced[i].Checks, audited.Checks(e.channels), e.compare(audited))
	}
	return nil
}

func (e examiner) meshSpaces(ctx context.Context, part *partset.Part) error {
	for _, space := range []struct {
		shape solid.Shape
		into  map[string]*partaudit.Space
	}{{part.Slicing.Channels, e.channels}, {part.LookAlike.Where, e.seen}} {
		if space.shape == (solid.Shape{}) || space.into[part.Name] != nil {
			continue
		}
		m, err := csg.Mesh(ctx, space.shape)
		if err != nil {
			return err
		}
		space.into[part.Name] = partaudit.NewSpace(m)
	}
	return nil
}

// compare returns the worst comparison of a job's look-alikes, if it has any to make.
func (e examiner) compare(job partaudit.Job) []verdict.Check {
	var checks []verdict.Check
	for _, placed := range job.Plate.Placed {
		name := placed.Part.Name
		group := e.set.Part(name).LookAlike.Group
		if group == "" {
			continue
		}
		specimen := partaudit.Specimen{Name: name, Surface: job.Surface(placed), Where: e.seen[name]}
		if standard, met := e.standards[group]; met {
			checks = append(checks, partaudit.Compare(lookAlikeCheck, specimen, standard))
		} else {
			specimen.Name += " printed alone"
			e.standards[group] = specimen
		}
	}
	if checks == nil {
		return nil
	}
	return []verdict.Check{worst.Of(checks...)}
}
