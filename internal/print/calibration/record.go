package calibration

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
	"github.com/foxfire-games/foxfire/internal/base/textfile"
	"github.com/foxfire-games/foxfire/internal/print/partset"
)

const (
	formatVersion = 2
	maxRecordSize = 1 << 20
)

// A Record is what a maker has attested of one game on one printer.
type Record struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	Printer string `json:"printer"`
	// Identity tells the printer from others of its name, and Argument finds it
	// again. Version 1 has neither, and goes by name alone.
	Identity string `json:"identity,omitempty"`
	Argument string `json:"argument,omitempty"`
	// Setup is the printer's nozzle, filament and so on at the time.
	Setup     string    `json:"setup"`
	Saved     time.Time `json:"saved"`
	Clearance float64   `json:"clearance_mm"`
	// Rung is the mark that set the clearance, unless the maker gave a figure.
	Rung string `json:"rung,omitempty"`
	// NoRung says that no rung fitted when the ladder was tried again, which voids the rest.
	NoRung bool `json:"no_rung,omitempty"`
	// Coupons holds the SHA-256 of each coupon's STL file, by part.
	Coupons map[string]string `json:"coupons"`
	// Answers is empty until the coupons have been tried.
	Answers map[string]bool `json:"answers,omitempty"`
}

// Passed reports whether the coupons were tried, and nothing was wrong.
func (r *Record) Passed() bool {
	for _, yes := range r.Answers {
		if !yes {
			return false
		}
	}
	return len(r.Answers) > 0 && !r.NoRung
}

// PrinterID is what finds the record's printer again by name.
func (r *Record) PrinterID() string {
	if filepath.Ext(r.Argument) != "" && !strings.Contains(r.Argument, "@") {
		return r.Printer // it was given as a file
	}
	return cmp.Or(r.Argument, r.Printer)
}

func (r *Record) isFor(identity string) bool { return r.Identity == "" || r.Identity == identity }

func folderOf(data, printer string) string { return filepath.Join(data, "calibrations", printer) }

// locate returns where one printer's record of a game is kept, and the record if
// there is one. The first printer of a name has GAME.json, and any namesake a
// file of its own; the first one's record is then returned too.
func locate(folder, game, identity string) (path string, own, namesakes *Record, err error) {
	first, second := filepath.Join(folder, game+".json"), filepath.Join(folder, game+"."+identity+".json")
	if own, err = readRecord(second); own != nil || err != nil {
		return second, own, nil, err
	}
	if own, err = readRecord(first); own != nil && !own.isFor(identity) {
		return second, nil, own, nil
	}
	return first, own, nil, err
}

// Overtaken reports whether the maker has since recorded something that gives
// up this pass: a failure, no rung, another clearance or other coupons.
func (r *Record) Overtaken(data string) bool {
	if !filepath.IsLocal(r.Printer) || !filepath.IsLocal(r.Game+"."+r.Identity) {
		return true
	}
	_, now, namesakes, err := locate(folderOf(data, r.Printer), r.Game, r.Identity)
	if r.Identity == "" && now == nil {
		now = namesakes // version 1 goes by name alone
	}
	return err != nil || now != nil && !(now.Passed() && sameClearance(now.Clearance, r.Clearance) && maps.Equal(now.Coupons, r.Coupons))
}

// Latest returns the record that was saved last for a game, on any printer, or nil.
func Latest(data, game string) *Record {
	var latest *Record
	printers, _ := os.ReadDir(folderOf(data, ""))
	for _, on := range printers {
		for _, r := range recordsIn(folderOf(data, on.Name())) {
			if r.Game == game && (latest == nil || r.Saved.After(latest.Saved)) {
				latest = r
			}
		}
	}
	return latest
}

// recordsIn passes over a damaged record, which is reported when its own game is opened.
func recordsIn(folder string) []*Record {
	var records []*Record
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if r, _ := readRecord(filepath.Join(folder, entry.Name())); r != nil {
			records = append(records, r)
		}
	}
	return records
}

// readRecord returns nil if there is none.
func readRecord(path string) (*Record, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var r Record
	err = json.NewDecoder(textfile.NewReader(io.LimitReader(file, maxRecordSize))).Decode(&r)
	if r.Version > formatVersion {
		return nil, fmt.Errorf("%s is a version %d calibration, and this Foxfire reads up to version %d; update Foxfire", path, r.Version, formatVersion)
	}
	if err == nil && r.Version < 1 {
		err = errors.New("it has no version")
	}
	if err == nil {
		err = partset.CheckClearance(r.Clearance)
	}
	if err != nil {
		return nil, fmt.Errorf("the calibration %s is damaged (%w); delete it and calibrate again", path, err)
	}
	return &r, nil
}

func (r *Record) write(path string) error {
	text, err := json.MarshalIndent(r, "", "  ")
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err != nil {
		return fmt.Errorf("cannot save the calibration: %w", err)
	}
	return atomicfile.Write(path, append(text, '\n'))
}

func (p *Plan) hashes(set *partset.Set) map[string]string {
	hashes := map[string]string{}
	for _, name := range p.Coupons {
		for _, part := range set.Parts {
			if part.Name == name {
				hashes[name] = fmt.Sprintf("%x", sha256.Sum256(part.STL))
			}
		}
	}
	return hashes
}
