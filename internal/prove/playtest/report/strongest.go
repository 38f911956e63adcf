package report

import (
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/audit"
	"github.com/foxfire-games/foxfire/internal/prove/stats"
)

// strongest is the last level that was played or, with named bots, the honest
// one that surely did better. It is empty if the games do not tell.
func (r *Report) strongest() (name string) {
	if r.recorded() {
		return ""
	}
	judged := r.judged()
	if r.Evidence.Plan.Kind == Sweep {
		judged = judged[:1]
	}
	for _, m := range judged {
		if better, known := r.betterOf(m); known && !m.fixture.Peeks[better] {
			name = m.Bots[better]
		}
	}
	return name
}

// betterOf ranks a matchup's two bots. One that peeks is not in the running.
func (r *Report) betterOf(m *Matchup) (bot int, known bool) {
	switch {
	case m.playedOut() == 0 || m.spoiltByForfeits():
		return 0, false
	case m.selfPlay() || m.fixture.Peeks[1]:
		return 0, true
	case m.fixture.Peeks[0]:
		return 1, true
	case m.skill().Value < 0.5:
		bot = 1
	}
	// One interval in twenty misses, and the exact solution never does.
	return bot, m.skill().Excludes(0.5) && !r.unexploitable(m.Bots[1-bot])
}

func creditOf(e game.Exploit) stats.Estimate {
	return stats.Estimate{Value: e.Credit, Low: e.Low, High: e.High}
}

func (r *Report) unexploitable(bot string) bool {
	return slices.ContainsFunc(r.Exploitability, func(e audit.Exploitability) bool { return e.Bot == bot && e.Exact == "0" })
}

// strengthNotes say how good the play was, by these games and by the exact solution.
func (r *Report) strengthNotes() (notes []string) {
	m := r.Matchups[0]
	switch {
	case r.recorded():
	case r.Strongest != "" && r.Evidence.Plan.Kind == Suite:
		notes = append(notes, fmt.Sprintf("The highest level played is %s. Stronger play may differ.", r.Strongest))
	case r.Strongest != "":
		notes = append(notes, fmt.Sprintf("The strongest play measured is %s. Stronger play may differ.", r.Strongest))
	case r.Evidence.Plan.Kind != Suite && !m.selfPlay() && !m.Peeking && m.playedOut() > 0:
		notes = append(notes, fmt.Sprintf("These games do not show whether %s or %s is the stronger.", m.Bots[0], m.Bots[1]))
	}
	for _, e := range r.Exploitability {
		switch {
		case r.unexploitable(e.Bot):
			notes = append(notes, fmt.Sprintf("By the exact solution, %s plays an equilibrium: no honest bot beats it in the long run.", e.Bot))
		case e.Bot == r.Strongest && e.Exact != "":
			notes = append(notes, fmt.Sprintf("By the exact solution, %s is not perfect: a best response gains %.4f a game against it.", e.Bot, e.Value))
		}
	}
	for _, e := range r.Exploits {
		if e.Low > 0.5 {
			notes = append(notes, fmt.Sprintf("%s is not perfect: a rival that knew its policy earned %s against it in %s, and a best response would earn at least as much.",
				e.Bot, interval(creditOf(e)), plural(e.Games, "game")))
		} else {
			notes = append(notes, fmt.Sprintf("A rival that knew the policy of %s earned %s against it in %s. That shows no weakness, but a better rival might.",
				e.Bot, interval(creditOf(e)), plural(e.Games, "game")))
		}
	}
	return notes
}
