package playtest

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
)

// The files of an output folder.
const (
	ReportJSON = "report.json"
	ReportHTML = "report.html"
	TracesFile = "traces.jsonl"
)

// An output is where a run's traces and report go. Nothing in its folder is
// replaced until save.
type output struct {
	dir  string
	file *atomicfile.File
	// copies are everywhere that the traces go.
	copies []io.Writer
	hash   hash.Hash
}

// openOutput finds out now, not after the games, if the folder cannot be written.
func openOutput(request Request) (*output, error) {
	out := &output{dir: request.Out, hash: sha256.New()}
	if request.Traces != nil {
		out.copies = append(out.copies, request.Traces)
	}
	if out.dir == "" {
		return out, nil
	}
	err := MakeFolder(out.dir)
	if err != nil {
		return nil, err
	}
	if out.file, err = atomicfile.Create(filepath.Join(out.dir, TracesFile)); err != nil {
		return nil, err
	}
	if request.NoTraces {
		out.discard()
	} else {
		out.copies = append(out.copies, out.file)
	}
	return out, nil
}

// MakeFolder makes a request's output folder. An empty name is the current one.
func MakeFolder(out string) error {
	if err := os.MkdirAll(filepath.Clean(out), 0o755); err != nil {
		return fmt.Errorf("cannot make the folder for the report: %w", err)
	}
	return nil
}

// traces is nil if none are to be kept.
func (o *output) traces() io.Writer {
	if len(o.copies) == 0 {
		return nil
	}
	return io.MultiWriter(append(o.copies, o.hash)...)
}

func (o *output) discard() {
	if o.file != nil {
		o.file.Discard()
		o.file = nil
	}
}

// save draws up the report and writes the folder, with report.json last, since
// that is what says that a shard is done.
func (o *output) save(evidence report.Evidence) (*report.Report, error) {
	if len(o.copies) > 0 {
		evidence.Traces = &report.Traces{SHA256: hex.EncodeToString(o.hash.Sum(nil))}
		for _, tally := range evidence.Tallies {
			evidence.Traces.Games += tally.Games
		}
	}
	r := report.New(evidence)
	if o.dir == "" {
		return r, nil
	}
	html, err := r.HTML()
	if err != nil {
		return nil, err
	}
	data, err := r.JSON()
	if err != nil {
		return nil, err
	}
	if err := o.saveTraces(); err != nil {
		return nil, err
	}
	if err := atomicfile.Write(filepath.Join(o.dir, ReportHTML), html); err != nil {
		return nil, err
	}
	return r, atomicfile.Write(filepath.Join(o.dir, ReportJSON), data)
}

// saveTraces, when there are none, removes an earlier run's, which would
// otherwise pass for this one's.
func (o *output) saveTraces() error {
	if o.file != nil {
		return o.file.Commit()
	}
	if err := os.Remove(filepath.Join(o.dir, TracesFile)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
