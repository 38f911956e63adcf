// Package efgtest makes random games for tests, as Gambit text.
package efgtest

import (
	"fmt"
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

// Random returns a constant-sum game with perfect recall. Each player misses a
// move of chance's or of the rival's with probability secrecy, often without
// knowing that it happened. Some odds are 0, and some inner nodes pay.
func Random(seed uint64, depth int, secrecy float64) string {
	g := generator{rng: game.NewRand(seed), secrecy: secrecy, sets: map[string]set{}}
	g.text.WriteString(`EFG 2 R "Random" { "" "" }` + "\n")
	g.node(depth, [2]string{"0", "1"}, true)
	return g.text.String()
}

type generator struct {
	rng     *game.Rand
	secrecy float64
	text    strings.Builder
	// sets are found by all that their player has seen.
	sets    map[string]set
	numbers int
}

type set struct{ number, actions int }

func (g *generator) number() int {
	g.numbers++
	return g.numbers
}

func (g *generator) node(depth int, seen [2]string, root bool) {
	if depth == 0 || !root && g.rng.IntN(7) == 0 {
		payoff := g.rng.IntN(19) - 9
		fmt.Fprintf(&g.text, "t \"\" %d \"\" { %d/2 %d/2 }\n", g.number(), payoff, 6-payoff)
		return
	}
	seat := game.Seat(g.rng.IntN(5) / 2)
	s := g.mover(seat, seen)
	if stake := g.rng.IntN(12); stake < 2 {
		fmt.Fprintf(&g.text, "%d \"\" { %d %d }\n", g.number(), stake+1, -stake-1)
	} else {
		g.text.WriteString("0\n")
	}
	sees := [2]bool{seat == 0 || g.rng.Float64() >= g.secrecy, seat == 1 || g.rng.Float64() >= g.secrecy}
	for action := range s.actions {
		next := seen
		for player := range next {
			if sees[player] {
				next[player] += fmt.Sprint(" ", s.number, ":", action)
			}
		}
		g.node(depth-1, next, false)
	}
}

// mover writes an inner node as far as its outcome.
func (g *generator) mover(seat game.Seat, seen [2]string) set {
	if seat == game.Chance {
		s, share := set{g.number(), 2}, g.rng.IntN(5)
		fmt.Fprintf(&g.text, `c "" %d "" { "x" %d/5 "y" %d/5 } `, s.number, share, 5-share)
		return s
	}
	s, known := g.sets[seen[seat]]
	if !known {
		s = set{g.number(), []int{1, 2, 2, 2, 3, 3}[g.rng.IntN(6)]}
		g.sets[seen[seat]] = s
	}
	fmt.Fprintf(&g.text, `p "" %d %d "" { %s } `, seat+1, s.number, strings.Join([]string{`"a"`, `"b"`, `"c"`}[:s.actions], " "))
	return s
}
