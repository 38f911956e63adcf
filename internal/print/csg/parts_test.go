package csg_test

import (
	"slices"
	"testing"
	"time"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/base/cputime"
	"github.com/foxfire-games/foxfire/internal/base/testenv"
	"github.com/foxfire-games/foxfire/internal/print/csg"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/solid"
)

var games = []game.Game{blindcap.New(), lantern.New()}

func partsOf(t testing.TB, g game.Game) []fit.Part {
	t.Helper()
	parts, err := partset.Designs(g, fit.DefaultClearance)
	if err != nil {
		t.Fatal(err)
	}
	return parts
}

func TestEveryPartAgreesWithOpenSCAD(t *testing.T) {
	testenv.Slow(t)
	for _, g := range games {
		t.Run(g.Info().Name, func(t *testing.T) {
			t.Parallel()
			seen := map[solid.Shape]bool{} // A coupon may have a piece's very shape.
			for _, part := range partsOf(t, g) {
				if seen[part.Shape] {
					continue
				}
				seen[part.Shape] = true
				t.Run(part.Name, func(t *testing.T) {
					t.Parallel()
					agree(t, part.Shape)
				})
			}
		})
	}
}

// meshTime returns the mean processor time, collector included, to mesh the shapes.
func meshTime(b *testing.B, shapes ...solid.Shape) time.Duration {
	total := cputime.Measure(func() {
		for b.Loop() {
			for _, shape := range shapes {
				if _, err := csg.Mesh(b.Context(), shape); err != nil {
					b.Fatal(err)
				}
			}
		}
	})
	mean := total / time.Duration(b.N)
	b.ReportMetric(mean.Seconds(), "cpu-s")
	return mean
}

func BenchmarkTileBesideOpenSCAD(b *testing.B) {
	parts := partsOf(b, blindcap.New())
	tile := parts[slices.IndexFunc(parts, func(p fit.Part) bool { return p.Name == "tile" })].Shape
	ours := meshTime(b, tile)
	_, theirs := openSCAD(b, tile)
	b.ReportMetric(theirs.Seconds(), "openscad-cpu-s")
	b.ReportMetric(theirs.Seconds()/ours.Seconds(), "times-as-fast")
}

func BenchmarkEveryPart(b *testing.B) {
	for _, g := range games {
		b.Run(g.Info().Name, func(b *testing.B) {
			var shapes []solid.Shape
			for _, part := range partsOf(b, g) {
				shapes = append(shapes, part.Shape)
			}
			meshTime(b, shapes...)
		})
	}
}
