package playtest

import (
	"github.com/foxfire-games/foxfire/internal/prove/playtest/arena"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
)

// inRounds fills in the evidence's tallies. It goes through the fixtures once for
// each of the plan's rounds, and after each drops those that have nothing left to
// decide. A run plays the games, and a merge takes them from its shards; the rule
// sees only the tallies, so the two stop in the same places.
//
// If games fails, its tally is still counted.
func inRounds(e *report.Evidence, games func(round, fixture int) (*arena.Tally, error)) error {
	fixtures, rounds := e.Plan.Fixtures, e.Plan.Rounds()
	e.Tallies = make([]arena.Tally, len(fixtures))
	if e.Shard != nil && rounds > 1 {
		for range rounds {
			e.Rounds = append(e.Rounds, make([]arena.Tally, len(fixtures)))
		}
	}
	playing := make([]bool, len(fixtures))
	for round := range rounds {
		for i, fixture := range fixtures {
			playing[i] = round == 0 || playing[i] && round < len(fixture.Looks)
		}
		if round > 0 && e.Shard == nil {
			playing = report.New(*e).Unsettled(playing)
		}
		for i := range fixtures {
			if !playing[i] {
				continue
			}
			tally, err := games(round, i)
			if e.Tallies[i].Merge(tally); e.Rounds != nil {
				e.Rounds[round][i] = *tally
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}
