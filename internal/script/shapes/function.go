package shapes

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
)

// A function is one of Go's, which a script can call.
type function struct {
	name string
	call reflect.Value
	// parameters are the last of Go's. One more before them is the receiver, or else the folder.
	parameters []string
	defaults   []starlark.Value
}

// bind takes a signature as Python writes it, but with no quotes around text. If the Go
// function is variadic, its one parameter takes any number of values, or lists of them.
func bind(signature string, call any) *function {
	name, list, _ := strings.Cut(strings.TrimSuffix(signature, ")"), "(")
	f := &function{name: name, call: reflect.ValueOf(call)}
	for parameter := range strings.FieldsSeq(strings.ReplaceAll(list, ",", "")) {
		name, text, optional := strings.Cut(parameter, "=")
		var initial starlark.Value
		if n, err := strconv.Atoi(text); err == nil {
			name, initial = name+"?", starlark.MakeInt(n)
		} else if optional {
			name, initial = name+"?", starlark.String(text)
		}
		f.parameters, f.defaults = append(f.parameters, name), append(f.defaults, initial)
	}
	return f
}

func (f *function) builtin(receiver any) *starlark.Builtin {
	return starlark.NewBuiltin(f.name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		var in []reflect.Value
		if receiver != nil {
			in = append(in, reflect.ValueOf(receiver))
		} else if f.call.Type().NumIn() > len(f.parameters) {
			in = append(in, reflect.ValueOf(folderOf(thread)))
		}
		in, err := f.appendArguments(in, args, kwargs)
		if err != nil {
			return nil, err
		}
		out := f.call.Call(in)
		if err, failed := out[len(out)-1].Interface().(error); failed {
			return nil, err
		}
		return toScript(out[0].Interface())
	})
}

func (f *function) appendArguments(in []reflect.Value, args starlark.Tuple, kwargs []starlark.Tuple) ([]reflect.Value, error) {
	signature := f.call.Type()
	if signature.IsVariadic() {
		if err := starlark.UnpackPositionalArgs(f.name, nil, kwargs, 0); err != nil {
			return nil, err
		}
		all, err := appendEach(in, args, signature.In(len(in)).Elem(), 0)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.name, err)
		}
		return all, nil
	}
	given := append([]starlark.Value(nil), f.defaults...)
	var pairs []any
	for i, name := range f.parameters {
		pairs = append(pairs, name, &given[i])
	}
	if err := starlark.UnpackArgs(f.name, args, kwargs, pairs...); err != nil {
		return nil, err
	}
	for i, v := range given {
		argument, err := toGo(v, signature.In(len(in)))
		if err != nil {
			return nil, fmt.Errorf("%s: for %s, %w", f.name, strings.TrimSuffix(f.parameters[i], "?"), err)
		}
		in = append(in, reflect.ValueOf(argument))
	}
	return in, nil
}
