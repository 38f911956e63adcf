package rules

import (
	"fmt"

	"github.com/foxfire-games/foxfire/game"
)

// A View is what one seat has seen.
type View struct {
	Viewer game.Seat `json:"seat"`
	Phase  Phase     `json:"phase"`
	Position
	// Target is the score that wins; Echo and Mimic are the two stakes.
	Target int `json:"target"`
	Echo   int `json:"echo"`
	Mimic  int `json:"mimic"`
	// Current is the exchange under way, and null once the game is over.
	Current *Exchange `json:"current"`
	// Replies are the Watcher's choices, once there is a claim.
	Replies []Stake `json:"replies"`
	// Exchanges are those that are done, oldest first.
	Exchanges []Exchange `json:"exchanges"`

	opening Position
}

// An Exchange is one exchange as the viewer saw it. A route is absent if it has
// not been chosen, and the flight also while it is the rival's secret.
type Exchange struct {
	Caller    game.Seat `json:"caller"`
	Forbidden Route     `json:"forbidden"`
	// Committed means that the Caller has flown.
	Committed bool   `json:"committed"`
	Flown     *Route `json:"flown,omitempty"`
	Claim     *Route `json:"claim,omitempty"`
	Reply     *Route `json:"reply,omitempty"`
	// Award is absent while the exchange is under way.
	Award *Award `json:"award,omitempty"`
}

// An Award is how an exchange came out.
type Award struct {
	// Kind is "echo", "mimic" or "foul".
	Kind   string    `json:"kind"`
	Scorer game.Seat `json:"scorer"`
	Sparks int       `json:"sparks"`
	// Scores are the totals afterwards, which stop at the target.
	Scores [2]int `json:"scores"`
}

// A Stake is what a reply would put in play.
type Stake struct {
	Route Route `json:"route"`
	// Kind is "echo" or "mimic".
	Kind   string `json:"kind"`
	Sparks int    `json:"sparks"`
}

const foul = "foul"

func replyKind(claim, reply Route) string {
	if reply == claim {
		return "echo"
	}
	return "mimic"
}

// View builds what a seat has seen.
func (s *State) View(seat game.Seat) game.View {
	v := &View{
		Viewer: seat, Phase: s.phase(), Position: s.Position,
		Target: s.rules.Target, Echo: s.rules.Echo, Mimic: s.rules.Mimic,
		Replies: []Stake{}, Exchanges: []Exchange{}, opening: s.opening,
	}
	position := s.opening
	for _, e := range s.past {
		seen, after := e.viewedBy(seat, position), s.rules.after(position, e)
		seen.Award = &Award{Kind: foul, Scores: after.Scores}
		seen.Award.Scorer, seen.Award.Sparks = s.rules.award(position.Caller, e)
		if e.made == Over {
			seen.Award.Kind = replyKind(e.routes[Claim], e.routes[Reply])
		}
		v.Exchanges, position = append(v.Exchanges, seen), after
	}
	if v.Phase != Over {
		v.Current = new(s.now.viewedBy(seat, position))
	}
	if claim := s.now.routes[Claim]; v.Phase == Reply {
		for _, route := range s.Forbidden().Others() {
			v.Replies = append(v.Replies, Stake{Route: route, Kind: replyKind(claim, route), Sparks: s.rules.stake(claim, route)})
		}
	}
	return v
}

func (e exchange) viewedBy(seat game.Seat, p Position) Exchange {
	seen := Exchange{Caller: p.Caller, Forbidden: p.Forbidden(), Committed: e.made > Fly}
	if seen.Committed && !e.hiddenFrom(seat, p.Caller) {
		seen.Flown = new(e.routes[Fly])
	}
	if e.made > Claim {
		seen.Claim = new(e.routes[Claim])
	}
	if e.made > Reply {
		seen.Reply = new(e.routes[Reply])
	}
	return seen
}

// Seat is whose view this is.
func (v *View) Seat() game.Seat { return v.Viewer }

// History lists the moves, with "fly ?" for a flight not yet revealed.
func (v *View) History() []string {
	history := []string{}
	for _, e := range v.Exchanges {
		history = e.appendHistory(history)
	}
	if v.Current != nil {
		history = v.Current.appendHistory(history)
	}
	return history
}

func (e *Exchange) appendHistory(history []string) []string {
	if e.Committed && e.Flown == nil {
		history = append(history, "fly ?")
	}
	for phase, route := range [...]*Route{e.Flown, e.Claim, e.Reply} {
		if route != nil {
			history = append(history, moveNames[Phase(phase).Move(*route)])
		}
	}
	if e.Award != nil && e.Award.Kind == foul {
		history = append(history, fmt.Sprint(foul, " ", int(e.Award.Scorer.Rival())))
	}
	return history
}

// Sample imagines either open route for a flight that the viewer has not seen.
func (v *View) Sample(world game.State, rng *game.Rand) {
	s := world.(*State)
	s.Position, s.opening, s.past, s.now = v.Position, v.opening, s.past[:0], exchange{}
	for i := range v.Exchanges {
		s.past = append(s.past, v.Exchanges[i].imagine(rng))
	}
	if v.Current != nil {
		s.now = v.Current.imagine(rng)
	}
}

func (e *Exchange) imagine(rng *game.Rand) (whole exchange) {
	if e.Committed && e.Flown == nil {
		whole.routes[Fly], whole.made = e.Forbidden.Others()[rng.IntN(2)], Claim
	}
	for phase, route := range [...]*Route{e.Flown, e.Claim, e.Reply} {
		if route != nil {
			whole.routes[phase], whole.made = *route, Phase(phase)+1
		}
	}
	if e.Award != nil && e.Award.Kind == foul {
		whole.fouler = uint8(e.Award.Scorer.Rival())
	}
	return whole
}
