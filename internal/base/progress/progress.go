// Package progress shows how far long work has come, on standard error.
package progress

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/foxfire-games/foxfire/internal/base/textfile"
)

// A Func is told that done of total steps of a stage are finished. A total of
// 0 means that it is not known. Any goroutine may call it.
type Func func(stage string, done, total int64)

// Silent is the [Func] that shows nothing.
func Silent(string, int64, int64) {}

const (
	quietStart = 500 * time.Millisecond
	logEvery   = 5 * time.Second
)

// A Meter draws a bar on a terminal, and elsewhere writes a line now and then.
// Work that ends quickly shows nothing.
type Meter struct {
	out      io.Writer
	terminal bool

	mu    sync.Mutex
	next  time.Time
	stage string
	bar   *progressbar.ProgressBar
}

// NewMeter returns a meter that writes to out. Close it before printing results.
func NewMeter(out io.Writer) *Meter {
	if wrapper, ok := out.(interface{ Unwrap() io.Writer }); ok {
		out = wrapper.Unwrap() // A bar is drawn with control characters.
	}
	file, ok := out.(*os.File)
	if ok && term.IsTerminal(int(file.Fd())) {
		return &Meter{out: out, terminal: true, next: time.Now().Add(quietStart)}
	}
	return &Meter{out: out, next: time.Now().Add(logEvery)}
}

// Report is the meter's [Func].
func (m *Meter) Report(stage string, done, total int64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch now := time.Now(); {
	case now.Before(m.next):
	case m.terminal:
		m.draw(stage, done, total)
	case total > 0:
		m.next = now.Add(logEvery)
		fmt.Fprintf(m.out, "%s: %d of %d\n", textfile.OneLine(stage), done, total)
	default:
		m.next = now.Add(logEvery)
		fmt.Fprintf(m.out, "%s: %d\n", textfile.OneLine(stage), done)
	}
}

func (m *Meter) draw(stage string, done, total int64) {
	if total <= 0 {
		total = -1
	}
	if m.bar == nil || stage != m.stage {
		m.clear()
		m.stage = stage
		m.bar = progressbar.NewOptions64(total,
			progressbar.OptionSetWriter(m.out),
			progressbar.OptionSetDescription(textfile.OneLine(stage)),
			progressbar.OptionShowCount(),
			progressbar.OptionSetWidth(24),
			progressbar.OptionSetSpinnerChangeInterval(0),
			progressbar.OptionThrottle(100*time.Millisecond),
			progressbar.OptionClearOnFinish())
	} else if total > 0 && total != m.bar.GetMax64() { // A total may be an estimate.
		m.bar.ChangeMax64(total)
	}
	_ = m.bar.Set64(done)
}

// Close takes the bar off the screen.
func (m *Meter) Close() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.clear()
}

func (m *Meter) clear() {
	if m.bar != nil {
		_ = m.bar.Clear()
		m.bar = nil
	}
}
