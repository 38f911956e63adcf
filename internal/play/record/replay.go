package record

import (
	"errors"
	"fmt"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// A Replayed is a record played through the rules.
type Replayed struct {
	*match.Match
	// LegalCounts holds the number of legal moves before each of the record's.
	LegalCounts []int
}

// Variant returns the record's game under its options. A record that names no
// game is of the one that has its first move.
func (r *Record) Variant(games match.Catalog) (*match.Variant, error) {
	name := r.Game
	if name == "" {
		var err error
		if name, err = r.guessGame(games); err != nil {
			return nil, at(r.moveLine(0), err)
		}
	}
	variant, err := games.Variant(name, match.SetOf(r.Set))
	return variant, at(r.line, err)
}

func (r *Record) guessGame(games match.Catalog) (string, error) {
	if len(r.Moves) == 0 {
		return "", errors.New("the record names no game and has no moves")
	}
	var names []string
	for _, v := range defaultVariants(games) {
		if meant, _ := ruling(v.Rules.Start(), r.Moves[0]); meant || v.Knows(r.Moves[0]) {
			names = append(names, v.Info.Name)
		}
	}
	if len(names) != 1 {
		return "", fmt.Errorf("%.60q does not tell which game this is; correct it, or name the game in a line such as %q",
			r.Moves[0], "game: "+games.Names()[0])
	}
	return names[0], nil
}

// defaultVariants are enough to recognise the games' moves.
func defaultVariants(games match.Catalog) []*match.Variant {
	var variants []*match.Variant
	for _, g := range games {
		if v, err := match.NewVariant(g, nil); err == nil {
			variants = append(variants, v)
		}
	}
	return variants
}

// Replay plays the record, and checks any result that it states.
func (r *Record) Replay(games match.Catalog) (*Replayed, error) {
	variant, err := r.Variant(games)
	if err != nil {
		return nil, err
	}
	return r.ReplayAs(variant)
}

// ReplayAs is Replay for a caller that already has the record's variant.
func (r *Record) ReplayAs(variant *match.Variant) (*Replayed, error) {
	played := &Replayed{Match: variant.Start(), LegalCounts: make([]int, 0, len(r.Moves))}
	var legal []game.Move
	for i, text := range r.Moves {
		legal = legal[:0]
		if turn := played.Turn(); turn != game.Over {
			legal = played.State().Legal(turn.Next(), legal)
		}
		played.LegalCounts = append(played.LegalCounts, len(legal))
		if err := played.Play(text); err != nil {
			return nil, at(r.moveLine(i), fmt.Errorf("move %d, %w", i+1, err))
		}
	}
	if r.Ended != nil {
		if err := played.End(*r.Ended); err != nil {
			return nil, at(r.line, err)
		}
	}
	if err := r.checkResult(played.Outcome()); err != nil {
		return nil, at(r.line, err)
	}
	return played, nil
}

func (r *Record) moveLine(i int) int {
	if i < len(r.moveLines) {
		return r.moveLines[i]
	}
	return r.line
}

func (r *Record) checkResult(got match.Outcome) error {
	contradiction := func(what string, stated, actual any) error {
		return fmt.Errorf("the record gives %s as %v, but its moves give %v", what, stated, actual)
	}
	switch {
	case r.Scores != nil && *r.Scores != got.Scores:
		return contradiction("the scores", *r.Scores, got.Scores)
	case !got.Finished && (r.Winner.Seat != nil || r.DecidedBy != ""):
		return errors.New("the record states who won or how, but its moves do not finish the game")
	case r.Winner.Stated && winnerName(r.Winner.Seat) != winnerName(got.Winner):
		return contradiction("the winner", winnerName(r.Winner.Seat), winnerName(got.Winner))
	case r.DecidedBy != "" && match.Normalize(r.DecidedBy) != match.Normalize(got.DecidedBy):
		return contradiction("decided_by", fmt.Sprintf("%.40q", r.DecidedBy), fmt.Sprintf("%q", got.DecidedBy))
	}
	return nil
}

func winnerName(seat *game.Seat) string {
	if seat == nil {
		return sharedWin
	}
	return seat.String()
}
