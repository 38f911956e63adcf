package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// StagingPrefix starts the name of each hidden folder in which writing is done.
const StagingPrefix = ".foxfire-staging-"

// The folders within a staging. Which of them exist says how far a swap got.
const (
	// incoming holds what is being written.
	incoming = "new"
	// outgoing takes what is being replaced, and is renamed replaced once it
	// has it all. That is the moment from which the new content stands.
	outgoing = "old"
	replaced = "replaced"
)

// A staging is a hidden folder, locked for as long as its writer lives.
type staging struct {
	path string
	lock *flock.Flock
}

func stagingAt(path string) *staging {
	// Over NFS, only a file that is open for writing can be locked.
	return &staging{path, flock.New(filepath.Join(path, "lock"), flock.SetFlag(os.O_CREATE|os.O_RDWR))}
}

func newStaging(dir string) (*staging, error) {
	if err := Recover(dir); err != nil {
		return nil, err
	}
	s := stagingAt(filepath.Join(dir, StagingPrefix+rand.Text()[:10]))
	if err := os.Mkdir(s.path, 0o700); err != nil {
		return nil, err
	}
	// Where locks do not work, nobody can take this one to clear the folder either.
	_, _ = s.lock.TryLock()
	if err := os.Mkdir(s.in(incoming), 0o777); err != nil {
		return nil, errors.Join(err, s.settle())
	}
	return s, nil
}

func (s *staging) in(names ...string) string { return filepath.Join(s.path, filepath.Join(names...)) }

func (s *staging) has(folder string) bool {
	info, err := os.Lstat(s.in(folder))
	return err == nil && info.IsDir()
}

// settle finishes or undoes any swap that was begun, and removes the staging.
// It may itself be cut short at any point, and run again.
func (s *staging) settle() (err error) {
	switch dir := filepath.Dir(s.path); {
	case s.has(outgoing):
		err = moveAll(s.in(outgoing), dir)
	case s.has(replaced) && s.has(incoming):
		err = moveAll(s.in(incoming), dir)
	}
	_ = s.lock.Close()
	if err == nil {
		_ = os.RemoveAll(s.path)
	}
	return err
}

func moveAll(from, to string) error {
	entries, err := os.ReadDir(from)
	if err != nil {
		return err
	}
	return move(entries, from, to)
}

func move(entries []fs.DirEntry, from, to string) error {
	for _, entry := range entries {
		if err := rename(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

// rename is where tests cut a swap short.
var rename = os.Rename

// Recover clears what killed writers left in a folder, which then has all of its
// old content or all of the new. Every write in a folder does this first.
func Recover(dir string) error {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), StagingPrefix) {
			continue
		}
		s := stagingAt(filepath.Join(dir, entry.Name()))
		// One that was made a moment ago may not have its lock yet.
		if info, err := entry.Info(); err != nil || !s.has(incoming) && !s.has(replaced) && time.Since(info.ModTime()) < time.Minute {
			continue
		}
		if abandoned, _ := s.lock.TryLock(); !abandoned {
			continue
		}
		if err := s.settle(); err != nil {
			return fmt.Errorf("an earlier run was killed, and left files in %s that cannot be put back: %w", s.path, err)
		}
	}
	return nil
}
