package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/internal/base/testenv"
)

// The program is alone on the path, as for a designer who has no Go.
func TestTheTutorialIsTrue(t *testing.T) {
	testenv.Slow(t)
	program, err := exec.LookPath("foxfire")
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", filepath.Dir(program))
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	follow(t, "your-own-game.md", "coins.star")
}

func TestThePageOnGoIsTrue(t *testing.T) {
	testenv.Slow(t)
	dir := filepath.Join(t.TempDir(), "my games", "coins")
	if output, err := exec.CommandContext(t.Context(), "foxfire", "new", dir).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	t.Setenv("GOPROXY", "off")
	t.Setenv("GOWORK", "off")
	t.Chdir(dir)
	follow(t, "games-in-go.md", "rules.go")
}

var (
	docs, _ = filepath.Abs("../../docs")
	fence   = regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```$")
)

// follow does what a reader of a page would: it runs each console block, applies each diff to
// the rules and saves the Go block.
func follow(t *testing.T, page, rules string) {
	blocks := map[string]int{}
	for _, block := range fence.FindAllStringSubmatch(read(t, filepath.Join(docs, page)), -1) {
		kind, text := block[1], block[2]
		blocks[kind]++
		switch kind {
		case "console":
			for _, step := range strings.Split("\n"+text, "\n$ ")[1:] {
				command, quoted, _ := strings.Cut(step, "\n")
				followStep(t, command, quoted)
			}
		case "diff":
			applyDiff(t, rules, text)
		case "go":
			write(t, "parts.go", text)
		case "python":
			if !strings.Contains(read(t, rules), text) {
				t.Errorf("the page quotes %q, which is not in the script", text)
			}
		}
	}
	if blocks["console"] == 0 || blocks["diff"] == 0 {
		t.Errorf("the page has the blocks %v, want commands and diffs", blocks)
	}
}

func followStep(t *testing.T, command, quoted string) {
	t.Helper()
	words := strings.Fields(command)
	if words[0] == "cd" {
		t.Chdir(words[1])
		return
	}
	printed, err := exec.CommandContext(t.Context(), words[0], words[1:]...).CombinedOutput()
	output := string(printed)
	quoted, fails := strings.CutSuffix(strings.TrimSpace(quoted), "exit status 1")
	if (err != nil) != fails {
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

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
