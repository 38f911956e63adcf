package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Folder gathers files that belong together, and take their places together.
type Folder struct {
	staging *staging
	files   []*os.File
}

// Stage starts writing files into dir, which it makes if need be. Defer
// Discard, and call Commit when all are whole.
func Stage(dir string) (*Folder, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return nil, err
	}
	_ = Recover(filepath.Dir(dir)) // An exchange passes through the folder above.
	s, err := newStaging(dir)
	if err != nil {
		return nil, writeError(dir, err)
	}
	return &Folder{staging: s}, nil
}

// Create starts the file with this slash-separated name. The folder closes it.
// A private file stays private.
func (f *Folder) Create(name string) (*os.File, error) {
	path, mode := f.staging.in(incoming, name), fs.FileMode(0o666)
	if info, err := os.Stat(f.staging.in("..", name)); err == nil {
		if !info.Mode().IsRegular() {
			return nil, fmt.Errorf("cannot write %s: it is not an ordinary file", name)
		}
		mode = info.Mode().Perm()
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, writeError(name, err)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, writeError(name, err)
	}
	f.files = append(f.files, file)
	return file, nil
}

// Write adds a whole file.
func (f *Folder) Write(name string, data []byte) error {
	file, err := f.Create(name)
	if err != nil {
		return err
	}
	f.files = f.files[:len(f.files)-1]
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return writeError(name, err)
	}
	return nil
}

// Commit puts the files in place of the folder's obsolete entries, and leaves
// its others alone.
//
// Where it can, it exchanges the whole folder in one step. It cannot if something
// in the folder stays, or if that is the working directory or a memory card.
// Then it moves entry by entry, and [Recover] settles a swap that was cut short.
func (f *Folder) Commit(obsolete func(name string) bool) error {
	defer f.Discard()
	for _, file := range f.files {
		if err := errors.Join(file.Sync(), file.Close()); err != nil {
			return writeError(filepath.Base(file.Name()), err)
		}
	}
	s, dir := f.staging, filepath.Dir(f.staging.path)
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	others := len(entries) - 1
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
		return strings.HasPrefix(e.Name(), StagingPrefix) || !obsolete(e.Name())
	})
	if len(entries) == others && f.exchange(dir) {
		return nil
	}
	if err := s.swap(entries, dir); err != nil {
		return fmt.Errorf("cannot write in %s: %w", dir, err)
	}
	return nil
}

func (s *staging) swap(obsolete []fs.DirEntry, dir string) error {
	if err := os.Mkdir(s.in(outgoing), 0o700); err != nil {
		return err
	}
	if err := move(obsolete, dir, s.in(outgoing)); err != nil {
		return err
	}
	if err := rename(s.in(outgoing), s.in(replaced)); err != nil {
		return err
	}
	return moveAll(s.in(incoming), dir)
}

// exchange reports whether the new content has become dir. A folder cannot be
// exchanged with one inside it, so the content waits beside dir for that moment.
func (f *Folder) exchange(dir string) bool {
	old, err := os.Stat(dir)
	if err != nil || holdsWorkingDirectory(dir) {
		return false
	}
	beside, err := newStaging(filepath.Dir(dir))
	if err != nil {
		return false
	}
	defer func() { _ = beside.settle() }()
	inside, waiting := f.staging.in(incoming), beside.in(incoming)
	if os.Chmod(inside, old.Mode()) != nil || !sameOwner(inside, dir) || exchangeFolders(inside, waiting) != nil {
		return false
	}
	if exchangeFolders(waiting, dir) == nil {
		return true
	}
	_ = exchangeFolders(inside, waiting)
	return false
}

func holdsWorkingDirectory(dir string) bool {
	here, err := os.Getwd()
	if err == nil {
		here, err = filepath.EvalSymlinks(here)
	}
	below, _ := filepath.Rel(dir, here)
	return err != nil || filepath.IsLocal(below)
}

// Discard drops files that were not committed.
func (f *Folder) Discard() {
	for _, file := range f.files {
		_ = file.Close()
	}
	_ = f.staging.settle()
}
