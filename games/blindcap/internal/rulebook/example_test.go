package rulebook

import (
	"fmt"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

type options struct{ game.Game }

func (options) Info() game.Info { return game.Info{Options: rules.Options} }

func TestTheExampleSuitsEveryOrderOfPlay(t *testing.T) {
	for probes := 1; probes <= rules.MainRounds; probes++ {
		for _, lastRounds := range []string{"alternate", "swapped", "first", "second"} {
			for closer, closing := range []string{"same", "alternate"} {
				settings, err := game.Configure(options{}, map[string]string{"probes": fmt.Sprint(probes), "last-rounds": lastRounds, "closing": closing})
				if err != nil {
					t.Fatal(err)
				}
				book, err := New(rules.New(settings), nil)
				if err != nil {
					t.Fatalf("%v: %v", settings, err)
				}
				want := map[string]string{"alternate": "0 1 0 1 0", "swapped": "0 1 0 0 1", "first": "0 1 0 0 0", "second": "0 1 0 1 1"}[lastRounds]
				f := book.Data.(facts)
				if got := fmt.Sprintf("%d %d", f.Starters, f.Closer); got != fmt.Sprintf("[%s] %d", want, closer) {
					t.Errorf("%v: the rounds are started by %s, want [%s] %d", settings, got, want, closer)
				}
			}
		}
	}
}
