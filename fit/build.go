package fit

import (
	"context"
	"fmt"

	"github.com/foxfire-games/foxfire/internal/print/body"
	"github.com/foxfire-games/foxfire/internal/print/csg"
	"github.com/foxfire-games/foxfire/solid"
)

// BodyOf meshes a shape. It is for gauges that are never printed, such as a
// fingertip, and for the broken parts with which a game tests its checks.
func BodyOf(shape solid.Shape) (Body, error) {
	m, err := csg.Mesh(context.Background(), shape)
	if err != nil {
		return Body{}, err
	}
	return Body(body.Of(m)), nil
}

// Build meshes parts that were made for a clearance, so that a game's own
// tests can call its [Measurer].
func Build(parts []Part, clearance float64) (Set, error) {
	set := Set{Clearance: clearance, Bodies: map[string]Body{}}
	// A coupon often has the very shape of a piece.
	meshed := map[solid.Shape]Body{}
	for _, part := range parts {
		if _, done := meshed[part.Shape]; !done {
			b, err := BodyOf(part.Shape)
			if err != nil {
				return Set{}, fmt.Errorf("part %q: %w", part.Name, err)
			}
			meshed[part.Shape] = b
		}
		set.Bodies[part.Name] = meshed[part.Shape]
	}
	return set, nil
}
