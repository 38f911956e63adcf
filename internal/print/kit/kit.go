// Package kit gathers all that a maker needs to get a game onto a table, binds
// it by hashes, and checks it again later.
//
// [Build] makes a kit whole in memory, and only then does [Kit.Write] touch the
// destination. [Open] reads one back, for [Stored.Verify].
package kit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"time"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/base/cache"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/base/terminal"
	"github.com/foxfire-games/foxfire/internal/base/version"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/calibration"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/print/plate"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/verdict"
)

// The choices of slicer, besides a path.
const (
	AutoSlicer = "auto"
	NoSlicer   = "none"
)

// DefaultSeed makes one version's playtest the same in every kit.
const DefaultSeed = 1

// A Request says which kit to make.
type Request struct {
	Variant *match.Variant
	Printer *printer.Printer
	// Data is the folder of calibrations and the cache.
	Data     string
	Progress progress.Func
	// Clearance is the printer's own if 0.
	Clearance float64
	// Slicer is [AutoSlicer], [NoSlicer] or a path.
	Slicer       string
	SliceTimeout time.Duration
	// PlatesAnyway makes a slicer's failure a reason for having no slices, and not an error.
	PlatesAnyway bool
	Seed         uint64
	// Games, if set, shortens the playtest to so many a matchup.
	Games int64
	// CouponsOnly leaves out all that calibration does not need.
	CouponsOnly bool
	Release     bool
}

// Key names all that decides a kit's files, once the request has a clearance.
func (r Request) Key() string {
	on := *r.Printer
	on.Argument = "" // one printer may be found in several ways
	const digits = 16
	made := []string{version.String(), r.Variant.Key(), match.PartsKey(r.Variant.Game)}
	return string(cache.KeyOf(made, on, r.Clearance, r.Slicer == NoSlicer, r.Seed, r.Games, r.CouponsOnly, r.Release))[:digits]
}

// A Kit is whole, but not yet on disk.
type Kit struct {
	Manifest
	// Reused counts the parts and plates that did not have to be sliced again.
	Reused int

	files map[string][]byte
}

var (
	// errRefused is wrapped in the error for a release that has not been earned.
	errRefused = errors.New("the release is refused")
	// ErrNoPass is the refusal that calibrating puts right.
	ErrNoPass = fmt.Errorf("%w without a valid pass", errRefused)
)

// The roles of parts in a manifest.
var (
	roleLadder = fit.Ladder.String()
	roleCoupon = fit.Coupon.String()
	rolePiece  = fit.Piece.String()
	printOrder = []fit.Role{fit.Ladder, fit.Coupon, fit.Piece}
)

// A builder is a kit under way.
type builder struct {
	Kit
	request Request
	cache   cache.Cache
	plan    *calibration.Plan
	set     *partset.Set
	// parts are those that go in this kit, in the order to print them.
	parts []*partset.Part
	// plates are the manifest's, with where their parts lie.
	plates []plate.Plate
}

// Build makes a kit. A draft is made whatever its checks find; a release stops
// at the first stage that fails one.
func Build(ctx context.Context, r Request) (*Kit, error) {
	if r.Release && (r.CouponsOnly || r.Games > 0) {
		return nil, fmt.Errorf("%w: it needs the whole set and the whole playtest", errRefused)
	}
	b := newBuilder(r)
	// What can go wrong quickly comes first.
	stages := []func(context.Context) error{b.buildParts, b.addParts, b.addPlates, b.addSlices}
	if !r.CouponsOnly {
		stages = append(stages, b.addRulebooks, b.addFit, b.addPlaytest, b.addSolver)
	}
	for _, stage := range append(stages, b.addIndex) {
		if err := cmp.Or(stage(ctx), ctx.Err()); err != nil {
			return nil, err
		}
		if failed := verdict.Failed(b.Checks()); r.Release && len(failed) > 0 {
			return nil, fmt.Errorf("%w, because the check %s failed: %s", errRefused, failed[0].Name, failed[0].Detail)
		}
	}
	for _, path := range slices.Sorted(maps.Keys(b.files)) {
		b.Files = append(b.Files, File{path, hashOf(b.files[path]), int64(len(b.files[path]))})
	}
	var err error
	b.files[manifestPath], err = b.seal()
	return &b.Kit, err
}

