package csg_test

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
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
	"github.com/foxfire-games/foxfire/internal/print/scad"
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

var record = flag.Bool("record", false, "bring "+recordPath+" up to date")

// recordPath has what OpenSCAD made of each part, by the hash of the text that it was
// given. That takes it minutes, so it is run again only on a text that is not there.
const recordPath = "testdata/openscad.json"

func TestEveryPartAgreesWithOpenSCAD(t *testing.T) {
	recorded, current := map[string]measure{}, map[string]measure{}
	if data, err := os.ReadFile(recordPath); err == nil {
		if err := json.Unmarshal(data, &recorded); err != nil {
			t.Fatalf("%s: %v", recordPath, err)
		}
	}
	for _, g := range games {
		for _, part := range partsOf(t, g) {
			t.Run(g.Info().Name+"/"+part.Name, func(t *testing.T) {
				text, err := scad.Encode(part.Shape, "part")
				if err != nil {
					t.Fatal(err)
				}
				key := fmt.Sprintf("%.16x", sha256.Sum256(text))
				if _, known := recorded[key]; !known {
					if !*record {
						testenv.Slow(t)
					}
					recorded[key] = byOpenSCAD(t, part.Shape)
				}
				current[key] = recorded[key]
				agree(t, part.Shape, recorded[key])
			})
		}
	}
	if data, _ := json.MarshalIndent(current, "", "\t"); *record {
		if err := os.WriteFile(recordPath, append(data, '\n'), 0o600); err != nil {
			t.Fatal(err)
		}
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
