// Package report turns the counts of a playtest into checks, a verdict in plain
// words, and the text and the page that show them. A report is a pure function
// of its [Evidence].
package report

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/arena"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/audit"
	"github.com/foxfire-games/foxfire/verdict"
)

// Format is the version of a report's JSON.
const Format = 2

const botCaveat = "Bots are not people. These figures show how programs play the rules, " +
	"not whether anybody enjoys the game, or how people would play it."

// A Report is what a playtest found. Its JSON is report.json.
type Report struct {
	Format  int            `json:"format"`
	Version string         `json:"version"`
	Game    string         `json:"game"`
	Options map[string]any `json:"options"`
	Preset  string         `json:"preset,omitempty"`
	Seed    uint64         `json:"seed"`
	// Games is how many were played, and Planned the most that a whole run has.
	Games   int64 `json:"games"`
	Planned int64 `json:"planned"`
	// Partial marks a shard or an interrupted run.
	Partial bool `json:"partial"`

	// Verdict is the worst among the checks, and Headline says it in a sentence.
	Verdict  verdict.Verdict `json:"verdict"`
	Headline string          `json:"headline"`
	Answers  []Answer        `json:"answers,omitempty"`
	// Balance is the finding on the seat edge, in plain words.
	Balance string `json:"balance,omitempty"`
	// Strongest names the strongest honest bot that played, if the games tell.
	Strongest string          `json:"strongest"`
	Caveat    string          `json:"caveat"`
	Checks    []verdict.Check `json:"checks"`

	// Figures are those of the one matchup of a [Match], or of records that have only one.
	*Figures
	Matchups []*Matchup `json:"matchups"`
	// Exploitability lists the game's fixed policies, if it can measure them.
	Exploitability []audit.Exploitability `json:"exploitability,omitempty"`
	// Exploits are the measured lower bounds that the game states for its bots.
	Exploits []game.Exploit `json:"exploits,omitempty"`
	// Faults are the first few games to go wrong in each way.
	Faults []Fault `json:"faults,omitempty"`

	Evidence Evidence `json:"evidence"`
	Checksum string   `json:"checksum"`
}

// A Fault is a game that went wrong. Its JSON is a record that replay reads.
type Fault struct {
	Game    string         `json:"game"`
	Set     map[string]any `json:"set,omitempty"`
	Matchup string         `json:"matchup"`
	arena.Fault
}

// New draws up the report of some evidence, which has a tally for each fixture.
func New(evidence Evidence) *Report {
	plan := evidence.Plan
	r := &Report{
		Format: Format, Version: plan.Version, Game: plan.Game, Options: plan.Options, Preset: plan.Preset, Seed: plan.Seed,
		Partial: evidence.Interrupted || evidence.Shard != nil, Evidence: evidence, Checksum: evidence.Checksum(),
	}
	for i, fixture := range plan.Fixtures {
		m := newMatchup(fixture, &evidence.Tallies[i])
		r.Matchups = append(r.Matchups, m)
		r.Games += m.Games
		r.Planned += fixture.Games
	}
	if plan.Kind == Match || plan.Kind == Records && len(r.Matchups) == 1 {
		r.Figures = &r.Matchups[0].Figures
	}
	r.Caveat, r.Exploits = r.caveat(), plan.Exploits
	if evidence.Audit != nil {
		r.Exploitability = evidence.Audit.Exploitability
	}
	r.gatherFaults()
	r.Strongest = r.strongest()
	r.check()
	r.conclude()
	return r
}

// Empty reports whether the run was interrupted before any game had ended.
func (r *Report) Empty() bool { return r.Evidence.Interrupted && r.Games == 0 }

// JSON returns the report as report.json has it.
func (r *Report) JSON() ([]byte, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(r)
	return data.Bytes(), err
}

// Soundness returns the checks on whether the rules work at all: termination,
// deadlocks, undefined branches and leaks.
func (r *Report) Soundness() []verdict.Check {
	return r.named(termination, deadlocks, undefinedBranches, leaks)
}

func (r *Report) named(names ...string) []verdict.Check {
	return keep(r.Checks, func(c verdict.Check) bool { return slices.Contains(names, c.Name) })
}

func (r *Report) gatherFaults() {
	const mostOfAKind = 3
	for _, kind := range []arena.Kind{arena.Undefined, arena.Deadlock, arena.Endless, arena.Forfeit} {
		var faults []Fault
		for _, m := range r.Matchups {
			for _, fault := range m.tally.Faults[kind].Examples {
				faults = append(faults, Fault{r.Game, m.optionsOver(r.Options), m.Label, fault})
			}
		}
		if found := r.Evidence.Audit; found != nil && found.Panic != nil && kind == arena.Undefined {
			faults = append(faults, Fault{r.Game, r.Options, "the audit", *found.Panic})
		}
		r.Faults = append(r.Faults, faults[:min(mostOfAKind, len(faults))]...)
	}
}

func keep[T any](list []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !wanted(item) })
}
