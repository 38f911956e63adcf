package kit

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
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
