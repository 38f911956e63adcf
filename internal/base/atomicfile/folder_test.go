package atomicfile

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

var (
	oldFiles = map[string]string{"a": "old", "parts/b": "old", "gone": "old"}
	newFiles = map[string]string{"a": "new", "parts/c": "new", "z": "new"}
)

func allButNotes(name string) bool { return name != "notes" }

func staged(t *testing.T, dir string, files map[string]string) *Folder {
	t.Helper()
	f, err := Stage(dir)
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range files {
		if err := f.Write(name, []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	return f
}

func filled(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "out")
	if err := staged(t, dir, files).Commit(allButNotes); err != nil {
		t.Fatal(err)
	}
	return dir
}

func contents(dir string) map[string]string {
	files := map[string]string{}
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, _ error) error {
		if data, err := os.ReadFile(filepath.Join(dir, name)); err == nil {
			files[name] = string(data)
		}
		return nil
	})
	return files
}

// killAtRename stops a commit dead: its later steps, clean-up included, fail.
func killAtRename(t *testing.T, n int) (killed *bool) {
	killed = new(false)
	t.Cleanup(func() { rename = os.Rename })
	rename = func(from, to string) error {
		if n--; n < 0 {
			*killed = true
			return os.ErrProcessDone
		}
		return os.Rename(from, to)
	}
	return killed
}

func TestASwapKilledAtAnyStepIsSettled(t *testing.T) {
	var undone, finished int
	for step := 0; ; step++ {
		dir := filled(t, oldFiles)
		if err := Write(filepath.Join(dir, "notes"), []byte("mine")); err != nil {
			t.Fatal(err)
		}
		killed := killAtRename(t, step)
		err := staged(t, dir, newFiles).Commit(allButNotes)
		rename = os.Rename
		if (err != nil) != *killed {
			t.Fatalf("step %d: got %v", step, err)
		}
		err = Recover(dir)
		got := contents(dir)
		notes := got["notes"]
		delete(got, "notes")
		switch {
		case err == nil && notes == "mine" && maps.Equal(got, oldFiles) && *killed:
			undone++
		case err == nil && notes == "mine" && maps.Equal(got, newFiles):
			finished++
		default:
			t.Fatalf("killed at step %d, the folder has %v and the notes %q; %v", step, got, notes, err)
		}
		if !*killed {
			break
		}
	}
	// Three entries leave, one step commits, three arrive, and one run is not killed.
	if undone != 4 || finished != 4 {
		t.Errorf("%d swaps were undone and %d finished, want 4 of each", undone, finished)
	}
}

func TestAWholeFolderChangesInOneStep(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux exchanges folders")
	}
	dir, link := filled(t, oldFiles), filepath.Join(t.TempDir(), "link")
	if os.Symlink(dir, link) != nil || os.Chmod(dir, 0o710) != nil {
		t.Fatal("cannot prepare the folder")
	}
	killAtRename(t, 0)
	err := staged(t, link, newFiles).Commit(allButNotes)
	beside, _ := os.ReadDir(filepath.Dir(dir))
	if info, _ := os.Stat(dir); err != nil || !maps.Equal(contents(dir), newFiles) || info.Mode().Perm() != 0o710 || len(beside) != 1 {
		t.Errorf("got %v in a folder of mode %v, among %v; %v", contents(dir), info.Mode(), beside, err)
	}
}

func TestTheWorkingDirectoryStaysInPlace(t *testing.T) {
	t.Chdir(filled(t, oldFiles))
	if err := staged(t, ".", newFiles).Commit(allButNotes); err != nil || !maps.Equal(contents("."), newFiles) {
		t.Errorf("got %v, %v", contents("."), err)
	}
}

func TestTheNextWriteClearsOnlyTheDead(t *testing.T) {
	dir := t.TempDir()
	living, dead := staged(t, dir, newFiles), staged(t, dir, oldFiles)
	_ = dead.staging.lock.Close() // as the end of its process would
	if err := Write(filepath.Join(dir, "z"), nil); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(dead.staging.path); err == nil {
		t.Error("the dead writer's files are still there")
	}
	if err := living.Commit(allButNotes); err != nil || !maps.Equal(contents(dir), newFiles) {
		t.Errorf("the living writer left %v, %v", contents(dir), err)
	}
}
