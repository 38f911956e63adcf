package script

import (
	"errors"
	"fmt"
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
		// The parser has gone on to the next line by the time that it faults the end of one.
		if m.Line, m.Cause = int(bad.Pos.Line), bad.Msg; strings.HasPrefix(m.Cause, "got newline") && bad.Pos.Col == 1 {
			m.Line--
		}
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
