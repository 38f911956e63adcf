package kit

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/print/calibration"
	"github.com/foxfire-games/foxfire/verdict"
)

// IndexPath is the page that a maker opens first.
const IndexPath = "index.html"

var (
	//go:embed index.html
	indexHTML string
	//go:embed index.css
	indexCSS string

	indexTemplate = template.Must(template.New(IndexPath).Funcs(template.FuncMap{
		"base": path.Base, "tally": Tally, "failed": verdict.Failed,
		"css": func() template.CSS { return template.CSS(indexCSS) },
	}).Parse(indexHTML))
)

type indexPage struct {
	*Manifest
	Summary string
	Edition match.Edition
	// Calibrate is the command that records a step.
	Calibrate string
	Cover     template.URL
	Plan      *calibration.Plan
	// Steps are in the order to print them.
	Steps []indexStep
}

type indexStep struct {
	Role   string
	Done   bool
	Cost   *Cost
	Parts  []indexPart
	Plates []indexPlate
}

type indexPlate struct {
	Plate
	Number   int
	Contents string
}

type indexPart struct {
	Part
	Picture template.URL
	Job     *Job
}

func (b *builder) addIndex(ctx context.Context) error {
	cover, err := b.cover(ctx)
	if err != nil {
		return err
	}
	page := indexPage{
		Manifest: &b.Manifest, Summary: b.request.Variant.Info.Summary, Edition: b.request.Variant.Edition(),
		Calibrate: b.calibrateCommand(), Cover: inline(cover), Plan: b.plan,
	}
	for i, part := range b.Parts {
		b.request.Progress("drawing", int64(i), int64(len(b.Parts)))
		png, err := b.picture(b.parts[i])
		if err != nil || ctx.Err() != nil {
			return err
		}
		if i == 0 || b.Parts[i-1].Role != part.Role {
			page.Steps = append(page.Steps, b.step(part.Role))
		}
		entry, step := indexPart{Part: part, Picture: inline(png)}, &page.Steps[len(page.Steps)-1]
		if b.Sliced.Jobs != nil {
			entry.Job = &b.Sliced.Jobs[i]
		}
		step.Parts = append(step.Parts, entry)
	}
	var html bytes.Buffer
	err = indexTemplate.Execute(&html, page)
	b.add(IndexPath, html.Bytes())
	return err
}

func (b *builder) step(role string) indexStep {
	step := indexStep{
		Role: role,
		Done: role == roleLadder && b.Attested.Stage != calibration.Ladder && b.Attested.Record != nil || role == roleCoupon && b.Attested.Stage == calibration.Passed,
		Cost: b.CostOf(role),
	}
	for i, p := range b.Plates {
		if p.Role == role {
			step.Plates = append(step.Plates, indexPlate{p, i + 1, b.Contents(p)})
		}
	}
	return step
}

func inline(png []byte) template.URL {
	if png == nil {
		return ""
	}
	return template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(png))
}

// Set is the cost of the game itself, without its ladder and coupons.
func (m *Manifest) Set() *Cost { return m.CostOf(rolePiece) }

// CostOf is what the parts of a role take on their plates, or one at a time in
// a kit whose plates were not sliced. It is nil if nothing was.
func (m *Manifest) CostOf(role string) *Cost {
	for _, totals := range []map[string]Cost{m.Sliced.PlateTotals, m.Sliced.Totals} {
		if cost, sliced := totals[role]; sliced {
			return &cost
		}
	}
	return nil
}

// Contents words what is on a plate, as "Tray · 2 × Leaf".
func (m *Manifest) Contents(p Plate) string {
	var words []string
	for _, part := range m.Parts {
		switch n := p.Copies[part.Name]; {
		case n == 1:
			words = append(words, part.Title)
		case n > 1:
			words = append(words, fmt.Sprintf("%d\u00a0×\u00a0%s", n, part.Title))
		}
	}
	return strings.Join(words, " · ")
}

// Pieces counts the printed objects in the game itself.
func (m *Manifest) Pieces() (n int) {
	for _, part := range m.Parts {
		if part.Role == rolePiece {
			n += part.Quantity
		}
	}
	return n
}

func (c Cost) String() string { return c.Weight() + ", " + c.Time() }

// Weight words the grams.
func (c Cost) Weight() string { return fmt.Sprintf("%.1f g", c.Grams) }

// Time words the seconds, to the minute.
func (c Cost) Time() string {
	minutes := max(int(math.Round(c.Seconds/60)), 1)
	if minutes < 60 {
		return fmt.Sprintf("%d min", minutes)
	}
	return fmt.Sprintf("%d h %02d min", minutes/60, minutes%60)
}

// Tally words checks as "12 pass, 1 warn".
func Tally(checks []verdict.Check) string {
	var counts []string
	for _, v := range []verdict.Verdict{verdict.Fail, verdict.Warn, verdict.Undecided, verdict.Pass} {
		if n := len(slices.DeleteFunc(slices.Clone(checks), func(c verdict.Check) bool { return c.Verdict != v })); n > 0 {
			counts = append(counts, fmt.Sprint(n, " ", v))
		}
	}
	return strings.Join(counts, ", ")
}
