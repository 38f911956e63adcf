package kit

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/foxfire-games/foxfire/internal/base/worst"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/print/plate"
	"github.com/foxfire-games/foxfire/internal/print/slicer"
	"github.com/foxfire-games/foxfire/verdict"
)

// chooseSlicer returns nil, and notes why, if this kit is to have no slices.
func (b *builder) chooseSlicer(ctx context.Context) (*slicer.Program, error) {
	r := b.request
	switch {
	case !r.Printer.HasCode:
		b.Sliced.Absent = "This printer's profile has no start and end code, and G-code is never made without them. Add them to the profile, or open the plates in your own slicer."
		return nil, nil
	case r.Slicer == NoSlicer:
		b.Sliced.Absent = "No slicer was asked for. " + slicer.InstallHelp(r.Printer) + ", and make the kit again with it; or open the plates in your own slicer."
		return nil, nil
	case r.Slicer != AutoSlicer:
		return slicer.Open(ctx, r.Slicer, r.Printer)
	}
	program, err := slicer.Find(ctx, r.Printer)
	if errors.Is(err, slicer.ErrNotInstalled) {
		b.Sliced.Absent = "No slicer was found. " + slicer.InstallHelp(r.Printer) + ", and make the kit again; or open the plates in your own slicer."
		return nil, nil
	}
	return program, err
}

func (b *builder) addSlices(ctx context.Context) error {
	program, err := b.chooseSlicer(ctx)
	if program == nil {
		return err
	}
	r := b.request
	parts, sliceOf := b.distinctParts()
	batch := slicer.Batch{Program: program, Printer: r.Printer, Cache: b.cache, Progress: r.Progress, Timeout: r.SliceTimeout}
	result, err := batch.Slice(ctx, parts)
	if err != nil {
		return err
	}
	b.Sliced = Sliced{Slicer: program.Name, SlicerVersion: result.Version, Totals: map[string]Cost{}}
	for _, name := range slices.Sorted(maps.Keys(result.Profile)) {
		b.Sliced.Profile = append(b.Sliced.Profile, b.add("profile/"+name, result.Profile[name]))
	}
	var audit worst.Cases
	for i, part := range b.Parts {
		audit.Add(part.Name, result.Slices[sliceOf[i]].Checks)
		b.addJob(part, result.Slices[sliceOf[i]])
	}
	b.Sliced.Checks = append(audit.Checks(), result.Control)
	return nil
}

// distinctParts returns each shape once, and which of them each of the kit's
// parts has. A shape goes by its first name in the whole set, so a coupon that
// is a real piece is sliced once for every kind of kit.
func (b *builder) distinctParts() (distinct []slicer.Part, index []int) {
	for _, part := range b.parts {
		first := b.set.Parts[slices.IndexFunc(b.set.Parts, func(p partset.Part) bool { return p.Shape == part.Shape })]
		i := slices.IndexFunc(distinct, func(p slicer.Part) bool { return p.Name == first.Name })
		if i < 0 {
			i = len(distinct)
			distinct = append(distinct, slicer.Part{Name: first.Name, Mesh: plate.Alone(first.Mesh, b.request.Printer.Bed)})
		}
		index = append(index, i)
	}
	return distinct, index
}

func (b *builder) addJob(part Part, s slicer.Slice) {
	name := fmt.Sprintf("%s.%s", part.Name, b.Printer.Name)
	job := Job{Part: part.Name, Cost: Cost{s.Grams, s.Seconds}, Checks: s.Checks, Project: b.add("projects/"+name+".3mf", s.Project)}
	if len(verdict.Failed(s.Checks)) == 0 {
		job.GCode = b.add("gcode/"+name+".gcode", s.GCode)
	}
	b.Sliced.Jobs = append(b.Sliced.Jobs, job)
	total, copies := b.Sliced.Totals[part.Role], float64(part.Quantity)
	b.Sliced.Totals[part.Role] = Cost{thousandths(total.Grams + copies*s.Grams), total.Seconds + copies*s.Seconds}
	if s.Reused {
		b.Reused++
	}
}
