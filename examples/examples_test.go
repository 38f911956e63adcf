// Package examples_test runs the examples as their readers would.
package examples_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
)

func TestThePythonBotReadsATruthfulRival(t *testing.T) {
	testenv.Program(t, "python3")
	var report struct {
		Games     int
		BotCredit [2]float64 `json:"bot_credit"`
		Checks    []struct{ Name, Detail string }
	}
	decode(t, &report, run(t, "..", "go", "run", "./cmd/foxfire", "playtest", "lantern", "--json", "--seed", "1",
		"--bots", "exec:python3 examples/bot.py,social", "--games", "2000", "--budget", "10s"))
	for _, check := range report.Checks {
		if check.Name == "forfeits" {
			t.Error(check.Detail)
		}
	}
	if report.Games != 2000 || report.BotCredit[0] < 0.55 {
		t.Errorf("the bot earned %.3f in %d games, want over 0.55 in 2000", report.BotCredit[0], report.Games)
	}
}

func TestTheSampleFilesOpen(t *testing.T) {
	for command, want := range map[string]string{
		"solve examples/poker.efg": "-1/18",
		"replay examples/game.txt": "Winner: South",
	} {
		if output := run(t, "..", "go", strings.Fields("run ./cmd/foxfire "+command)...); !strings.Contains(output, want) {
			t.Errorf("foxfire %s does not print %q:\n%s", command, want, output)
		}
	}
}

// If Go asks for updates to go.mod here, run "go mod tidy" in liarsdice.
func TestLiarsDice(t *testing.T) {
	testenv.Slow(t)
	dir := t.TempDir()
	program := filepath.Join(dir, "liarsdice.exe")
	run(t, "liarsdice", "go", "build", "-o", program)
	run(t, "liarsdice", "go", "test")

	// Its value is known to be -7/258 for a stake of 1, so seat 0 wins 251 games in 516.
	var solution struct{ Value float64 }
	decode(t, &solution, run(t, dir, program, "solve", "--exploitability", "0.0001", "--json"))
	if want := 251.0 / 516; math.Abs(solution.Value-want) > 0.0002 {
		t.Errorf("the value is %v, want %v", solution.Value, want)
	}

	// Its tree is the script's, node for node, but for the labels.
	labels := regexp.MustCompile(`"[^"]*"`)
	for _, set := range []string{"wild=true", "wild=false"} {
		ours := run(t, "..", program, "export", "--set", "sides=4", "--set", set)
		theirs := run(t, "..", program, "export", "examples/liars-dice.star", "--set", "sides=4", "--set", set)
		if len(ours) < 100_000 || labels.ReplaceAllString(ours, "") != labels.ReplaceAllString(theirs, "") {
			t.Errorf("with %s, the trees of the script and of the Go rules differ:\n%.600s\n%.600s", set, theirs, ours)
		}
	}

	for _, c := range []struct{ command, want string }{
		{"playtest --help", "liarsdice playtest liarsdice --out"},
		{"check --games 5", "liarsdice, 5 random games"},
		{"check liarsdice --games 5", "liarsdice, 5 random games"},
		{"fit", "die-tumbles"},
		{"parts --out parts", "cup"},
		{"kit --out kit --data data --slicer none --games 2", "Liar's Dice"},
		{"verify kit", "pass"},
	} {
		if output := run(t, dir, program, strings.Fields(c.command)...); !strings.Contains(output, c.want) {
			t.Errorf("liarsdice %s does not print %q:\n%s", c.command, c.want, output)
		}
	}
	playInBrowser(t, program)
}

func playInBrowser(t *testing.T, program string) {
	server := exec.CommandContext(t.Context(), program, "--no-open", "--json", "--addr", "127.0.0.1:0", "--data", t.TempDir())
	stdout, err := server.StdoutPipe()
	if err := errors.Join(err, server.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // The test's context has killed it by then.
	var at struct{ URL string }
	if err := json.NewDecoder(stdout).Decode(&at); err != nil {
		t.Fatal(err)
	}

	p := browsertest.Start(t).Open(t, at.URL+"/games/liarsdice")
	p.Click(`[name=seat][value="0"]`)
	p.Click("#start")
	p.Wait(".tt-near .tt-pips")
	p.Wait(".tt-far .tt-back")
	p.Phone()
	p.Screenshot("liarsdice-phone")
	p.Click(`[data-key="bid two"]`)
	p.Click(`[data-key="bid two 6"]`) // The highest bid must be called.
	p.Screenshot("liarsdice-bid")
	p.Click(`[data-key=confirm]`)
	p.Wait("#result")
	if p.Has(".tt-back") {
		t.Error("the rival's die is still hidden after the call")
	}
	p.Screenshot("liarsdice-result")
}

func run(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stderr, cmd.Env = dir, &stderr, append(os.Environ(), "GOWORK=off")
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s%s", cmd.Args, err, stdout, &stderr)
	}
	return string(stdout)
}

func decode(t *testing.T, into any, text string) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), into); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
}
