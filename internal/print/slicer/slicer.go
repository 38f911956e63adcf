// Package slicer finds PrusaSlicer or OrcaSlicer, runs it on plates, and audits
// what it writes.
package slicer

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/mod/semver"
	"golang.org/x/sync/errgroup"

	"github.com/foxfire-games/foxfire/internal/base/cache"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/print/gcode"
	"github.com/foxfire-games/foxfire/internal/print/plate"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/verdict"
)

// DefaultTimeout is how long one job may run. The largest part takes seconds.
const DefaultTimeout = 5 * time.Minute

// A Batch says how to slice. Only Timeout may be left out.
type Batch struct {
	Program  *Program
	Printer  *printer.Printer
	Cache    cache.Cache
	Progress progress.Func
	Timeout  time.Duration
}

// A Slice is one plate, sliced.
type Slice struct {
	GCode, Project []byte
	Grams, Seconds float64
	// Checks are the audit. G-code that fails one must not be printed.
	Checks []verdict.Check
	// Reused says that the slicer did not have to be run.
	Reused bool

	keys []cache.Key
}

// A Result is what a batch made.
type Result struct {
	// Slices are in the order of the plates.
	Slices []Slice
	// Control shows that the slicer does add support where it is needed.
	Control verdict.Check
	// Version is the slicer's, as its G-code gives it.
	Version string
	// Profile holds the files that the slicer was given, by name.
	Profile map[string][]byte
}

// A driver knows one slicer's command line.
type driver interface {
	// slice works in an empty folder. If supported, automatic supports are on.
	slice(ctx context.Context, dir string, p plate.Plate, supported bool) (*output, error)
	expect(p plate.Plate, supported bool) (exact, loose printer.Settings)
	profile() map[string][]byte
}

// An output is what one run of a slicer left.
type output struct {
	GCode, Project []byte
	Warnings       []string
}

// Slice slices every plate. A part that is alone is sliced again with automatic
// supports on, to see whether it needs any. A bad toolpath is a failed check. A
// slicer that ignores the profile, crashes, hangs or writes nothing is an error.
func (b *Batch) Slice(ctx context.Context, plates []plate.Plate) (*Result, error) {
	if !b.Printer.HasCode {
		return nil, fmt.Errorf("the profile of %s has no start and end code", b.Printer.Name)
	}
	const stage = "slicing"
	b.Progress(stage, 0, int64(len(plates)))
	result, err := b.control(ctx)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), b.blameVersion(err))
	}
	result.Slices = make([]Slice, len(plates))
	d := b.driver()
	group, ctx := errgroup.WithContext(ctx)
	// A slicer uses several cores itself, for a part of each job.
	group.SetLimit(min(runtime.GOMAXPROCS(0), 4))
	var done atomic.Int64
	for i, p := range plates {
		group.Go(func() (err error) {
			result.Slices[i], err = b.slicePlate(ctx, d, p)
			b.Progress(stage, done.Add(1), int64(len(plates)))
			return err
		})
	}
	return result, group.Wait()
}

// A NewerProfileError is a failure to slice with a profile from a later version of the slicer.
type NewerProfileError struct{ error }

// blameVersion explains a failure with a profile that a later PrusaSlicer wrote.
func (b *Batch) blameVersion(err error) error {
	if b.Program.Name != Prusa {
		return err
	}
	origin := b.Printer.Prusa.Origin
	name, version, _ := strings.Cut(origin, " ")
	if name != Prusa || semver.Compare(semver.MajorMinor("v"+version), semver.MajorMinor("v"+b.Program.Version)) <= 0 {
		return err
	}
	return NewerProfileError{fmt.Errorf("the profile of %s is from %s, and the older %s cannot slice with it; install %s or later (%w)", b.Printer.Name, origin, b.Program, version, err)}
}

func (b *Batch) driver() driver {
	if b.Program.Name == Orca {
		return &orcaDriver{b}
	}
	return &prusaDriver{Batch: b}
}

func (b *Batch) timeout() time.Duration { return cmp.Or(b.Timeout, DefaultTimeout) }

// control slices a T, whose arms must get support. Being the first job, it is
// also where a profile that the slicer does not apply is refused.
func (b *Batch) control(ctx context.Context) (*Result, error) {
	// The T takes under a second, so a slicer that always hangs is found out early.
	quick := *b
	quick.Timeout = min(b.timeout(), max(b.timeout()/5, time.Minute))
	d := quick.driver()
	placed, err := plate.Alone(&plate.Part{Name: "support-control", Mesh: tee()}, b.Printer.Bed)
	if err != nil {
		return nil, err
	}
	p := plate.Plate{Name: "support-control", Placed: placed}
	t, err := b.job(ctx, d, p, true)
	if err != nil {
		return nil, err
	}
	exact, loose := d.expect(p, true)
	if check := gcode.CompareSettings(t.toolpath.Settings, exact, loose); check.Verdict == verdict.Fail {
		return nil, fmt.Errorf("%s did not apply the profile of %s: %s", b.Program, b.Printer.Name, check.Detail)
	}
	control := verdict.AtLeast("support-control", float64(t.toolpath.SupportMoves), 1, "moves",
		fmt.Sprintf("a T with 12 mm arms, which must need support, gets %.2f g", t.toolpath.SupportGrams))
	_, version, _ := strings.Cut(t.toolpath.Slicer, " ")
	return &Result{Control: control, Version: version, Profile: d.profile()}, nil
}

