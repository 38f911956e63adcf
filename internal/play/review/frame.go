package review

import (
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/tabletop"
)

// A Frame is the table at one moment, from every side.
type Frame struct {
	Seen  [2]Sight `json:"seen"`
	Truth Sight    `json:"truth"`

	views     [2]game.View
	spectator game.View
}

// LayOut gives each side its tabletop, if the game has them: first the seats'
// and then the truth, as the next three of a stream.
func (f *Frame) LayOut(stream *tabletop.Stream) {
	for seat, view := range f.views {
		f.Seen[seat].Tabletop = tabletop.Of(view)
		stream.Abridge(f.Seen[seat].Tabletop)
	}
	f.Truth.Tabletop = tabletop.Truth(f.spectator, f.views)
	stream.Abridge(f.Truth.Tabletop)
}

// A Sight is the table from one side.
type Sight struct {
	View    any          `json:"view"`
	History []string     `json:"history"`
	Insight game.Insight `json:"insight"`
	// Tabletop is set by [Frame.LayOut].
	Tabletop *tabletop.Sent `json:"tabletop,omitempty"`
}

func frameOf(coach game.Coach, m *match.Match) (f Frame) {
	over := m.Turn() == game.Over
	for seat := range game.Seat(2) {
		view := m.View(seat)
		f.views[seat] = view
		f.Seen[seat] = Sight{View: view, History: append([]string{}, view.History()...)}
		if !over {
			f.Seen[seat].Insight = coach.Assess(view)
		}
	}
	f.spectator = m.View(game.Spectator)
	f.Truth.History = trueHistory(m.Moves(), f.Seen)
	if revealer, ok := coach.(game.Revealer); ok {
		f.Truth.View, f.Truth.Insight = revealer.Reveal(m.State())
	} else {
		f.Truth.View = f.spectator
		f.Truth.Insight.Chance = (f.Seen[0].Insight.Chance + f.Seen[1].Insight.Chance) / 2
	}
	if over {
		result := game.Insight{Chance: 0.5}
		if winner := m.Outcome().Winner; winner != nil {
			result.Chance = game.Win(*winner)[0]
		}
		f.Seen[0].Insight, f.Seen[1].Insight, f.Truth.Insight = result, result, result
	}
	return f
}

// trueHistory prefers a seat's entry to the bare move, since it also says what
// the move showed.
func trueHistory(moves []string, seen [2]Sight) []string {
	history := append([]string{}, moves...)
	for _, sight := range seen {
		for i, entry := range sight.History {
			if !strings.Contains(entry, "?") {
				history[i] = entry
			}
		}
	}
	return history
}
