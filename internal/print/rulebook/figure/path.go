package figure

import (
	"errors"
	"fmt"
	"math"
	"unicode"
)

// A Point is a place in a figure, where y runs downward.
type Point struct{ X, Y float64 }

// toward returns the point a share of the way from p to q.
func (p Point) toward(q Point, share float64) Point {
	return Point{p.X + share*(q.X-p.X), p.Y + share*(q.Y-p.Y)}
}

// A Path is made of the only four steps that PDF has.
type Path []Step

// A Step has one point for a Move or a Line, three for a Curve and none for a Close.
type Step struct {
	Verb   Verb
	Points []Point
}

// A Verb is a kind of step, named by its PDF operator.
type Verb byte

// The verbs. A Curve is a cubic Bézier.
const (
	Move  Verb = 'm'
	Line  Verb = 'l'
	Curve Verb = 'c'
	Close Verb = 'h'
)

// operands spells what follows each command: coordinates, plain numbers and flags.
var operands = map[rune]string{
	'M': "xy", 'L': "xy", 'H': "x", 'V': "y", 'C': "xyxyxy", 'S': "xyxy", 'Q': "xyxy", 'T': "xy", 'A': "nnnffxy", 'Z': "",
}

// A pen follows a path's commands.
type pen struct {
	path      Path
	at, start Point
	// control is the last control point, for S to mirror after a cubic and T
	// after a quadratic. curve is 'C' or 'Q' to say which, or else 0.
	control Point
	curve   rune
}

func parsePath(data string) (Path, error) {
	var p pen
	var command rune
	for s := (scanner{data}); s.more(); {
		if next := rune(s.rest[0]); unicode.IsLetter(next) {
			command, s.rest = next, s.rest[1:]
		} else if command == 'M' || command == 'm' {
			command += 'L' - 'M'
		} else if command == 'Z' || command == 'z' {
			return nil, errors.New("a command must follow Z")
		}
		upper := unicode.ToUpper(command)
		kinds, known := operands[upper]
		if !known || len(p.path) == 0 && upper != 'M' {
			return nil, fmt.Errorf("a path starts with M and goes on with L, H, V, C, S, Q, T, A or Z; it fails before %.12q", s.rest)
		}
		var origin Point
		if command != upper {
			origin = p.at
		}
		n, err := s.operands(kinds, origin)
		if err != nil {
			return nil, err
		}
		p.follow(upper, n)
	}
	return p.path, nil
}

func (s *scanner) operands(kinds string, origin Point) ([]float64, error) {
	all := make([]float64, len(kinds))
	for i, kind := range kinds {
		read := s.number
		switch kind {
		case 'f':
			read = s.flag
		case 'x':
			all[i] = origin.X
		case 'y':
			all[i] = origin.Y
		}
		n, err := read()
		if err != nil {
			return nil, err
		}
		all[i] += n
	}
	return all, nil
}

// follow carries out a command whose coordinates are absolute.
func (p *pen) follow(command rune, n []float64) {
	point := func(i int) Point { return Point{n[i], n[i+1]} }
	switch command {
	case 'M':
		p.add(Move, point(0))
		p.start = p.at
	case 'L':
		p.add(Line, point(0))
	case 'H':
		p.add(Line, Point{n[0], p.at.Y})
	case 'V':
		p.add(Line, Point{p.at.X, n[0]})
	case 'C':
		p.cubic(point(0), point(2), point(4))
	case 'S':
		p.cubic(p.mirrored('C'), point(0), point(2))
	case 'Q':
		p.quadratic(point(0), point(2))
	case 'T':
		p.quadratic(p.mirrored('Q'), point(0))
	case 'A':
		p.arc(Point{math.Abs(n[0]), math.Abs(n[1])}, n[2], n[3] == 1, n[4] == 1, point(5))
	case 'Z':
		p.add(Close)
	}
}

func (p *pen) add(verb Verb, points ...Point) {
	p.path = append(p.path, Step{verb, points})
	p.at, p.curve = p.start, 0
	if verb != Close {
		p.at = points[len(points)-1]
	}
}

func (p *pen) mirrored(curve rune) Point {
	if p.curve != curve {
		return p.at
	}
	return p.control.toward(p.at, 2)
}

func (p *pen) cubic(first, second, end Point) {
	p.add(Curve, first, second, end)
	p.control, p.curve = second, 'C'
}

func (p *pen) quadratic(control, end Point) {
	p.add(Curve, p.at.toward(control, 2.0/3), end.toward(control, 2.0/3), end)
	p.control, p.curve = control, 'Q'
}

// arc works where the ellipse is a unit circle, and draws at most a quarter of
// it with each curve.
func (p *pen) arc(radii Point, tilt float64, large, clockwise bool, end Point) {
	const tiny = 1e-6
	if min(radii.X, radii.Y, math.Hypot(end.X-p.at.X, end.Y-p.at.Y)) < tiny {
		p.add(Line, end)
		return
	}
	middle := p.at.toward(end, 0.5)
	half := Matrix{1 / radii.X, 0, 0, 1 / radii.Y}.after(rotation(-tilt)).apply(Point{end.X - middle.X, end.Y - middle.Y})
	reach := math.Hypot(half.X, half.Y)
	grown := max(1, reach) // Radii too small to span the chord grow until they do.
	half, reach = Point{half.X / grown, half.Y / grown}, reach/grown

	offset, sweep := math.Sqrt(1-reach*reach)/reach, 2*math.Asin(reach)
	if large == clockwise {
		offset = -offset
	}
	if large {
		sweep = 2*math.Pi - sweep
	}
	if !clockwise {
		sweep = -sweep
	}
	centre := Point{-half.Y * offset, half.X * offset}
	back := translation(middle.X, middle.Y).after(rotation(tilt)).
		after(Matrix{radii.X * grown, 0, 0, radii.Y * grown}).after(translation(centre.X, centre.Y))

	curves := max(1, math.Ceil(math.Abs(sweep)/(math.Pi/2)-tiny))
	turn := sweep / curves
	handle := 4.0 / 3 * math.Tan(turn/4)
	tangent := func(angle, along float64) Point {
		sin, cos := math.Sincos(angle)
		return back.apply(Point{cos - along*sin, sin + along*cos})
	}
	angle := math.Atan2(-half.Y-centre.Y, -half.X-centre.X)
	for range int(curves) {
		p.add(Curve, tangent(angle, handle), tangent(angle+turn, -handle), tangent(angle+turn, 0))
		angle += turn
	}
}
