package script

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"sync"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// watchEvery is how often a script's file is read. Editors save in too many ways for
// anything but its contents to tell whether it has changed.
const watchEvery = 300 * time.Millisecond

// A Watched is a game that follows its file, and those that its parts are made from.
// A revision with a mistake is passed over.
type Watched struct {
	file    string
	library Library
	text    []byte

	mu      sync.Mutex
	latest  *Script
	refusal error
}

// Watch loads a script, and then each revision that is saved until ctx ends. All go into the library.
func Watch(ctx context.Context, file string, library Library) (*Watched, error) {
	w := &Watched{file: file, library: library}
	if w.reload(); w.refusal != nil {
		return nil, w.refusal
	}
	go func() {
		for {
			select {
			case <-time.After(watchEvery):
				w.reload()
			case <-ctx.Done():
				return
			}
		}
	}()
	return w, nil
}

func (w *Watched) reload() {
	text, err := readSource(w.file)
	if err == nil && w.text != nil && bytes.Equal(text, w.text) && (w.refusal != nil || !w.latest.folder.Changed()) {
		return
	}
	var s *Script
	if w.text = text; err == nil {
		s, err = Load(bytes.NewReader(text), w.file, w.library)
	}
	if err == nil {
		err = s.Try()
	}
	if err == nil {
		err = s.Keep()
	}
	// The game can be played though its parts or its rulebook cannot be made.
	if err == nil {
		mistake, _ := errors.AsType[*match.Mistake](cmp.Or(s.TryParts(), s.TryRulebook()))
		s.failure.Store(mistake)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.refusal = err; err == nil {
		w.latest = s
	}
}

func readSource(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// No encoding takes more than twice the room.
	return io.ReadAll(io.LimitReader(file, 2*maxSource+4))
}

func (w *Watched) script() *Script {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.latest
}

// Trouble returns why the file as it now stands was passed over or, if it was not, the latest
// mistake in any game of it.
func (w *Watched) Trouble() (mistake *match.Mistake, passedOver bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.refusal == nil {
		return w.latest.failure.Load(), false
	}
	if mistake, ok := errors.AsType[*match.Mistake](w.refusal); ok {
		return mistake, true
	}
	return &match.Mistake{File: w.file, Cause: w.refusal.Error()}, true
}

// Info is that of the latest revision.
func (w *Watched) Info() game.Info { return w.script().Info() }

// Rules are those of the latest revision.
func (w *Watched) Rules(settings game.Settings) (game.Rules, error) {
	return w.script().Rules(settings)
}

// File is the one that it follows.
func (w *Watched) File() string { return w.file }

// Source is that of the latest revision.
func (w *Watched) Source() string { return w.script().source }

// Revision names the latest.
func (w *Watched) Revision() string { return w.script().revision }

// Revised returns any that the library has.
func (w *Watched) Revised(revision string) (game.Game, error) { return w.script().Revised(revision) }
