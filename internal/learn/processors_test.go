package learn_test

import (
	"fmt"
	"hash/fnv"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/play/duel"
	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// digests says what this processor learns, and how it plays, to the last bit of every policy.
func digests(t *testing.T) string {
	roster := bot.Roster{Models: model.Library(t.TempDir())}
	cards, c := variant(t, duel.New(), match.Set{"rounds": "2"}), course(t, 60)
	c.Path = roster.Models.Path(cards)
	mushrooms := variant(t, blindcap.New(), nil)
	lines := []string{"learnt " + run(t, c, cards).Digest(), "learnt " + run(t, course(t, 6), mushrooms).Digest()}
	for _, tc := range []struct {
		v   *match.Variant
		bot string
	}{
		{mushrooms, "expert:700"}, {mushrooms, "search:300"}, {cards, "expert:40"}, {cards, "model:" + c.Path},
		{variant(t, kuhn.New(), nil), "expert"}, {variant(t, lantern.New(), nil), "expert:1"},
	} {
		lines = append(lines, fmt.Sprintf("%v plays %x", tc.v, playDigest(t, roster, tc.v, tc.bot)))
	}
	return strings.Join(lines, "\n")
}

func playDigest(t *testing.T, roster bot.Roster, v *match.Variant, name string) uint64 {
	spec, err := roster.Lookup(v, name)
	if err != nil {
		t.Fatal(err)
	}
	player, _ := spec.New()
	hash, rng := fnv.New64a(), game.NewRand(1)
	for s := v.Rules.Start(); s.Turn() != game.Over; {
		seat := s.Turn().Next()
		d := game.Decision{Legal: s.Legal(seat, nil), Rand: rng}
		move := d.Legal[anygame.Draw(s, d.Legal, rng)]
		if seat.IsPlayer() {
			d.View = s.View(seat)
			if telling, ok := player.(game.PolicyBot); ok && spec.Model != nil {
				policy, _ := telling.Policy(t.Context(), d)
				for _, probability := range policy {
					fmt.Fprint(hash, math.Float64bits(probability))
				}
			}
			move, err = player.Choose(t.Context(), d)
		}
		if fmt.Fprint(hash, move); err != nil || s.Play(move) != nil {
			t.Fatalf("%s cannot play %v: %v", name, v, err)
		}
	}
	return hash.Sum64()
}

func forArm64(t *testing.T, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Env = append(os.Environ(), "GOARCH=arm64", "CGO_ENABLED=0")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args[0], err, out)
	}
	return string(out)
}

func TestArm64LearnsAndPlaysAlike(t *testing.T) {
	if path := os.Getenv("FOXFIRE_DIGESTS"); path != "" {
		if err := os.WriteFile(path, []byte(digests(t)), 0o600); err != nil {
			t.Fatal(err)
		}
		return
	}
	if testenv.Slow(t); runtime.GOARCH != "amd64" || runtime.GOOS != "linux" {
		t.Skip("this runs arm64 under qemu-user, from Linux on amd64")
	}
	qemu, path := testenv.Program(t, "qemu-aarch64"), filepath.Join(t.TempDir(), "digests")
	forArm64(t, "test", "-vet=off", "-count=1", "-exec", qemu, "-run", "TestKernels|TestTheGradient", "./nn")
	t.Setenv("FOXFIRE_DIGESTS", path)
	forArm64(t, "test", "-vet=off", "-count=1", "-exec", qemu, "-run", t.Name(), ".")
	if theirs, _ := os.ReadFile(path); string(theirs) != digests(t) {
		t.Errorf("arm64 gives\n%s\nand amd64\n%s", theirs, digests(t))
	}
}

// One fused instruction changes about one game in a million, which no sample would show.
func TestNothingThatPlaysIsFusedOnArm64(t *testing.T) {
	testenv.Slow(t)
	fused := regexp.MustCompile(`\(\S+/(\w+/\w+\.go:\d+)\)\s+FN?M(ADD|SUB)[SD]\s`)
	if !fused.MatchString(forArm64(t, "build", "-gcflags=-S", "../prove/stats")) {
		t.Fatal("no fused instruction is found even where nothing forbids one")
	}
	listing := forArm64(t, "build", "-gcflags=-S", "./...", "../play/anygame", "../play/bot", "../play/expert", "../play/search",
		"../prove/cfr", "../../game", "../../games/blindcap/internal/encoder")
	for _, found := range fused.FindAllStringSubmatch(listing, -1) {
		t.Errorf("%s has a product that needs converting before it is added", found[1])
	}
}
