package kit

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
)

// CheckDestination says, before any work is done, whether a kit may be written
// at out. Only nothing, an empty folder or a kit is ever replaced, and a kit
// only if it holds none of the maker's own work.
func CheckDestination(out string) error {
	if err := atomicfile.Recover(out); err != nil {
		return err
	}
	if err := checkReplaceable(out); err != nil {
		return fmt.Errorf("will not overwrite %w", err)
	}
	dir := out
	for info, err := os.Stat(dir); (err != nil || !info.IsDir()) && dir != filepath.Dir(dir); info, err = os.Stat(dir) {
		dir = filepath.Dir(dir)
	}
	probe, err := os.MkdirTemp(dir, atomicfile.StagingPrefix)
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

// remixes returns the sources, plates, projects and profiles that have been saved
// over. Those are there to be edited; any other change is damage, which a new kit mends.
func (s *Stored) remixes() []string {
	editable := slices.Clone(s.Sliced.Profile)
	for _, plate := range s.Plates {
		editable = append(editable, plate.projects()...)
	}
	for _, part := range s.Parts {
		editable = append(editable, part.Source)
	}
	for _, job := range s.Sliced.Jobs {
		editable = append(editable, job.Project)
	}
	return slices.DeleteFunc(editable, func(name string) bool {
		_, err := s.File(name)
		return err == nil || errors.Is(err, fs.ErrNotExist)
	})
}
