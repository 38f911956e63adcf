package kit

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
)

// stagingPrefix starts the name of the folder in which a kit is written before
// it takes the old one's place.
const stagingPrefix = ".foxfire-staging-"

// CheckDestination says, before any work is done, whether a kit may be written
// at out. Only nothing, an empty folder or a kit is ever replaced, and a kit
// only if it holds none of the maker's own work.
func CheckDestination(out string) error {
	if err := checkReplaceable(out); err != nil {
		return fmt.Errorf("will not overwrite %w", err)
	}
	dir := out
	for info, err := os.Stat(dir); (err != nil || !info.IsDir()) && dir != filepath.Dir(dir); info, err = os.Stat(dir) {
		dir = filepath.Dir(dir)
	}
	probe, err := os.MkdirTemp(dir, stagingPrefix)
	if err != nil {
		return fmt.Errorf("cannot write in %s: %w", dir, errors.Unwrap(err))
	}
	return os.Remove(probe)
}

func checkReplaceable(out string) error {
	info, err := os.Stat(out)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fmt.Errorf("%s: %w", out, errors.Unwrap(err))
	case !info.IsDir() && !isZipName(out):
		return fmt.Errorf("%s: it is a file, not a kit", out)
	}
	if entries, err := os.ReadDir(out); err == nil && !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !isLitter(e.Name()) }) {
		return nil
	}
	old, err := Open(out)
	if err != nil {
		return err
	}
	defer old.Close()
	extra, _, err := old.extras()
	if err == nil && len(extra) > 0 {
		err = fmt.Errorf("it has files that are not the kit's (%s); move them, or choose another folder", listed(extra))
	}
	if edited := old.remixes(); err == nil && len(edited) > 0 {
		err = fmt.Errorf("it has files that have been edited (%s); move them, or choose another folder", listed(edited))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", out, err)
	}
	return nil
}

// remixes returns the sources and projects that have been saved over. Those are
// there to be edited; any other change is damage, which a new kit mends.
func (s *Stored) remixes() []string {
	var editable []string
	for _, part := range s.Parts {
		editable = append(editable, part.Source)
	}
	for _, job := range s.Sliced.Jobs {
		editable = append(editable, job.Project)
	}
	return slices.DeleteFunc(editable, func(name string) bool {
		_, err := s.read(name)
		return err == nil || errors.Is(err, fs.ErrNotExist)
	})
}

func isZipName(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

// Write puts the whole kit at out, or leaves out as it was. A name that ends in
// .zip gets a zip file.
func (k *Kit) Write(out string) error {
	if err := CheckDestination(out); err != nil {
		return err
	}
	if info, err := os.Stat(out); isZipName(out) && (err != nil || !info.IsDir()) {
		data, err := zipped(strings.TrimSuffix(filepath.Base(out), filepath.Ext(out)), k.files)
		if err := errors.Join(err, os.MkdirAll(filepath.Dir(out), 0o777)); err != nil {
			return err
		}
		return atomicfile.Write(out, data)
	}
	_, missing := os.Stat(out)
	if err := k.writeFolder(out); err != nil {
		if missing != nil {
			_ = os.Remove(out)
		}
		return fmt.Errorf("cannot write the kit: %w", err)
	}
	return nil
}

// writeFolder swaps the folder's content rather than the folder, which may be a
// link, a memory card, or the place where the maker's shell stands.
func (k *Kit) writeFolder(out string) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	staging, err := os.MkdirTemp(out, stagingPrefix)
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	fresh, stale := filepath.Join(staging, "new"), filepath.Join(staging, "old")
	for name, data := range k.files {
		path := filepath.Join(fresh, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o666); err != nil {
			return err
		}
	}
	if err := os.Mkdir(stale, 0o700); err != nil {
		return err
	}
	if err := moveAll(out, stale, staging); err != nil {
		return errors.Join(err, moveAll(stale, out, ""))
	}
	if err := moveAll(fresh, out, ""); err != nil {
		return errors.Join(err, moveAll(out, fresh, staging), moveAll(stale, out, ""))
	}
	return nil
}

func moveAll(from, to, except string) error {
	entries, err := os.ReadDir(from)
	for _, entry := range entries {
		if path := filepath.Join(from, entry.Name()); err == nil && path != filepath.Clean(except) {
			err = os.Rename(path, filepath.Join(to, entry.Name()))
		}
	}
	return err
}

// zipped returns a zip file with the files in one folder.
func zipped(folder string, files map[string][]byte) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: folder + "/" + name, Method: zip.Deflate, Modified: time.Now()})
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

// listed names files for a message, up to a number that can still be read.
func listed(names []string) string {
	const most = 10
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
