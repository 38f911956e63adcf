package efg

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

// Encode returns a tree as a file, with every number an exact fraction. It
// refuses one that would be too large for [Read].
func Encode(t *tree.Tree) ([]byte, error) {
	text := fmt.Appendf(nil, "EFG 2 R %s { %s %s }\n%s\n\n", quote(t.Title),
		quote(cmp.Or(t.Players[0], "Seat 0")), quote(cmp.Or(t.Players[1], "Seat 1")), quote(t.Comment))
	// Some readers want a set or an outcome spelt out wherever it appears.
	sets := setLines(t)
	leaves := make([]string, len(t.Payoffs))
	for i, payoff := range t.Payoffs {
		leaves[i] = fmt.Sprintf("t \"\" %d \"\" { %s, %s }\n", i+1, payoff[0].RatString(), payoff[1].RatString())
	}
	for _, node := range t.Nodes {
		if node.Set == tree.Leaf {
			text = append(text, leaves[node.Payoff]...)
		} else {
			text = append(text, sets[node.Set]...)
		}
		if len(text) > maxBytes || len(t.Nodes) > maxNodes {
			return nil, fmt.Errorf("the game is too large to export: it has %d nodes, and a file may hold %d within %d MB", len(t.Nodes), maxNodes, maxBytes>>20)
		}
	}
	return text, nil
}

// setLines returns the line that stands for a node of each set.
func setLines(t *tree.Tree) []string {
	lines := make([]string, len(t.Sets))
	var counts [game.Chance + 1]int
	for i, set := range t.Sets {
		counts[set.Seat]++
		var line strings.Builder
		if set.Seat == game.Chance {
			line.WriteString(`c ""`)
		} else {
			fmt.Fprintf(&line, `p "" %d`, set.Seat+1)
		}
		fmt.Fprintf(&line, " %d %s {", counts[set.Seat], quote(set.Label))
		for action, name := range set.Actions {
			line.WriteString(" " + quote(name))
			if set.Seat == game.Chance {
				line.WriteString(" " + set.Odds[action].RatString())
			}
		}
		lines[i] = line.String() + " } 0\n"
	}
	return lines
}

var escaper = strings.NewReplacer(`"`, `\"`, `\`, `\\`)

func quote(text string) string { return `"` + escaper.Replace(text) + `"` }
