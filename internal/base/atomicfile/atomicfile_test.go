//go:build unix

package atomicfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func mustWrite(t *testing.T, path, content string) fs.FileMode {
	t.Helper()
	if err := Write(path, []byte(content)); err != nil {
		t.Fatal(err)
	}
	info, err := os.Lstat(path)
	if err != nil {
		t.Fatal(err)
	}
	return info.Mode()
}

func TestANewFileHeedsTheUmask(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	if mode := mustWrite(t, filepath.Join(t.TempDir(), "draft"), "new"); mode != 0o640 {
		t.Errorf("got %v, want -rw-r-----", mode)
	}
}

func TestAPrivateFileStaysPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "draft")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	if mode := mustWrite(t, path, "new"); mode != 0o600 {
		t.Errorf("got %v, want -rw-------", mode)
	}
}

func TestALinkIsFollowedAndKept(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	mustWrite(t, target, "old")
	if err := os.Symlink(target, link); err != nil {
		t.Fatal(err)
	}
	mode := mustWrite(t, link, "new")
	if content, err := os.ReadFile(target); mode.Type() != fs.ModeSymlink || string(content) != "new" {
		t.Errorf("the link is %v and its target holds %q, %v; want a link to the new content", mode, content, err)
	}
}
