package contract

import (
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
)

// viewers are the seats that have views.
var viewers = [...]game.Seat{0, 1, game.Spectator}

// An observation is a snapshot of things that a state shows, each with a name.
type observation []struct{ name, value string }

func (o *observation) add(name string, value any) {
	*o = append(*o, struct{ name, value string }{name, fmt.Sprint(value)})
}

// observe takes down all that the contract lets anybody learn from a state.
func observe(s game.State) (o observation) {
	o.add("turn", s.Turn())
	o.add("list of legal moves", s.Legal(s.Turn().Next(), nil))
	o.add("result", s.Result())
	for _, seat := range viewers {
		o.add("view for "+seat.String(), snapshot(s.View(seat)))
	}
	return o
}

// differs names the first thing on which two observations disagree, or is "".
func differs(a, b observation) string {
	for i := range a {
		if a[i] != b[i] {
			return a[i].name
		}
	}
	return ""
}

func snapshot(v game.View) string {
	encoded, err := json.Marshal(v)
	if err != nil {
		panic(fmt.Errorf("its view has no JSON encoding: %w", err))
	}
	return anygame.Key(v) + " " + string(encoded)
}

// viewsDiffer names a place where two views differ, or is "". It looks through
// unexported fields and pointers too, since a bot could.
func viewsDiffer(a, b game.View) string {
	if part := tabletopsDiffer(a, b); part != "" {
		return part
	}
	if path, found := (comparison{}).difference(reflect.ValueOf(a), reflect.ValueOf(b)); found {
		return "view" + path
	}
	return ""
}

// A comparison remembers the pairs of pointers that it has followed.
type comparison map[[2]uintptr]bool

func (c comparison) difference(a, b reflect.Value) (path string, found bool) {
	if !a.IsValid() || !b.IsValid() || a.Type() != b.Type() {
		return "", a.IsValid() || b.IsValid()
	}
	switch a.Kind() {
	case reflect.Pointer:
		pair := [2]uintptr{a.Pointer(), b.Pointer()}
		if pair[0] == pair[1] || c[pair] {
			return "", false
		}
		c[pair] = true
		return c.difference(a.Elem(), b.Elem())
	case reflect.Interface:
		return c.difference(a.Elem(), b.Elem())
	case reflect.Struct:
		for i := range a.NumField() {
			if path, found := c.difference(a.Field(i), b.Field(i)); found {
				return "." + a.Type().Field(i).Name + path, true
			}
		}
		return "", false
	case reflect.Slice, reflect.Array, reflect.Map:
		return c.elementDifference(a, b)
	case reflect.Func:
		return "", a.Pointer() != b.Pointer()
	default:
		return "", !a.Equal(b)
	}
}

func (c comparison) elementDifference(a, b reflect.Value) (path string, found bool) {
	if a.Len() != b.Len() {
		return "", true
	}
	if a.Kind() == reflect.Map {
		for key, value := range a.Seq2() {
			if path, found := c.difference(value, b.MapIndex(key)); found {
				return fmt.Sprintf("[%v]%s", key, path), true
			}
		}
		return "", false
	}
	for i := range a.Len() {
		if path, found := c.difference(a.Index(i), b.Index(i)); found {
			return fmt.Sprintf("[%d]%s", i, path), true
		}
	}
	return "", false
}
