// Package efg reads and writes Gambit's text format for game trees, and makes a
// playable [game.Game] of such a tree. It reads Gambit's .nfg tables as trees too.
//
// After a header, a file lists its nodes depth first. Each has a kind (chance,
// player or terminal) and a name, and ends with an outcome, 0 for none:
//
//	EFG 2 R "Title" { "North" "South" } "An optional comment"
//	c "" 1 "deal" { "high" 1/2 "low" 1/2 } 0
//	p "" 1 1 "holds high" { "bet" "fold" } 0
//	t "" 1 "North wins" { 1, -1 }
package efg

import (
	"fmt"
	"io"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/textfile"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

// The limits on a file, beside [tree.MaxDepth].
const (
	maxBytes   = 64 << 20
	maxNodes   = 2_000_000
	maxActions = 100_000
	// maxDigits bounds a number as written, and maxBits a sum of them.
	maxDigits = 400
	maxBits   = 4096
	maxPayoff = 1e100
)

// oddsTolerance is how far from 1 rounded probabilities may sum. It admits six
// of 0.167.
var oddsTolerance = big.NewRat(2, 1000)

// Read returns the tree of a two-player game, from a file of either format.
// A fault in the text is an [*Error].
func Read(r io.Reader) (*tree.Tree, error) {
	source, err := readText(r)
	if err != nil {
		return nil, err
	}
	p := parser{
		scanner:  newScanner(source),
		tree:     &tree.Tree{},
		sets:     map[setNumber]int32{},
		outcomes: map[int]payoffs{},
		leaves:   map[payoffs]int32{},
	}
	switch p.keyword(`"EFG" or "NFG", which start Gambit's trees and tables`, "efg", "nfg") {
	case "efg":
		p.header("2")
		p.comment()
		p.node(0, nothing)
		if p.next.kind != endOfFile {
			p.failAt(p.next, "the tree is already complete, but %v follows; a node above may list too few actions", p.next)
		}
	case "nfg":
		p.header("1")
		p.table()
	}
	if p.err != nil {
		return nil, p.err
	}
	labelSets(p.tree)
	return p.tree, nil
}

func readText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(textfile.NewReader(r), maxBytes+1))
	if err == nil && len(data) > maxBytes {
		return "", fmt.Errorf("the file is too large: the limit is %d MB", maxBytes>>20)
	}
	return strings.ReplaceAll(strings.ReplaceAll(string(data), "\r\n", "\n"), "\r", "\n"), err
}

type payoffs = [2]*big.Rat

var nothing = payoffs{new(big.Rat), new(big.Rat)}

// A setNumber is how a file refers to an information set.
type setNumber struct {
	seat   game.Seat
	number int
}

func (n setNumber) key() string { return fmt.Sprintf("%v: set %d", n.seat, n.number) }

type parser struct {
	*scanner
	tree     *tree.Tree
	sets     map[setNumber]int32
	outcomes map[int]payoffs
	leaves   map[payoffs]int32
}

func (p *parser) header(version string) {
	p.keyword("the format version "+version, version)
	p.keyword("R or D", "r", "d")
	p.tree.Title = textfile.OneLine(p.expect(quoted, "the title in quotation marks").text)
	list := p.expect(openBrace, `"{" and the players' names`)
	count := 0
	for ; p.next.kind == quoted; count++ {
		if name := p.take(); count < 2 {
			p.tree.Players[count] = textfile.OneLine(name.text)
		}
	}
	p.expect(closeBrace, `a player's name in quotation marks, or "}"`)
	if count != 2 {
		p.failAt(list, "the game has %s, and Foxfire takes only games of two players", countPlayers(count))
	}
}

func (p *parser) comment() {
	if comment, ok := p.accept(quoted); ok {
		p.tree.Comment = textfile.OneLine(comment.text)
	}
}

func countPlayers(n int) string {
	if words := []string{"no players", "one player", "two players", "three players", "four players"}; n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n) + " players"
}

// keyword takes one of the given words in any case, and returns it as given.
func (p *parser) keyword(what string, words ...string) string {
	t := p.take()
	for _, w := range words {
		if t.kind == word && strings.EqualFold(t.text, w) {
			return w
		}
	}
	p.unexpected(t, what)
	return ""
}

// node reads a subtree. Earned is the sum of the outcomes above it.
func (p *parser) node(depth int, earned payoffs) {
	start := p.next
	switch {
	case start.kind == endOfFile:
		p.failAt(start, "the file ends before the tree does: every action needs a node")
	case len(p.tree.Nodes) == maxNodes:
		p.failAt(start, "the tree is too large: the limit is %d nodes", maxNodes)
	case depth > tree.MaxDepth:
		p.failAt(start, "the tree is nested too deeply: the limit is %d moves", tree.MaxDepth)
	}
	letter := p.keyword("a node, which starts with c, p or t", "t", "p", "c")
	p.expect(quoted, "the node's name in quotation marks")
	set := int32(tree.Leaf)
	switch letter {
	case "c":
		set = p.set(game.Chance)
	case "p":
		player, at := p.index("a player's number")
		if player != 1 && player != 2 {
			p.failAt(at, "there is no player %d: the players are 1 and 2", player)
		}
		set = p.set(game.Seat(player - 1))
	}
	earned = p.addOutcome(earned)
	if p.err != nil {
		return
	}
	index := len(p.tree.Nodes)
	p.tree.Nodes = append(p.tree.Nodes, tree.Node{Set: set})
	if set == tree.Leaf {
		p.tree.Nodes[index].Payoff = p.leaf(earned)
	} else {
		for i := 0; i < len(p.tree.Sets[set].Actions) && p.err == nil; i++ {
			p.node(depth+1, earned)
		}
	}
	p.tree.Nodes[index].End = int32(len(p.tree.Nodes))
}

