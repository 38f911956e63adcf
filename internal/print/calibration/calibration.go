// Package calibration is the physical gate: it keeps what a maker found on
// printing a game's ladder and coupons, and says whether that still holds.
package calibration

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/cache"
	"github.com/foxfire-games/foxfire/internal/base/version"
	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/print/printer"
)

// A Stage is how far a calibration has come.
type Stage string

// The stages. Only Passed opens the gate.
const (
	// Ladder waits for a rung to be chosen.
	Ladder Stage = "ladder"
	// Coupons waits for the coupons to be tried.
	Coupons Stage = "coupons"
	Failed  Stage = "failed"
	Passed  Stage = "passed"
	// Void has answers that are about other coupons than today's.
	Void Stage = "void"
)

// A Standing is what a maker's record means for the parts as they now are.
type Standing struct {
	Stage     Stage   `json:"stage"`
	Clearance float64 `json:"clearance_mm"`
	// Summary is a sentence or two for the maker.
	Summary string `json:"summary"`
	// SetAside says that the maker is back at the start, since an earlier record does not count.
	SetAside bool `json:"set_aside,omitempty"`
	// Failures are the questions that were answered no.
	Failures []fit.Question `json:"failures,omitempty"`
	Record   *Record        `json:"record,omitempty"`
}

// A Bench is one game on one printer.
type Bench struct {
	Plan    *Plan
	Printer *printer.Printer

	game         game.Game
	folder, path string
	// namesakes is the record of another printer of this name, while this one has none.
	record, namesakes *Record
}

// Open reads what the data folder holds for this game and printer.
func Open(data string, g game.Game, on *printer.Printer) (*Bench, error) {
	plan, err := planOf(g)
	if err != nil {
		return nil, err
	}
	b := &Bench{Plan: plan, Printer: on, game: g, folder: folderOf(data, on.Name)}
	b.path, b.record, b.namesakes, err = locate(b.folder, g.Info().Name, on.Identity())
	return b, err
}

// current reports whether a record was made with the printer as it is now set up.
func (b *Bench) current(r *Record) bool {
	return r != nil && !r.NoRung && r.isFor(b.Printer.Identity()) && r.Setup == b.Printer.Setup()
}

// Clearance returns the printer's clearance, and says where it comes from: this
// game's calibration, or else the latest of another game, or else the default.
func (b *Bench) Clearance() (mm float64, source string) {
	if b.current(b.record) {
		return b.record.Clearance, "calibrated"
	}
	var latest *Record
	for _, r := range recordsIn(b.folder) {
		if b.current(r) && (latest == nil || r.Saved.After(latest.Saved)) {
			latest = r
		}
	}
	if latest != nil {
		return latest.Clearance, "calibrated with " + latest.Game
	}
	return fit.DefaultClearance, "the default"
}

// Standing judges the record against the parts at the printer's clearance.
func (b *Bench) Standing(ctx context.Context) (Standing, error) {
	clearance, _ := b.Clearance()
	if !b.current(b.record) {
		return b.unstarted(clearance), nil
	}
	set, err := partset.Build(ctx, b.game, clearance)
	if err != nil {
		return Standing{}, err
	}
	return b.Judge(set), nil
}

func (b *Bench) unstarted(clearance float64) Standing {
	s := Standing{Stage: Ladder, Clearance: clearance, Summary: "Nothing has been recorded for this game on this printer.", Record: b.record}
	if len(b.Plan.Rungs) == 0 {
		s.Stage = Coupons
	}
	old := cmp.Or(b.record, b.namesakes)
	switch s.SetAside = old != nil; {
	case old == nil:
	case old.Setup != b.Printer.Setup():
		s.Summary = fmt.Sprintf("The calibration is void: it was for %s, and the printer now has %s.", old.Setup, b.Printer.Setup())
	case old == b.namesakes:
		s.Summary += " The calibration under its name is for another printer, or for other start and end code."
	default:
		s.Summary = "The calibration is void, because no rung fitted when the ladder was last tried."
	}
	return s
}

// Judge holds the record against these very parts.
func (b *Bench) Judge(set *partset.Set) Standing {
	r := b.record
	if !b.current(r) {
		return b.unstarted(set.Clearance)
	}
	s := Standing{Stage: Void, Clearance: set.Clearance, Record: r}
	changed, open := differing(r.Coupons, b.Plan.hashes(set)), b.Plan.unanswered(r.Answers)
	switch {
	case !sameClearance(r.Clearance, set.Clearance):
		s.Summary = fmt.Sprintf("The calibration is for a clearance of %.2f mm, and says nothing of parts at %.2f mm.", r.Clearance, set.Clearance)
	case len(changed) > 0:
		s.Summary = fmt.Sprintf("The calibration is void, because its coupons have changed: the geometry of %s has changed since it was recorded. Print the coupons again.", strings.Join(changed, ", "))
	case len(r.Answers) == 0:
		s.Stage, s.Summary = Coupons, fmt.Sprintf("The clearance is %.2f mm. Coupons at that clearance have yet to be tried.", r.Clearance)
	case !r.Passed():
		s.Stage, s.Summary = Failed, fmt.Sprintf("The coupons failed at a clearance of %.2f mm.", r.Clearance)
		for _, q := range b.Plan.Questions {
			if yes, answered := r.Answers[q.Name]; answered && !yes {
				s.Failures = append(s.Failures, q)
			}
		}
	case len(open) > 0:
		s.Summary = fmt.Sprintf("The pass is void, because the game now also asks: %s.", strings.Join(open, ", "))
	default:
		s.Stage, s.Summary = Passed, fmt.Sprintf("The maker attests that the coupons passed at a clearance of %.2f mm, on %s.", r.Clearance, r.Saved.Format("2 January 2006"))
	}
	return s
}

