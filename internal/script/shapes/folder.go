package shapes

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"go.starlark.net/starlark"
	"golang.org/x/image/font/sfnt"

	"github.com/foxfire-games/foxfire/internal/base/textfile"
	"github.com/foxfire-games/foxfire/internal/print/drawing"
	"github.com/foxfire-games/foxfire/internal/print/inspect"
	"github.com/foxfire-games/foxfire/internal/print/rulebook/figure"
	"github.com/foxfire-games/foxfire/solid"
)

const maxFiles, maxFont = 200, 32 << 20

// A Folder is where a script is. The script may name drawings, meshes and fonts in it, and
// gets shapes for them. It never sees their bytes, nor any other file.
type Folder struct {
	Path string

	mu sync.Mutex
	// stamps tells how each file stood when it was first named, and read what was made of it.
	stamps map[string]string
	read   map[reading]any
	pause  func() (resume func())
}

// A reading is a file, and the width that it was asked for at, which is -1 for a figure.
type reading struct {
	name  string
	width float64
}

const folderKey = "folder"

// Lend lets a thread read the folder until done is called. Reading is not the script's own
// work, so pause is called around it.
func (f *Folder) Lend(thread *starlark.Thread, pause func() (resume func())) (done func()) {
	f.mu.Lock()
	if f.pause = pause; f.read == nil {
		f.stamps, f.read = map[string]string{}, map[reading]any{}
	}
	thread.SetLocal(folderKey, f)
	return f.mu.Unlock
}

func folderOf(thread *starlark.Thread) *Folder {
	f, _ := thread.Local(folderKey).(*Folder)
	return f
}

// Changed reports whether a file that was named is no longer as it was.
func (f *Folder) Changed() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	for name, stamp := range f.stamps {
		if f.stamp(name) != stamp {
			return true
		}
	}
	return false
}

// Stamps tells apart the versions of the files that have been named.
func (f *Folder) Stamps() string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return fmt.Sprint(f.stamps)
}

func (f *Folder) stamp(name string) string {
	info, err := os.Stat(filepath.Join(f.Path, name))
	if err != nil {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime())
}

func load[T any](f *Folder, r reading, extensions []string, read func(io.Reader) (T, error)) (made T, err error) {
	r.name = strings.ReplaceAll(r.name, `\`, "/")
	switch {
	case f == nil:
		return made, errors.New("a file can be named only within parts()")
	case !slices.Contains(extensions, strings.ToLower(filepath.Ext(r.name))):
		return made, fmt.Errorf("%.80s: the file's name must end in %s", r.name, strings.Join(extensions, " or "))
	case !filepath.IsLocal(r.name):
		return made, fmt.Errorf("%.80s: the file must be in the script's own folder, or one within it", r.name)
	case f.read[r] != nil:
		return f.read[r].(T), nil
	case len(f.read) == maxFiles:
		return made, fmt.Errorf("a script may read %d files at most", maxFiles)
	}
	defer f.pause()()
	if _, named := f.stamps[r.name]; !named {
		f.stamps[r.name] = f.stamp(r.name)
	}
	file, err := os.OpenInRoot(f.Path, r.name)
	if errors.Is(err, fs.ErrNotExist) {
		return made, fmt.Errorf("%s: there is no such file beside the script", r.name)
	} else if err != nil {
		return made, err
	}
	defer file.Close()
	if made, err = read(file); err == nil {
		f.read[r] = made
	}
	return made, err
}

func (f *Folder) drawing(name string, width float64) (*drawing.Drawing, error) {
	if !(width >= 0) {
		return nil, fmt.Errorf("drawing: the width (%g) must be positive", width)
	}
	return load(f, reading{name, width}, []string{".svg"}, func(r io.Reader) (*drawing.Drawing, error) { return drawing.Read(name, r, width) })
}

// Figure returns a drawing as a rulebook can have it.
func (f *Folder) Figure(name string) (string, error) {
	defer f.Lend(&starlark.Thread{}, func() func() { return func() {} })()
	return load(f, reading{name, -1}, []string{".svg"}, func(r io.Reader) (string, error) {
		source, err := io.ReadAll(io.LimitReader(textfile.NewReader(r), drawing.MaxBytes))
		if err != nil {
			return "", err
		}
		return figure.Redraw(name, string(source))
	})
}

func (f *Folder) mesh(name string) (solid.Shape, error) {
	return load(f, reading{name: name}, []string{".stl", ".3mf"}, func(r io.Reader) (solid.Shape, error) {
		m, err := inspect.Solid(context.Background(), r)
		if err != nil {
			return solid.Shape{}, fmt.Errorf("%s: %w", name, err)
		}
		box := m.Bounds()
		return shapeOf(name, m).Move(-box.Center().X, -box.Center().Y, -box.Min.Z), nil
	})
}

func (f *Folder) font(name string) ([]byte, error) {
	return load(f, reading{name: name}, []string{".ttf", ".otf"}, func(r io.Reader) ([]byte, error) {
		font, err := io.ReadAll(io.LimitReader(r, maxFont+1))
		if len(font) > maxFont {
			return nil, fmt.Errorf("%s: a font is at most %d MB", name, maxFont>>20)
		}
		if err != nil {
			return nil, err
		} else if _, err := sfnt.Parse(font); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return font, nil
	})
}
