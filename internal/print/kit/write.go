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

func (k *Kit) writeFolder(out string) error {
	folder, err := atomicfile.Stage(out)
	if err != nil {
		return err
	}
	defer folder.Discard()
	for name, data := range k.files {
		if err := folder.Write(name, data); err != nil {
			return err
		}
	}
	// CheckDestination found nothing there but an older kit.
	return folder.Commit(func(string) bool { return true })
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
