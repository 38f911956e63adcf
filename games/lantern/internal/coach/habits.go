package coach

import (
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
)

// The choices in which a habit is looked for.
const (
	truthHabit = iota
	echoHabit
	routeHabit
	habitCount
)

// habitWords name each choice, and say what to do about too much or too little.
var habitWords = [habitCount]struct{ name, tooOften, tooSeldom string }{
	truthHabit: {"Told the truth",
		"Bluff more: a Watcher gains by always believing you.", "Tell the truth more: a Watcher gains by always doubting you."},
	echoHabit: {"Believed the claim",
		"Doubt more: a Caller gains by always bluffing.", "Believe more: a Caller gains by always telling the truth."},
	routeHabit: {"Flew the route with fewer pips",
		"Toss a coin: a Watcher gains by expecting that route.", "Toss a coin: a Watcher gains by expecting the other route."},
}

// doubt is the chance that a habit lies beyond one end of its range. It is
// split so that all the ranges hold together 95 times in 100.
const doubt = 0.05 / (2 * habitCount)

// A lean is a habit's strength, from -1 to 1. A player who leans 0.25 makes the
// choice without thinking a quarter of the time, and otherwise plays perfectly.
// One who leans -0.25 avoids it in the same way.
type lean float64

// leanOf returns the lean that turns the perfect rate of a choice into this one.
func leanOf(rate, perfect float64) lean {
	switch {
	case rate > perfect:
		return lean((rate - perfect) / (1 - perfect))
	case rate < perfect:
		return lean((rate - perfect) / perfect)
	default:
		return 0
	}
}

func (l lean) from(perfect float64) float64 {
	if l > 0 {
		return perfect + float64(l)*(1-perfect)
	}
	return perfect + float64(l)*perfect
}

func (c *coach) Habits(games []game.View) game.Habits {
	tendencies := make([]game.Tendency, habitCount)
	for _, view := range games {
		c.count(tendencies, view.(*rules.View))
	}
	var counted, mildest [habitCount]lean
	var ranges [habitCount][2]lean
	for i := range tendencies {
		t := &tendencies[i]
		t.Name, ranges[i] = habitWords[i].name, [2]lean{-1, 1}
		if t.Of == 0 {
			continue
		}
		perfect := t.Expected / float64(t.Of)
		least, most := clopperPearson(t.Count, t.Of)
		counted[i] = leanOf(float64(t.Count)/float64(t.Of), perfect)
		ranges[i] = [2]lean{leanOf(least, perfect), leanOf(most, perfect)}
		if mildest[i] = max(ranges[i][0], min(0, ranges[i][1])); mildest[i] > 0 {
			t.Remedy = habitWords[i].tooOften
		} else if mildest[i] < 0 {
			t.Remedy = habitWords[i].tooSeldom
		}
	}
	habits := game.Habits{Tendencies: tendencies, Exploitability: c.exploitability(counted)}
	habits.Low, habits.High = min(habits.Exploitability, c.exploitability(mildest)), habits.Exploitability
	for corner := range 1 << habitCount {
		var extreme [habitCount]lean
		for i := range extreme {
			extreme[i] = ranges[i][corner>>i&1]
		}
		habits.High = max(habits.High, c.exploitability(extreme))
	}
	return habits
}

// count adds the viewer's own choices in one game.
func (c *coach) count(tendencies []game.Tendency, v *rules.View) {
	add := func(habit int, made bool, perfect float64) {
		t := &tendencies[habit]
		t.Of++
		t.Expected += perfect
		if made {
			t.Count++
		}
	}
	var scores [2]int
	for _, e := range v.Exchanges {
		s, called := c.stageAt(scores, e.Caller), e.Caller == v.Viewer
		if called && e.Flown != nil {
			add(routeHabit, *e.Flown == e.Forbidden.Others()[0], 0.5)
		}
		if called && e.Claim != nil {
			add(truthHabit, *e.Claim == *e.Flown, s.Truth)
		}
		if !called && e.Reply != nil {
			add(echoHabit, *e.Reply == *e.Claim, s.Echo)
		}
		scores = e.Award.Scores
	}
}

// clopperPearson bounds a rate, and keeps its promise however few the trials.
func clopperPearson(count, of int) (least, most float64) {
	hits, misses := float64(count), float64(of-count)
	least, most = 0, 1
	if hits > 0 {
		least = distuv.Beta{Alpha: hits, Beta: misses + 1}.Quantile(doubt)
	}
	if misses > 0 {
		most = distuv.Beta{Alpha: hits + 1, Beta: misses}.Quantile(1 - doubt)
	}
	return least, most
}
