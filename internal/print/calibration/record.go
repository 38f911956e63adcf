package calibration

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
	"github.com/foxfire-games/foxfire/internal/base/textfile"
	"github.com/foxfire-games/foxfire/internal/print/partset"
)

const (
	formatVersion = 1
	maxRecordSize = 1 << 20
)

// A Record is what a maker has attested of one game on one printer.
type Record struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	Printer string `json:"printer"`
	// Setup is the printer's nozzle, filament and so on at the time.
	Setup     string    `json:"setup"`
	Saved     time.Time `json:"saved"`
	Clearance float64   `json:"clearance_mm"`
	// Rung is the mark that set the clearance, unless the maker gave a figure.
	Rung string `json:"rung,omitempty"`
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
	return len(r.Answers) > 0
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
