package efg

import (
	"fmt"
	"strconv"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

// table reads the rest of an .nfg file: each player's strategies, by name or by
// count, and then a cell for each pair of them, with player 1's changing fastest.
// A cell is two payoffs or, after a list of outcomes, the number of one:
//
//	NFG 1 R "Pennies" { "A" "B" } { 2 2 }
//	1 -1  -1 1  -1 1  1 -1
//
//	NFG 1 R "Pennies" { "A" "B" } { { "heads" "tails" } { "heads" "tails" } } ""
//	{ { "match" 1, -1 } { "differ" -1, 1 } }
//	1 2 2 1
//
// It becomes a tree in which player 2 chooses without seeing player 1's choice.
func (p *parser) table() {
	list := p.expect(openBrace, `"{" and the players' strategies`)
	rows, columns := p.strategies(0), p.strategies(1)
	p.expect(closeBrace, `"}" after the two players' strategies`)
	if int64(len(rows))*int64(len(columns)+1) >= maxNodes {
		p.failAt(list, "a table of %d by %d is too large: the limit is %d nodes", len(rows), len(columns), maxNodes)
	}
	p.comment()
	cell := p.payoffCell
	if _, listed := p.accept(openBrace); listed {
		p.outcomeList()
		cell = p.outcomeCell
	}
	var cells []payoffs
	for count := len(rows) * len(columns); len(cells) < count && p.err == nil; {
		if p.next.kind == endOfFile {
			p.failAt(p.next, "the file ends after %d of the %d cells in a table of %d by %d", len(cells), count, len(rows), len(columns))
		}
		cells = append(cells, cell())
	}
	if p.next.kind != endOfFile {
		p.failAt(p.next, "the table of %d by %d is already complete, but %v follows", len(rows), len(columns), p.next)
	}
	if p.err == nil {
		p.plant([2][]string{rows, columns}, cells)
	}
}

// strategies names a player's strategies, by number if only a count is given.
func (p *parser) strategies(seat game.Seat) []string {
	if list, named := p.accept(openBrace); named {
		if p.next.kind == closeBrace {
			p.failAt(list, "player %d needs at least one strategy", seat+1)
		}
		names, _ := p.actions(seat, list)
		return names
	}
	count, at := p.index(fmt.Sprintf("the number of player %d's strategies, or their names in braces", seat+1))
	if count < 1 || count > maxActions {
		p.failAt(at, "a player has from 1 to %d strategies, not %d", maxActions, count)
		return nil
	}
	names := make([]string, count)
	for i := range names {
		names[i] = strconv.Itoa(i + 1)
	}
	return names
}

// outcomeList reads after its opening brace. Outcomes count from 1.
func (p *parser) outcomeList() {
	p.outcomes[0] = nothing
	for p.next.kind == openBrace {
		p.take()
		p.accept(quoted)
		p.outcomes[len(p.outcomes)] = p.payoffCell()
		p.expect(closeBrace, `"}" after the two players' payoffs`)
	}
	p.expect(closeBrace, `an outcome in braces, or "}"`)
}

func (p *parser) payoffCell() payoffs {
	return payoffs{p.payoff("player 1's payoff"), p.payoff("player 2's payoff")}
}

func (p *parser) outcomeCell() payoffs {
	number, at := p.index("an outcome's number, or 0 for none")
	outcome, known := p.outcomes[number]
	if !known {
		p.failAt(at, "there is no outcome %d: the list has %d", number, len(p.outcomes)-1)
	}
	return outcome
}

// plant lays the cells out as a tree. Each seat's one set has the seat's number.
func (p *parser) plant(strategies [2][]string, cells []payoffs) {
	t := p.tree
	for seat := range game.Seat(2) {
		t.Sets = append(t.Sets, tree.Set{Seat: seat, Key: setNumber{seat, 1}.key(), Label: "the choice", Actions: strategies[seat]})
	}
	rows, columns := len(strategies[0]), len(strategies[1])
	add := func(set int32, below int) *tree.Node {
		t.Nodes = append(t.Nodes, tree.Node{Set: set, End: int32(len(t.Nodes) + 1 + below)})
		return &t.Nodes[len(t.Nodes)-1]
	}
	add(0, rows*(1+columns))
	for row := range rows {
		add(1, columns)
		for column := range columns {
			add(tree.Leaf, 0).Payoff = p.leaf(cells[column*rows+row])
		}
	}
}
