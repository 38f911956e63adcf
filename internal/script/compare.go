package script

import (
	"fmt"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// In Starlark, as in Python, things of different kinds are just unequal. A rule that compares a
// track with a number would then never fire, and nothing would say so.

// guardComparison puts a guard before each side that may be a thing on the table.
func guardComparison(n *syntax.BinaryExpr) {
	switch n.Op {
	case syntax.EQL, syntax.NEQ, syntax.LT, syntax.GT, syntax.LE, syntax.GE:
		n.X, n.Y = guarded(n.X, n.Y), guarded(n.Y, n.X)
	case syntax.IN, syntax.NOT_IN:
		n.X = guarded(n.X, n.Y)
	}
}

// guarded is "$guard | side". An operator is far quicker than a call.
func guarded(side, other syntax.Expr) syntax.Expr {
	if _, literal := side.(*syntax.Literal); literal {
		return side
	}
	name := guardName
	if list, ok := other.(*syntax.ListExpr); ok && len(list.List) > 0 {
		other = list.List[0]
	}
	if literal, ok := other.(*syntax.Literal); ok && literal.Token != syntax.BYTES {
		name = plainGuardName
	}
	start, _ := side.Span()
	return &syntax.BinaryExpr{X: &syntax.Ident{NamePos: start, Name: name}, OpPos: start, Op: syntax.PIPE, Y: side}
}

// A guard passes on a value that can be compared. A plain one is before a word or a number.
type guard struct {
	component
	plain bool
}

func (*guard) String() string { return "guard" }
func (*guard) Type() string   { return "guard" }

func (g *guard) Binary(_ syntax.Token, v starlark.Value, _ starlark.Side) (starlark.Value, error) {
	switch v := v.(type) {
	case *marker:
		return nil, v.needsValue()
	case *pair:
		return nil, v.needsSeat("")
	case *grid:
		return nil, fmt.Errorf(`say which cell, as in %s["a1"].top`, v)
	case *pile:
		return nil, fmt.Errorf(`%v is a pile, and cannot be compared; use its .top, its len(), or "if not" for an empty one`, v.place())
	case *move:
		if g.plain {
			return nil, fmt.Errorf("%q is a whole move; compare it with its Action, or compare a part of it: .%s", v, strings.Join(v.AttrNames(), " or ."))
		}
	}
	return v, nil
}
