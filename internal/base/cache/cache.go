// Package cache keeps the results of slow work on disk, under a hash of all
// that they depend on. Deleting the folder loses nothing but time.
package cache

import (
	"compress/gzip"
	"crypto/sha256"
	"encoding/gob"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
)

// keep is how long an entry outlives its last use.
const keep = 30 * 24 * time.Hour

// A Cache is the path of a folder. Several programs may share one.
type Cache string

// In returns the cache within a data folder, and drops what has gone unused.
func In(data string) Cache {
	dir := filepath.Join(data, "cache")
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > keep && ours(entry.Name()) {
			_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
	}
	return Cache(dir)
}

const (
	entryPattern   = "*.entry"
	scratchPattern = "*.scratch"
)

// ours guards against a data folder that already had a "cache" of another's.
func ours(name string) bool {
	entry, _ := filepath.Match(entryPattern, name)
	scratch, _ := filepath.Match(scratchPattern, name)
	return entry || scratch
}

// A Key names an entry.
type Key string

// KeyOf hashes its arguments, which must be fit for JSON.
func KeyOf(inputs ...any) Key {
	hash := sha256.New()
	if err := json.NewEncoder(hash).Encode(inputs); err != nil {
		panic(err)
	}
	return Key(hex.EncodeToString(hash.Sum(nil)))
}

// Stamp changes when the program at path is replaced, even by the same version.
func Stamp(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
}

func (c Cache) path(key Key) string { return filepath.Join(string(c), string(key)+".entry") }

// Get reads an entry into value, and reports whether there was a whole one.
func (c Cache) Get(key Key, value any) bool {
	file, err := os.Open(c.path(key))
	if err != nil {
		return false
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil || gob.NewDecoder(unzipped).Decode(value) != nil {
		return false
	}
	// The checksum is tested only at the very end.
	if _, err := io.Copy(io.Discard, unzipped); err != nil {
		return false
	}
	_ = os.Chtimes(c.path(key), time.Time{}, time.Now())
	return true
}

// Put stores an entry if it can. A full disk only means doing the work again.
func (c Cache) Put(key Key, value any) {
	_ = os.MkdirAll(string(c), 0o700)
	file, err := atomicfile.Create(c.path(key))
	if err != nil {
		return
	}
	defer file.Discard()
	zipped, _ := gzip.NewWriterLevel(file, gzip.BestSpeed)
	if gob.NewEncoder(zipped).Encode(value) == nil && zipped.Close() == nil {
		_ = file.Commit()
	}
}

// Drop removes an entry, so that the work is done again.
func (c Cache) Drop(key Key) { _ = os.Remove(c.path(key)) }

// Scratch makes an empty folder, in the cache if that can be written, and
// returns its absolute path. The caller removes it.
func (c Cache) Scratch() (string, error) {
	_ = os.MkdirAll(string(c), 0o700)
	dir, err := os.MkdirTemp(string(c), scratchPattern)
	if err != nil {
		dir, err = os.MkdirTemp("", "foxfire-"+scratchPattern)
	}
	if err != nil {
		return "", err
	}
	return filepath.Abs(dir)
}
