package script

import (
	"fmt"
	"regexp"
	"strings"

	"go.starlark.net/starlark"
	"golang.org/x/image/colornames"

	"github.com/foxfire-games/foxfire/fit"
)

// A colour is an argument such as "#e0a03c", or one of the web's names, such as "dark green".
type colour fit.Colour

var hexColour = regexp.MustCompile(`^#[0-9a-f]{6}$`)

func (c *colour) Unpack(v starlark.Value) error {
	text := strings.ToLower(plainText(v))
	named, known := colornames.Map[strings.ReplaceAll(nameOf(text), "-", "")]
	switch {
	case hexColour.MatchString(text):
		c.Hex = text
	case known:
		c.Hex = fmt.Sprintf("#%02x%02x%02x", named.R, named.G, named.B)
	default:
		return fmt.Errorf(`a colour is written as in "#e0a03c" or "dark green", unlike %.40s`, v)
	}
	c.Name = nameOf(text)
	return nil
}
