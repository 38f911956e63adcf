package kit

import (
	"archive/zip"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
)

// Limits on a kit that is read back. Ours have some hundred files, of up to 20 MB.
const (
	maxFileSize = 512 << 20
	maxFiles    = 20000
)

// A Stored is a kit on disk, in a folder or a zip file.
type Stored struct {
	*Manifest

	files  fs.FS
	sealed bool
	// strays are files of a zip that lie outside the kit's folder in it.
	strays []string
	closer io.Closer
}

// Open reads the manifest of the kit at a path: its folder, its manifest, or a
// zip with the kit at any depth.
func Open(at string) (*Stored, error) {
	s := &Stored{closer: io.NopCloser(nil)}
	err := s.mount(at)
	if err == nil {
		s.Manifest, s.sealed, err = readManifest(s.files)
	}
	if err != nil {
		_ = s.Close()
		return nil, fmt.Errorf("%s: %w", at, err)
	}
	return s, nil
}

// Close releases a zip file.
func (s *Stored) Close() error { return s.closer.Close() }

func (s *Stored) mount(at string) error {
	info, err := os.Stat(at)
	switch {
	case os.IsNotExist(err):
		return fs.ErrNotExist
	case err != nil:
		return err
	case info.IsDir():
		s.files = os.DirFS(at)
		return atomicfile.Recover(at)
	case filepath.Base(at) == manifestPath:
		s.files = os.DirFS(filepath.Dir(at))
		return atomicfile.Recover(filepath.Dir(at))
	}
	archive, err := zip.OpenReader(at)
	if err != nil {
		return fmt.Errorf("%w: it is neither a folder nor a whole zip file", errNotAKit)
	}
	s.closer = archive
	for _, f := range archive.File {
		f.Name = strings.ReplaceAll(f.Name, `\`, "/") // as PowerShell writes them
	}
	names, err := list(archive)
	if err != nil {
		return err
	}
	root := "."
	if manifests := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return path.Base(name) != manifestPath }); len(manifests) > 0 {
		root = path.Dir(slices.MinFunc(manifests, func(a, b string) int { return len(a) - len(b) }))
	}
	if root != "." {
		s.strays = slices.DeleteFunc(names, func(name string) bool { return strings.HasPrefix(name, root+"/") })
	}
	s.files, err = fs.Sub(archive, root)
	return err
}

// list returns the path of everything that is not a folder.
func list(files fs.FS) ([]string, error) {
	var names []string
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		if len(names) > maxFiles {
			return fmt.Errorf("it has more than %d files", maxFiles)
		}
		return err
	})
	return names, err
}

// extras returns the files that the manifest does not list, and apart from
// them those that file managers leave behind.
func (s *Stored) extras() (extra, litter []string, err error) {
	names, err := list(s.files)
	listed := map[string]bool{manifestPath: true}
	for _, f := range s.Files {
		listed[f.Path] = true
	}
	for _, name := range append(slices.DeleteFunc(names, func(name string) bool { return listed[name] }), s.strays...) {
		if isLitter(name) {
			litter = append(litter, name)
		} else {
			extra = append(extra, name)
		}
	}
	return extra, litter, err
}

func isLitter(name string) bool {
	base := path.Base(name)
	return slices.Contains([]string{".DS_Store", "Thumbs.db", "desktop.ini"}, base) ||
		strings.HasPrefix(base, "._") || strings.HasPrefix(name, atomicfile.StagingPrefix)
}

// readFile reads an ordinary file of at most limit bytes.
func readFile(files fs.FS, name string, limit int64) ([]byte, error) {
	info, err := fs.Stat(files, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not an ordinary file", name)
	case info.Size() > limit || info.Size() < 0:
		return nil, fmt.Errorf("%s is larger than %d bytes", name, limit)
	}
	return fs.ReadFile(files, name)
}

// File returns a file of the kit, provided that it is as the manifest says.
func (s *Stored) File(name string) ([]byte, error) {
	f, listed := s.file(name)
	if !listed {
		return nil, fmt.Errorf("%s is not in the manifest", name)
	}
	data, err := readFile(s.files, name, min(f.Bytes, maxFileSize))
	if err == nil && hashOf(data) != f.SHA256 {
		return nil, fmt.Errorf("%s has changed", name)
	}
	return data, err
}
