package site

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
)

const (
	signInFormat = 1
	signInDays   = 180
)

// signIns is the folder that keeps the owner's browsers signed in over a restart.
// Each has a file, named by the hash of the secret in its cookie.
type signIns string

type signIn struct {
	Format  int       `json:"format"`
	Expires time.Time `json:"expires"`
}

func (s *Site) signIns() signIns { return signIns(filepath.Join(s.DataDir, "sign-ins")) }

func (dir signIns) path(secret string) string {
	return filepath.Join(string(dir), fmt.Sprintf("%x.json", sha256.Sum256([]byte(secret))))
}

func (dir signIns) add(now time.Time) (secret string, err error) {
	data, err := json.Marshal(signIn{Format: signInFormat, Expires: now.AddDate(0, 0, signInDays).UTC()})
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(string(dir), 0o700); err != nil {
		return "", err
	}
	secret = rand.Text()
	return secret, atomicfile.Write(dir.path(secret), data)
}

func (dir signIns) valid(secret string, now time.Time) bool {
	var stored signIn
	data, err := os.ReadFile(dir.path(secret))
	return err == nil && json.Unmarshal(data, &stored) == nil && stored.Format == signInFormat && now.Before(stored.Expires)
}

func (dir signIns) remove(secret string) error {
	if err := os.Remove(dir.path(secret)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (dir signIns) removeAll() error { return os.RemoveAll(string(dir)) }
