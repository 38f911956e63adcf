package partset

import (
	"context"
	"fmt"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/internal/base/worst"
	"github.com/foxfire-games/foxfire/internal/print/body"
	"github.com/foxfire-games/foxfire/internal/print/mesh/printability"
	"github.com/foxfire-games/foxfire/verdict"
)

// Measure returns the game's own fit measurements, if it has any, followed by
// each printability check for the part that does worst at it.
func (s *Set) Measure(ctx context.Context) (fit.Report, error) {
	var report fit.Report
	printable := make([][]verdict.Check, len(s.Parts))
	err := each(ctx, 1+len(s.Parts), func(ctx context.Context, i int) (err error) {
		if i > 0 {
			printable[i-1] = printability.Check(s.Parts[i-1].Mesh, printability.SmallBed)
		} else if measurer, ok := s.Game.(fit.Measurer); ok {
			report, err = s.measureWith(ctx, measurer)
		}
		return err
	})
	if err != nil {
		return fit.Report{}, err
	}
	var cases worst.Cases
	for i, part := range s.Parts {
		cases.Add(part.Name, printable[i])
	}
	report.Checks = append(report.Checks, cases.Checks()...)
	return report, ctx.Err()
}

// measureWith turns a panic into an error. On this goroutine nothing else could,
// and it would take a server down with all its tables.
func (s *Set) measureWith(ctx context.Context, measurer fit.Measurer) (_ fit.Report, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the fit checks of %s panicked: %v", s.Game.Info().Name, cause)
		}
	}()
	return measurer.Measure(ctx, s.bodies())
}

func (s *Set) bodies() fit.Set {
	set := fit.Set{Clearance: s.Clearance, Bodies: map[string]fit.Body{}}
	for _, part := range s.Parts {
		set.Bodies[part.Name] = fit.Body(body.Of(part.Mesh))
	}
	return set
}
