package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// dialect allows what a designer who knows some Python would expect.
var dialect = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

// The compiler adds these. No script can spell their names.
const (
	rememberName   = "$remember"
	factorName     = "$factor"
	textName       = "$text"
	trueName       = "$true"
	guardName      = "$guard"
	plainGuardName = "$plain"
)

// compile reads the source, and notes the reasons that it gives for ending a game.
func (s *Script) compile() error {
	// The parser would take one for the end of the file.
	if before, _, found := strings.Cut(s.source, "\x00"); found {
		return syntax.Error{Pos: syntax.MakePosition(&s.file, int32(1+strings.Count(before, "\n")), 0), Msg: "this line has a NUL character, so the file is not plain text"}
	}
	file, err := dialect.Parse(s.file, s.source, 0)
	if err != nil {
		return err
	}
	syntax.Walk(file, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.CallExpr:
			if problem := s.noteCall(n); err == nil {
				err = problem
			}
		case *syntax.BinaryExpr:
			if n.Op == syntax.STAR {
				n.Y = callOf(factorName, n.Y)
			}
			guardComparison(n)
		case *syntax.AssignStmt:
			if n.Op == syntax.STAR_EQ {
				n.RHS = callOf(factorName, n.RHS)
			}
		case *syntax.DotExpr:
			if n.Name.Name == "join" || n.Name.Name == "replace" {
				n.X = callOf(textName, n.X)
			}
		case *syntax.WhileStmt:
			// A test may have nothing in it that has a line, and an endless loop would be blamed on the line before.
			n.Cond = &syntax.BinaryExpr{X: &syntax.Ident{NamePos: n.While, Name: trueName}, OpPos: n.While, Op: syntax.AND, Y: n.Cond}
		case *syntax.LoadStmt:
			err = syntax.Error{Pos: n.Load, Msg: "a game is one file, and loads no other"}
		}
		return true
	})
	if err != nil {
		return err
	}
	file.Stmts = rememberFunctions(file.Stmts)
	s.program, err = starlark.FileProgram(file, isPredeclared)
	return err
}

func callOf(name string, argument syntax.Expr) syntax.Expr {
	start, end := argument.Span()
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: start, Name: name}, Lparen: start, Args: []syntax.Expr{argument}, Rparen: end}
}

// rememberFunctions follows each "def f" with "f = $remember(f)".
func rememberFunctions(statements []syntax.Stmt) (all []syntax.Stmt) {
	for _, statement := range statements {
		all = append(all, statement)
		if def, ok := statement.(*syntax.DefStmt); ok {
			name := func() *syntax.Ident { return &syntax.Ident{NamePos: def.Def, Name: def.Name.Name} }
			all = append(all, &syntax.AssignStmt{OpPos: def.Def, Op: syntax.EQ, LHS: name(), RHS: callOf(rememberName, name())})
		}
	}
	return all
}

// noteCall reads what must be known before a script runs: its version, since a newer one
// may use names that this one lacks, and each reason for ending.
func (s *Script) noteCall(call *syntax.CallExpr) error {
	function, ok := call.Fn.(*syntax.Ident)
	if !ok {
		return nil
	}
	switch function.Name {
	case "Game":
		value, _ := keyword(call, "language")
		if version, _ := value.(int64); version > Version {
			return syntax.Error{Pos: function.NamePos, Msg: fmt.Sprintf("this script is in version %d of the language, and needs a newer Foxfire than this one, which reads up to %d", version, Version)}
		}
	case "win", "settle", "tie":
		value, given := keyword(call, "by")
		reason, _ := value.(string)
		if !given {
			reason = byPlay
			if function.Name == "tie" {
				reason = byTie
			}
		}
		if reason != "" && !slices.Contains(s.reasons, reason) {
			s.reasons = append(s.reasons, reason)
		}
	}
	return nil
}

// keyword reports whether a call has an argument, and returns its value if that is written out.
func keyword(call *syntax.CallExpr, name string) (value any, given bool) {
	for _, argument := range call.Args {
		if pair, ok := argument.(*syntax.BinaryExpr); ok && pair.Op == syntax.EQ && pair.X.(*syntax.Ident).Name == name {
			if literal, ok := pair.Y.(*syntax.Literal); ok {
				value = literal.Value
			}
			return value, true
		}
	}
	return nil, false
}
