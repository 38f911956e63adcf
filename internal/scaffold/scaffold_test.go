package scaffold

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAGameFindsACloneWithSpacesInItsPath(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	link := filepath.Join(t.TempDir(), "Ada's clone (2)")
	if err := os.Symlink(root, link); err != nil {
		t.Skip(err)
	}
	// "time" is also the name of a standard package.
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-test", "-f", "{{.Dir}}", ".")
	list.Dir, list.Env = newGame(t, "time", link), append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	output, err := list.CombinedOutput()
	if err != nil || !strings.Contains(string(output), filepath.Join(link, "game")) {
		t.Errorf("Go did not find the packages in %s: %v\n%s", link, err, output)
	}
}

func TestTheStarterTakesItsName(t *testing.T) {
	dir := newGame(t, "coin-duel", ".")
	for _, file := range []string{"main.go", "rules.go", "rules_test.go", "view.go"} {
		if text, err := os.ReadFile(filepath.Join(dir, file)); err != nil || strings.Contains(strings.ToLower(string(text)), "starter") {
			t.Errorf("%s still speaks of the starter (%v)", file, err)
		}
	}
}

func TestBadNamesWriteNothing(t *testing.T) {
	clone, err := FindClone(".")
	if err != nil {
		t.Fatal(err)
	}
	parent := t.TempDir()
	for _, name := range []string{"Coins", "my game", "my_game", "2up", "-x", "x-", "a--b", `x"y`, "café", "v2", "con", "vendor", strings.Repeat("a", 41)} {
		if _, err := Write(filepath.Join(parent, "games", name), clone); err == nil || !strings.Contains(err.Error(), "name") {
			t.Errorf("the name %q gives %v, want it refused", name, err)
		}
	}
	if left, _ := os.ReadDir(parent); len(left) > 0 {
		t.Errorf("refused names left %v behind", left)
	}
}

func newGame(t *testing.T, name, source string) string {
	t.Helper()
	clone, err := FindClone(source)
	if err != nil {
		t.Fatal(err)
	}
	made, err := Write(filepath.Join(t.TempDir(), name), clone)
	if err != nil {
		t.Fatal(err)
	}
	return made.Dir
}
