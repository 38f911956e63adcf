package report

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/arena"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/audit"
)

// Evidence is all that a report is made from. It holds no clock time and no
// count of workers, so the evidence of shards adds up to that of a whole run.
type Evidence struct {
	Plan Plan `json:"plan"`
	// Shard is nil for a whole run.
	Shard *Shard `json:"shard,omitempty"`
	// Interrupted means that the run stopped short of its plan.
	Interrupted bool `json:"interrupted,omitempty"`
	// Tallies are by fixture.
	Tallies []arena.Tally `json:"tallies"`
	// Audit is nil in a sweep, and in every shard but the first.
	Audit *audit.Findings `json:"audit,omitempty"`
	// Traces is nil if none were kept.
	Traces *Traces `json:"traces,omitempty"`
}

// WellFormed reports whether the evidence has the shape that [New] needs.
func (e Evidence) WellFormed() bool {
	return len(e.Plan.Fixtures) > 0 && len(e.Tallies) == len(e.Plan.Fixtures)
}

// Checksum shows whether evidence was damaged or edited on its way to a merge.
func (e Evidence) Checksum() string {
	// Evidence holds only finite numbers, so it always encodes.
	data, _ := json.Marshal(e)
	return fmt.Sprintf("%x", sha256.Sum256(data))
}

// A Kind is what a plan sets out to do.
type Kind string

// The kinds of plan.
const (
	// Suite is the game's standard suite.
	Suite Kind = "suite"
	// Match is one matchup between named bots.
	Match Kind = "match"
	// Sweep is one matchup under several sets of options. The first is the baseline.
	Sweep Kind = "sweep"
)

// A Plan is what was to be played. Shards of one run have equal plans.
type Plan struct {
	Version string `json:"version"`
	Kind    Kind   `json:"kind"`
	Game    string `json:"game"`
	Title   string `json:"title"`
	// Options holds every option, and Changed names those not at their defaults.
	Options map[string]any `json:"options"`
	Changed string         `json:"changed"`
	// Preset names the preset that has just these options, if one does.
	Preset string `json:"preset,omitempty"`
	// Edition is the changed rules in players' words.
	Edition  string `json:"edition,omitempty"`
	Seed     uint64 `json:"seed"`
	BudgetMS int64  `json:"budget_ms"`
	// Rules is a hash of how the rules behave, which tells two edits of a game apart.
	Rules      string    `json:"rules"`
	FewChoices bool      `json:"few_choices"`
	Fixtures   []Fixture `json:"fixtures"`
}

// A Fixture is a matchup with its bots and rules looked up.
type Fixture struct {
	game.Matchup
	// Reasons are those of the rules under the matchup's options.
	Reasons []string `json:"reasons"`
	// Decisive lists those that are known to matter, having decided one of some
	// fixed random games. It is empty if there is only one reason.
	Decisive []string `json:"decisive,omitempty"`
	// Peeks says which bots are shown the true state.
	Peeks [2]bool `json:"peeks"`
	// Models has a hash of the model that each bot plays by, if any.
	Models [2]string `json:"models,omitzero"`
	// Timed means that a bot plays by the clock, or may, being an outside one.
	Timed bool `json:"timed"`
}

// Traces describe the records that were kept, one line a game.
type Traces struct {
	Games  int64  `json:"games"`
	SHA256 string `json:"sha256"`
}

// A Shard is one of Count equal parts of a run. Index counts from 1.
type Shard struct {
	Index int64 `json:"index"`
	Count int64 `json:"count"`
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

// Span returns the numbers of the shard's first game and of the one after its
// last, in a matchup of so many games. It never splits a pair. A nil shard has
// them all.
func (s *Shard) Span(games int64) (first, end int64) {
	if s == nil {
		return 0, games
	}
	pairs := (games + 1) / 2
	return 2 * (pairs * (s.Index - 1) / s.Count), min(games, 2*(pairs*s.Index/s.Count))
}
