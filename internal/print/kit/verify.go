package kit

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/record"
	"github.com/foxfire-games/foxfire/internal/print/calibration"
	"github.com/foxfire-games/foxfire/internal/print/mesh"
	"github.com/foxfire-games/foxfire/internal/print/mesh/stl"
	"github.com/foxfire-games/foxfire/internal/print/mesh/threemf"
	"github.com/foxfire-games/foxfire/verdict"
)

// A Verification says whether a kit is what its manifest says.
type Verification struct {
	Game    string          `json:"game"`
	Status  string          `json:"status"`
	Changed []string        `json:"changed"`
	Missing []string        `json:"missing"`
	Extra   []string        `json:"extra"`
	Checks  []verdict.Check `json:"checks"`
}

// Verify hashes every file, checks the meshes again and replays the traces. It
// never slices again, since slicers do not repeat themselves byte for byte.
func (s *Stored) Verify(ctx context.Context, games match.Catalog, report progress.Func) (*Verification, error) {
	extra, litter, err := s.extras()
	if err != nil {
		return nil, err
	}
	v := &Verification{Game: s.Game, Status: s.Status, Changed: []string{}, Missing: []string{}, Extra: append([]string{}, extra...)}
	if !s.sealed {
		v.Changed = append(v.Changed, manifestPath)
	}
	for i, f := range s.Files {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		report("hashing", int64(i), int64(len(s.Files)))
		if _, err := s.File(f.Path); errors.Is(err, fs.ErrNotExist) {
			v.Missing = append(v.Missing, f.Path)
		} else if err != nil {
			v.Changed = append(v.Changed, f.Path)
		}
	}
	unlisted := noneOf("extra-files", v.Extra, "there is no file that the manifest does not list")
	if len(extra) == 0 && len(litter) > 0 {
		unlisted = noneOf("extra-files", litter, "").Advisory()
		unlisted.Detail = "left by a file manager: " + listed(litter)
	}
	v.Checks = []verdict.Check{
		noneOf("changed-files", v.Changed, "every file has the SHA-256 that the manifest gives"),
		noneOf("missing-files", v.Missing, fmt.Sprintf("all %d files are there", len(s.Files))),
		unlisted,
		noneOf("meshes", s.meshFaults(), fmt.Sprintf("all %d meshes are closed solids of the stated size and volume", len(s.Parts))),
		noneOf("plates", s.plateFaults(ctx), "the plates hold every part in its quantity"),
		s.checkGate(),
	}
	if s.Sliced.Slicer != "" {
		v.Checks = append(v.Checks, s.checkAudit())
	}
	if s.Computed.Playtest != nil {
		v.Checks = append(v.Checks, s.checkTraces(ctx, games, report))
	}
	return v, ctx.Err()
}

func noneOf(name string, faults []string, clean string) verdict.Check {
	if len(faults) > 0 {
		clean = strings.Join(faults, ", ")
	}
	return verdict.AtMost(name, float64(len(faults)), 0, "", clean)
}

// readAsItIs lets a changed file be checked too, to say whether it is still usable.
func (s *Stored) readAsItIs(name string) ([]byte, error) {
	data, err := readFile(s.files, name, maxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fs.ErrNotExist
	}
	return data, err
}

func (s *Stored) meshFaults() []string {
	var faults []string
	for _, part := range s.Parts {
		data, err := s.readAsItIs(part.STL)
		var m *mesh.Mesh
		if err == nil {
			m, _, err = stl.Decode(data)
		}
		if err == nil {
			err = part.matches(m)
		}
		if err != nil {
			faults = append(faults, fmt.Sprintf("%s (%v)", part.STL, err))
		}
	}
	return faults
}

func (p Part) matches(m *mesh.Mesh) error {
	if err := m.Soundness().Err(); err != nil {
		return err
	}
	for i, length := range sizeOf(m) {
		if math.Abs(length-p.Size[i]) > 0.002 {
			return fmt.Errorf("it measures %v mm, not %v", sizeOf(m), p.Size)
		}
	}
	return p.matchesVolume(m)
}

func (p Part) matchesVolume(m *mesh.Mesh) error {
	if math.Abs(m.Volume()-p.Volume) > 0.002 {
		return fmt.Errorf("its volume is %.3f mm³, not %.3f", m.Volume(), p.Volume)
	}
	return nil
}

