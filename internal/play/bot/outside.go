package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/google/shlex"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

const outsidePrefix = "exec:"

// An answer is late once it is this much over its budget.
const (
	// answerGrace covers the pipes, and the scheduler of a busy machine.
	answerGrace = 250 * time.Millisecond
	// startGrace is added to a program's first answer.
	startGrace = 2 * time.Second
	// exitGrace is how long a program has to leave by itself when its input ends.
	exitGrace = 200 * time.Millisecond
)

// OutsideCommand returns the command in a bot's name of the form "exec:COMMAND".
func OutsideCommand(name string) (command string, ok bool) {
	return strings.CutPrefix(strings.TrimSpace(name), outsidePrefix)
}

// Outside returns a bot that puts each decision to a program, over the protocol.
// The command is split into words as a shell would, but no shell runs it. A
// budget of 0 stands for that of each decision.
//
// Each player starts its own copy of the program when it is first asked, and must
// be closed, as an [io.Closer]. A late, illegal or missing answer is an error
// from Choose, and ends that copy, so that the next game meets a fresh one.
func Outside(v *match.Variant, command string, budget time.Duration) (Spec, error) {
	name := outsidePrefix + command
	words, err := shlex.Split(command)
	if err != nil || len(words) == 0 {
		return Spec{}, fmt.Errorf("bot %.60q needs a command with its quotes closed, as in \"exec:python3 bot.py\"", name)
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return Spec{}, fmt.Errorf("bot %.60q cannot run %s: %w", name, words[0], errors.Unwrap(err))
	}
	return Spec{Name: name, Summary: "an outside program", Timed: true, New: func() (game.Bot, error) {
		return &outside{variant: v, words: words, budget: budget}, nil
	}}, nil
}

type outside struct {
	variant *match.Variant
	words   []string
	budget  time.Duration
	// running is nil until the first question, and again after a bad answer.
	running *program
}

func (o *outside) Choose(ctx context.Context, d game.Decision) (move game.Move, err error) {
	d.Budget = cmp.Or(o.budget, max(0, d.Budget))
	request, err := json.Marshal(newRequest(o.variant, d))
	if err != nil {
		return 0, err
	}
	patience := d.Budget + answerGrace
	if o.running == nil {
		if o.running, err = startProgram(o.words); err != nil {
			return 0, fmt.Errorf("no answer: %w", err)
		}
		patience += startGrace
	}
	waiting, stop := context.WithTimeoutCause(ctx, patience, fmt.Errorf("late: no answer within its %v", d.Budget.Round(time.Millisecond)))
	defer stop()
	line, err := o.running.exchange(waiting, append(request, '\n'))
	if err == nil {
		move, err = o.read(line, d.Legal)
	}
	if err != nil {
		failed := o.running
		o.running = nil
		if errors.Is(err, io.EOF) {
			return 0, fmt.Errorf("no answer: %s", failed.stop(exitGrace))
		}
		failed.stop(0)
	}
	return move, err
}

func (o *outside) read(line string, legal []game.Move) (game.Move, error) {
	var response Response
	if json.Unmarshal([]byte(line), &response) != nil || response == (Response{}) {
		return 0, fmt.Errorf(`illegal answer: %.80q is not of the form {"move":"..."}`, line)
	}
	if response.Move == "" {
		return 0, fmt.Errorf("no answer: the bot said %.200q", response.Error)
	}
	move, known := o.variant.Named(response.Move)
	if !known || !slices.Contains(legal, move) {
		return 0, fmt.Errorf("illegal move %.60q; legal: %s", response.Move, match.Summarize(o.variant.Names(legal)))
	}
	return move, nil
}

// Close ends the program, and any that it started.
func (o *outside) Close() error {
	if o.running != nil {
		o.running.stop(exitGrace)
		o.running = nil
	}
	return nil
}
