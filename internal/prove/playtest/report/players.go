package report

import (
	"fmt"
	"slices"
)

// A Player says who had one side of some recorded games.
type Player string

// The kinds of player, in the order that a report lists them.
const (
	Person Player = "person"
	// Unknown is for a record that does not tell.
	Unknown Player = "unknown"
	Bot     Player = "bot"
)

const peopleCaveat = "These figures show how these players played the rules, not whether they enjoyed the game. " +
	"The intervals take each game as a fresh trial, which games among the same few people are not."

func (r *Report) recorded() bool { return r.Evidence.Plan.Kind == Records }

func (m *Matchup) has(player Player) bool { return slices.Contains(m.Players, player) }

func (m *Matchup) betweenPeople() bool { return slices.Equal(m.Players, []Player{Person, Person}) }

// judgedRecords are the games between people, or else those with a person in
// them, so that no number of bots' games can outvote them.
func (r *Report) judgedRecords() []*Matchup {
	for _, preferred := range []func(*Matchup) bool{(*Matchup).betweenPeople, func(m *Matchup) bool { return m.has(Person) }} {
		if found := keep(r.unchanged(), preferred); len(found) > 0 {
			return found
		}
	}
	return r.unchanged()
}

func (r *Report) caveat() string {
	switch {
	case slices.ContainsFunc(r.Matchups, func(m *Matchup) bool { return m.has(Person) }):
		return peopleCaveat
	case slices.ContainsFunc(r.Matchups, func(m *Matchup) bool { return m.has(Unknown) }):
		return "If these players were bots, the figures show only how programs play the rules. Either way, they do not show whether anybody enjoys the game."
	default:
		return botCaveat
	}
}

// whoPlayed counts the recorded games of each kind.
func (r *Report) whoPlayed() string {
	var people, mixed, bots, unknown int64
	for _, m := range r.Matchups {
		switch {
		case m.has(Unknown):
			unknown += m.Games
		case m.betweenPeople():
			people += m.Games
		case m.has(Person):
			mixed += m.Games
		default:
			bots += m.Games
		}
	}
	var parts []string
	for i, games := range []int64{people, mixed, bots, unknown} {
		if games > 0 {
			who := []string{"between people", "between a person and a bot", "between bots", "not known to be by people or by bots"}[i]
			parts = append(parts, plural(games, "game")+" "+who)
		}
	}
	return humanList(parts)
}

func (r *Report) recordNotes() (notes []string) {
	note := "The records hold " + r.whoPlayed() + "."
	if judged := r.judged(); len(judged) < len(r.Matchups) {
		var labels []string
		for _, m := range judged {
			labels = append(labels, m.Label)
		}
		note += fmt.Sprintf(" Each matchup is counted apart, and balance is judged only on %s.", list(labels))
	} else if len(r.Matchups) > 1 {
		note += " Each matchup is counted apart."
	}
	notes = append(notes, note)
	if slices.ContainsFunc(r.Matchups, func(m *Matchup) bool { return m.has(Unknown) }) {
		notes = append(notes, `Some records do not tell whether people or bots played. Give each a line such as "bots: none", or pass --people.`)
	}
	notes = append(notes, "The checks on leaks and on dead rules also draw on random games that Foxfire played, which are in no figure.")
	if left := r.Evidence.Unfinished; left > 0 {
		notes = append(notes, fmt.Sprintf("Left out: %s that nobody finished.", plural(left, "game")))
	}
	if left := r.Evidence.Unplayable; left > 0 {
		notes = append(notes, fmt.Sprintf("Left out: %s, of this game or another, that the server cannot replay under its present rules.", plural(left, "table")))
	}
	return notes
}
