package playtestpage

import (
	"archive/zip"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
	"github.com/foxfire-games/foxfire/verdict"
)

// shelfFormat is the version of a stored report.
const shelfFormat = 2

const labelFile = "label.json"

// A shelf is the folder of stored reports. Each is one zip, GAME_RANDOM.zip, that
// holds its label, its page and its JSON, so that it is there whole or not at all.
// Nothing leaves the shelf until the owner deletes it.
type shelf string

var shelfID = regexp.MustCompile(`^[\w-]{1,200}$`)

// A label is what the list of reports says of one.
type label struct {
	Format  int           `json:"format"`
	Game    string        `json:"game"`
	Made    time.Time     `json:"made"`
	Edition match.Edition `json:"edition"`
	Set     match.Set     `json:"set,omitempty"`
	// Tables marks a report on the owner's tables, which has no seed or command.
	Tables bool `json:"tables,omitempty"`
	// Bots is empty for the standard suite.
	Bots    []string        `json:"bots,omitempty"`
	Seed    uint64          `json:"seed,string"`
	Games   int64           `json:"games"`
	Partial bool            `json:"partial"`
	Verdict verdict.Verdict `json:"verdict"`
	Command string          `json:"command"`
}

// An entry is a report on the shelf.
type entry struct {
	label
	ID string `json:"id"`
	// Folder is the address of the report's files.
	Folder string `json:"folder"`
	Rules  string `json:"rules"`
	// Problem says why the report cannot be read. It can still be deleted.
	Problem string `json:"problem,omitempty"`
}

func entryOf(id string, l label) entry {
	return entry{label: l, ID: id, Folder: "/playtests/" + id + "/", Rules: match.Capitalize(l.Edition.String())}
}

// fileName names a saved copy, such as lantern-house-3-sparks-to-win-playtest-seed-1.html.
func (l label) fileName(extension string) string {
	if l.Tables {
		return fmt.Sprintf("%s-tables-%s%s", l.Edition.FileStem(l.Game), l.Made.Format(time.DateOnly), extension)
	}
	return fmt.Sprintf("%s-playtest-seed-%d%s", l.Edition.FileStem(l.Game), l.Seed, extension)
}

func (s shelf) path(id string) (string, error) {
	if !shelfID.MatchString(id) {
		return "", fs.ErrNotExist
	}
	return filepath.Join(string(s), id+".zip"), nil
}

func (s shelf) add(l label, r *report.Report) (entry, error) {
	l.Format = shelfFormat
	labelled, labelErr := json.Marshal(l)
	page, pageErr := r.HTML()
	figures, figuresErr := r.JSON()
	id := l.Game + "_" + rand.Text()
	path, pathErr := s.path(id)
	if err := cmp.Or(labelErr, pageErr, figuresErr, pathErr, os.MkdirAll(string(s), 0o700)); err != nil {
		return entry{}, err
	}
	file, err := atomicfile.Create(path)
	if err != nil {
		return entry{}, err
	}
	defer file.Discard()
	archive := zip.NewWriter(file)
	for name, data := range map[string][]byte{labelFile: labelled, playtest.ReportHTML: page, playtest.ReportJSON: figures} {
		member, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: l.Made})
		if err == nil {
			_, err = member.Write(data)
		}
		if err != nil {
			return entry{}, err
		}
	}
	if err := archive.Close(); err != nil {
		return entry{}, err
	}
	return entryOf(id, l), file.Commit()
}

// read returns one file of a report, with the report's label.
func (s shelf) read(id, name string) (l label, data []byte, err error) {
	path, err := s.path(id)
	if err != nil {
		return label{}, nil, err
	}
	archive, err := zip.OpenReader(path)
	if err != nil {
		return label{}, nil, err
	}
	defer archive.Close()
	if data, err = fs.ReadFile(archive, labelFile); err != nil {
		return label{}, nil, err
	}
	// A newer format's other fields may not fit, and its version is the better news.
	if err = json.Unmarshal(data, &l); l.Format > shelfFormat {
		return label{}, nil, fmt.Errorf("a newer Foxfire stored it, in format %d", l.Format)
	}
	if err == nil && name != labelFile {
		data, err = fs.ReadFile(archive, name)
	}
	return l, data, err
}

// list returns a game's reports, newest first.
func (s shelf) list(game string) ([]entry, error) {
	files, err := os.ReadDir(string(s))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	entries := []entry{}
	for _, file := range files {
		id, isZip := strings.CutSuffix(file.Name(), ".zip")
		if !isZip || !strings.HasPrefix(id, game+"_") || !shelfID.MatchString(id) {
			continue
		}
		if l, _, err := s.read(id, labelFile); err == nil {
			entries = append(entries, entryOf(id, l))
		} else {
			entries = append(entries, entry{ID: id, Problem: fmt.Sprintf("%s cannot be read: %v", file.Name(), err)})
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return b.Made.Compare(a.Made) })
	return entries, nil
}

// remove deletes a report. One that has gone already is no error.
func (s shelf) remove(id string) error {
	path, err := s.path(id)
	if err == nil {
		err = os.Remove(path)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
