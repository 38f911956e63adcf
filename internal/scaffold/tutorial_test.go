package scaffold

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/internal/base/testenv"
)

var fence = regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```$")

// TestTheTutorialIsTrue follows the page as a reader would, offline: it runs
// each console block, applies each diff to rules.go and saves the Go block.
func TestTheTutorialIsTrue(t *testing.T) {
	testenv.Slow(t)
	dir := newGame(t, filepath.Join("my games", "coins"), "../..")
	blocks := map[string]int{}
	for _, block := range fence.FindAllStringSubmatch(read(t, "../../docs/your-own-game.md"), -1) {
		kind, text := block[1], block[2]
		blocks[kind]++
		switch kind {
		case "console":
			for _, step := range strings.Split("\n"+text, "\n$ ")[1:] {
				command, quoted, _ := strings.Cut(step, "\n")
				followStep(t, dir, command, quoted)
			}
		case "diff":
			applyDiff(t, filepath.Join(dir, "rules.go"), text)
		case "go":
			write(t, filepath.Join(dir, "parts.go"), text)
		}
	}
	if blocks["console"] == 0 || blocks["diff"] == 0 || blocks["go"] == 0 {
		t.Errorf("the page has the blocks %v, want commands, diffs and Go", blocks)
	}
}

func followStep(t *testing.T, dir, command, quoted string) {
	t.Helper()
	output, err := runOffline(t, dir, command)
	if (err != nil) != strings.Contains(quoted, "exit status") {
		t.Fatalf("%s ended with the error %v, unlike on the page:\n%s", command, err, output)
	}
	unwrap := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	for line := range strings.Lines(quoted) {
		if !strings.Contains(unwrap(output), unwrap(line)) {
			t.Errorf("the page says that %s prints %q, but it prints:\n%s", command, unwrap(line), output)
			return
		}
	}
}

func runOffline(t *testing.T, dir, command string) (string, error) {
	words := strings.Fields(command)
	cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	output, err := cmd.CombinedOutput()
	return string(output), err
}

func applyDiff(t *testing.T, path, diff string) {
	t.Helper()
	var before, after strings.Builder
	for line := range strings.Lines(diff) {
		if line[0] != '+' {
			before.WriteString(line[1:])
		}
		if line[0] != '-' {
			after.WriteString(line[1:])
		}
	}
	source := read(t, path)
	if n := strings.Count(source, before.String()); n != 1 {
		t.Fatalf("the page edits %q, which the game has %d times, want once", before.String(), n)
	}
	write(t, path, strings.Replace(source, before.String(), after.String(), 1))
}
