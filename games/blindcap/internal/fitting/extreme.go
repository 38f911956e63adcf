package fitting

import (
	"fmt"
	"math"

	"github.com/foxfire-games/foxfire/verdict"
)

// An extreme keeps the worst of many figures, and the case that gave it.
type extreme struct {
	value float64
	where string
	// sign is 1 if more is worse, and -1 if less is.
	sign float64
}

func least() *extreme    { return &extreme{value: math.Inf(1), sign: -1} }
func greatest() *extreme { return &extreme{value: math.Inf(-1), sign: 1} }

// see notes a figure. Of cases that tie but for rounding, the first is named.
func (e *extreme) see(value float64, format string, args ...any) {
	if worse := e.sign * (value - e.value); worse > 1e-4 {
		e.value, e.where = value, fmt.Sprintf(format, args...)
	}
}

// check holds the figure against a limit. The sentence has a verb for the
// figure, and gains the worst case and the limit.
func (e *extreme) check(name string, limit float64, unit, sentence string) verdict.Check {
	judge, bound := verdict.AtLeast, "at least"
	if e.sign > 0 {
		judge, bound = verdict.AtMost, "at most"
	}
	value := round(e.value)
	detail := fmt.Sprintf(sentence, value) + fmt.Sprintf(" (%s); want %s %g", e.where, bound, limit)
	check := judge(name, value, limit, unit, detail)
	check.Margin = round(check.Margin)
	return check
}
