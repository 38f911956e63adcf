package arena

import (
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/stats"
)

const (
	// StudiedGames is how many of a contest's first games go into its [Study].
	// They give a share to a third of a point, and a longer run keeps its speed.
	StudiedGames = 100_000
	// MaxRows is the most deals, parts of deals or kinds of move that a study lists.
	MaxRows = 64
)

// A Study sorts the seats' results by what they were dealt and what they played.
type Study struct {
	// Games have a result, and no forfeit.
	Games int64 `json:"games"`
	// Deals are by seat. Holdings are their parts, such as single cards, which
	// are few enough to list where whole deals are not.
	Deals    [2]Ledger[Results] `json:"deals,omitzero"`
	Holdings [2]Ledger[Results] `json:"holdings,omitzero"`
	// Kinds count a seat's game once for each kind of move that it made.
	Kinds Ledger[Results] `json:"kinds,omitempty"`
}

// Results count games by player, and then by that player's credit in half wins.
type Results [2][3]int64

func (r Results) plus(other Results) Results {
	for player := range r {
		for credit := range r[player] {
			r[player][credit] += other[player][credit]
		}
	}
	return r
}

// Credit returns what some players earned, with each game as an observation.
func (r Results) Credit(players ...int) (share stats.Share) {
	for _, player := range players {
		lost, shared, won := r[player][0], r[player][1], r[player][2]
		games, part := lost+shared+won, shared+2*won
		share.Merge(stats.Share{Pairs: games, Part: part, Whole: 2 * games, PartPart: shared + 4*won, PartWhole: 2 * part, WholeWhole: 4 * games})
	}
	return share
}

func (s *Study) merge(other Study) {
	s.Games += other.Games
	for seat := range s.Deals {
		s.Deals[seat].merge(other.Deals[seat], MaxRows)
		s.Holdings[seat].merge(other.Holdings[seat], MaxRows)
	}
	s.Kinds.merge(other.Kinds, MaxRows)
}

func (p *played) studied() bool { return p.number < StudiedGames && p.fault == nil }

func (c *counter) study(p *played, credit [2]int64) {
	study := &c.tally.Study
	study.Games++
	for seat, dealt := range p.deals {
		if dealt.name == "" {
			continue
		}
		var result Results
		result[p.seating^seat][credit[seat]] = 1
		study.Deals[seat].add(dealt.name, result, MaxRows)
		for _, holding := range dealt.holdings {
			study.Holdings[seat].add(holding, result, MaxRows)
		}
	}
	c.kinds.add(p, credit)
}

// A deal is what one seat started with.
type deal struct {
	name     string
	holdings []string
}

// noteDeals starts from the game's last state, and may leave another.
func (t *table) noteDeals(p *played) {
	p.deals = [2]deal{}
	if dealer, ok := t.state.(game.Dealer); ok {
		if p.resigned == nil {
			p.deals = [2]deal{{name: cleanName(dealer.OpeningDeal(0))}, {name: cleanName(dealer.OpeningDeal(1))}}
		}
		return
	}
	opening := 0
	for opening < len(p.steps) && p.steps[opening].kind.seat() == game.Chance {
		opening++
	}
	if opening > 0 {
		t.rewind(p.steps[:opening])
		seen := [2][]string{t.state.View(0).History(), t.state.View(1).History()}
		p.deals = [2]deal{dealIn(seen[0], seen[1]), dealIn(seen[1], seen[0])}
	}
}

// dealIn finds a seat's deal in its history. Its own cards make one hand in any
// order. Those that both seats saw keep theirs, which may be all that says whose
// they are.
func dealIn(history, rivals []string) deal {
	var private, public []string
	for i, entry := range history {
		switch {
		case strings.Contains(entry, "?"):
		case i < len(rivals) && rivals[i] == entry:
			public = append(public, cleanName(entry))
		default:
			private = append(private, cleanName(entry))
		}
	}
	slices.Sort(private)
	seen := slices.Concat(private, public)
	name := strings.Join(seen, ", ")
	slices.Sort(seen)
	return deal{name, slices.Compact(seen)}
}

// A kindCounter counts results by kind of move.
type kindCounter struct {
	// of gives each move's place in kinds.
	of    []int32
	kinds []moveKind
	games int64
}

type moveKind struct {
	name    string
	results Results
	// counted is the last game in which each seat was counted, from 1.
	counted [2]int64
}

// newKindCounter sorts moves by their first two words, as in "play witch", or by
// the first alone where very many words can follow it, as in "bet 35".
func newKindCounter(moves []string) kindCounter {
	const mostObjects = 16
	split := func(move string) (verb, object string) {
		verb, rest, _ := strings.Cut(move, " ")
		object, _, _ = strings.Cut(rest, " ")
		return verb, object
	}
	objects := map[string][]string{}
	for _, move := range moves {
		if verb, object := split(move); len(objects[verb]) <= mostObjects && !slices.Contains(objects[verb], object) {
			objects[verb] = append(objects[verb], object)
		}
	}
	c, places := kindCounter{of: make([]int32, len(moves))}, map[string]int32{}
	for i, move := range moves {
		name, object := split(move)
		if object != "" && len(objects[name]) <= mostObjects {
			name += " " + object
		}
		if _, known := places[name]; !known {
			places[name], c.kinds = int32(len(c.kinds)), append(c.kinds, moveKind{name: name})
		}
		c.of[i] = places[name]
	}
	return c
}

func (c *kindCounter) add(p *played, credit [2]int64) {
	c.games++
	for _, s := range p.steps {
		if seat := s.kind.seat(); seat.IsPlayer() {
			kind := &c.kinds[c.of[s.move]]
			kind.results[p.seating^int(seat)][credit[seat]] += bit(kind.counted[seat] != c.games)
			kind.counted[seat] = c.games
		}
	}
}

func (c *kindCounter) enter(kinds *Ledger[Results]) {
	for _, kind := range c.kinds {
		if kind.results != (Results{}) {
			kinds.add(cleanName(kind.name), kind.results, MaxRows)
		}
	}
}
