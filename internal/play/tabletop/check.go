package tabletop

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/foxfire-games/foxfire/game"
)

// Limits, which docs/tables.md states.
const (
	maxFaces, maxActions = 256, 256
	maxZones, maxTracks  = 64, 64
	maxPieces            = 1024
	maxSide              = 26
	maxText, maxMark     = 500, 8
	maxLinesPerMove      = 64
	maxArt, maxAllArt    = 64 << 10, 512 << 10
)

// Check returns the first fault in the tabletop of a view with so many moves.
func Check(t game.Tabletop, moves int) error { return new(Checker).Check(t, moves) }

// A Checker checks many tabletops, and reads their art only when it changes.
type Checker struct {
	faces []game.Face
	named map[string]bool
}

// Check is like the function [Check].
func (c *Checker) Check(t game.Tabletop, moves int) error {
	pieces := 0
	for _, z := range t.Zones {
		pieces += len(z.Pieces)
	}
	if err := cmp.Or(atMost(len(t.Faces), maxFaces, "faces"), atMost(len(t.Actions), maxActions, "actions"),
		atMost(len(t.Zones), maxZones, "zones"), atMost(len(t.Tracks), maxTracks, "tracks"), atMost(pieces, maxPieces, "pieces"),
		atMost(len(t.Log), maxLinesPerMove*(moves+1), "lines in its log")); err != nil {
		return fmt.Errorf("the table %w", err)
	}
	if err := c.learn(t.Faces); err != nil {
		return err
	}
	if err := checkText(t.Prompt); err != nil {
		return fmt.Errorf("the prompt %w", err)
	}
	return cmp.Or(
		checkEach(t.Zones, zoneName, c.checkZone),
		checkEach(t.Tracks, trackName, checkTrack),
		checkEach(t.Actions, actionName, func(a game.Action) error { return checkAction(a, t.Zones) }),
		c.checkLog(t.Log, moves))
}

// checkEach puts an item's name before its fault, and lets no two share a name.
func checkEach[T any](items []T, name func(T) string, check func(T) error) error {
	seen := make(map[string]bool, len(items))
	for _, item := range items {
		called := name(item)
		if seen[called] {
			return fmt.Errorf("%s is listed twice", called)
		}
		seen[called] = true
		if err := check(item); err != nil {
			return fmt.Errorf("%s %w", called, err)
		}
	}
	return nil
}

func (c *Checker) learn(faces []game.Face) error {
	if slices.Equal(faces, c.faces) {
		return nil
	}
	named, art := map[string]bool{}, 0
	for _, f := range faces {
		named[f.Name] = true
		art += len(f.Art)
	}
	if err := atMost(art, maxAllArt, "bytes of art"); err != nil {
		return fmt.Errorf("the table %w", err)
	}
	if err := checkEach(faces, faceName, checkFace); err != nil {
		return err
	}
	c.faces, c.named = slices.Clone(faces), named
	return nil
}

var colour = regexp.MustCompile(`^#([[:xdigit:]]{3}){1,2}$`)

func checkFace(f game.Face) error {
	if f.Colour != "" && !colour.MatchString(f.Colour) {
		return fmt.Errorf("has the colour %.40q; write one as in #e0a03c", f.Colour)
	}
	if f.Art != "" {
		if err := CheckArt(f.Art); err != nil {
			return fmt.Errorf("has art that cannot be shown: %w", err)
		}
	}
	return cmp.Or(checkName(f.Name), checkText(f.Title, f.Help), checkShape(f.Shape),
		atMost(utf8.RuneCountInString(f.Mark), maxMark, "characters in its mark"))
}

func (c *Checker) checkZone(z game.Zone) error {
	if z.Stacked && len(z.Cells) > 0 {
		return errors.New("is stacked, so it cannot have cells")
	}
	cells, err := cellsOf(z)
	if err != nil {
		return err
	}
	for _, p := range z.Pieces {
		switch {
		case p.Cell == "" && len(z.Cells) > 0:
			return errors.New("has cells, and a piece that is in none")
		case p.Cell != "" && !cells[p.Cell]:
			return fmt.Errorf("has a piece in %.40q, which is not one of its cells", p.Cell)
		}
	}
	return cmp.Or(checkName(z.Name), checkText(z.Title, z.Help), checkOwner(z.Owner), c.checkPieces(z.Pieces))
}

