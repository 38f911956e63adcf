package model

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A Library is the folder that holds a user's models, one for each variant. The empty
// one holds none.
type Library string

// LibraryIn returns the library of a data folder.
func LibraryIn(data string) Library { return Library(filepath.Join(data, "models")) }

// ErrNone means that nothing has been learnt for a variant.
var ErrNone = errors.New("no model has been learnt")

// Path is where a variant's model belongs.
func (l Library) Path(v *match.Variant) string {
	name := v.Info.Name
	if changed := v.Settings.String(); changed != "" {
		name += fmt.Sprintf("-%.4x", sha256.Sum256([]byte(changed)))
	}
	return filepath.Join(string(l), name+".model")
}

// Place is [Library.Path], with the folder made ready.
func (l Library) Place(v *match.Variant) (string, error) {
	return l.Path(v), os.MkdirAll(string(l), 0o700)
}

// A stamp tells one content of a file from another.
type stamp struct {
	path     string
	size     int64
	modified time.Time
}

// loaded spares a server from reading a model again for each move.
var loaded, _ = lru.New[stamp, *Model](4)

// Find returns a variant's model, which the caller must not change, or [ErrNone].
func (l Library) Find(v *match.Variant) (*Model, error) {
	path := l.Path(v)
	info, err := os.Stat(path)
	if l == "" || errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w for %v", ErrNone, v)
	} else if err != nil {
		return nil, err
	}
	key := stamp{path, info.Size(), info.ModTime()}
	if m, ok := loaded.Get(key); ok && m.Fits(v) == nil {
		return m, nil
	}
	m, err := Load(path, v)
	if err == nil {
		loaded.Add(key, m)
	}
	return m, err
}
