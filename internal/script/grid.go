package script

import (
	"fmt"
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"github.com/foxfire-games/foxfire/game"
)

// A board is the shape of a grid. Its cells are numbered a1, a2 and so on, with a1 at the bottom left.
type board struct {
	columns, rows int
	cells         vocabulary
	// facing means that seat 1 sees it from the other end.
	facing bool
}

func (sp *spec) declareGrid(args starlark.Tuple, kwargs []starlark.Tuple) (declaration, error) {
	const widest = 26
	b := &board{}
	z := &zone{seenBy: byEveryone, back: game.Token, board: b}
	err := starlark.UnpackArgs("Grid", args, kwargs, "name", &z.name, "columns", &b.columns, "rows", &b.rows,
		"each?", &z.each, "seen_by?", &z.seenBy, "screened?", &z.screened, "title?", &z.title, "help?", &z.help, "facing?", &b.facing)
	if err != nil {
		return nil, err
	}
	if min(b.columns, b.rows) < 1 || max(b.columns, b.rows) > widest {
		return nil, fmt.Errorf("a grid has 1 to %d columns and rows", widest)
	}
	for cell := range b.columns * b.rows {
		_, _ = b.cells.add(starlark.String(fmt.Sprintf("%c%d", 'a'+cell/b.rows, 1+cell%b.rows))) // Each is a fit word.
	}
	if len(sp.places) > 8*widest*widest {
		return nil, fmt.Errorf("a game has at most %d cells", 8*widest*widest)
	}
	return sp.addZone(z, nil)
}

// shifted returns the cell so many columns and rows away, if there is one.
func (b *board) shifted(cell, across, up int) (starlark.Value, bool) {
	column, row := cell/b.rows+across, cell%b.rows+up
	if column < 0 || column >= b.columns || row < 0 || row >= b.rows {
		return starlark.None, false
	}
	return b.cells.values[column*b.rows+row], true
}

// A grid gives a script the pile in each cell.
type grid struct {
	component
	zone  *zone
	piles []pile
}

func newGrid(r *runner, z *zone, s seat) *grid {
	g := &grid{zone: z, piles: make([]pile, z.size())}
	for cell := range g.piles {
		g.piles[cell] = pile{runner: r, at: z.firstOf(s) + cell}
	}
	return g
}

func (g *grid) String() string { return g.zone.name }
func (g *grid) Type() string   { return "grid" }
func (g *grid) Len() int       { return len(g.piles) }

// Iterate goes over the names of the cells.
func (g *grid) Iterate() starlark.Iterator { return starlark.Tuple(g.zone.cells.values).Iterate() }

func (g *grid) Has(v starlark.Value) (bool, error) {
	_, ok := g.zone.cells.find(v)
	return ok, nil
}

func (g *grid) cell(v starlark.Value) (int, error) {
	cell, ok := g.zone.cells.find(v)
	if !ok {
		return 0, fmt.Errorf("%s has no cell %.40s; its cells run from \"a1\" to %s", g.zone.name, v, g.zone.cells.values[g.Len()-1])
	}
	return cell, nil
}

func (g *grid) Get(key starlark.Value) (starlark.Value, bool, error) {
	cell, err := g.cell(key)
	return &g.piles[cell], err == nil, err
}

var gridMethods = methodsOf(map[string]method[*grid]{
	"empty": (*grid).empty, "owned": (*grid).owned, "holding": (*grid).holding, "row": (*grid).row, "column": (*grid).column,
	"beside": (*grid).beside, "step": (*grid).step, "position": (*grid).position,
})

func (g *grid) AttrNames() []string { return slices.Sorted(maps.Keys(gridMethods)) }

func (g *grid) Attr(name string) (starlark.Value, error) {
	if m := gridMethods[name]; m != nil {
		return m.BindReceiver(g), nil
	}
	return nil, starlark.NoSuchAttrError(fmt.Sprintf("%s has no .%s", g.zone.name, name))
}

// where lists the cells that pass a test.
func (g *grid) where(test func(cell int, pieces []piece) bool) *starlark.List {
	var buffer [32]starlark.Value
	cells := buffer[:0]
	for cell := range g.piles {
		if test(cell, g.piles[cell].pieces()) {
			cells = append(cells, g.zone.cells.values[cell])
		}
	}
	return starlark.NewList(slices.Clone(cells))
}

func (g *grid) empty(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	return g.where(func(_ int, pieces []piece) bool { return len(pieces) == 0 }), starlark.UnpackArgs("empty", args, kwargs)
}

func (g *grid) owned(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var s seat
	err := starlark.UnpackArgs("owned", args, kwargs, "seat", &s)
	return g.where(func(_ int, pieces []piece) bool { return len(pieces) > 0 && seat(pieces[0].owner) == s }), err
}

func (g *grid) holding(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var card starlark.Value
	owner := nobody
	if err := starlark.UnpackArgs("holding", args, kwargs, "piece", &card, "owner??", &owner); err != nil {
		return nil, err
	}
	face, err := g.piles[0].runner.faces.known(card)
	return g.where(func(_ int, pieces []piece) bool {
		return slices.ContainsFunc(pieces, func(p piece) bool { return int(p.face) == face && (owner == nobody || seat(p.owner) == owner) })
	}), err
}

func (g *grid) row(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var n int
	err := starlark.UnpackArgs("row", args, kwargs, "number", &n)
	return g.where(func(cell int, _ []piece) bool { return cell%g.zone.rows+1 == n }), err
}

func (g *grid) column(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var n int
	err := starlark.UnpackArgs("column", args, kwargs, "number", &n)
	return g.where(func(cell int, _ []piece) bool { return cell/g.zone.rows+1 == n }), err
}

// unpackCell reads a cell, and then these arguments.
func (g *grid) unpackCell(name string, args starlark.Tuple, kwargs []starlark.Tuple, rest ...any) (int, error) {
	var cell starlark.Value
	if err := starlark.UnpackArgs(name, args, kwargs, append([]any{"cell", &cell}, rest...)...); err != nil {
		return 0, err
	}
	return g.cell(cell)
}

func (g *grid) beside(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var diagonal bool
	cell, err := g.unpackCell("beside", args, kwargs, "diagonal?", &diagonal)
	cells := make([]starlark.Value, 0, 4)
	for i := range 9 {
		// The odd ones of a square of nine are those in line with its middle.
		if next, ok := g.zone.shifted(cell, i/3-1, i%3-1); ok && i != 4 && (diagonal || i%2 == 1) {
			cells = append(cells, next)
		}
	}
	return starlark.NewList(cells), err
}

func (g *grid) step(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var across, up int32
	cell, err := g.unpackCell("step", args, kwargs, "across?", &across, "up?", &up)
	next, _ := g.zone.shifted(cell, int(across), int(up))
	return next, err
}

func (g *grid) position(args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	cell, err := g.unpackCell("position", args, kwargs)
	return starlark.Tuple{starlark.MakeInt(cell/g.zone.rows + 1), starlark.MakeInt(cell%g.zone.rows + 1)}, err
}