func cellsOf(z game.Zone) (map[string]bool, error) {
	cells := map[string]bool{}
	for _, row := range z.Cells {
		if err := cmp.Or(atMost(len(z.Cells), maxSide, "rows"), atMost(len(row), maxSide, "columns"), checkText(row...)); err != nil {
			return nil, err
		}
		for _, cell := range row {
			if cells[cell] {
				return nil, fmt.Errorf("has two cells named %.40q", cell)
			}
			cells[cell] = cell != ""
		}
	}
	return cells, nil
}

func (c *Checker) checkPieces(pieces []game.Piece) error {
	for _, p := range pieces {
		if p.Face != "" && !c.named[p.Face] {
			return fmt.Errorf("has a piece with the face %.40q, which is not among the faces", p.Face)
		}
		if err := cmp.Or(checkShape(p.Back), checkOwner(p.Owner)); err != nil {
			return fmt.Errorf("has a piece that %w", err)
		}
	}
	return nil
}

func checkTrack(t game.Track) error {
	if t.Min != t.Max && (t.Value < t.Min || t.Value > t.Max) {
		return fmt.Errorf("is at %d, off its scale from %d to %d", t.Value, t.Min, t.Max)
	}
	return cmp.Or(checkName(t.Name), checkText(t.Title, t.Help, t.Text), checkOwner(t.Owner))
}

func checkAction(a game.Action, zones []game.Zone) error {
	if a.Verb == "" || strings.Contains(a.Verb, " ") {
		return errors.New("must have one word as its verb")
	}
	lacks := func(name string) bool {
		return name != "" && !slices.ContainsFunc(zones, func(z game.Zone) bool { return z.Name == name })
	}
	if lacks(a.Zone) {
		return fmt.Errorf("is chosen in %.40q, but no zone has that name", a.Zone)
	}
	for i, slot := range a.Slots {
		if lacks(slot.Zone) {
			return fmt.Errorf("has slot %d chosen in %.40q, but no zone has that name", i+1, slot.Zone)
		}
		if err := checkText(slot.Label, slot.Before); err != nil {
			return err
		}
	}
	return checkText(a.Verb, a.Label, a.Help)
}

func (c *Checker) checkLog(log []game.LogLine, moves int) error {
	earliest := 0
	for i, line := range log {
		err := cmp.Or(checkText(line.Text), atMost(len(line.Pieces), maxPieces, "pieces"), c.checkPieces(line.Pieces))
		switch {
		case line.Text == "":
			err = errors.New("has no text")
		case line.Move < earliest || line.Move > moves:
			err = fmt.Errorf("tells of move %d, where only moves %d to %d can come", line.Move, earliest, moves)
		}
		if err != nil {
			return fmt.Errorf("%s %w", lineName(i, line), err)
		}
		earliest = line.Move
	}
	return nil
}

func checkName(name string) error {
	if name == "" {
		return errors.New("has no name")
	}
	return checkText(name)
}

func checkText(texts ...string) error {
	for _, text := range texts {
		if len(text) > maxText && utf8.RuneCountInString(text) > maxText {
			return atMost(utf8.RuneCountInString(text), maxText, "characters in one text")
		}
	}
	return nil
}

func checkShape(s game.Shape) error {
	if s > game.Die {
		return fmt.Errorf("has the shape %d, which is not a card, a token or a die", s)
	}
	return nil
}

func checkOwner(o game.Owner) error {
	if o > game.OwnerOf(1) {
		return fmt.Errorf("has the owner %d; use game.OwnerOf", o)
	}
	return nil
}

func atMost(count, limit int, things string) error {
	if count > limit {
		return fmt.Errorf("has %d %s, and the limit is %d", count, things, limit)
	}
	return nil
}
