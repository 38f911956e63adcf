package printer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// maxConditionTokens bounds the nesting too. The longest real one has about 200.
const maxConditionTokens = 2000

var conditionToken = regexp.MustCompile(`/(?:\\.|[^/\\])*/|"[^"]*"|[\w.]+(?:\[\d+\])?|[=!]~|[=!<>]=|&&|\|\||\S`)

// A condition is one of PrusaSlicer's rules for which printers a preset suits,
// like: printer_notes=~/.*MK3.*/ and nozzle_diameter[0]!=0.8
type condition struct {
	tokens  []string
	machine Settings
	broken  bool
}

// holds is true for no rule, and false for one that cannot be read.
func holds(rule string, machine Settings) bool {
	c := condition{tokens: conditionToken.FindAllString(rule, maxConditionTokens+1), machine: machine}
	return len(c.tokens) == 0 || len(c.tokens) <= maxConditionTokens && c.or() && !c.broken && len(c.tokens) == 0
}

// take removes and returns the next token if it is one of these, or any if none is given.
func (c *condition) take(wanted ...string) string {
	if len(c.tokens) == 0 || len(wanted) > 0 && !slices.Contains(wanted, c.tokens[0]) {
		return ""
	}
	token := c.tokens[0]
	c.tokens = c.tokens[1:]
	return token
}

func (c *condition) or() bool {
	value := c.and()
	for c.take("or", "||") != "" {
		value = c.and() || value
	}
	return value
}

func (c *condition) and() bool {
	value := c.term()
	for c.take("and", "&&") != "" {
		value = c.term() && value
	}
	return value
}

func (c *condition) term() bool {
	if c.take("!", "not") != "" {
		return !c.term()
	}
	if c.take("(") != "" {
		value := c.or()
		c.broken = c.take(")") == "" || c.broken
		return value
	}
	left := c.value()
	operator := c.take("==", "!=", "<", "<=", ">", ">=", "=~", "!~")
	switch operator {
	case "":
		return left == "1"
	case "=~", "!~":
		pattern, err := regexp.Compile(`^(?s:` + strings.Trim(c.take(), "/") + `)$`)
		c.broken = c.broken || err != nil
		return err == nil && pattern.MatchString(unescapeINI.Replace(left)) == (operator == "=~")
	}
	right := c.value()
	order := cmp.Compare(left, right)
	if a, err := strconv.ParseFloat(left, 64); err == nil {
		if b, err := strconv.ParseFloat(right, 64); err == nil {
			order = cmp.Compare(a, b)
		}
	}
	return map[string]bool{"==": order == 0, "!=": order != 0, "<": order < 0, "<=": order <= 0, ">": order > 0, ">=": order >= 0}[operator]
}

func (c *condition) value() string {
	token := c.take()
	name, index, indexed := strings.Cut(strings.TrimSuffix(token, "]"), "[")
	switch {
	case token == "":
		c.broken = true
		return ""
	case token[0] == '"', token[0] >= '0' && token[0] <= '9':
		return strings.Trim(token, `"`)
	case token == "num_extruders":
		return strconv.Itoa(1 + strings.Count(c.machine["nozzle_diameter"], ","))
	case indexed:
		values := strings.Split(c.machine[name], ",")
		i, _ := strconv.Atoi(index)
		return strings.TrimSpace(values[min(i, len(values)-1)])
	}
	return c.machine[name]
}
