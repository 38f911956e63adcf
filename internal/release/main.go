// Release checks that programs written against Foxfire's releases still work.
// Run it from the top of the repository; docs/development.md says how it works.
//
//	go run ./internal/release check
//	go run ./internal/release freeze v1.2.3
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"

	"golang.org/x/tools/txtar"
)

// Where things are, from the top of the repository.
const (
	tourFile = "internal/release/tour.txtar"
	// surfacesDir has a file for each release, named after its tag or commit.
	surfacesDir = "internal/release/surfaces"
	mainPackage = "./cmd/foxfire"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, ".", os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, repo string, args []string) error {
	scratch, err := os.MkdirTemp("", "foxfire-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	g := guard{repo: repo, scratch: scratch}
	if g.tour, err = txtar.ParseFile(filepath.Join(repo, tourFile)); err != nil {
		return fmt.Errorf("run this from the top of the repository: %w", err)
	}
	switch {
	case len(args) == 1 && args[0] == "check":
		return g.check(ctx)
	case len(args) == 2 && args[0] == "freeze":
		return g.freeze(ctx, args[1])
	default:
		return errors.New("say check, or freeze and a release's tag")
	}
}

type guard struct {
	repo, scratch string
	tour          *txtar.Archive
}

// check holds the working tree against every frozen release.
func (g guard) check(ctx context.Context) error {
	frozen, _ := filepath.Glob(filepath.Join(g.repo, surfacesDir, "*.txt"))
	if len(frozen) == 0 {
		return fmt.Errorf("no release is frozen in %s", surfacesDir)
	}
	now, failedSteps := g.survey(ctx, g.repo)
	if now == nil {
		return failedSteps
	}
	faults := []error{failedSteps}
	for _, file := range frozen {
		release := strings.TrimSuffix(filepath.Base(file), ".txt")
		text, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		source, err := g.checkOut(ctx, release)
		if err != nil {
			return err
		}
		broken, err := incompatibleGo(ctx, source, g.repo)
		if err != nil {
			return err
		}
		promised := parseSurface(string(text))
		if broken = append(broken, promised.missingFrom(now)...); len(broken) > 0 {
			faults = append(faults, fmt.Errorf("programs written against %s would break:\n  %s", release, strings.Join(broken, "\n  ")))
		} else {
			fmt.Printf("%s: its Go packages are compatible, and all %d entries of its surface are there\n", release, promised.size())
		}
	}
	return errors.Join(faults...)
}

// freeze builds a release from its own source, and writes down its surface.
func (g guard) freeze(ctx context.Context, release string) error {
	file := filepath.Join(g.repo, surfacesDir, release+".txt")
	if _, err := os.Stat(file); err == nil {
		return fmt.Errorf("%s is frozen already, in %s", release, file)
	}
	source, err := g.checkOut(ctx, release)
	if err != nil {
		return err
	}
	found, err := g.survey(ctx, source)
	if err != nil {
		return err
	}
	heading := fmt.Sprintf("# What programs may rely on since %s, as its build showed on the tour. Never edit this file.\n", release)
	return os.WriteFile(file, []byte(heading+found.String()), 0o666)
}

// checkOut returns a folder with a release's source.
func (g guard) checkOut(ctx context.Context, release string) (string, error) {
	dir := filepath.Join(g.scratch, release)
	if err := command(ctx, g.repo, "git", "clone", "--quiet", "--shared", "--no-checkout", ".", dir); err != nil {
		return "", err
	}
	if err := command(ctx, dir, "git", "checkout", "--quiet", release); err != nil {
		return "", fmt.Errorf("this clone lacks release %s; try git fetch --unshallow --tags: %w", release, err)
	}
	return dir, nil
}

// survey builds the program in a source folder, and finds its surface. If only
// steps of the tour fail, it returns what the others found, too.
func (g guard) survey(ctx context.Context, source string) (surface, error) {
	v := &visit{program: filepath.Join(g.scratch, "foxfire.exe"), dir: filepath.Join(g.scratch, "tour"), found: surface{}}
	if err := command(ctx, source, "go", "build", "-buildvcs=false", "-o", v.program, mainPackage); err != nil {
		return nil, err
	}
	if err := v.found.addTags(ctx, source); err != nil {
		return nil, err
	}
	return v.found, errors.Join(v.take(ctx, g.tour), v.listCommands(ctx))
}

func command(ctx context.Context, dir string, words ...string) error {
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	cmd.Dir = dir
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", strings.Join(words, " "), err, output)
	}
	return nil
}
