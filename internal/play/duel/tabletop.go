package duel

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/foxfire-games/foxfire/game"
)

//go:embed art
var art embed.FS

var faces = []game.Face{
	fox.face("#8f3a17", "Name another card. If your rival holds it, you take the round."),
	owl.face("#2c5a7f", "See your rival's card."),
	stag.face("#2f6138", "Show each other your cards. The higher takes the round."),
	magpie.face("#9473b8", "Swap cards with your rival."),
	gale.face("#1f7370", "Your rival discards, face up, and draws again."),
	toad.face("#6b4c35", "Does nothing. While you hold it, you may not play a magpie or a gale."),
	moon.face("#262c66", "Whoever plays or discards it loses the round."),
}

func (c card) face(colour, help string) game.Face {
	picture, _ := art.ReadFile("art/" + c.String() + ".svg") // Every card has one.
	return game.Face{Name: c.String(), Mark: strconv.Itoa(int(c)), Colour: colour, Art: string(picture),
		Help: fmt.Sprintf("%s The deck has %d.", help, fullDeck[c])}
}

var actions = []game.Action{{Verb: "play", Slots: []game.Slot{
	{Label: "Choose a card", Zone: "hand"},
	{Label: "Which card does your rival hold?", Before: ", naming", Faces: true},
}}}

// Tabletop replays the view's history, so it can show nothing that is not there.
func (v view) Tabletop() game.Tabletop {
	t := telling{viewer: v.Viewer}
	for i, entry := range v.Seen {
		t.move = i + 1
		t.follow(strings.Fields(entry))
	}
	table := game.Tabletop{Faces: faces, Actions: actions, Prompt: "Play one of your two cards.", Log: t.log, Zones: []game.Zone{
		{Name: "deck", Help: "With fewer than two cards left to draw, the higher card takes the round.", Stacked: true, Pieces: make([]game.Piece, 16-t.taken)},
		{Name: "aside", Title: "Set aside", Help: "Nobody sees this card.", Pieces: make([]game.Piece, min(1, t.taken))},
	}}
	for seat := range game.Seat(2) {
		owner := game.OwnerOf(seat)
		table.Zones = append(table.Zones,
			game.Zone{Name: "hand", Owner: owner, Pieces: t.hands[seat]},
			game.Zone{Name: "discards", Owner: owner, Pieces: t.discards[seat]})
		table.Tracks = append(table.Tracks, game.Track{Name: "rounds", Owner: owner, Value: v.Scores[seat], Max: v.needed})
	}
	return table
}

// A telling is the round as one viewer has followed it. A round that is over
// stays on the table until the next is dealt.
type telling struct {
	viewer, mover   game.Seat
	hands, discards [2][]game.Piece
	taken, move     int
	log             []game.LogLine
}

// say logs a sentence, in which {me} is the mover and {rival} the other player.
func (t *telling) say(text string, shown ...game.Piece) {
	names := strings.NewReplacer("{me}", fmt.Sprintf("{%d}", t.mover), "{rival}", fmt.Sprintf("{%d}", t.mover.Rival()))
	t.log = append(t.log, game.LogLine{Text: names.Replace(text), Move: t.move, Pieces: slices.Clone(shown)})
}

func (t *telling) follow(words []string) {
	// after returns the nth word after a keyword, or "".
	after := func(keyword string, n int) string {
		if at := slices.Index(words, keyword); at >= 0 && at+n < len(words) {
			return words[at+n]
		}
		return ""
	}
	switch words[0] {
	case "aside":
		t.hands, t.discards, t.taken = [2][]game.Piece{}, [2][]game.Piece{}, 1
		t.say("The cards are shuffled and dealt.")
	case "draw":
		t.draw(strings.TrimSuffix(words[1], "?"))
	default:
		t.play(words[1], after("play", 2), after("discards", 1), after("sees", 1), after("gets", 1))
		t.mover = t.mover.Rival()
	}
	if after("shows", 1) != "" {
		t.hands = [2][]game.Piece{{{Face: after("shows", 1)}}, {{Face: after("shows", 2)}}}
		t.say(fmt.Sprintf("The deck runs out. {0} shows the %s, and {1} the %s.", t.hands[0][0].Face, t.hands[1][0].Face), t.hands[0][0], t.hands[1][0])
	}
	if winner, err := strconv.Atoi(after("by", 1)); err == nil {
		t.log = append(t.log, game.LogLine{Text: fmt.Sprintf("{%d} takes the round.", winner), Move: t.move, EndsRound: true})
		t.mover = game.Seat(winner).Rival()
	}
}

func (t *telling) draw(face string) {
	t.taken++
	seat := t.mover
	if len(t.hands[seat]) > 0 && len(t.hands[seat.Rival()]) == 0 {
		seat = seat.Rival()
	}
	t.hands[seat] = append(t.hands[seat], game.Piece{Face: face})
	switch {
	case t.taken <= 3:
	case face == "":
		t.say(fmt.Sprintf("{%d} draws a card.", seat))
	default:
		t.say(fmt.Sprintf("{%d} draws the %s.", seat, face))
	}
}

// play takes the card, and the others that its entry may name.
func (t *telling) play(played, named, lost, seen, got string) {
	me, rival := t.mover, t.mover.Rival()
	at := slices.IndexFunc(t.hands[me], func(p game.Piece) bool { return p.Face == played })
	if at < 0 {
		at = 1 // A card that the viewer knows is the first, and is not this one.
	}
	t.hands[me] = slices.Delete(t.hands[me], at, at+1)
	t.discards[me] = append(t.discards[me], game.Piece{Face: played})

	switch played {
	case "fox":
		t.say("{me} plays the fox, and names the " + named + ".")
	case "owl":
		t.hands[rival][0].Exposed = rival == t.viewer
		if seen == "" {
			t.say("{me} plays the owl, and looks at {rival}'s card.")
			return
		}
		t.hands[rival][0].Face = seen
		t.say("{me} plays the owl, and sees {rival}'s " + seen + ".")
	case "stag":
		if seen == "" {
			t.say("{me} plays the stag, and the two compare cards.")
			return
		}
		t.hands[t.viewer][0].Exposed, t.hands[t.viewer.Rival()][0].Face = true, seen
		t.say(fmt.Sprintf("{me} plays the stag, and compares the %s with {rival}'s %s.", t.hands[me][0].Face, t.hands[rival][0].Face), t.hands[me][0], t.hands[rival][0])
	case "magpie":
		if seen != "" {
			t.hands[t.viewer][0], t.hands[t.viewer.Rival()][0] = game.Piece{Face: got, Exposed: true}, game.Piece{Face: seen}
		}
		t.say("{me} plays the magpie, and swaps cards with {rival}.")
	case "gale":
		t.hands[rival], t.discards[rival] = nil, append(t.discards[rival], game.Piece{Face: lost})
		t.say("{me} plays the gale, and {rival} discards the " + lost + ".")
	default:
		t.say("{me} plays the " + played + ".")
	}
}
