package bot

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/foxfire-games/foxfire/internal/base/procgroup"
	"github.com/foxfire-games/foxfire/internal/base/textfile"
)

// A program is a running copy of an outside bot.
type program struct {
	cmd        *exec.Cmd
	kill       func()
	input      *os.File
	output     *os.File
	answers    *bufio.Scanner
	complaints tail
	exited     chan struct{}
}

func startProgram(words []string) (*program, error) {
	// These pipes are ours, not the command's, so that an answer written just
	// before the program exits can still be read.
	stdin, input, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer stdin.Close()
	output, stdout, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, input.Close())
	}
	defer stdout.Close()

	p := &program{input: input, output: output, exited: make(chan struct{})}
	p.cmd = exec.CommandContext(context.Background(), words[0], words[1:]...)
	p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = stdin, stdout, &p.complaints
	p.cmd.WaitDelay = exitGrace
	if p.kill, err = procgroup.Start(p.cmd); err != nil {
		return nil, errors.Join(err, input.Close(), output.Close())
	}
	p.answers = bufio.NewScanner(output)
	p.answers.Buffer(nil, maxLineBytes)
	go func() {
		_ = p.cmd.Wait()
		close(p.exited)
	}()
	return p, nil
}

// exchange sends a line and returns the next one that is not blank, or io.EOF
// if there will be none. After an error the program must be stopped.
func (p *program) exchange(ctx context.Context, request []byte) (string, error) {
	var answer string
	answered := make(chan error, 1)
	go func() {
		// A program that has gone shows it by the end of its output.
		_, _ = p.input.Write(request)
		for p.answers.Scan() {
			if answer = textfile.Decode(p.answers.Bytes()); strings.TrimSpace(answer) != "" {
				answered <- nil
				return
			}
		}
		if errors.Is(p.answers.Err(), bufio.ErrTooLong) {
			answered <- fmt.Errorf("illegal answer: a line may be at most %d MB", maxLineBytes>>20)
			return
		}
		answered <- io.EOF
	}()
	select {
	case err := <-answered:
		return answer, err
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}

// stop ends the program's input, waits so long for it to leave, kills whatever
// is left, and says how it ended.
func (p *program) stop(grace time.Duration) string {
	_ = p.input.Close()
	how := "the program closed its output"
	select {
	case <-p.exited:
		how = fmt.Sprintf("the program ended (%v)", p.cmd.ProcessState)
	case <-time.After(grace):
	}
	p.kill()
	<-p.exited
	_ = p.output.Close()
	if last := p.complaints.lastLine(); last != "" {
		how += fmt.Sprintf(", saying %.200q", last)
	}
	return how
}

// A tail keeps the end of what is written to it.
type tail struct{ text []byte }

func (t *tail) Write(data []byte) (int, error) {
	const kept = 4096
	t.text = append(t.text, data...)
	t.text = t.text[max(0, len(t.text)-kept):]
	return len(data), nil
}

func (t *tail) lastLine() string {
	text := bytes.TrimSpace(t.text)
	return string(text[bytes.LastIndexByte(text, '\n')+1:])
}
