package calibration

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/print/partset"
)

// A Plan is what a maker prints and is asked, for one game.
type Plan struct {
	Instructions string         `json:"instructions"`
	Rungs        []fit.Rung     `json:"rungs"`
	Questions    []fit.Question `json:"questions"`
	// Ladder and Coupons name the parts to print for each step. A game without a
	// ladder has no first step, and one without coupons is tried whole.
	Ladder  []string `json:"ladder"`
	Coupons []string `json:"coupons"`
	// Titles gives what the list of parts calls each part, by name.
	Titles map[string]string `json:"-"`
}

// planOf returns a game's calibration, with whatever it leaves out filled in.
func planOf(g game.Game) (*Plan, error) {
	parts, err := partset.Designs(g, fit.DefaultClearance)
	if err != nil {
		return nil, err
	}
	p := &Plan{Rungs: []fit.Rung{}, Ladder: []string{}, Titles: map[string]string{}}
	if calibrator, ok := g.(fit.Calibrator); ok {
		own := calibrator.Calibration()
		p.Instructions, p.Rungs, p.Questions = own.Instructions, append(p.Rungs, own.Rungs...), own.Questions
	}
	var pieces []string
	for _, part := range parts {
		p.Titles[part.Name] = part.Title
		asked := slices.ContainsFunc(p.Questions, func(q fit.Question) bool { return slices.Contains(q.Parts, part.Name) })
		switch {
		case part.Role == fit.Ladder:
			p.Ladder = append(p.Ladder, part.Name)
		case part.Role == fit.Coupon || asked:
			p.Coupons = append(p.Coupons, part.Name)
		default:
			pieces = append(pieces, part.Name)
		}
	}
	if p.Coupons == nil {
		p.Coupons = pieces
	}
	if len(p.Questions) == 0 {
		p.Questions = []fit.Question{{
			Name:   "works",
			Ask:    "Try the printed parts as the game uses them. Did they print cleanly, and do they work?",
			Remedy: "If parts bind, raise the clearance by 0.05 mm; if they rattle, lower it. If they printed badly, check the first layer and the filament.",
			Parts:  p.Coupons,
		}}
	}
	if err := p.check(); err != nil {
		return nil, fmt.Errorf("%s's calibration: %w", g.Info().Name, err)
	}
	return p, nil
}

func (p *Plan) check() error {
	for _, rung := range p.Rungs {
		if err := partset.CheckClearance(rung.Clearance); err != nil {
			return fmt.Errorf("rung %q: %w", rung.Mark, err)
		}
	}
	for i, q := range p.Questions {
		if !partset.IsName(q.Name) || slices.Index(p.names(), q.Name) != i {
			return fmt.Errorf("question %d needs a name of its own in lower-case letters, digits and hyphens, not %q", i+1, q.Name)
		}
		for _, name := range q.Parts {
			if !slices.Contains(p.Coupons, name) {
				return fmt.Errorf("question %q is about %q, which is neither a coupon nor a piece", q.Name, name)
			}
		}
	}
	return nil
}

func (p *Plan) names() []string {
	var names []string
	for _, q := range p.Questions {
		names = append(names, q.Name)
	}
	return names
}

// Marks lists what is written beside the rungs.
func (p *Plan) Marks() []string {
	var marks []string
	for _, rung := range p.Rungs {
		marks = append(marks, rung.Mark)
	}
	return marks
}

// ErrNoRung answers a maker who finds that no rung fits.
var ErrNoRung = errors.New("no rung fits")

const noRungAdvice = "If even the loosest binds, the printer over-extrudes or squashes its first layer: lower the flow or raise the nozzle. " +
	"If even the tightest rattles, it under-extrudes: check the flow and the filament's diameter. Then print the ladder again"

// Rung finds a rung by its mark, or by its clearance in mm.
func (p *Plan) Rung(text string) (fit.Rung, error) {
	if len(p.Rungs) == 0 {
		return fit.Rung{}, Mistake{fmt.Errorf("this game has no ladder, so no rung %.20q; give a clearance instead", text)}
	}
	text = strings.TrimSpace(text)
	if i := slices.IndexFunc(p.Rungs, func(r fit.Rung) bool { return strings.EqualFold(r.Mark, text) }); i >= 0 {
		return p.Rungs[i], nil
	}
	if strings.EqualFold(text, "none") {
		return fit.Rung{}, ErrNoRung
	}
	figure := strings.TrimSpace(strings.NewReplacer(",", ".", "mm", "").Replace(strings.ToLower(text)))
	if mm, err := strconv.ParseFloat(figure, 64); err == nil {
		if i := slices.IndexFunc(p.Rungs, func(r fit.Rung) bool { return sameClearance(r.Clearance, mm) }); i >= 0 {
			return p.Rungs[i], nil
		}
	}
	return fit.Rung{}, Mistake{fmt.Errorf("no rung is marked %.20q; the marks are %s", text, strings.Join(p.Marks(), ", "))}
}

func sameClearance(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

// checkAnswers refuses answers that settle nothing. One no is enough to fail,
// but a pass takes a yes to every question.
func (p *Plan) checkAnswers(answers map[string]bool) error {
	failed := false
	for name, yes := range answers {
		if !slices.Contains(p.names(), name) {
			return Mistake{fmt.Errorf("there is no question %.40q; the questions are %s", name, strings.Join(p.names(), ", "))}
		}
		failed = failed || !yes
	}
	if open := p.unanswered(answers); len(open) > 0 && !failed {
		return Mistake{fmt.Errorf("a pass needs an answer to every question; still open: %s", strings.Join(open, ", "))}
	}
	return nil
}

func (p *Plan) unanswered(answers map[string]bool) []string {
	return slices.DeleteFunc(p.names(), func(name string) bool {
		_, answered := answers[name]
		return answered
	})
}

// A Mistake is an error in what the maker gave. Nothing was saved.
type Mistake struct{ error }

// ParseAnswer reads a yes or a no.
func ParseAnswer(text string) (bool, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "yes", "y", "true", "pass":
		return true, nil
	case "no", "n", "false", "fail":
		return false, nil
	}
	return false, Mistake{fmt.Errorf("an answer is yes or no, not %.20q", text)}
}
