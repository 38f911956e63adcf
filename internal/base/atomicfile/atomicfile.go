// Package atomicfile writes files so that a reader, or a crash, finds either
// the old content or all of the new. The writing is done in a hidden folder,
// which the next writer clears if this one is killed.
package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// A File takes its final name only on Commit.
type File struct {
	*os.File
	// path is as the user gave it, and target is where its links lead.
	path, target string
	staging      *staging
}

// Create starts writing the file at path. Defer Discard, and call Commit when
// the content is whole. Like a plain write, it follows links and heeds the
// umask, and a private file stays private.
func Create(path string) (*File, error) {
	target, mode := path, fs.FileMode(0o666)
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return nil, fmt.Errorf("cannot write %s: it is not an ordinary file", path)
		}
		if target, err = filepath.EvalSymlinks(path); err != nil {
			return nil, writeError(path, err)
		}
		mode = info.Mode().Perm()
	}
	s, err := newStaging(filepath.Dir(target))
	if err != nil {
		return nil, writeError(path, err)
	}
	temp, err := os.OpenFile(s.in(incoming, filepath.Base(target)), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, writeError(path, errors.Join(err, s.settle()))
	}
	return &File{File: temp, path: path, target: target, staging: s}, nil
}

// Commit puts the content on disk under its final name.
func (f *File) Commit() error {
	defer f.Discard()
	err := errors.Join(f.Sync(), f.Close())
	if err == nil {
		err = os.Rename(f.Name(), f.target)
	}
	if err != nil {
		return writeError(f.path, err)
	}
	return nil
}

// Discard drops content that was not committed.
func (f *File) Discard() {
	_ = f.Close()
	_ = f.staging.settle()
}

// Write replaces the file at path with data.
func Write(path string, data []byte) error {
	f, err := Create(path)
	if err != nil {
		return err
	}
	defer f.Discard()
	if _, err := f.Write(data); err != nil {
		return writeError(path, err)
	}
	return f.Commit()
}

// writeError names the file that the user asked for, not its temporary twin.
func writeError(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
