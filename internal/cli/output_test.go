package cli

import (
	"errors"
	"fmt"
	"io"
	"testing"

	"github.com/spf13/cobra"
)

func TestAResultThatCannotBeWrittenIsAnError(t *testing.T) {
	reader, closed := io.Pipe()
	_ = reader.Close()
	cmd := &cobra.Command{}
	cmd.SetOut(closed)
	for _, a := range []app{{json: false}, {json: true}} {
		if err := a.print(cmd, 1, func(w io.Writer) { fmt.Fprint(w, 1) }); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("with json %v: got %v, want the writer's error", a.json, err)
		}
	}
}
