package figure

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

const (
	separators = " \t\r\n,"
	maxNumber  = 1e6
)

var numberPattern = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?`)

// A scanner reads SVG's lists of numbers, in which "1-2.5.5" is three.
type scanner struct{ rest string }

func (s *scanner) more() bool {
	s.rest = strings.TrimLeft(s.rest, separators)
	return s.rest != ""
}

func (s *scanner) number() (float64, error) {
	s.more()
	text := numberPattern.FindString(s.rest[:min(len(s.rest), 64)])
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.Abs(n) > maxNumber {
		return 0, fmt.Errorf("expected a plain number up to a million at %.12q", s.rest)
	}
	s.rest = s.rest[len(text):]
	return n, nil
}

// flag reads an arc's 0 or 1, which needs no separator after it.
func (s *scanner) flag() (float64, error) {
	if !s.more() || s.rest[0] != '0' && s.rest[0] != '1' {
		return 0, fmt.Errorf("expected 0 or 1 at %.12q", s.rest)
	}
	flag := float64(s.rest[0] - '0')
	s.rest = s.rest[1:]
	return flag, nil
}

func numbers(text string) (all []float64, err error) {
	for s := (scanner{text}); s.more(); {
		n, err := s.number()
		if err != nil {
			return nil, err
		}
		all = append(all, n)
	}
	return all, nil
}

func number(text string) (float64, error) {
	all, err := numbers(text)
	if err != nil || len(all) != 1 {
		return 0, errors.New("use one plain number, with no unit")
	}
	return all[0], nil
}

// A Matrix is a, b, c, d, e and f, as SVG and PDF both write them.
type Matrix [6]float64

var identity = Matrix{1, 0, 0, 1, 0, 0}

func translation(x, y float64) Matrix { return Matrix{1, 0, 0, 1, x, y} }

func rotation(degrees float64) Matrix {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Matrix{cos, sin, -sin, cos, 0, 0}
}

// after returns the transform that does n and then m.
func (m Matrix) after(n Matrix) Matrix {
	origin := m.apply(Point{n[4], n[5]})
	return Matrix{m[0]*n[0] + m[2]*n[1], m[1]*n[0] + m[3]*n[1], m[0]*n[2] + m[2]*n[3], m[1]*n[2] + m[3]*n[3], origin.X, origin.Y}
}

func (m Matrix) apply(p Point) Point {
	return Point{m[0]*p.X + m[2]*p.Y + m[4], m[1]*p.X + m[3]*p.Y + m[5]}
}

// scale is how much longer it makes a line, on the whole.
func (m Matrix) scale() float64 { return math.Sqrt(math.Abs(m[0]*m[3] - m[1]*m[2])) }

func parseTransform(text string) (Matrix, error) {
	whole := identity
	for s := (scanner{text}); s.more(); {
		call, rest, closed := strings.Cut(s.rest, ")")
		name, list, _ := strings.Cut(call, "(")
		n, err := numbers(list)
		if err != nil {
			return whole, err
		}
		step, known := transformStep(strings.TrimSpace(name), n)
		if !known || !closed {
			return whole, errors.New("use translate(x y), scale(x y), rotate(degrees x y) or matrix(a b c d e f)")
		}
		whole, s.rest = whole.after(step), rest
	}
	return whole, nil
}

func transformStep(name string, n []float64) (Matrix, bool) {
	switch fmt.Sprint(name, "/", len(n)) {
	case "translate/1":
		return translation(n[0], 0), true
	case "translate/2":
		return translation(n[0], n[1]), true
	case "scale/1", "scale/2":
		return Matrix{n[0], 0, 0, n[len(n)-1], 0, 0}, true
	case "rotate/1":
		return rotation(n[0]), true
	case "rotate/3":
		return translation(n[1], n[2]).after(rotation(n[0])).after(translation(-n[1], -n[2])), true
	case "skewX/1":
		return Matrix{1, 0, math.Tan(n[0] * math.Pi / 180), 1}, true
	case "skewY/1":
		return Matrix{1, math.Tan(n[0] * math.Pi / 180), 0, 1}, true
	case "matrix/6":
		return Matrix(n), true
	}
	return identity, false
}