// differing lists the keys that are not the same in both maps.
func differing(a, b map[string]string) []string {
	both := map[string]string{}
	maps.Copy(both, a)
	maps.Copy(both, b)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(both)), func(key string) bool { return a[key] == b[key] })
}

// A Finding is what a maker has to report: a clearance, answers, or both.
type Finding struct {
	// Rung or Clearance, if set, is the result of the first step. It discards
	// earlier answers.
	Rung      string   `json:"rung"`
	Clearance *float64 `json:"clearance_mm"`
	// Answers, if any, are the result of the second step, by question.
	Answers map[string]bool `json:"answers"`
	// Seen, if set, is the [Bench.Seal] of the standing that the maker was shown.
	Seen string `json:"seen"`
}

// ErrStale refuses a finding that is about a calibration as it no longer stands.
var ErrStale = errors.New("nothing was saved, because the calibration has changed since this page showed it")

// Seal names a standing, with the printer and the clearance that it is about.
// It lets a finding be refused if any of them has changed meanwhile.
func (b *Bench) Seal(s Standing) string {
	return string(cache.KeyOf(b.Printer.Identity(), b.Printer.Setup(), s.Stage, s.Clearance, b.Plan, version.String()))[:16]
}

// Save records a finding, bound to the coupons at its clearance.
func (b *Bench) Save(ctx context.Context, f Finding) (Standing, error) {
	if f.Seen != "" {
		now, err := b.Standing(ctx)
		if err != nil {
			return Standing{}, err
		}
		if b.Seal(now) != f.Seen {
			return now, ErrStale
		}
	}
	r, err := b.recordOf(f)
	if errors.Is(err, ErrNoRung) {
		err = b.noRung()
	}
	if err != nil {
		return Standing{}, err
	}
	set, err := partset.Build(ctx, b.game, r.Clearance)
	if err != nil {
		return Standing{}, err
	}
	r.Coupons = b.Plan.hashes(set)
	if err := r.write(b.path); err != nil {
		return Standing{}, err
	}
	b.record = r
	return b.Judge(set), nil
}

// noRung voids what was recorded before, since the printer no longer prints as it did.
func (b *Bench) noRung() error {
	if !b.current(b.record) {
		return fmt.Errorf("%w, so nothing was saved. %s", ErrNoRung, noRungAdvice)
	}
	void := *b.record
	void.Version, void.NoRung, void.Answers, void.Saved = formatVersion, true, nil, time.Now().Truncate(time.Second)
	if err := void.write(b.path); err != nil {
		return err
	}
	b.record = &void
	return fmt.Errorf("%w, so the calibration is void. %s", ErrNoRung, noRungAdvice)
}

func (b *Bench) recordOf(f Finding) (*Record, error) {
	r := &Record{
		Version: formatVersion, Game: b.game.Info().Name, Printer: b.Printer.Name, Setup: b.Printer.Setup(),
		Identity: b.Printer.Identity(), Argument: b.Printer.Argument,
		Saved: time.Now().Truncate(time.Second), Answers: f.Answers,
	}
	switch {
	case f.Rung != "":
		rung, err := b.Plan.Rung(f.Rung)
		if err != nil {
			return nil, err
		}
		r.Rung, r.Clearance = rung.Mark, rung.Clearance
	case f.Clearance != nil:
		if err := partset.CheckClearance(*f.Clearance); err != nil {
			return nil, Mistake{err}
		}
		r.Clearance = *f.Clearance
	case b.current(b.record):
		r.Rung, r.Clearance = b.record.Rung, b.record.Clearance
	case len(b.Plan.Rungs) == 0:
		r.Clearance, _ = b.Clearance()
	default:
		return nil, Mistake{fmt.Errorf("the ladder comes first: say which rung fits (%s)", strings.Join(b.Plan.Marks(), ", "))}
	}
	if len(f.Answers) > 0 || f.Rung == "" && f.Clearance == nil {
		if err := b.Plan.checkAnswers(f.Answers); err != nil {
			return nil, err
		}
	}
	return r, nil
}
