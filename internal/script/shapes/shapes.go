// Package shapes gives scripts package solid, with each name as Python would spell it.
package shapes

import (
	"reflect"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"github.com/foxfire-games/foxfire/internal/print/drawing"
	"github.com/foxfire-games/foxfire/solid"
)

// This file is part of the language's version, so no name may go or change its meaning.

// Module is what a script calls solid.
var Module = &starlarkstruct.Module{Name: "solid", Members: starlark.StringDict{}}

// methods has each type's, by name.
var methods = map[reflect.Type]map[string]*function{}

func init() {
	for _, f := range []*function{
		bind("box(a, b)", solid.Box),
		bind("cylinder(radius, bottom, top, sides=48)", solid.Cylinder),
		bind("cone(bottom_radius, top_radius, bottom, top, sides=48)", solid.Cone),
		bind("sphere(radius, sides=32)", solid.Sphere),
		bind("extrude(outline, bottom, top)", solid.Extrude),
		bind("bevelled(outline, bottom, top, bottom_bevel=0, top_bevel=0)", solid.Bevelled),
		bind("revolve(profile, sides=48)", solid.Revolve),
		bind("convex(points)", func(points ...solid.Vec) solid.Shape { return solid.Convex(points) }),
		bind("union(shapes)", union),
		bind("intersection(shapes)", intersection),
		bind("hull(shapes)", solid.Hull),
		bind("text(text, height, bottom, top, spacing=0, font=)", text),
		bind("digits(text, height, bottom, top)", solid.Digits),
		bind("drawing(file, width=0)", (*Folder).drawing),
		bind("mesh(file)", (*Folder).mesh),

		bind("outline(points)", func(points ...solid.Point) solid.Outline { return points }),
		bind("circle(radius, sides=48)", solid.Circle),
		bind("rect(width, depth)", solid.Rect),
		bind("rounded_rect(width, depth, radius, steps=6)", solid.RoundedRect),
		bind("arc(centre, radius, start, end, steps=12)", solid.Arc),
		bind("p(x, y)", solid.P),
		bind("v(x, y, z)", solid.V),

		bind("move(x=0, y=0, z=0)", solid.Move),
		bind("scale(x=1, y=1, z=1)", solid.Scale),
		bind("rotate_x(degrees)", solid.RotateX),
		bind("rotate_y(degrees)", solid.RotateY),
		bind("rotate_z(degrees)", solid.RotateZ),
		bind("frame(origin, x, y, z)", solid.Frame),
	} {
		Module.Members[f.name] = f.builtin(nil)
	}
	for _, f := range []*function{
		bind("minus(cuts)", minus),
		bind("move(x=0, y=0, z=0)", solid.Shape.Move),
		bind("scale(x=1, y=1, z=1)", solid.Shape.Scale),
		bind("rotate_x(degrees)", solid.Shape.RotateX),
		bind("rotate_y(degrees)", solid.Shape.RotateY),
		bind("rotate_z(degrees)", solid.Shape.RotateZ),
		bind("transform(transform)", solid.Shape.Transform),
		bind("named(name)", solid.Shape.Named),

		bind("at(z)", solid.Outline.At),
		bind("grow(radius, sides=24)", solid.Outline.Grow),
		bind("hull()", solid.Outline.Hull),
		bind("move(x=0, y=0)", solid.Outline.Move),
		bind("offset(distance)", solid.Outline.Offset),
		bind("rotate(degrees)", solid.Outline.Rotate),
		bind("scale(x=1, y=1)", solid.Outline.Scale),

		bind("extrude(bottom, top)", (*drawing.Drawing).Extrude),
		bind("outlines()", (*drawing.Drawing).Outlines),

		bind("apply(point)", solid.Transform.Apply),
		bind("direction(direction)", solid.Transform.Direction),
		bind("inverse()", solid.Transform.Inverse),
		bind("then(next)", solid.Transform.Then),

		bind("add(other)", solid.Vec.Add),
		bind("sub(other)", solid.Vec.Sub),
		bind("cross(other)", solid.Vec.Cross),
		bind("dot(other)", solid.Vec.Dot),
		bind("len()", solid.Vec.Len),
		bind("scale(factor)", solid.Vec.Scale),
		bind("unit()", solid.Vec.Unit),
	} {
		receiver := f.call.Type().In(0)
		if methods[receiver] == nil {
			methods[receiver] = map[string]*function{}
		}
		methods[receiver][f.name] = f
	}
}

func text(folder *Folder, text string, height, bottom, top, spacing float64, font string) (_ solid.Shape, err error) {
	lettering := solid.Lettering{Spacing: spacing}
	if font != "" {
		lettering.Font, err = folder.font(font)
	}
	return lettering.Text(text, height, bottom, top), err
}
