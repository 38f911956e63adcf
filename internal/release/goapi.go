package main

import (
	"context"
	"fmt"
	"go/ast"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
)

// incompatibleGo lists the changes to a module's public packages that could stop
// a program from compiling.
func incompatibleGo(ctx context.Context, before, after string) (broken []string, err error) {
	var modules [2]*apidiff.Module
	for i, dir := range []string{before, after} {
		if modules[i], err = publicPackages(ctx, dir); err != nil {
			return nil, err
		}
	}
	for _, change := range apidiff.ModuleChanges(modules[0], modules[1]).Changes {
		if !change.Compatible {
			broken = append(broken, "Go: "+change.Message)
		}
	}
	slices.Sort(broken)
	return broken, nil
}

func publicPackages(ctx context.Context, dir string) (*apidiff.Module, error) {
	all, err := load(ctx, dir, packages.NeedName, "./...")
	if err != nil {
		return nil, err
	}
	var public []string
	for _, p := range all {
		if p.Name != "main" && !slices.Contains(strings.Split(p.PkgPath, "/"), "internal") {
			public = append(public, p.PkgPath)
		}
	}
	typed, err := load(ctx, dir, packages.NeedName|packages.NeedTypes|packages.NeedModule, public...)
	module := &apidiff.Module{}
	for _, p := range typed {
		module.Path, module.Packages = p.Module.Path, append(module.Packages, p.Types)
	}
	return module, err
}

// addTags adds the JSON names of the structs in the program's source. They stand
// in for fields that the tour cannot bring out, such as those of a slicer's results.
func (s surface) addTags(ctx context.Context, dir string) error {
	program, err := load(ctx, dir, packages.NeedName|packages.NeedImports|packages.NeedDeps|packages.NeedModule, mainPackage)
	if err != nil {
		return err
	}
	var own []string
	for p := range packages.Postorder(program) {
		if p.Module != nil && p.Module.Main {
			own = append(own, p.PkgPath)
		}
	}
	parsed, err := load(ctx, dir, packages.NeedCompiledGoFiles|packages.NeedSyntax, own...)
	for _, p := range parsed {
		for _, file := range p.Syntax {
			for node := range ast.Preorder(file) {
				if field, ok := node.(*ast.Field); ok && field.Tag != nil {
					tag, _ := strconv.Unquote(field.Tag.Value)
					name, _, _ := strings.Cut(reflect.StructTag(tag).Get("json"), ",")
					if fieldName.MatchString(name) {
						s.add(tagsHeading, name)
					}
				}
			}
		}
	}
	return err
}

func load(ctx context.Context, dir string, mode packages.LoadMode, patterns ...string) ([]*packages.Package, error) {
	loaded, err := packages.Load(&packages.Config{Context: ctx, Dir: dir, Mode: mode}, patterns...)
	for _, p := range loaded {
		if len(p.Errors) > 0 {
			return nil, fmt.Errorf("loading %s: %w", p.ID, p.Errors[0])
		}
	}
	return loaded, err
}
