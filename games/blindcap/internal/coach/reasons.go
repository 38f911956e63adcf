package coach

import (
	"fmt"
	"math"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// worthSaying is the least chance, or shift in one, that a reason mentions.
const worthSaying = 0.1

// reason says what a move does. It states facts about the belief, and leaves
// the judgement to the figures.
func (b *belief) reason(move game.Move) string {
	switch p := rules.Split(move); {
	case p.Phase == rules.Seeding:
		return b.seedReason(p.Species)
	case p.Phase == rules.Planting:
		return b.plantReason(p.Species, p.Socket)
	case p.Mark == rules.Crown:
		return b.crownReason(move, p.Socket)
	default:
		return b.probeReason(p.Socket, p.Mark)
	}
}

func (b *belief) seedReason(species rules.Species) string {
	if !species.Rare() {
		return fmt.Sprintf("Your seed is the first mushroom that your rival can reach. This risks one of your two %vs, and keeps your inkcap and hollow back.", species)
	}
	stake := ""
	if b.worlds[0].State.Rules().Double {
		stake = ", which scores double,"
	}
	return fmt.Sprintf("Puts your only %v%s in the first socket that your rival can reach, and keeps both your pairs.", species, stake)
}

func (b *belief) plantReason(species rules.Species, socket rules.Socket) string {
	beside, crowned := socket.Set().Neighbours(), b.field.Marked[rules.Crown]
	kin := b.ownKin(species, socket)
	var sentences []string
	say := func(format string, args ...any) { sentences = append(sentences, fmt.Sprintf(format, args...)) }

	// Crowns go on the rival's mushrooms, so a grove pays only through one of those.
	reach := (kin | socket.Set()).Neighbours() & b.theirs()
	partner, found := b.likeliestOf(species, reach&crowned)
	switch {
	case found && kin&crowned != 0 && kin.Neighbours().Has(partner):
		say("Grows the grove that your rival has crowned on %v. Your crown shares it, %s.", kin.First(), b.provided(partner, species))
	case found && kin&crowned != 0:
		say("Links your crown on %v to your rival's on %v and contests that grove, %s.", partner, kin.First(), b.provided(partner, species))
	case found:
		say("Grows the grove under your crown on %v, %s.", partner, b.provided(partner, species))
	case kin&crowned != 0:
		say("Grows the %v grove that your rival has crowned on %v.", species, kin.First())
	}
	if partner, found := b.likeliestOf(species, reach&^crowned); found && len(sentences) == 0 {
		say("Makes a grove with %v for you to crown, %s.", partner, b.provided(partner, species))
	}
	if kin != 0 && kin&crowned == 0 {
		say("Joins your own %v in %v, so one rival crown would reach both.", species, kin.First())
	}
	if hemmed := beside & b.mine() & crowned &^ kin; hemmed != 0 {
		say("Takes a socket from the %v that your rival has crowned on %v.", b.field.SpeciesAt(hemmed.First()), hemmed.First())
	}
	switch {
	case len(sentences) > 0:
		return strings.Join(sentences[:min(2, len(sentences))], " ")
	case beside&b.theirs() != 0:
		return fmt.Sprintf("Takes a socket beside %s, but is unlikely to join a grove there.", list(beside&b.theirs()))
	case beside&b.mine() != 0:
		return fmt.Sprintf("Matches nothing beside it, so it hems in your own %s and offers your rival only a grove of one.", list(beside&b.mine()))
	default:
		return "Touches no other mushroom, so for now a rival crown on it wins only a grove of one."
	}
}

// ownKin returns the seat's own mushroom that a plant would join, if there is one.
func (b *belief) ownKin(species rules.Species, socket rules.Socket) (kin rules.Sockets) {
	for s := range (socket.Set().Neighbours() & b.mine()).All() {
		if b.field.SpeciesAt(s) == species {
			kin |= s.Set()
		}
	}
	return kin
}

// likeliestOf picks the rival cap most likely to hide a species, if any is worth naming.
func (b *belief) likeliestOf(species rules.Species, among rules.Sockets) (best rules.Socket, found bool) {
	most := worthSaying
	for s := range among.All() {
		if chance := b.under(s).Chances[species]; chance > most {
			best, most, found = s, chance, true
		}
	}
	return best, found
}

func (b *belief) provided(socket rules.Socket, species rules.Species) string {
	odds := b.under(socket)
	if odds.ByPins[species] == 1 {
		return fmt.Sprintf("since the pins show that %v is %s", socket, one(species))
	}
	return fmt.Sprintf("if %v is %s (%s)", socket, one(species), odds.evidence(species))
}

// evidence gives a species' chance, and says if the rival's moves have shifted it.
func (c *capOdds) evidence(species rules.Species) string {
	chance, byPins := c.Chances[species], c.ByPins[species]
	if math.Abs(chance-byPins) < worthSaying {
		return percent(chance)
	}
	return fmt.Sprintf("%s from your rival's moves, %s by the pins alone", percent(chance), percent(byPins))
}

func (b *belief) probeReason(socket rules.Socket, channel rules.Channel) string {
	odds := b.under(socket)
	var lows, highs []string
	low := 0.0
	for _, species := range rules.AllSpecies {
		switch {
		case odds.ByPins[species] == 0:
		case species.RestsLow(channel):
			lows, low = append(lows, species.String()), low+odds.Chances[species]
		default:
			highs = append(highs, species.String())
		}
	}
	if len(lows) == 0 || len(highs) == 0 {
		return fmt.Sprintf("The pins already show how this one will rest in %v, so it tells you nothing new.", socket)
	}
	test := fmt.Sprintf("Tests %v: low (%s) means %s, and high means %s.", socket, percent(low), strings.Join(lows, " or "), strings.Join(highs, " or "))
	canGrow := b.mine().Count() < rules.Mushrooms && socket.Set().Neighbours()&^b.mine()&^b.theirs() != 0
	if canGrow && b.field.Marked[rules.Crown].Has(socket) {
		return test + " Your crown is on it, so you learn what to plant beside it."
	}
	for own := range (socket.Set().Neighbours() & b.mine()).All() {
		if species := b.field.SpeciesAt(own); odds.Chances[species] >= worthSaying {
			return fmt.Sprintf("%s It may match your %v in %v (%s).", test, species, own, percent(odds.Chances[species]))
		}
	}
	return test
}

func (b *belief) crownReason(move game.Move, socket rules.Socket) string {
	odds := b.under(socket)
	species := odds.Chances.likeliest()
	what := fmt.Sprintf("The likeliest species in %v is %v (%s).", socket, species, odds.evidence(species))
	if odds.ByPins[species] == 1 {
		what = fmt.Sprintf("The pins show that %v is %s.", socket, one(species))
	}
	var gained, denied float64
	for _, world := range b.worlds {
		before := world.State.Result().Scores
		if err := world.State.Play(move); err != nil {
			panic(err)
		}
		after := world.State.Result().Scores
		gained += world.Chance * float64(after[b.seat]-before[b.seat])
		denied += world.Chance * float64(before[b.seat.Rival()]-after[b.seat.Rival()])
	}
	switch {
	case gained == 0:
		return what + " Its grove already has your crown, so a second adds nothing."
	case denied >= 0.5:
		return fmt.Sprintf("%s As the field stands, the crown averages %.1f points, and takes %.1f from your rival by contesting a grove.", what, gained, denied)
	default:
		return fmt.Sprintf("%s As the field stands, the crown averages %.1f points.", what, gained)
	}
}

func one(species rules.Species) string {
	if species == rules.Inkcap {
		return "an inkcap"
	}
	return "a " + species.String()
}

// list names sockets as in "a1, b2 and c1".
func list(sockets rules.Sockets) string {
	var names []string
	for s := range sockets.All() {
		names = append(names, s.String())
	}
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
