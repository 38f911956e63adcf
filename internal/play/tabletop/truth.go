package tabletop

import (
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

// Truth returns the spectator's tabletop with all that either player can see
// turned face up, for a review. It is nil if the views have no tabletop.
func Truth(spectator game.View, players [2]game.View) *Sent {
	truth := Of(spectator)
	if truth == nil {
		return nil
	}
	// A game may share these between its views.
	truth.Faces, truth.Zones, truth.Tracks = slices.Clone(truth.Faces), slices.Clone(truth.Zones), slices.Clone(truth.Tracks)
	public := spectator.History()
	told := byMove(truth.Log, len(public))
	plainest := slices.Clone(public)
	for _, view := range players {
		seen := Of(view)
		if seen == nil {
			continue
		}
		truth.uncover(seen.Tabletop, game.OwnerOf(view.Seat()))
		lines := byMove(seen.Log, len(public))
		for i, entry := range view.History() {
			if i < len(public) && entry != public[i] && strings.Count(entry, "?") <= strings.Count(plainest[i], "?") {
				plainest[i], told[i+1] = entry, lines[i+1]
			}
		}
	}
	truth.Log = slices.Concat(told...)
	return truth
}

func (t *Sent) uncover(seen game.Tabletop, viewer game.Owner) {
	for _, face := range seen.Faces {
		if !slices.Contains(t.Faces, face) {
			t.Faces = append(t.Faces, face)
		}
	}
	for _, z := range seen.Zones {
		if i := slices.IndexFunc(t.Zones, func(o game.Zone) bool { return o.Name == z.Name && o.Owner == z.Owner }); i < 0 {
			t.Zones = append(t.Zones, z)
		} else {
			t.Zones[i].Pieces = plainer(t.Zones[i].Pieces, z.Pieces)
			t.Zones[i].Screened = t.Zones[i].Screened && z.Screened
		}
	}
	for _, track := range seen.Tracks {
		if i := slices.IndexFunc(t.Tracks, func(o game.Track) bool { return o.Name == track.Name && o.Owner == track.Owner }); i < 0 {
			t.Tracks = append(t.Tracks, track)
		} else if track.Owner == viewer {
			t.Tracks[i] = track
		}
	}
}

// plainer takes each cell's pieces from whichever account shows more faces there.
// Two accounts need not list a hand in one order, so it never mixes them in a cell.
func plainer(a, b []game.Piece) []game.Piece {
	gain := map[string]int{}
	for sign, account := range map[int][]game.Piece{-1: a, 1: b} {
		for _, p := range account {
			if p.Face != "" {
				gain[p.Cell] += sign
			}
		}
	}
	return slices.Concat(
		slices.DeleteFunc(slices.Clone(a), func(p game.Piece) bool { return gain[p.Cell] > 0 }),
		slices.DeleteFunc(slices.Clone(b), func(p game.Piece) bool { return gain[p.Cell] <= 0 }))
}

func byMove(log []game.LogLine, moves int) [][]game.LogLine {
	lines := make([][]game.LogLine, moves+1)
	for _, line := range log {
		move := max(0, min(line.Move, moves))
		lines[move] = append(lines[move], line)
	}
	return lines
}
