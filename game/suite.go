package game

// A SuiteSource is a [Game] that says how it should be playtested. Any other
// game gets a suite of the general bots.
type SuiteSource interface {
	// Suite lists the matchups in the order to play them. Put the quick ones
	// first, so that an interrupted run has the most to show.
	Suite(Settings) []Matchup
}

// A Matchup is a run of games between two bots, who swap seats after each.
type Matchup struct {
	// Bots are named as a command would name them. Give a timed bot a fixed
	// effort, as in "search:1000", or the suite will not be repeatable.
	Bots [2]string `json:"bots"`
	// Games is the most to play. A [Level] or a [Rung] stops sooner once its checks are decided.
	Games   int64   `json:"games"`
	Purpose Purpose `json:"purpose"`
	// Set changes options for this matchup alone, to show what a rule is worth.
	// Only a [Survey] may have one.
	Set map[string]string `json:"set,omitempty"`
	// Note tells the report's reader why the matchup is there.
	Note string `json:"note,omitempty"`
}

// A Purpose says what a playtest concludes from a [Matchup].
type Purpose string

const (
	// Level is one bot against itself. The checks on balance judge every level,
	// and the report plots them in the suite's order, so list the weakest first.
	Level Purpose = "level"
	// Rung is a step of the skill ladder: the first bot should beat the second.
	Rung Purpose = "rung"
	// Survey is reported, and searched for faults, but not judged for balance.
	Survey Purpose = "survey"
)
