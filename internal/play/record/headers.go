package record

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

const (
	headerNames = "game, players, bots, minutes, set, ended, scores, winner, decided_by, seed, version, title, date, place and note"
	sharedWin   = "shared"
)

// headers read the value of each header of the text form.
var headers = map[string]func(*Record, string) error{
	"game":       (*Record).readGame,
	"decided_by": (*Record).readDecidedBy,
	"players":    (*Record).readPlayers,
	"bots":       (*Record).readBots,
	"minutes":    (*Record).readMinutes,
	"set":        (*Record).readSet,
	"scores":     (*Record).readScores,
	"winner":     (*Record).readWinner,
	"seed":       (*Record).readSeed,
	"version":    (*Record).readVersion,
	"ended": func(r *Record, value string) (err error) {
		r.Ended, err = r.parseEnding(value)
		return err
	},
	"title": remark, "date": remark, "place": remark, "note": remark,
}

func remark(*Record, string) error { return nil }

var (
	versus       = regexp.MustCompile(`(?i) (vs?\.?|versus|and|&) `)
	aroundEquals = regexp.MustCompile(`\s*=\s*`)
	twoNumbers   = regexp.MustCompile(`^(-?\d{1,9})\s*[-–,: ]\s*(-?\d{1,9})$`)
	// A comma before three digits may be a decimal point or part a thousand, so it is refused.
	someMinutes  = regexp.MustCompile(`(?i)^(\d{1,6}(?:\.\d+|,\d\d?)?) ?(?:m|mins?\.?|minutes?)?$`)
	numberedSeat = regexp.MustCompile(`(?i)^(?:seat ?=? ?)?([01])\b`)
)

const punctuation = " ,;:-–()"

func (r *Record) readGame(value string) error {
	r.Game = value
	return nil
}

func (r *Record) readDecidedBy(value string) error {
	r.DecidedBy = value
	return nil
}

func (r *Record) readPlayers(value string) error {
	names := strings.Split(value, ",")
	if len(names) == 1 {
		names = versus.Split(value, -1)
	}
	if len(names) != 2 {
		return errors.New(`players are two names, seat 0 first, as in "players: North, South"`)
	}
	r.Players = []string{strings.TrimSpace(names[0]), strings.TrimSpace(names[1])}
	return nil
}

func (r *Record) readBots(value string) error {
	var bots [2]bool
	switch strings.ToLower(value) {
	case "none", "no", "neither":
	case "both":
		bots = [2]bool{true, true}
	default:
		// "bots: 0" might mean none, and "bots: 1" one of them.
		_, err := strconv.Atoi(value)
		seat, rest, ok := r.cutSeat(value)
		if !ok || rest != "" || err == nil {
			return fmt.Errorf(`the bots are "none", "both", "seat 0", "seat 1" or one player's name, not %.40q`, value)
		}
		bots[seat] = true
	}
	r.Bots = &bots
	return nil
}

func (r *Record) readMinutes(value string) error {
	parts := someMinutes.FindStringSubmatch(value)
	if parts == nil {
		return fmt.Errorf(`minutes are a number, as in "minutes: 25", not %.40q`, value)
	}
	r.Minutes, _ = strconv.ParseFloat(strings.Replace(parts[1], ",", ".", 1), 64)
	return nil
}

func (r *Record) readSet(value string) error {
	set := match.Set{}
	for pair := range strings.FieldsFuncSeq(aroundEquals.ReplaceAllString(value, "="), func(c rune) bool {
		return c == ' ' || c == ',' || c == ';'
	}) {
		if err := set.Add(pair); err != nil {
			return err
		}
	}
	for name, text := range set {
		r.Set[name] = text
	}
	return nil
}

func (r *Record) readScores(value string) error {
	parts := twoNumbers.FindStringSubmatch(value)
	if parts == nil {
		return errors.New(`scores are two whole numbers, as in "scores: 12, 8"`)
	}
	r.Scores = &[2]int{}
	for seat := range r.Scores {
		r.Scores[seat], _ = strconv.Atoi(parts[1+seat])
	}
	return nil
}

func (r *Record) readWinner(value string) error {
	r.Winner = Winner{Stated: true}
	if seat, rest, ok := r.cutSeat(value); ok && rest == "" {
		r.Winner.Seat = &seat
	} else if !strings.EqualFold(value, sharedWin) {
		return fmt.Errorf("the winner is 0, 1, a player's name or %q, not %.40q", sharedWin, value)
	}
	return nil
}

func (r *Record) readSeed(value string) error {
	seed, err := strconv.ParseUint(value, 10, 64)
	if err != nil {
		return fmt.Errorf(`the "seed:" header takes a whole number, not %.40q; a move has no colon`, value)
	}
	r.Seed = &seed
	return nil
}

func (r *Record) readVersion(value string) (err error) {
	if r.Version, err = strconv.Atoi(value); err != nil {
		return fmt.Errorf("the version is a whole number, not %.40q", value)
	}
	return checkVersion(r.Version)
}

// parseEnding reads "resign 1 out of time".
func (r *Record) parseEnding(value string) (*match.Ending, error) {
	kind, rest, _ := strings.Cut(strings.TrimSpace(value), " ")
	seat, reason, ok := r.cutSeat(strings.TrimPrefix(strings.TrimLeft(rest, punctuation), "by "))
	if !ok {
		return nil, errors.New(`an early end names resign or forfeit, the seat, and any reason, as in "ended: resign 1 had to leave"`)
	}
	return &match.Ending{Kind: strings.ToLower(strings.Trim(kind, punctuation)), Seat: seat, Reason: reason}, nil
}

// cutSeat takes a seat's number or a player's name from the front of text.
func (r *Record) cutSeat(text string) (seat game.Seat, rest string, ok bool) {
	length := 0
	if parts := numberedSeat.FindStringSubmatch(text); parts != nil {
		seat, length = game.Seat(parts[1][0]-'0'), len(parts[0])
	} else {
		for i, name := range r.Players[:min(2, len(r.Players))] {
			if len(name) > length && startsWithName(text, name) {
				seat, length = game.Seat(i), len(name)
			}
		}
	}
	return seat, strings.TrimLeft(text[length:], punctuation), length > 0
}

// startsWithName does not take "after" for a player called A.
func startsWithName(text, name string) bool {
	if len(name) > len(text) || !strings.EqualFold(name, text[:len(name)]) {
		return false
	}
	next, _ := utf8.DecodeRuneInString(text[len(name):])
	return !unicode.IsLetter(next) && !unicode.IsDigit(next)
}
