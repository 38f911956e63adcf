package playtest

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"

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
	dir string
	// folder is nil if there is no dir.
	folder *atomicfile.Folder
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
	if out.folder, err = atomicfile.Stage(out.dir); err != nil || request.NoTraces {
		return out, err
	}
	file, err := out.folder.Create(TracesFile)
	if err != nil {
		out.discard()
		return nil, err
	}
	out.copies = append(out.copies, file)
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
	if o.folder != nil {
		o.folder.Discard()
	}
}

// save draws up the report, and replaces the folder's three files together.
// With no traces it removes an earlier run's, which would pass for this one's.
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
	if _, err := os.Stat(filepath.Join(o.dir, ReportJSON)); err == nil && r.Empty() {
		return r, nil // An earlier report is not given up for one of no games.
	}
	html, err := r.HTML()
	if err != nil {
		return nil, err
	}
	data, err := r.JSON()
	if err != nil {
		return nil, err
	}
	if err := o.folder.Write(ReportHTML, html); err != nil {
		return nil, err
	}
	if err := o.folder.Write(ReportJSON, data); err != nil {
		return nil, err
	}
	return r, o.folder.Commit(func(name string) bool {
		// Traces may be the very records that were reported on.
		return isRunFile(name) && (name != TracesFile || evidence.Plan.Kind != report.Records)
	})
}

// draftName matches what the first release left when it was killed, such as
// .traces.jsonl.KDBB7V7J44.
var draftName = regexp.MustCompile(`^\.(.+)\.[A-Z2-7]{10}$`)

// isRunFile reports whether a name is one of a run's three files, or a draft of one.
func isRunFile(name string) bool {
	return slices.Contains([]string{ReportJSON, ReportHTML, TracesFile}, draftName.ReplaceAllString(name, "$1"))
}
