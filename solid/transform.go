package solid

import "github.com/foxfire-games/foxfire/internal/print/recipe"

// Transform is an affine map of space, used to place shapes and meshes. The
// zero Transform moves nothing.
type Transform struct {
	rows recipe.Matrix
	set  bool
}

// Frame returns the transform that takes the origin and the three unit axes to
// the given ones.
func Frame(origin, x, y, z Vec) Transform {
	return Transform{set: true, rows: recipe.Matrix{
		{x.X, y.X, z.X, origin.X},
		{x.Y, y.Y, z.Y, origin.Y},
		{x.Z, y.Z, z.Z, origin.Z},
	}}
}

// Move returns a shift.
func Move(x, y, z float64) Transform { return Frame(V(x, y, z), Vec{X: 1}, Vec{Y: 1}, Vec{Z: 1}) }

// Scale returns a stretch along each axis. A negative factor mirrors.
func Scale(x, y, z float64) Transform { return Frame(Vec{}, Vec{X: x}, Vec{Y: y}, Vec{Z: z}) }

// RotateX returns a turn about the x axis, from y toward z.
func RotateX(degrees float64) Transform {
	sin, cos := recipe.SinCos(degrees)
	return Frame(Vec{}, Vec{X: 1}, V(0, cos, sin), V(0, -sin, cos))
}

// RotateY returns a turn about the y axis, from z toward x.
func RotateY(degrees float64) Transform {
	sin, cos := recipe.SinCos(degrees)
	return Frame(Vec{}, V(cos, 0, -sin), Vec{Y: 1}, V(sin, 0, cos))
}

// RotateZ returns a turn about the z axis, from x toward y.
func RotateZ(degrees float64) Transform {
	sin, cos := recipe.SinCos(degrees)
	return Frame(Vec{}, V(cos, sin, 0), V(-sin, cos, 0), Vec{Z: 1})
}

// Then returns the transform that applies t first and next second.
func (t Transform) Then(next Transform) Transform {
	return Transform{set: true, rows: t.matrix().Then(next.matrix())}
}

// Apply returns where t sends the point p.
func (t Transform) Apply(p Vec) Vec {
	if !t.set {
		return p
	}
	return t.Direction(p).Add(V(t.rows[0][3], t.rows[1][3], t.rows[2][3]))
}

// Direction is Apply without the shift: where t points the direction d.
func (t Transform) Direction(d Vec) Vec {
	return V(t.row(0).Dot(d), t.row(1).Dot(d), t.row(2).Dot(d))
}

// det returns the factor by which t multiplies volume, negative if it mirrors.
func (t Transform) det() float64 { return t.row(0).Dot(t.row(1).Cross(t.row(2))) }

// Inverse returns the transform that undoes t, which must not squash space flat.
func (t Transform) Inverse() Transform {
	a, b, c, k := t.row(0), t.row(1), t.row(2), 1/t.det()
	shift := t.Apply(Vec{})
	return Move(-shift.X, -shift.Y, -shift.Z).
		Then(Frame(Vec{}, b.Cross(c).Scale(k), c.Cross(a).Scale(k), a.Cross(b).Scale(k)))
}

func (t Transform) matrix() recipe.Matrix {
	if !t.set {
		return recipe.Identity()
	}
	return t.rows
}

func (t Transform) row(i int) Vec {
	row := t.matrix()[i]
	return V(row[0], row[1], row[2])
}
