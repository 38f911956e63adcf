package kit

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/print/calibration"
	"github.com/foxfire-games/foxfire/internal/print/printer"
	"github.com/foxfire-games/foxfire/verdict"
)

const (
	manifestPath    = "manifest.json"
	manifestFormat  = "foxfire-kit"
	manifestVersion = 2
	maxManifestSize = 16 << 20
)

// A kit's status.
const (
	Draft   = "draft"
	Release = "release"
)

const draftNotice = "This kit is a draft: keep it private. It is not to be shared until its maker has printed the coupons, recorded a pass and made a release."

// A Manifest binds every claim about a kit to the bytes that it is about. Paths
// are relative to the kit, with forward slashes.
type Manifest struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Status  string `json:"status"`
	Notice  string `json:"notice,omitempty"`
	Foxfire string `json:"foxfire"`

	Game  string `json:"game"`
	Title string `json:"title"`
	// Options holds every rule option, changed or not.
	Options map[string]any `json:"options"`
	// Preset names the preset that has just these options, if one does.
	Preset          string  `json:"preset,omitempty"`
	Clearance       float64 `json:"clearance_mm"`
	ClearanceSource string  `json:"clearance_source"`
	Printer         Printer `json:"printer"`
	// CouponsOnly marks a kit with just what calibration needs.
	CouponsOnly bool `json:"coupons_only,omitempty"`
	// TooLarge warns, in such a kit, of a piece that the printer has no room for.
	TooLarge string `json:"too_large,omitempty"`
	// Inputs is the [Request.Key] of what was asked for. Version 1 has none.
	Inputs string `json:"inputs,omitempty"`

	Parts     []Part   `json:"parts"`
	Plates    []Plate  `json:"plates"`
	Rulebooks []string `json:"rulebooks,omitempty"`

	Computed Computed             `json:"computed"`
	Sliced   Sliced               `json:"sliced"`
	Attested calibration.Standing `json:"attested"`

	Files []File `json:"files"`
	// SHA256 is of all the fields above; see [digest].
	SHA256 string `json:"sha256"`
}

// Printer is the one that the plates and the G-code are for.
type Printer struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Setup string `json:"setup"`
}

// PrinterOf describes a printer.
func PrinterOf(p *printer.Printer) Printer { return Printer{p.Name, p.Title, p.Setup()} }

// A Part is one mesh, as measured.
type Part struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Note  string `json:"note,omitempty"`
	// Role is "ladder", "coupon" or "piece".
	Role     string     `json:"role"`
	Quantity int        `json:"quantity"`
	Colour   fit.Colour `json:"colour"`
	Change   *Change    `json:"filament_change,omitempty"`
	Size     [3]float64 `json:"size_mm"`
	Volume   float64    `json:"volume_mm3"`
	STL      string     `json:"stl"`
	Source   string     `json:"source"`
}

// A Plate is one job of several parts, all of one role. Version 1 has only its
// path, role, colour and copies.
type Plate struct {
	// Path is a 3MF file in PrusaSlicer's form, whose shapes any slicer reads.
	Path   string     `json:"path"`
	Role   string     `json:"role"`
	Colour fit.Colour `json:"colour"`
	// Copies counts them by part.
	Copies map[string]int `json:"copies"`
	Change *Change        `json:"filament_change,omitempty"`
	// Bambu is the same plate in the form of Bambu Studio and OrcaSlicer.
	Bambu     string `json:"bambu_project,omitempty"`
	Thumbnail string `json:"thumbnail,omitempty"`
	// Cost is nil unless the plate was sliced, and GCode is empty unless it then passed its audit.
	*Cost
	GCode  string          `json:"gcode,omitempty"`
	Checks []verdict.Check `json:"checks,omitempty"`
}

func (p Plate) projects() []string {
	if p.Bambu == "" {
		return []string{p.Path}
	}
	return []string{p.Path, p.Bambu}
}

// A Change is where a job stops for another spool.
type Change struct {
	Height float64    `json:"height_mm"`
	Colour fit.Colour `json:"colour"`
}

// Computed is what Foxfire worked out from the meshes and the rules.
type Computed struct {
	Fit      []verdict.Check `json:"fit"`
	Playtest *Playtest       `json:"playtest,omitempty"`
	Solver   *Solver         `json:"solver,omitempty"`
}

// Playtest sums up the standard suite.
type Playtest struct {
	Seed uint64 `json:"seed"`
	// Shortened is the number of games a matchup, if the suite was cut short.
	Shortened int64  `json:"shortened_to,omitempty"`
	Headline  string `json:"headline"`
	// Balance never blocks a release, and Soundness does.
	Balance   string          `json:"balance"`
	Soundness []verdict.Check `json:"soundness"`
	Report    string          `json:"report"`
	Traces    string          `json:"traces"`
}