func (s *Stored) plateFaults(ctx context.Context) []string {
	var faults []string
	copies := map[string]int{}
	for _, plate := range s.Plates {
		for _, path := range plate.projects() {
			if err := s.checkPlate(ctx, path, plate); err != nil {
				faults = append(faults, fmt.Sprintf("%s (%v)", path, err))
			}
		}
		for name, n := range plate.Copies {
			copies[name] += n
		}
	}
	for _, part := range s.Parts {
		if copies[part.Name] != part.Quantity {
			faults = append(faults, fmt.Sprintf("%s (%d on the plates, not %d)", part.Name, copies[part.Name], part.Quantity))
		}
	}
	return faults
}

func (s *Stored) checkPlate(ctx context.Context, path string, plate Plate) error {
	data, err := s.readAsItIs(path)
	if err != nil {
		return err
	}
	objects, _, err := threemf.Decode(ctx, data)
	if err != nil {
		return err
	}
	copies := map[string]int{}
	for _, object := range objects {
		copies[object.Name]++
		if i := slices.IndexFunc(s.Parts, func(p Part) bool { return p.Name == object.Name }); i >= 0 {
			if err := s.Parts[i].matchesVolume(object.Mesh); err != nil {
				return fmt.Errorf("%s: %w", object.Name, err)
			}
		}
	}
	if !maps.Equal(copies, plate.Copies) {
		return errors.New("it holds other parts than the manifest says")
	}
	return nil
}

// checkAudit repeats what the audit found when the kit was made.
func (s *Stored) checkAudit() verdict.Check {
	var faults []string
	note := func(name string, checks []verdict.Check) {
		for _, check := range verdict.Failed(checks) {
			faults = append(faults, fmt.Sprintf("%s failed %s", name, check.Name))
		}
	}
	for _, plate := range s.Plates {
		note(plate.Path, plate.Checks)
	}
	for _, job := range s.Sliced.Jobs {
		note(job.Part, job.Checks)
	}
	if faults == nil {
		note("the slicer", s.Sliced.Checks)
	}
	check := noneOf("audit", faults, "every slice passed its audit when the kit was made")
	if faults != nil {
		check.Detail = listed(faults) + "; G-code that failed is left out, and making the kit again slices it afresh"
	}
	return check
}

// checkGate holds a release to the rules under which one is made.
func (s *Stored) checkGate() verdict.Check {
	if s.Status == Draft {
		return noneOf("gate", nil, "a draft, to be kept private, claims no physical pass")
	}
	attested := s.Attested.Record
	if s.Attested.Stage != calibration.Passed || attested == nil || !attested.Passed() {
		return noneOf("gate", []string{"it is marked as a release, but holds no maker's pass"}, "")
	}
	var faults []string
	for _, part := range s.Parts {
		f, _ := s.file(part.STL)
		if tried, ok := attested.Coupons[part.Name]; (ok || part.Role == roleCoupon) && tried != f.SHA256 {
			faults = append(faults, "the pass is for another "+part.Name)
		}
	}
	for _, check := range verdict.Failed(s.Checks()) {
		faults = append(faults, "it was released with a failed "+check.Name+" check")
	}
	return noneOf("gate", faults, "the maker's pass is for these very coupons")
}

func (s *Stored) checkTraces(ctx context.Context, games match.Catalog, report progress.Func) verdict.Check {
	const name = "traces"
	if _, err := games.Find(s.Game); err != nil {
		return verdict.Check{Name: name, Verdict: verdict.Undecided, Detail: fmt.Sprintf("this program does not have the game %.60q to replay them with", s.Game)}
	}
	path := s.Computed.Playtest.Traces
	replayed, err := s.replay(ctx, path, games, report)
	if err != nil {
		return noneOf(name, []string{fmt.Sprintf("%s (%v)", path, err)}, "")
	}
	return verdict.AtLeast(name, float64(replayed), 1, "games", fmt.Sprintf("%d games replay to their stated results", replayed))
}

func (s *Stored) replay(ctx context.Context, path string, games match.Catalog, report progress.Func) (int64, error) {
	data, err := s.readAsItIs(path)
	if err != nil {
		return 0, err
	}
	var replayed int64
	variants := map[string]*match.Variant{}
	for r, err := range record.Read(bytes.NewReader(data), games) {
		if err := errors.Join(err, ctx.Err()); err != nil {
			return 0, err
		}
		options := fmt.Sprint(r.Game, r.Set)
		if variants[options] == nil {
			if variants[options], err = r.Variant(games); err != nil {
				return 0, err
			}
		}
		if _, err := r.ReplayAs(variants[options]); err != nil {
			return 0, err
		}
		replayed++
		report("replaying", replayed, 0)
	}
	return replayed, nil
}
