package report

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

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
	// Rounds are a shard's tallies again, by round and then by fixture, if its plan
	// has several rounds. Only the whole run can tell where a matchup stops, so a
	// shard plays its part of them all, and a merge takes the ones that count.
	Rounds [][]arena.Tally `json:"rounds,omitempty"`
	// Unfinished counts the recorded games, and Unplayable the tables, that were left out.
	Unfinished int64 `json:"unfinished,omitempty"`
	Unplayable int64 `json:"unplayable,omitempty"`
	// Audit is nil in a sweep, and in every shard but the first.
	Audit *audit.Findings `json:"audit,omitempty"`
	// Traces is nil if none were kept.
	Traces *Traces `json:"traces,omitempty"`
}

// WellFormed reports whether the evidence has the shape that [New] needs.
func (e Evidence) WellFormed() bool {
	fixtures, rounds := len(e.Plan.Fixtures), e.Plan.Rounds()
	if e.Shard == nil || rounds == 1 {
		rounds = 0
	}
	return fixtures > 0 && len(e.Tallies) == fixtures && len(e.Rounds) == rounds &&
		!slices.ContainsFunc(e.Rounds, func(round []arena.Tally) bool { return len(round) != fixtures })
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
	// Records are games that were played elsewhere, with a matchup for each kind of players.
	Records Kind = "records"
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
	// Exploits are what the game states of these bots.
	Exploits []game.Exploit `json:"exploits,omitempty"`
}

// Rounds is how many times the run goes through its fixtures.
func (p Plan) Rounds() int {
	rounds := 1
	for _, f := range p.Fixtures {
		rounds = max(rounds, len(f.Looks))
	}
	return rounds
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
	// Looks are the games played by the end of each round, in a matchup that may
	// stop at one. Any other plays all its games in the first round.
	Looks []int64 `json:"looks,omitempty"`
	// Players say who the two sides of recorded games were.
	Players []Player `json:"players,omitempty"`
}

// Span returns the numbers of a round's first game and of the one after its last.
func (f Fixture) Span(round int) (first, end int64) {
	ends := f.Looks
	if len(ends) == 0 {
		ends = []int64{f.Games}
	}
	if round > 0 {
		first = ends[min(round, len(ends))-1]
	}
	return first, ends[min(round, len(ends)-1)]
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

// Part returns the shard's part of a span of games. It never splits a pair. A nil
// shard has them all.
func (s *Shard) Part(first, end int64) (int64, int64) {
	if s == nil {
		return first, end
	}
	pairs := (end - first + 1) / 2
	return first + 2*(pairs*(s.Index-1)/s.Count), min(end, first+2*(pairs*s.Index/s.Count))
}