// Solver gives the game's value, or says why there is none.
type Solver struct {
	Summary string `json:"summary"`
	Report  string `json:"report"`
}

// Sliced is what a slicer made, and what the audit of that found.
type Sliced struct {
	// Absent says why there are no slices, and how to get them.
	Absent        string `json:"absent,omitempty"`
	Slicer        string `json:"slicer,omitempty"`
	SlicerVersion string `json:"slicer_version,omitempty"`
	// Profile lists the files that the slicer was given.
	Profile []string `json:"profile,omitempty"`
	// Checks give each check's worst case over all parts and plates.
	Checks []verdict.Check `json:"checks,omitempty"`
	Jobs   []Job           `json:"jobs,omitempty"`
	// Totals are by role, for every copy printed as a job of its own.
	Totals map[string]Cost `json:"totals,omitempty"`
	// PlateTotals are by role, for the plates.
	PlateTotals map[string]Cost `json:"plate_totals,omitempty"`
}

// A Job is one copy of one part.
type Job struct {
	Part string `json:"part"`
	Cost
	// GCode is empty if the audit failed.
	GCode   string          `json:"gcode,omitempty"`
	Project string          `json:"project"`
	Checks  []verdict.Check `json:"checks"`
}

// A Cost is a slicer's estimate.
type Cost struct {
	Grams   float64 `json:"grams"`
	Seconds float64 `json:"seconds"`
}

// A File is any file of the kit but the manifest.
type File struct {
	Path   string `json:"path"`
	SHA256 string `json:"sha256"`
	Bytes  int64  `json:"bytes"`
}

// Checks are those that must not fail in a release.
func (m *Manifest) Checks() []verdict.Check {
	checks := slices.Concat(m.Computed.Fit, m.Sliced.Checks)
	if m.Computed.Playtest != nil {
		checks = append(checks, m.Computed.Playtest.Soundness...)
	}
	return checks
}

func (m *Manifest) file(path string) (File, bool) {
	if i := slices.IndexFunc(m.Files, func(f File) bool { return f.Path == path }); i >= 0 {
		return m.Files[i], true
	}
	return File{}, false
}

func hashOf(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// digest hashes a manifest's fields but "sha256", in compact JSON with sorted
// keys, so that line ends and indentation do not count.
func digest(text []byte) (string, error) {
	var fields map[string]any
	if err := json.Unmarshal(text, &fields); err != nil {
		return "", err
	}
	delete(fields, "sha256")
	canonical, err := json.Marshal(fields)
	return hashOf(canonical), err
}

// seal fills in the manifest's own hash, and returns its text.
func (m *Manifest) seal() ([]byte, error) {
	text, err := json.Marshal(m)
	if err != nil {
		return nil, err
	}
	if m.SHA256, err = digest(text); err != nil {
		return nil, err
	}
	return indented(m)
}

func indented(value any) ([]byte, error) {
	text, err := json.MarshalIndent(value, "", "  ")
	return append(text, '\n'), err
}

var errNotAKit = errors.New("it is not a kit")

// readManifest also reports whether the manifest still has its own hash.
func readManifest(files fs.FS) (m *Manifest, sealed bool, err error) {
	text, err := readFile(files, manifestPath, maxManifestSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, false, fmt.Errorf("%w: there is no %s", errNotAKit, manifestPath)
	}
	if err != nil {
		return nil, false, err
	}
	m = &Manifest{}
	err = json.Unmarshal(text, m)
	switch {
	case m.Format == manifestFormat && m.Version > manifestVersion:
		return nil, false, fmt.Errorf("it is a version %d kit, and this Foxfire reads up to version %d; update Foxfire", m.Version, manifestVersion)
	case err != nil:
		return nil, false, fmt.Errorf("its %s is damaged, or %w: %w", manifestPath, errNotAKit, err)
	case m.Format != manifestFormat:
		return nil, false, fmt.Errorf("%w: its %s is another program's", errNotAKit, manifestPath)
	case m.Version < 1:
		return nil, false, fmt.Errorf("its %s is damaged: it has no version", manifestPath)
	}
	for _, f := range m.Files {
		if !fs.ValidPath(f.Path) {
			return nil, false, fmt.Errorf("its %s lists %.80q, which is not a path inside the kit", manifestPath, f.Path)
		}
	}
	sum, err := digest(text)
	return m, sum == m.SHA256, err
}
