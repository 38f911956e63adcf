package playtestpage

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/playtest"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

// A survey gathers the games that were played under one variant at the owner's tables.
type survey struct {
	playtest.Records
	variant *match.Variant
	// finished counts those games, and elsewhere the ones under other rules.
	finished, elsewhere int
}

// reportOnTables stores a report on the owner's finished games. A visitor's tables
// are their own affair.
func (t *tab) reportOnTables(ctx context.Context, v *match.Variant, report progress.Func) (entry, error) {
	ids, err := t.hall.Owned(math.MaxInt)
	if err != nil {
		return entry{}, err
	}
	// In a fixed order, the same games give the same report.
	slices.Sort(ids)
	s := survey{variant: v}
	for i, id := range ids {
		report(fmt.Sprintf("Reading table %d of %d", i+1, len(ids)), 0, 0)
		if err := errors.Join(ctx.Err(), s.visit(ctx, t.hall, id)); err != nil {
			return entry{}, err
		}
	}
	switch {
	case s.finished == 0 && s.elsewhere > 0:
		return entry{}, fmt.Errorf("your tables have no finished game under the %s, but %d under other rules", v.Edition(), s.elsewhere)
	case s.finished == 0:
		return entry{}, fmt.Errorf("no game of %s has been finished at your tables yet; start one on the Play tab", v.Info.Title)
	}
	found, err := s.Report(ctx, playtest.Request{Progress: report})
	if err != nil {
		return entry{}, err
	}
	return t.shelf.add(label{
		Game: v.Info.Name, Made: time.Now().UTC(), Edition: v.Edition(), Set: match.SetOf(v.Settings.Changed()),
		Tables: true, Games: found.Games, Verdict: found.Verdict,
	}, found)
}

func (s *survey) visit(ctx context.Context, hall *table.Hall, id string) error {
	place, err := hall.OpenOwned(ctx, id)
	if refusal, ok := errors.AsType[*table.Refusal](err); ok && refusal.Cause != table.Unavailable {
		s.Unplayable++
		return nil
	} else if err != nil {
		return err
	}
	defer place.Close()
	now, theirs := place.Snapshot(), place.Variant()
	if theirs.Info.Name != s.variant.Info.Name {
		return nil
	}
	last := now.Game
	if now.Outcome == nil {
		last--
	}
	if theirs.String() != s.variant.String() || !s.Alike(theirs.Game, s.variant.Game) {
		s.elsewhere += last
		return nil
	}
	for number := 1; number <= last; number++ {
		rec, err := place.Record(number)
		if err != nil {
			return err
		}
		// The players swap seats for each game.
		swapped := (now.Game - number) % 2
		rec.Bots = &[2]bool{now.Players[swapped].Bot, now.Players[1-swapped].Bot}
		played, err := rec.ReplayAs(s.variant)
		if err != nil {
			s.Unplayable++
			return nil //nolint:nilerr // The report says that a table was left out.
		}
		if err := s.Add(&rec, played.Match); err != nil {
			return err
		}
		s.finished++
	}
	return nil
}
