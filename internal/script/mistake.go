package script

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/foxfire-games/foxfire/internal/play/match"
)

// mistake places an error of the parser, the resolver or the interpreter.
func (s *Script) mistake(err error) *match.Mistake {
	m := &match.Mistake{File: s.file, Cause: err.Error()}
	if bad, ok := errors.AsType[syntax.Error](err); ok {
		m.Line, m.Cause = int(bad.Pos.Line), bad.Msg
	} else if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		m.Line, m.Cause = int(list[0].Pos.Line), list[0].Msg
	} else if failed, ok := errors.AsType[*starlark.EvalError](err); ok {
		m.Cause = strings.TrimPrefix(failed.Msg, "Starlark computation cancelled: ")
		var lines []int
		for _, frame := range slices.Backward(failed.CallStack) {
			if line := int(frame.Pos.Line); line > 0 && !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
		if len(lines) > 0 {
			m.Line, m.Callers = lines[0], lines[1:min(len(lines), 6)]
		}
	}
	if lines := strings.Split(s.source, "\n"); m.Line > 0 && m.Line <= len(lines) {
		m.Text = strings.TrimSpace(lines[m.Line-1])
	}
	if len(m.Cause) > maxText {
		m.Cause = fmt.Sprintf("%.*s…", maxText, m.Cause)
	}
	for _, h := range hints {
		if h.cause.MatchString(m.Cause) && h.line.MatchString(m.Text) {
			m.Cause += "; " + h.advice
			break
		}
	}
	return m
}

// A hint is advice for a cause on a line, mostly where Starlark is not Python.
type hint struct {
	cause, line *regexp.Regexp
	advice      string
}

func hintOf(cause, line, advice string) hint {
	return hint{regexp.MustCompile(cause), regexp.MustCompile(line), advice}
}

var hints = []hint{
	hintOf(`^got string`, `\bf["']`, `there are no f-strings, so write "%s wins" % name, or give say its parts with commas between them`),
	hintOf(`^got`, `^(import|from) `, "a script imports nothing, and chance comes from a Deck, Dice or ask(CHANCE, ...)"),
	hintOf(`^got`, `^(class|try|with|global|nonlocal|del|assert|raise)\b`, "the language has no such statement"),
	hintOf(`^got`, ` is `, "write == or != in place of is"),
	hintOf(`^got '\*\*'`, ``, "there is no **, so multiply, or use math.pow"),
	hintOf(`^got for`, ``, "put square brackets round the whole of a loop like this: [x for x in cards]"),
	hintOf(`does not associate`, ``, "write a < b and b < c"),
	hintOf(`^got newline, want ':'`, ``, "end the line with a colon"),
	hintOf(`^got '=', want ':'`, ``, "compare with =="),
	hintOf(`frozen`, ``, "what is made at the top of the file cannot change in play, so make it inside play(), or use a Pile or a Track"),
	hintOf(`^local variable .* referenced before assignment`, ``, "a name that a function assigns to is that function's own, so keep what changes in a Track"),
	hintOf(`^list has no \.sort`, ``, "use sorted(...)"),
}