func (b *Batch) slicePlate(ctx context.Context, d driver, p plate.Plate) (Slice, error) {
	plain, err := b.job(ctx, d, p, false)
	if err != nil {
		return Slice{}, err
	}
	exact, loose := d.expect(p, false)
	what := "plate " + p.Name
	s := Slice{
		Project: plain.Project, Grams: plain.toolpath.Grams, Seconds: plain.toolpath.Seconds, Reused: plain.reused, keys: []cache.Key{plain.key},
		Checks: plain.toolpath.Audit(gcode.Request{Parts: p.Meshes(), Exact: exact, Loose: loose}),
	}
	if len(p.Placed) == 1 {
		supported, err := b.job(ctx, d, bare(p.Placed[0]), true)
		if err != nil {
			return Slice{}, err
		}
		s.Checks = append(s.Checks, supported.toolpath.Support("automatic-support", "with automatic supports on"))
		what, s.Reused, s.keys = "part "+p.Placed[0].Part.Name, s.Reused && supported.reused, append(s.keys, supported.key)
	}
	s.Checks = append(s.Checks, checkWarnings(plain.Warnings))
	label := fmt.Sprintf("; Foxfire %s, for this printer only: %s (%s)\n", what, b.Printer.Title, b.Printer.Setup())
	s.GCode = append([]byte(label), plain.GCode...)
	if len(verdict.Failed(s.Checks)) > 0 {
		b.Forget(s)
	}
	return s, nil
}

// bare is a part without the slow settings that cannot change its need for support.
func bare(placed plate.Placed) plate.Plate {
	placed.Part = &plate.Part{Name: placed.Part.Name, Mesh: placed.Part.Mesh, Quantity: 1, Brim: placed.Part.Brim}
	return plate.Plate{Name: placed.Part.Name, Placed: []plate.Placed{placed}}
}

// Forget has a slice made afresh next time. Slicers do not repeat themselves,
// so one that failed a check is not kept.
func (b *Batch) Forget(s Slice) {
	for _, key := range s.keys {
		b.Cache.Drop(key)
	}
}

// checkWarnings fails on the one warning that means a piece would hang in the air.
func checkWarnings(warnings []string) verdict.Check {
	check := verdict.AtMost("warnings", float64(len(warnings)), 0, "", cmp.Or(strings.Join(warnings, "; "), "the slicer gave no warning"))
	if strings.Contains(strings.ToLower(check.Detail), "empty layer") {
		return check
	}
	return check.Advisory()
}

// A job is one run of the slicer, read back.
type job struct {
	*output
	toolpath *gcode.Print
	key      cache.Key
	reused   bool
}

func (b *Batch) job(ctx context.Context, d driver, p plate.Plate, supported bool) (job, error) {
	if err := ctx.Err(); err != nil {
		return job{}, err
	}
	key := b.key(d, p, supported)
	j := job{output: &output{}, key: key}
	var err error
	if j.reused = b.Cache.Get(key, j.output); !j.reused {
		if j.output, err = b.runJob(ctx, d, p, supported); err != nil {
			return j, fmt.Errorf("slicing %s: %s %w", p.Name, b.Program, err)
		}
	}
	if j.toolpath, err = gcode.Read(bytes.NewReader(j.GCode), b.Printer); err != nil {
		return j, fmt.Errorf("slicing %s: %s wrote G-code that cannot be read: %w", p.Name, b.Program, err)
	}
	if j.toolpath.Seconds == 0 || len(j.toolpath.Settings) == 0 {
		return j, fmt.Errorf("slicing %s: %s wrote G-code that ends before its totals and settings", p.Name, b.Program)
	}
	if !j.reused {
		b.Cache.Put(key, j.output)
	}
	return j, nil
}

// key names everything that a job's output depends on.
func (b *Batch) key(d driver, p plate.Plate, supported bool) cache.Key {
	exact, _ := d.expect(p, supported)
	var places []any
	for _, placed := range p.Placed {
		places = append(places, placed.Part.Name, placed.Transform())
	}
	return cache.KeyOf("plate", cache.Stamp(b.Program.Path), b.Program, d.profile(), exact, p.Name, p.Parts(), places, p.Colour, p.Change, p.Thumbnail)
}

func (b *Batch) runJob(ctx context.Context, d driver, p plate.Plate, supported bool) (*output, error) {
	// A fresh folder cannot hold an older run's output. It is under the cache
	// because a Flatpak has a temporary folder of its own.
	dir, err := b.Cache.Scratch()
	if err != nil {
		return nil, fmt.Errorf("has nowhere to work: %w", err)
	}
	defer os.RemoveAll(dir)
	return d.slice(ctx, dir, p, supported)
}

// run keeps the slicer away from the maker's own presets.
func (b *Batch) run(ctx context.Context, dir string, args ...string) (string, error) {
	return run(ctx, b.timeout(), dir, b.Program.Path, slices.Insert(args, 0, "--datadir", filepath.Join(dir, "data"))...)
}

func overridden(exact, loose, with printer.Settings) (printer.Settings, printer.Settings) {
	exact = maps.Clone(exact)
	maps.Copy(exact, with)
	_, loose = loose.Split(with.Keys())
	return exact, loose
}

func writeFiles(dir string, files map[string][]byte) error {
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			return fmt.Errorf("could not be given its input: %w", err)
		}
	}
	return nil
}

func readOutput(path, what, said string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil || len(data) == 0 {
		return nil, fmt.Errorf("reported success but wrote no %s%s", what, lastWords(said))
	}
	return data, nil
}
