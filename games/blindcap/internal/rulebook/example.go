package rulebook

import (
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// plans are the worked example. Each seat makes the first of its moves that is
// legal, so one game serves every option. The last line is for other options.
var plans = [2][]string{{
	"seed bracket", "plant bracket b2", "plant deadhead e2", "plant inkcap d3", "plant deadhead f2", "plant hollow a3",
	"probe d2 2", "probe d2 1", "crown d2", "probe c1 1", "crown c1", "crown f3",
	"probe e1 1", "probe e1 2", "crown e1", "crown a1", "crown b1",
}, {
	"seed inkcap", "plant deadhead e1", "plant bracket c1", "plant bracket b1", "plant deadhead a1", "plant hollow f3",
	"probe c2 1", "probe c2 2", "crown c2", "probe e2 1", "crown e2", "crown a3",
	"probe b2 1", "probe b2 2", "crown b2", "crown d3", "crown f2",
}}

// An example is a whole game, as the rules played and scored it.
type example struct {
	Seeds [2]rules.Species
	Turns []turn
	// Hidden is the last position as an onlooker sees it, and Revealed the harvest.
	Hidden, Revealed []plot
	Harvest          *rules.Harvest
}

// A turn is a plant and an action, or in the closing round a crown alone.
type turn struct {
	Round  int
	Seat   game.Seat
	Plant  *rules.Parts
	Action rules.Parts
	// Rests is how a probe came to rest, and "" for a crown.
	Rests string
	// Could is what the probed mushroom can then be, as far as the mover knows.
	Could []rules.Species
}

// A plot is a socket, with what to draw in it.
type plot struct {
	Socket   rules.Socket
	Mushroom *rules.Mushroom
	// Scores means that it is in a crowned grove, which may go on Across or Down.
	Scores, Across, Down bool
}

func playExample(r *rules.Rules) (*example, error) {
	e, state, names := &example{}, r.Start(), r.Contract().Moves
	var now turn
	for state.Turn() != game.Over {
		phase, seat := r.Due(state.Ply())
		move, ok := firstLegal(plans[seat], names, state.Legal(seat, nil))
		if !ok {
			return nil, fmt.Errorf("the worked example has no legal move %d", state.Ply()+1)
		}
		now.Round, now.Seat = viewOf(state, seat).Round, seat
		if err := state.Play(move); err != nil {
			return nil, err
		}
		switch parts := rules.Split(move); phase {
		case rules.Seeding:
			e.Seeds[seat] = parts.Species
		case rules.Planting:
			now.Plant = &parts
		default:
			if now.Action = parts; parts.Mark != rules.Crown {
				probed := plotsOf(viewOf(state, seat))[parts.Socket].Mushroom
				now.Rests, now.Could = probed.Pins[parts.Mark], probed.Could
			}
			e.Turns, now = append(e.Turns, now), turn{}
		}
	}
	end := viewOf(state, game.Spectator)
	e.Harvest, e.Revealed, e.Hidden = end.Harvest, plotsOf(end), plotsOf(end)
	for i := range end.Mushrooms {
		socket := end.Mushrooms[i].Socket
		e.Hidden[socket].Mushroom.Species, e.Revealed[socket].Mushroom.Pins = nil, [2]string{}
	}
	outlineGroves(e.Revealed, e.Harvest.Groves)
	return e, nil
}

func firstLegal(plan, names []string, legal []game.Move) (game.Move, bool) {
	for _, name := range plan {
		if move := game.Move(slices.Index(names, name)); slices.Contains(legal, move) {
			return move, true
		}
	}
	return 0, false
}

// plotsOf lists every socket in order.
func plotsOf(v *rules.View) (plots []plot) {
	for socket := range rules.WholeField.All() {
		plots = append(plots, plot{Socket: socket})
	}
	for _, mushroom := range v.Mushrooms {
		plots[mushroom.Socket].Mushroom = &mushroom
	}
	return plots
}

func outlineGroves(plots []plot, groves []rules.Grove) {
	for _, grove := range groves {
		for _, s := range grove.Sockets {
			plots[s].Scores = grove.CrownedBy != [2]bool{}
			plots[s].Across = slices.Contains(grove.Sockets, rules.SocketAt(s.Column()+1, s.Row()))
			plots[s].Down = s.Row() < rules.Rows-1 && slices.Contains(grove.Sockets, rules.SocketAt(s.Column(), s.Row()+1))
		}
	}
}
