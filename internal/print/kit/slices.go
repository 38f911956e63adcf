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
		b.Sliced.Absent = "Foxfire has no start and end code for this printer, and never makes G-code without them. Open the plates in your own slicer. " +
			"For G-code, install a slicer that lists the printer, or give a profile that has that code."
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

// addSlices slices every plate, and every part by itself.
func (b *builder) addSlices(ctx context.Context) error {
	program, err := b.chooseSlicer(ctx)
	if program == nil {
		b.noteUnsliced()
		return err
	}
	r := b.request
	singles, jobOf, err := b.singles()
	if err != nil {
		return err
	}
	jobs, jobOfPlate := withPlates(singles, b.plates)
	batch := slicer.Batch{Program: program, Printer: r.Printer, Cache: b.cache, Progress: r.Progress, Timeout: r.SliceTimeout}
	result, err := batch.Slice(ctx, jobs)
	if _, newer := errors.AsType[slicer.NewerProfileError](err); newer || err != nil && r.PlatesAnyway && ctx.Err() == nil {
		b.Sliced.Absent = fmt.Sprintf("Slicing failed: %v. Open the plates in your own slicer.", err)
		b.noteUnsliced()
		return nil
	}
	if err != nil {
		return err
	}
	if err := b.examine(ctx, jobs, result.Slices); err != nil {
		return err
	}
	for _, s := range result.Slices {
		if len(verdict.Failed(s.Checks)) > 0 {
			batch.Forget(s)
		}
	}

	b.Sliced = Sliced{Slicer: program.Name, SlicerVersion: result.Version, Totals: map[string]Cost{}, PlateTotals: map[string]Cost{}}
	for _, name := range slices.Sorted(maps.Keys(result.Profile)) {
		b.Sliced.Profile = append(b.Sliced.Profile, b.add("profile/"+name, result.Profile[name]))
	}
	var audit worst.Cases
	for i, part := range b.Parts {
		audit.Add(part.Name, result.Slices[jobOf[i]].Checks)
		b.addJob(part, result.Slices[jobOf[i]])
	}
	for i, job := range jobOfPlate {
		s := result.Slices[job]
		audit.Add("plate "+b.plates[i].Name, s.Checks)
		entry := &b.Plates[i]
		entry.Cost, entry.Checks = &Cost{s.Grams, s.Seconds}, s.Checks
		entry.GCode = b.addGCode(fmt.Sprintf("plates/%s.%s.gcode", b.plates[i].Name, b.Printer.Name), s)
		b.Sliced.PlateTotals[entry.Role] = b.Sliced.PlateTotals[entry.Role].plus(1, s)
		if program.Name == slicer.Prusa {
			b.add(entry.Path, s.Project) // the very file that was sliced
		}
	}
	b.Sliced.Checks = append(audit.Checks(), result.Control)
	return nil
}

// singles returns a job for each part alone, and which of them each of the kit's
// parts has. Parts that differ only in name and colour share one, under the first
// name in the whole set, so a coupon that is a real piece is sliced once.
func (b *builder) singles() (jobs []plate.Plate, jobOf []int, err error) {
	for _, part := range b.parts {
		first := &b.set.Parts[slices.IndexFunc(b.set.Parts, func(p partset.Part) bool {
			return p.Shape == part.Shape && p.Slicing == part.Slicing && p.LookAlike == part.LookAlike && changeOf(&p) == changeOf(part)
		})]
		i := slices.IndexFunc(jobs, func(p plate.Plate) bool { return p.Name == first.Name })
		if i < 0 {
			placed, err := plate.Alone(new(forPlate(first)), b.request.Printer.Bed)
			if err != nil {
				return nil, nil, err
			}
			i, jobs = len(jobs), append(jobs, plate.Plate{Name: first.Name, Placed: placed, Change: changeOf(first)})
		}
		jobOf = append(jobOf, i)
	}
	return jobs, jobOf, nil
}

// withPlates adds the plates to the single jobs, and says which job each is. A plate
// of one part takes the place of that part's own job, since the largest take longest.
func withPlates(jobs, plates []plate.Plate) (_ []plate.Plate, jobOf []int) {
	singles := len(jobs)
	for _, p := range plates {
		i := slices.IndexFunc(jobs[:singles], func(single plate.Plate) bool {
			return len(p.Placed) == 1 && single.Name == p.Placed[0].Part.Name && single.Change.Height == p.Change.Height
		})
		if i < 0 {
			i, jobs = len(jobs), append(jobs, p)
		}
		jobs[i], jobOf = p, append(jobOf, i)
	}
	return jobs, jobOf
}

func (b *builder) addJob(part Part, s slicer.Slice) {
	name := fmt.Sprintf("%s.%s", part.Name, b.Printer.Name)
	b.Sliced.Jobs = append(b.Sliced.Jobs, Job{
		Part: part.Name, Cost: Cost{s.Grams, s.Seconds}, Checks: s.Checks,
		Project: b.add("projects/"+name+".3mf", s.Project), GCode: b.addGCode("gcode/"+name+".gcode", s),
	})
	b.Sliced.Totals[part.Role] = b.Sliced.Totals[part.Role].plus(float64(part.Quantity), s)
}

// addGCode returns the path, or nothing if the G-code failed its audit.
func (b *builder) addGCode(path string, s slicer.Slice) string {
	if s.Reused {
		b.Reused++
	}
	if len(verdict.Failed(s.Checks)) > 0 {
		return ""
	}
	return b.add(path, s.GCode)
}

func (c Cost) plus(copies float64, s slicer.Slice) Cost {
	return Cost{thousandths(c.Grams + copies*s.Grams), c.Seconds + copies*s.Seconds}
}
