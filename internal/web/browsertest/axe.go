package browsertest

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/foxfire-games/foxfire/internal/base/testenv"
)

// Violations returns the serious and critical faults of accessibility that
// axe-core finds in the page as it stands. A framed document is left out, to be
// opened and checked by itself.
func (p *Page) Violations() (found []string) {
	p.t.Helper()
	if !Eval[bool](p, `"axe" in window`) {
		source, err := os.ReadFile(filepath.Join(testenv.NodeModule(p.t, "axe-core"), "axe.min.js"))
		if err != nil {
			p.t.Fatal(err)
		}
		Eval[bool](p, string(source)+";true")
	}
	for _, v := range Eval[[]struct{ Rule, Element, Summary string }](p, `
		axe.run({iframes: false, preload: false, resultTypes: ["violations"]}).then(({violations}) => violations.flatMap(({id, nodes}) => nodes
			.filter(({impact}) => impact === "serious" || impact === "critical")
			.map((node) => ({rule: id, element: node.target.join(" "), summary: node.failureSummary}))))`) {
		found = append(found, fmt.Sprintf("%s at %s: %s", v.Rule, v.Element, v.Summary))
	}
	return found
}
