package review

import (
	"fmt"
	"io"

	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/record"
)

// maxGames is the most records that are read at once.
const maxGames = 100_000

// A Game is a record that has been found to replay.
type Game struct {
	Record *record.Record
	*record.Replayed
}

// Games are those among which one is reviewed, and habits are looked for.
type Games []Game

// Read adds the records in a file of either form, and stops at the first fault.
// The options in assumed stand where a record does not state its own.
func (games *Games) Read(r io.Reader, catalog match.Catalog, assumed match.Set) error {
	// A variant is far larger than a game, so games under the same options share one.
	shared := map[string]*match.Variant{}
	for rec, err := range record.Read(r, catalog) {
		if err != nil {
			return err
		}
		if len(*games) == maxGames {
			return fmt.Errorf("a review reads at most %d games", maxGames)
		}
		rec.Assume(assumed)
		variant, err := rec.Variant(catalog)
		if err != nil {
			return err
		}
		if shared[variant.Key()] == nil {
			shared[variant.Key()] = variant
		}
		played, err := rec.ReplayAs(shared[variant.Key()])
		if err != nil {
			return err
		}
		*games = append(*games, Game{rec, played})
	}
	return nil
}

// Pick returns the game with this number, counted from 1.
func (games Games) Pick(number int) (Game, error) {
	if number < 1 || number > len(games) {
		return Game{}, fmt.Errorf("there is no game %d among the %d read", number, len(games))
	}
	return games[number-1], nil
}
