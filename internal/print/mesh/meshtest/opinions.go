package meshtest

import (
	"bytes"
	_ "embed" // for the lib3mf program
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/internal/base/testenv"
)

// An ADMeshOpinion is what ADMesh makes of an STL file.
type ADMeshOpinion struct {
	Parts  int
	Volume float64
	// Repairs lists the faults it found, such as "Facets reversed: 2".
	Repairs []string
}

// ADMesh asks that program about an STL file.
func ADMesh(t testing.TB, stl []byte) ADMeshOpinion {
	t.Helper()
	report := run(t, exec.Command(testenv.Program(t, "admesh"), save(t, t.TempDir(), "part.stl", stl)))
	figure := func(label string) float64 {
		match := regexp.MustCompile(label + `\s*:\s*(\S+)`).FindStringSubmatch(report)
		if match == nil {
			t.Fatalf("ADMesh does not report %q:\n%s", label, report)
		}
		x, err := strconv.ParseFloat(match[1], 64)
		if err != nil {
			t.Fatal(err)
		}
		return x
	}
	opinion := ADMeshOpinion{Parts: int(figure("Number of parts")), Volume: figure("Volume")}
	for _, label := range []string{
		"Total disconnected facets", "Degenerate facets", "Edges fixed", "Facets removed",
		"Facets added", "Facets reversed", "Backwards edges",
	} {
		if n := figure(label); n != 0 {
			opinion.Repairs = append(opinion.Repairs, fmt.Sprintf("%s: %g", label, n))
		}
	}
	return opinion
}

//go:embed lib3mf/judge.cpp
var judgeSource []byte

// Lib3MF builds a program on the 3MF Consortium's library, which ships none.
// The function it returns reads a file strictly, and gives "ok OBJECTS
// TRIANGLES" or what is wrong.
func Lib3MF(t testing.TB) func(t testing.TB, file []byte) string {
	t.Helper()
	flags, err := exec.Command(testenv.Program(t, "pkg-config"), "--cflags", "--libs", "lib3MF").Output()
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("lib3mf is not installed")
	}
	dir := t.TempDir()
	judge := filepath.Join(dir, "judge")
	args := []string{"-w", "-o", judge, save(t, dir, "judge.cpp", judgeSource), "-l3MF"}
	for flag := range strings.FieldsSeq(string(flags)) {
		// The package also names libraries that only a static link needs.
		if !strings.HasPrefix(flag, "-l") {
			args = append(args, flag)
		}
	}
	run(t, exec.Command(testenv.Program(t, "c++", "g++"), args...))
	return func(t testing.TB, file []byte) string {
		t.Helper()
		return run(t, exec.Command(judge, save(t, t.TempDir(), "part.3mf", file)))
	}
}

func save(t testing.TB, dir, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func run(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return string(bytes.TrimSpace(out))
}
