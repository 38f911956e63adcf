//go:build unix

package procgroup

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"syscall"
	"testing"
)

// The program and its child hold the parent's standard output, so that ends
// only when all three are gone. A survivor would speak after a minute.
func TestAFamilyEndsWithItsParent(t *testing.T) {
	if os.Getenv("BE_THE_PARENT") != "" {
		cmd := exec.CommandContext(t.Context(), "sh", "-c", "(sleep 60; echo child) & echo started; sleep 60; echo program")
		cmd.Stdout = os.Stdout
		t.Fatal(Run(cmd))
	}
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM} {
		parent := exec.Command(os.Args[0], "-test.run", t.Name())
		parent.Env = append(os.Environ(), "BE_THE_PARENT=1")
		pipe, err := parent.StdoutPipe()
		if err != nil {
			t.Fatal(err)
		}
		if err := parent.Start(); err != nil {
			t.Fatal(err)
		}
		said := bufio.NewReader(pipe)
		first, _ := said.ReadString('\n')
		_ = parent.Process.Signal(signal)
		if rest, _ := io.ReadAll(said); first != "started\n" || len(rest) > 0 {
			t.Errorf("the family said %q, and after %v it said %q", first, signal, rest)
		}
		_ = parent.Wait()
	}
}