func newBuilder(r Request) *builder {
	b := &builder{request: r, cache: cache.In(r.Data)}
	b.files = map[string][]byte{}
	b.Manifest = Manifest{
		Format: manifestFormat, Version: manifestVersion, Status: Draft, Notice: draftNotice, Foxfire: version.String(),
		Game: r.Variant.Info.Name, Title: r.Variant.Info.Title, Options: r.Variant.Settings.All(), Preset: r.Variant.Preset(),
		Printer: PrinterOf(r.Printer), CouponsOnly: r.CouponsOnly,
	}
	if r.Release {
		b.Status, b.Notice = Release, ""
	}
	return b
}

// buildParts meshes the parts at the printer's clearance, and holds the maker's
// record against them.
func (b *builder) buildParts(ctx context.Context) error {
	r := b.request
	bench, err := calibration.Open(r.Data, r.Variant.Game, r.Printer)
	if err != nil {
		return err
	}
	b.plan = bench.Plan
	if b.Clearance, b.ClearanceSource = bench.Clearance(); r.Clearance != 0 && r.Clearance != b.Clearance {
		b.Clearance, b.ClearanceSource = r.Clearance, "as asked"
	}
	r.Clearance = b.Clearance
	b.Inputs = r.Key()
	r.Progress("building parts", 0, 0)
	if b.set, err = partset.Build(ctx, r.Variant.Game, b.Clearance); err != nil {
		return err
	}
	b.Attested = bench.Judge(b.set)
	if r.Release && b.Attested.Stage != calibration.Passed {
		return fmt.Errorf("%w. %s", ErrNoPass, b.Attested.Summary)
	}
	for _, role := range printOrder {
		for i, part := range b.set.Parts {
			if part.Role == role && (!r.CouponsOnly || role == fit.Ladder || slices.Contains(b.plan.Coupons, part.Name)) {
				b.parts = append(b.parts, &b.set.Parts[i])
			}
		}
	}
	return nil
}

// calibrateCommand is what to type to calibrate this kit's game and printer.
func (b *builder) calibrateCommand() string {
	command := version.Program() + " calibrate " + terminal.Quote(filepath.Base(match.Argument(b.request.Variant.Game)))
	if argument := b.request.Printer.Argument; argument != "" {
		command += " --printer " + terminal.Quote(argument)
	}
	return command
}

func (b *builder) addParts(ctx context.Context) error {
	if script, ok := b.request.Variant.Game.(match.Revisable); ok {
		b.add("sources/"+b.Game+".star", []byte(script.Source()))
	}
	for _, part := range b.parts {
		source, err := b.set.Encode(ctx, part, partset.SCAD)
		if err != nil {
			return err
		}
		folder := "coupons/"
		if part.Role == fit.Piece {
			folder = "parts/"
		}
		b.Parts = append(b.Parts, Part{
			Name: part.Name, Title: part.Title, Note: part.Note, Role: part.Role.String(), Quantity: part.Quantity, Colour: part.Colour,
			Change: ChangeOf(part), Size: sizeOf(part.Mesh), Volume: thousandths(part.Mesh.Volume()),
			STL:    b.add(folder+part.FileName(partset.STL), part.STL),
			Source: b.add("sources/"+part.FileName(partset.SCAD), source),
		})
	}
	return nil
}

// add puts a file in the kit, and returns its path.
func (b *builder) add(path string, data []byte) string {
	b.files[path] = data
	return path
}

func (b *builder) addJSON(path string, value any) error {
	text, err := indented(value)
	b.add(path, text)
	return err
}

func sizeOf(m *mesh.Mesh) [3]float64 {
	size := m.Bounds().Size()
	return [3]float64{thousandths(size.X), thousandths(size.Y), thousandths(size.Z)}
}

func thousandths(v float64) float64 { return math.Round(v*1000) / 1000 }
