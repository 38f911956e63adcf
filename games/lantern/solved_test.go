package lantern

import (
	"strconv"
	"testing"

	"github.com/foxfire-games/foxfire/game"
)

// A server makes a bot for every move and a coach for every hint, at tables with
// rules of their own. Solving even the smallest of these takes hundreds of allocations.
func TestRulesThatAlternateAreSolvedOnce(t *testing.T) {
	var all []game.Settings
	for target := 5; target < 9; target++ {
		settings, err := game.Configure(New(), map[string]string{"target": strconv.Itoa(target)})
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, settings)
	}
	spec := lantern{}.Bots()[0]
	allocations := testing.AllocsPerRun(1, func() {
		for _, settings := range all {
			_, botErr := spec.New(settings, 0)
			_, coachErr := lantern{}.Coach(t.Context(), settings)
			if botErr != nil || coachErr != nil {
				t.Fatal(botErr, coachErr)
			}
		}
	})
	if allocations > 50 {
		t.Errorf("the second round of bots and coaches took %v allocations", allocations)
	}
}
