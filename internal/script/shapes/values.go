package shapes

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/foxfire-games/foxfire/internal/print/drawing"
	"github.com/foxfire-games/foxfire/solid"
)

// A value is one of package solid's, none of which ever changes.
type value struct{ inner any }

func (v value) String() string {
	switch v.inner.(type) {
	case solid.Point, solid.Vec:
		return strings.NewReplacer("{", "(", "}", ")", " ", ", ").Replace(fmt.Sprint(v.inner))
	}
	return "<" + v.Type() + ">"
}

func (v value) Type() string          { return typeName(reflect.TypeOf(v.inner)) }
func (value) Freeze()                 {}
func (value) Truth() starlark.Bool    { return true }
func (v value) Hash() (uint32, error) { return 0, fmt.Errorf("a %s cannot be a key", v.Type()) }

func typeName(t reflect.Type) string {
	return strings.ToLower(t.String()[strings.LastIndex(t.String(), ".")+1:])
}

// Attr gives a method, or a number such as a point's x.
func (v value) Attr(name string) (starlark.Value, error) {
	if f := methods[reflect.TypeOf(v.inner)][name]; f != nil {
		return f.builtin(v.inner), nil
	}
	return v.numbers()[name], nil
}

func (v value) AttrNames() []string {
	return append(slices.Sorted(maps.Keys(methods[reflect.TypeOf(v.inner)])), v.numbers().Keys()...)
}

func (v value) numbers() starlark.StringDict {
	switch inner := v.inner.(type) {
	case solid.Point:
		return starlark.StringDict{"x": starlark.Float(inner.X), "y": starlark.Float(inner.Y)}
	case solid.Vec:
		return starlark.StringDict{"x": starlark.Float(inner.X), "y": starlark.Float(inner.Y), "z": starlark.Float(inner.Z)}
	case *drawing.Drawing:
		return starlark.StringDict{"width": starlark.Float(inner.Width), "depth": starlark.Float(inner.Depth)}
	}
	return nil
}

// Binary joins shapes by +, cuts them by -, and intersects them by &.
func (v value) Binary(op syntax.Token, other starlark.Value, _ starlark.Side) (starlark.Value, error) {
	var a, b Shape
	if a.Unpack(v) != nil || b.Unpack(other) != nil {
		return nil, nil
	}
	operate := map[syntax.Token]func(...solid.Shape) (solid.Shape, error){
		syntax.PLUS: union, syntax.AMP: intersection,
		syntax.MINUS: func(both ...solid.Shape) (solid.Shape, error) { return minus(both[0], both[1]) },
	}[op]
	if operate == nil {
		return nil, nil
	}
	shape, err := operate(a.Shape, b.Shape)
	if err != nil {
		return nil, err
	}
	return toScript(shape)
}

// An outline is also the list of its corners.
type outline struct {
	*value
	corners starlark.Tuple
}

func (o *outline) Len() int                   { return len(o.corners) }
func (o *outline) Index(i int) starlark.Value { return o.corners[i] }
func (o *outline) Iterate() starlark.Iterator { return o.corners.Iterate() }

// A Shape is an argument that must be one.
type Shape struct{ solid.Shape }

// Unpack reads the argument.
func (s *Shape) Unpack(v starlark.Value) error {
	shape, err := toGo(v, reflect.TypeFor[solid.Shape]())
	s.Shape, _ = shape.(solid.Shape)
	return err
}

// toScript turns an impossible size into an error at once, while its line is known.
func toScript(inner any) (starlark.Value, error) {
	switch inner := inner.(type) {
	case float64:
		return starlark.Float(inner), nil
	case solid.Shape:
		return value{inner}, inner.Err()
	case solid.Outline:
		if len(inner) == 0 {
			return nil, errors.New("no outline has these sizes")
		}
		corners, err := tupleOf(inner)
		return &outline{&value{inner}, corners}, err
	case []solid.Vec:
		return tupleOf(inner)
	case []solid.Outline:
		return tupleOf(inner)
	}
	return value{inner}, nil
}

func tupleOf[T any](items []T) (tuple starlark.Tuple, err error) {
	tuple = make(starlark.Tuple, len(items))
	for i := 0; i < len(items) && err == nil; i++ {
		tuple[i], err = toScript(items[i])
	}
	return tuple, err
}

// toGo takes a list of numbers for a point, and a list of points for an outline.
func toGo(v starlark.Value, want reflect.Type) (any, error) {
	if own, ok := v.(value); ok && reflect.TypeOf(own.inner) == want {
		return own.inner, nil
	}
	wanted := "a " + typeName(want)
	switch reflect.Zero(want).Interface().(type) {
	case float64:
		if n, ok := starlark.AsFloat(v); ok {
			return n, nil
		}
		wanted = "a number"
	case int:
		if n, err := starlark.AsInt32(v); err == nil {
			return n, nil
		}
		wanted = "a whole number"
	case string:
		if text, ok := starlark.AsString(v); ok {
			return text, nil
		} else if _, ok := v.(starlark.Int); ok {
			return v.String(), nil
		}
		wanted = "text in quotes"
	case solid.Point:
		if n := coordinates(v); len(n) == 2 {
			return solid.P(n[0], n[1]), nil
		}
		wanted = "a point, as (x, y)"
	case solid.Vec:
		if n := coordinates(v); len(n) == 3 {
			return solid.V(n[0], n[1], n[2]), nil
		}
		wanted = "a point, as (x, y, z)"
	case solid.Outline:
		corners, err := appendEach(nil, v, reflect.TypeFor[solid.Point](), 0)
		return reflect.Append(reflect.Zero(want), corners...).Interface(), err
	}
	return nil, fmt.Errorf("got %.40s, want %s", v, wanted)
}

func coordinates(v starlark.Value) (numbers []float64) {
	list, ok := v.(starlark.Indexable)
	for i := 0; ok && i < min(list.Len(), 4); i++ {
		n, isNumber := starlark.AsFloat(list.Index(i))
		if numbers = append(numbers, n); !isNumber {
			return nil
		}
	}
	return numbers
}

// appendEach appends a value or, if it is a list, all that is in it and in its own lists.
func appendEach(all []reflect.Value, v starlark.Value, want reflect.Type, depth int) ([]reflect.Value, error) {
	const mostItems, deepest = 100_000, 5
	one, err := toGo(v, want)
	list, isList := v.(starlark.Iterable)
	switch {
	case len(all) >= mostItems:
		return nil, fmt.Errorf("there are over %d items, which is the limit", mostItems)
	case err == nil:
		return append(all, reflect.ValueOf(one)), nil
	case !isList || depth == deepest || len(coordinates(v)) > 0:
		return nil, err
	}
	for item := range starlark.Elements(list) {
		if all, err = appendEach(all, item, want, depth+1); err != nil {
			return nil, err
		}
	}
	return all, nil
}
