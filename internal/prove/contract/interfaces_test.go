package contract

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/verdict"
)

type (
	wrongParts   struct{ coins }
	pointerParts struct{ coins }
	halfStepper  struct{}
	wrongStepper struct{ halfStepper }
)

func (wrongParts) Parts() []fit.Part           { return nil }
func (*pointerParts) Parts(float64) []fit.Part { return nil }
func (halfStepper) Count() int                 { return 0 }
func (wrongStepper) Step(int) game.Move        { return 0 }

func TestInterfacesAreListedAndSlipsFlagged(t *testing.T) {
	for _, c := range []struct {
		game   game.Game
		want   verdict.Verdict
		detail string
	}{
		{&pointerParts{}, verdict.Pass, "no method misses"},
		{pointerParts{}, verdict.Fail, "contract.pointerParts is not a fit.Printable: its Parts has a pointer receiver"},
		{wrongParts{}, verdict.Fail, "its Parts is func() []fit.Part, and must be func(float64) []fit.Part"},
	} {
		v, err := match.NewVariant(c.game, nil)
		if err != nil {
			t.Fatal(err)
		}
		found, check := Interfaces(t.Context(), v)
		if check.Verdict != c.want || !strings.Contains(check.Detail, c.detail) || slices.Contains(found, "fit.Printable") != (c.want == verdict.Pass) {
			t.Errorf("%T: found %v, and %s with %q; want %s with %q", c.game, found, check.Verdict, check.Detail, c.want, c.detail)
		}
	}
}

func TestOneNameOfTwoMayBeChance(t *testing.T) {
	stepper := reflect.TypeFor[game.Stepper]()
	if miss, sure := nearMiss(reflect.TypeFor[halfStepper](), stepper); sure || !strings.Contains(miss, "it has no Step") {
		t.Errorf("with Count alone: got %q, sure %v; want a doubt", miss, sure)
	}
	if miss, sure := nearMiss(reflect.TypeFor[wrongStepper](), stepper); !sure || !strings.Contains(miss, "its Step is") {
		t.Errorf("with a wrong Step: got %q, sure %v; want a slip", miss, sure)
	}
}

func TestEveryOptionalInterfaceIsInTheTable(t *testing.T) {
	known := []string{"game.Game", "game.State", "game.View", "game.Bot", "game.Coach"} // These are the roles.
	for _, wanted := range slices.Concat(optional[:]...) {
		known = append(known, wanted.String())
	}
	games, _ := filepath.Glob("../../../game/*.go")
	fits, _ := filepath.Glob("../../../fit/*.go")
	declared := 0
	for _, path := range slices.Concat(games, fits) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.TypeSpec); ok && spec.Name.IsExported() {
				if _, isInterface := spec.Type.(*ast.InterfaceType); isInterface {
					declared++
					if name := file.Name.Name + "." + spec.Name.Name; !slices.Contains(known, name) {
						t.Errorf("%s is not in the table of optional interfaces", name)
					}
				}
			}
		}
	}
	if declared < len(known) {
		t.Errorf("read %d interfaces, want at least %d", declared, len(known))
	}
}
