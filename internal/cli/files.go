package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
)

// openInput opens a FILE argument, where "-" is standard input, and returns
// the name to use for it in messages.
func openInput(path string) (io.ReadCloser, string, error) {
	if path == "-" {
		return io.NopCloser(os.Stdin), "standard input", nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, "", fmt.Errorf("%s is a folder, not a file", path)
	}
	file, err := os.Open(path)
	return file, path, err
}

// readInput reads a FILE argument whole. Ctrl-C leaves the reading behind,
// whether it is waiting or working, since the program is about to end.
func readInput[T any](ctx context.Context, path string, read func(in io.Reader, name string) (T, error)) (none T, err error) {
	var result T
	done := make(chan error, 1)
	go func() {
		in, name, err := openInput(path)
		if err == nil {
			defer in.Close()
			result, err = read(in, name)
		}
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// interruptible lets Ctrl-C end a read that is waiting for somebody to type.
func interruptible(ctx context.Context, r io.Reader) io.Reader {
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		_, err := io.Copy(writer, r)
		writer.CloseWithError(err)
	}()
	return reader
}

// checkOutput finds out before long work whether its result can be written,
// and that it would not replace the input.
func checkOutput(path, input string) error {
	target, targetErr := os.Stat(path)
	source, sourceErr := os.Stat(input)
	if errors.Join(targetErr, sourceErr) == nil && os.SameFile(target, source) {
		return fmt.Errorf("cannot write %s: it is the game's own file", path)
	}
	trial, err := atomicfile.Create(path)
	if err == nil {
		trial.Discard()
	}
	return err
}
