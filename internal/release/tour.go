package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/tools/txtar"
)

// A visit takes one build on the tour, whose steps tour.txtar explains.
type visit struct {
	program, dir string
	found        surface

	// heading and documents are those of the latest step.
	heading   string
	documents []any
	// variables hold the strings at the top of the documents so far.
	variables map[string]string
	server    *exec.Cmd
	origin    string
}

// take goes on past a step that fails, so that one run shows all that is broken.
func (v *visit) take(ctx context.Context, tour *txtar.Archive) error {
	files, err := txtar.FS(tour)
	if err == nil {
		err = os.CopyFS(v.dir, files)
	}
	if err != nil {
		return err
	}
	v.variables = map[string]string{}
	defer v.stopServer()
	var failures []error
	for line := range strings.Lines(string(tour.Comment)) {
		words := strings.Fields(line)
		if len(words) == 0 || words[0] == "#" {
			continue
		}
		if err := v.step(ctx, words[0], words[1:]); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", strings.Join(words, " "), err))
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return errors.Join(failures...)
}

func (v *visit) step(ctx context.Context, verb string, args []string) error {
	if len(args) == 0 {
		return errors.New("the step is cut short")
	}
	switch verb {
	case "foxfire":
		return v.runCommand(ctx, args)
	case "read":
		data, err := os.ReadFile(filepath.Join(v.dir, args[0]))
		return errors.Join(err, v.note("file "+filepath.Base(args[0]), data))
	case "names":
		for _, document := range v.documents {
			v.found.addNames(v.heading, document, args[0])
		}
		return nil
	case "serve":
		return v.startServer(ctx, args)
	case "WATCH":
		return v.watch(ctx, args[0])
	case "AWAIT":
		return v.await(ctx, args[0])
	default:
		return v.request(ctx, verb, args[0], args[1:])
	}
}

// command keeps the program away from the user's own data, settings and slicer.
func (v *visit) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, v.program, args...)
	cmd.Dir, cmd.Env = v.dir, os.Environ()
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "PATH"} {
		cmd.Env = append(cmd.Env, name+"="+filepath.Join(v.dir, "home"))
	}
	return cmd
}

// input takes a final "< FILE" off a step, and returns what the file holds.
func (v *visit) input(args []string) (rest []string, data []byte, err error) {
	if n := len(args); n >= 2 && args[n-2] == "<" {
		data, err = os.ReadFile(filepath.Join(v.dir, args[n-1]))
		return args[:n-2], data, err
	}
	return args, nil, nil
}

func (v *visit) runCommand(ctx context.Context, args []string) error {
	args, input, err := v.input(args)
	if err != nil {
		return err
	}
	cmd := v.command(ctx, append(args, "--json")...)
	cmd.Stdin = bytes.NewReader(input)
	output, err := cmd.Output()
	// A check that fails still prints its result.
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(output) == 0 {
		return fmt.Errorf("%w: %s", err, bytes.TrimSpace(exit.Stderr))
	}
	return v.note("foxfire "+args[0]+" --json", output)
}

// note adds the fields of the JSON documents in data.
func (v *visit) note(heading string, data []byte) error {
	v.heading, v.documents = heading, nil
	for decoder := json.NewDecoder(bytes.NewReader(data)); ; {
		var document any
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) && len(v.documents) > 0 {
			return nil
		} else if err != nil {
			return fmt.Errorf("not JSON: %w", err)
		}
		v.documents = append(v.documents, document)
		v.found.addFields(heading, document)
		walk(document, "", nil, func(path string, _ []string, value any) {
			if text, ok := value.(string); ok && strings.Count(path, ".") <= 2 {
				v.variables[strings.TrimSuffix(strings.TrimPrefix(path, "."), "[]")] = text
			}
		})
	}
}

// listCommands asks for what a shell would complete, which is every command and flag.
func (v *visit) listCommands(ctx context.Context, path ...string) error {
	complete := func(typed string) (words []string, err error) {
		output, err := v.command(ctx, append(append([]string{"__complete"}, path...), typed)...).Output()
		for line := range strings.Lines(string(output)) {
			if word, _, described := strings.Cut(line, "\t"); described {
				words = append(words, word)
			}
		}
		return words, err
	}
	flags, err := complete("-")
	for _, flag := range flags {
		v.found.add(commandsHeading, strings.Join(append(append([]string{"foxfire"}, path...), flag), " "))
	}
	if err != nil || len(path) > 0 {
		return err
	}
	commands, err := complete("")
	for _, name := range commands {
		v.found.add(commandsHeading, "foxfire "+name)
		err = errors.Join(err, v.listCommands(ctx, name))
	}
	return err
}
