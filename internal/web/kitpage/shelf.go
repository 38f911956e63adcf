package kitpage

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
	"github.com/foxfire-games/foxfire/internal/base/version"
	"github.com/foxfire-games/foxfire/internal/print/kit"
	"github.com/foxfire-games/foxfire/verdict"
)

// coupons is the kind of kit that is neither a whole draft nor a release.
const coupons = "coupons"

var kinds = []string{coupons, kit.Draft, kit.Release}

// A shelf is one game's kits in the data folder. Each is a zip that is named
// after all that it was made from, so that no kit takes the place of another.
// The release that visitors get is a copy, called GAME-release.zip.
type shelf struct{ data, game string }

// A shelved kit is described as the page shows it.
type shelved struct {
	ID        string          `json:"id"`
	Kind      string          `json:"kind"`
	File      string          `json:"file"`
	Made      time.Time       `json:"made"`
	Printer   string          `json:"printer"`
	Setup     string          `json:"setup"`
	Clearance float64         `json:"clearance_mm"`
	Preset    string          `json:"preset,omitempty"`
	Set       string          `json:"set,omitempty"`
	Absent    string          `json:"absent"`
	TooLarge  string          `json:"too_large,omitempty"`
	Failed    []verdict.Check `json:"failed"`
	Plates    []shelvedPlate  `json:"plates"`
	// Older says that another version of Foxfire made it.
	Older bool `json:"older,omitempty"`
	// Withdrawn says that it is a release whose pass no longer stands.
	Withdrawn bool `json:"withdrawn,omitempty"`

	path string
}

type shelvedPlate struct {
	kit.Plate
	Contents string `json:"contents"`
	Takes    string `json:"takes,omitempty"`
}

func describe(m *kit.Manifest) shelved {
	k := shelved{
		ID: cmp.Or(m.Inputs, fmt.Sprintf("%.16s", m.SHA256)), Kind: m.Status,
		Printer: m.Printer.Title, Setup: m.Printer.Setup, Clearance: m.Clearance, Preset: m.Preset, Older: m.Foxfire != version.String(),
		Absent: m.Sliced.Absent, TooLarge: m.TooLarge, Failed: append([]verdict.Check{}, verdict.Failed(m.Checks())...),
	}
	if m.CouponsOnly {
		k.Kind = coupons
	}
	words := slices.DeleteFunc([]string{m.Game, m.Preset, k.Kind, m.Printer.Name, fmt.Sprintf("%.2fmm", m.Clearance)}, func(w string) bool { return w == "" })
	k.File = filepath.Base(strings.Join(words, "-") + ".zip")
	if cost := m.Set(); cost != nil && !m.CouponsOnly {
		k.Set = cost.String()
	}
	for _, plate := range m.Plates {
		one := shelvedPlate{Plate: plate, Contents: m.Contents(plate)}
		if one.Checks = nil; plate.Cost != nil {
			one.Takes = plate.String()
		}
		k.Plates = append(k.Plates, one)
	}
	return k
}

func (s shelf) folder() string { return filepath.Join(s.data, "kits") }

func (s shelf) pathOf(k shelved) string {
	return filepath.Join(s.folder(), filepath.Base(strings.TrimSuffix(k.File, ".zip")+"-"+k.ID+".zip"))
}

// plain is GAME-KIND.zip, where the first release of Foxfire kept its one kit of each kind.
func (s shelf) plain(kind string) string { return filepath.Join(s.folder(), s.game+"-"+kind+".zip") }

func (s shelf) read(path string) (shelved, bool) {
	stored, err := kit.Open(path)
	if err != nil {
		return shelved{}, false
	}
	defer stored.Close()
	k := describe(stored.Manifest)
	k.path = path
	k.Withdrawn = k.Kind == kit.Release && (!stored.IsRelease() || stored.Attested.Record.Overtaken(s.data))
	if info, err := os.Stat(path); err == nil {
		k.Made = info.ModTime()
	}
	return k, stored.Game == s.game
}

// copies returns every file of the kit with this id, or of all kits, the newest first.
func (s shelf) copies(id string) []shelved {
	var found []shelved
	entries, _ := os.ReadDir(s.folder())
	for _, entry := range entries {
		path := filepath.Join(s.folder(), entry.Name())
		named := strings.HasPrefix(entry.Name(), s.game+"-") && strings.HasSuffix(path, id+".zip")
		if named || slices.ContainsFunc(kinds, func(kind string) bool { return path == s.plain(kind) }) {
			if k, ok := s.read(path); ok && (id == "" || k.ID == id) {
				found = append(found, k)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b shelved) int { return b.Made.Compare(a.Made) })
	return found
}

// list returns each kit once, the newest first.
func (s shelf) list() []shelved {
	kits := []shelved{}
	for _, k := range s.copies("") {
		if !slices.ContainsFunc(kits, func(other shelved) bool { return other.ID == k.ID }) {
			kits = append(kits, k)
		}
	}
	return kits
}

// published returns the release that visitors may have.
func (s shelf) published() (shelved, bool) {
	k, ok := s.read(s.plain(kit.Release))
	return k, ok && k.Kind == kit.Release && !k.Withdrawn
}

// unpublish keeps the published release for the owner alone.
func (s shelf) unpublish(k shelved) error { return os.Rename(k.path, s.pathOf(k)) }

func (s shelf) put(made *kit.Kit) (shelved, error) {
	k := describe(&made.Manifest)
	k.Made = time.Now()
	if err := made.Write(s.pathOf(k)); err != nil || k.Kind != kit.Release {
		return k, err
	}
	if earlier, ok := s.read(s.plain(kit.Release)); ok && earlier.ID != k.ID {
		if err := s.unpublish(earlier); err != nil {
			return k, err
		}
	}
	archive, err := os.ReadFile(s.pathOf(k))
	if err != nil {
		return k, err
	}
	return k, atomicfile.Write(s.plain(kit.Release), archive)
}

func (s shelf) remove(id string) error {
	for _, k := range s.copies(id) {
		if err := os.Remove(k.path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