func (p *parser) leaf(earned payoffs) int32 {
	id, known := p.leaves[earned]
	if !known {
		id = int32(len(p.tree.Payoffs))
		p.leaves[earned] = id
		p.tree.Payoffs = append(p.tree.Payoffs, earned)
	}
	return id
}

// set reads a set's number and, where they are given, its label and actions.
func (p *parser) set(seat game.Seat) int32 {
	number, at := p.index("an information set's number")
	label, _ := p.accept(quoted)
	list, listed := p.accept(openBrace)
	set := tree.Set{Seat: seat}
	if listed {
		set.Actions, set.Odds = p.actions(seat, list)
	}
	id, known := p.sets[setNumber{seat, number}]
	switch {
	case p.err != nil:
	case known && listed:
		if conflict := setConflict(&p.tree.Sets[id], &set); conflict != "" {
			p.failAt(list, "information set %d %s", number, conflict)
		}
	case !known && !listed:
		p.failAt(at, "information set %d is new, so it needs its actions in braces", number)
	case !known:
		set.Key = setNumber{seat, number}.key()
		set.Label = textfile.OneLine(label.text)
		id = int32(len(p.tree.Sets))
		p.sets[setNumber{seat, number}] = id
		p.tree.Sets = append(p.tree.Sets, set)
	}
	return id
}

// setConflict says how a repeated set contradicts the first. Actions match by
// position, so other labels are harmless unless they suggest another order.
func setConflict(first, again *tree.Set) string {
	switch {
	case len(again.Actions) != len(first.Actions):
		return fmt.Sprintf("has %d actions here, but had %d before", len(again.Actions), len(first.Actions))
	case !slices.EqualFunc(first.Odds, again.Odds, equal):
		return "has other probabilities here than it had before"
	case !slices.Equal(first.Actions, again.Actions) && slices.Equal(sorted(first.Actions), sorted(again.Actions)):
		return "lists its actions in another order here than it did before"
	}
	return ""
}

func equal(a, b *big.Rat) bool { return a == b || a.Cmp(b) == 0 }

func sorted(names []string) []string { return slices.Sorted(slices.Values(names)) }

// actions reads a list after its opening brace.
func (p *parser) actions(seat game.Seat, list token) (names []string, odds []*big.Rat) {
	var labels []string
	rounded := false
	for p.next.kind == quoted {
		if len(labels) == maxActions {
			p.failAt(p.next, "a node has too many actions: the limit is %d", maxActions)
		}
		labels = append(labels, p.take().text)
		if seat == game.Chance {
			chance, at := p.number("a probability")
			if chance.Sign() < 0 {
				p.failAt(at, "the probability %v is negative", at)
			}
			odds = append(odds, chance)
			rounded = rounded || strings.ContainsAny(at.text, ".eE")
		}
	}
	p.expect(closeBrace, `an action in quotation marks, or "}"`)
	if len(labels) == 0 {
		p.failAt(list, "a node needs at least one action, unless it is terminal")
	}
	if seat == game.Chance {
		p.normalize(odds, rounded, list)
	}
	return distinctWords(labels), odds
}

// normalize scales rounded probabilities so that they sum to exactly 1.
func (p *parser) normalize(odds []*big.Rat, rounded bool, list token) {
	total := new(big.Rat)
	for _, chance := range odds {
		total = p.sum(total, chance, list)
	}
	gap := new(big.Rat).Sub(total, big.NewRat(1, 1))
	switch {
	case gap.Sign() == 0:
	case !rounded:
		p.failAt(list, "the probabilities add up to %.40s, not 1", total.RatString())
	case gap.Abs(gap).Cmp(oddsTolerance) > 0:
		p.failAt(list, "the probabilities add up to %.6g, not 1; rounded decimals may miss it by %g at most",
			tree.Float(total), tree.Float(oddsTolerance))
	default:
		for i, chance := range odds {
			odds[i] = new(big.Rat).Quo(chance, total)
		}
	}
}

// addOutcome reads an outcome's number and, where they are given, its name and
// payoffs. It adds them to those earned already.
func (p *parser) addOutcome(earned payoffs) payoffs {
	number, at := p.index("an outcome's number, or 0 for none")
	outcome, known := p.outcomes[number]
	if number == 0 {
		outcome, known = nothing, true
	}
	p.accept(quoted)
	if list, listed := p.accept(openBrace); listed {
		given := p.payoffCell()
		p.expect(closeBrace, `"}" after the two players' payoffs`)
		switch {
		case !known:
			outcome, p.outcomes[number] = given, given
		case !slices.EqualFunc(outcome[:], given[:], equal):
			p.failAt(list, "outcome %d already pays %.40s and %.40s; other payoffs need another number",
				number, outcome[0].RatString(), outcome[1].RatString())
		}
	} else if !known {
		p.failAt(at, "outcome %d is new, so it needs its payoffs in braces", number)
		return earned
	}
	return payoffs{p.sum(earned[0], outcome[0], at), p.sum(earned[1], outcome[1], at)}
}

func (p *parser) payoff(what string) *big.Rat {
	value, at := p.number(what)
	if math.Abs(tree.Float(value)) > maxPayoff {
		p.failAt(at, "the payoff %v is too large: the limit is %g", at, maxPayoff)
	}
	return value
}

// sum adds two numbers without changing either.
func (p *parser) sum(a, b *big.Rat, at token) *big.Rat {
	switch {
	case b.Sign() == 0 || p.err != nil:
		return a
	case a.Sign() == 0:
		return b
	}
	total := new(big.Rat).Add(a, b)
	if total.Denom().BitLen() > maxBits {
		p.failAt(at, "the fractions here add up to one with a denominator of over %d bits", maxBits)
	}
	return total
}
