package script

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// log tells a viewer's entries from the first. Cards that are dealt one after another to one
// place make one sentence.
func (l *layout) log(latest *entry) (lines []game.LogLine) {
	var entries []*entry
	for e := latest; e != nil; e = e.before {
		entries = append(entries, e)
	}
	var last event
	var dealt []piece
	for _, entry := range slices.Backward(entries) {
		for _, e := range entry.events {
			if e.kind == dealing && last.kind == dealing && e.from == last.from && e.to == last.to && e.seen == last.seen {
				lines = lines[:len(lines)-1]
			} else {
				dealt = dealt[:0]
			}
			last, dealt = e, append(dealt, piece{face: uint16(e.number)})
			line := l.tell(e, dealt)
			line.Move = entry.depth
			lines = append(lines, line)
		}
	}
	return lines
}

// tell puts an event into a sentence, once it has been redacted.
func (l *layout) tell(e event, dealt []piece) (line game.LogLine) {
	switch e.kind {
	case choosing:
		line.Text = l.tellMove(e.seat, strings.Fields(e.text))
	case choosingUnseen:
		line.Text = e.seat.name() + " chooses in secret"
	case dealing:
		line.Text = l.tellDeal(e, dealt)
	case rolling:
		line.Text = l.tellRoll(e)
	case peeking:
		line.Text = "The top of " + l.places[e.from].mention() + " is " + l.faces.titles(e.pieces)
	case revealing:
		line.Text = l.tellReveal(e)
	default:
		line.Text, line.EndsRound = e.text, e.kind == announcing
	}
	for _, p := range e.pieces {
		line.Pieces = append(line.Pieces, game.Piece{Face: l.faces.words[p.face]})
	}
	if line.Text = match.Capitalize(strings.TrimSpace(line.Text)); strings.TrimRight(line.Text, ".!?…") == line.Text {
		line.Text += "."
	}
	return line
}

func (l *layout) tellMove(mover seat, words []string) string {
	a := l.actions[slices.IndexFunc(l.actions, func(a *action) bool { return a.verb == words[0] })]
	verb, rest, _ := strings.Cut(a.verb, "-")
	blanks, plain := []string{"{player}", mover.name(), "{rival}", (mover ^ 1).name()}, mover.name()+" "+thirdPerson(verb)+" "+strings.ReplaceAll(rest, "-", " ")
	for i := range a.slots {
		s, choice := &a.slots[i], words[i+1]
		switch {
		case choice == hidden:
			choice = "a secret " + s.noun()
		case l.namesFaces(s):
			choice = l.faces.looks[l.faces.byWord[choice]].Title
		default:
			choice = plainText(s.values.values[s.values.byWord[choice]])
		}
		blanks, plain = append(blanks, "{"+s.name+"}", choice), plain+" "+a.leadUpTo(i)+" "+choice
	}
	if a.say != "" {
		return strings.NewReplacer(blanks...).Replace(string(a.say))
	}
	return strings.ReplaceAll(strings.Join(strings.Fields(plain), " "), " ,", ",")
}

// thirdPerson turns "pass" into "passes".
func thirdPerson(verb string) string {
	ends := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(verb, ending) })
	}
	switch {
	case ends("s", "x", "z", "ch", "sh", "o"):
		return verb + "es"
	case ends("y") && !ends("ay", "ey", "oy", "uy"):
		return strings.TrimSuffix(verb, "y") + "ies"
	}
	return verb + "s"
}

func (l *layout) tellDeal(e event, dealt []piece) string {
	from, to := l.places[e.from], l.places[e.to]
	what := [...]string{game.Card: "a card", game.Token: "a piece", game.Die: "a die"}[l.backOf(from.zone)]
	is, goes := " is", " goes"
	if len(dealt) > 1 {
		what = fmt.Sprint(len(dealt), [...]string{game.Card: " cards", game.Token: " pieces", game.Die: " dice"}[l.backOf(from.zone)])
		is, goes = " are", " go"
	}
	if e.seen != 0 {
		what = l.faces.titles(dealt)
	}
	switch toHand, fromDeck := to.each && to.unordered, from.stacked && from.seenBy == byNobody; {
	case toHand && fromDeck:
		return to.seat.name() + " draws " + what
	case toHand:
		return to.seat.name() + " takes " + what + " from " + from.mention()
	case fromDeck:
		return what + is + " dealt to " + to.mention()
	}
	return what + goes + " from " + from.mention() + " to " + to.mention()
}

func (l *layout) tellRoll(e event) string {
	dice, result := l.places[e.from], "in secret"
	if e.seen != 0 {
		result = l.faces.titles(e.pieces)
	}
	if dice.each {
		return dice.seat.name() + " rolls " + result
	}
	return "The roll is " + result
}

func (l *layout) tellReveal(e event) string {
	here := l.places[e.from]
	switch {
	case e.number > 1:
		here.zone = &zone{label: here.label, each: here.each}
		return here.mention() + " is revealed"
	case here.each && here.board == nil:
		return here.seat.name() + " shows " + l.faces.titles(e.pieces)
	case here.board != nil:
		return "Revealed on " + here.mention() + ": " + l.faces.titles(e.pieces)
	}
	return "Revealed in " + here.mention() + ": " + l.faces.titles(e.pieces)
}

// mention is a place as a sentence has it.
func (p place) mention() string {
	switch {
	case p.board != nil && !p.each:
		return p.cells.words[p.cell]
	case p.board != nil:
		return p.seat.name() + "'s " + p.cells.words[p.cell]
	case p.each:
		return p.seat.name() + "'s " + strings.ToLower(p.heading())
	}
	return "the " + strings.ToLower(p.heading())
}

// titles lists pieces, as in "Owl, Fox and 3 × Coin", or "2, 2 and 5".
func (fs *faceSet) titles(pieces []piece) string {
	const most = 12
	if len(pieces) == 0 {
		return "nothing"
	}
	var titles []string
	for len(pieces) > 0 && len(titles) < most {
		title, alike := fs.looks[pieces[0].face].Title, 1
		for alike < len(pieces) && pieces[alike].face == pieces[0].face {
			alike++
		}
		if alike == 1 || strings.IndexFunc(title, unicode.IsDigit) == 0 {
			alike = 1
		} else {
			title = fmt.Sprintf("%d × %s", alike, title)
		}
		titles, pieces = append(titles, title), pieces[alike:]
	}
	if len(pieces) > 0 {
		titles = append(titles, "more")
	}
	if last := len(titles) - 1; last > 0 {
		return strings.Join(titles[:last], ", ") + " and " + titles[last]
	}
	return titles[0]
}
