package cli

import (
	"context"
	"errors"
	"os"
	"testing"
)

func TestCtrlCEndsTheWaitForAGameFile(t *testing.T) {
	silent, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	stdin := os.Stdin
	os.Stdin = silent
	defer func() { os.Stdin = stdin }()
	ctx, interrupt := context.WithCancel(t.Context())
	go func() {
		// More than a pipe holds, so the reading has begun.
		_, _ = writer.Write(make([]byte, 1<<20))
		interrupt()
	}()
	if _, err := (&app{}).variant(ctx, "-", nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the interruption", err)
	}
}
