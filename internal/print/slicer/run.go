package slicer

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/foxfire-games/foxfire/internal/base/procgroup"
)

// An exitError is a slicer's own verdict on a job.
type exitError struct {
	code int
	said string
}

func (e *exitError) Error() string { return fmt.Sprintf("failed with exit code %d%s", e.code, e.said) }

// run runs a program in dir, and returns what it printed. Its errors read on
// from the program's name.
func run(ctx context.Context, timeout time.Duration, dir, program string, args ...string) (string, error) {
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var output transcript
	cmd := exec.CommandContext(limited, program, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &output, &output
	cmd.WaitDelay = 2 * time.Second
	err := procgroup.Run(cmd)
	said := string(output)
	if dir != "" { // the folder will be gone when the message is read
		said = strings.ReplaceAll(said, dir+string(filepath.Separator), "")
	}
	exit, exited := errors.AsType[*exec.ExitError](err)
	switch {
	case err == nil, errors.Is(err, exec.ErrWaitDelay):
		return said, nil
	case ctx.Err() != nil:
		return said, ctx.Err()
	case limited.Err() != nil:
		return said, fmt.Errorf("timed out: it was still running after %v, and was stopped%s", timeout, lastWords(said))
	case !exited:
		return said, fmt.Errorf("could not be started: %w", err)
	case exit.ExitCode() < 0:
		return said, fmt.Errorf("crashed (%w)%s", exit, lastWords(said))
	}
	return said, &exitError{exit.ExitCode(), lastWords(said)}
}

// A transcript keeps the end of a program's output, however much there is.
type transcript []byte

func (t *transcript) Write(data []byte) (int, error) {
	const keep = 64 << 10
	if *t = append(*t, data...); len(*t) > 2*keep {
		*t = (*t)[:copy(*t, (*t)[len(*t)-keep:])]
	}
	return len(data), nil
}

var chatter = regexp.MustCompile(`^\d+ => |\[(trace|debug|info)\]|^!!!!!|^\^$|^Please inspect the file|^and$|^for all macro processing errors`)

// lastWords is the end of a slicer's output, ready to follow a message.
func lastWords(output string) string {
	const lines = 4
	var kept []string
	for line := range strings.Lines(output) {
		if line = strings.TrimSpace(line); line != "" && !chatter.MatchString(line) {
			kept = append(kept, fmt.Sprintf("%.200s", line))
		}
	}
	if len(kept) == 0 {
		return ""
	}
	return ": " + strings.Join(kept[max(len(kept)-lines, 0):], " / ")
}
