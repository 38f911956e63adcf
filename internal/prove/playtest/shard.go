package playtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
	"github.com/foxfire-games/foxfire/internal/base/textfile"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
)

// maxReportBytes is some twenty times the report of the largest sweep.
const maxReportBytes = 64 << 20

// readShard takes a shard's folder, or the report in it.
func readShard(path string) (*shard, error) {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		if err := atomicfile.Recover(path); err != nil {
			return nil, err
		}
		path = filepath.Join(path, ReportJSON)
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is missing: a shard is the folder that 'playtest --shard I/N --out DIR' writes", path)
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(textfile.NewReader(file), maxReportBytes+1))
	if err != nil {
		return nil, err
	}
	evidence, err := decodeShard(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &shard{Evidence: evidence, dir: filepath.Dir(path)}, nil
}

func decodeShard(data []byte) (report.Evidence, error) {
	var stored struct {
		Format   int             `json:"format"`
		Checksum string          `json:"checksum"`
		Evidence report.Evidence `json:"evidence"`
	}
	if len(data) > maxReportBytes {
		return stored.Evidence, fmt.Errorf("a report may be at most %d MB", maxReportBytes>>20)
	}
	err := json.Unmarshal(data, &stored)
	e := stored.Evidence
	switch {
	case stored.Format > report.Format:
		err = fmt.Errorf("this report has format %d, and needs a newer Foxfire than this one, which reads up to %d", stored.Format, report.Format)
	case err != nil:
		err = fmt.Errorf("not a playtest report: %w", err)
	case stored.Format < 1 || !e.WellFormed():
		err = errors.New("not a playtest report")
	case stored.Checksum != e.Checksum():
		err = errors.New("the report has been changed since it was written")
	case e.Shard == nil || !validShard(e.Shard):
		err = errors.New("this is the report of a whole run, not of a shard")
	case e.Interrupted:
		err = fmt.Errorf("shard %v was interrupted; run it again", e.Shard)
	}
	return e, err
}
