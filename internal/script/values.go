package script

import (
	"fmt"
	"iter"
	"regexp"
	"strings"

	"go.starlark.net/starlark"

	"github.com/foxfire-games/foxfire/game"
)

// maxText is the most bytes in a title, a help or a sentence.
const maxText = 450

// A component gives what all of Foxfire's own values have in common. What changes in play
// is kept in the world, so there is nothing in them to freeze.
type component struct{}

func (component) Freeze()               {}
func (component) Truth() starlark.Bool  { return true }
func (component) Hash() (uint32, error) { return 0, nil }

// elements is [starlark.Elements], but for nil.
func elements(values starlark.Iterable) iter.Seq[starlark.Value] {
	if values == nil {
		return starlark.Tuple(nil).Elements()
	}
	return starlark.Elements(values)
}

// isPlain reports whether a value can never change, and is the same in every runner.
func isPlain(v starlark.Value) bool {
	budget := 256
	var plain func(starlark.Value) bool
	plain = func(v starlark.Value) bool {
		budget--
		switch v := v.(type) {
		case starlark.NoneType, starlark.Bool, starlark.Int, starlark.Float, starlark.String, *move:
			return budget >= 0
		case starlark.Tuple:
			for _, part := range v {
				if budget < 0 || !plain(part) {
					return false
				}
			}
			return true
		}
		return false
	}
	return plain(v)
}

// A seat is an argument that names a player.
type seat game.Seat

// nobody is the seat of what is shared.
const nobody = seat(game.Spectator)

func (s *seat) Unpack(v starlark.Value) error {
	if n, err := starlark.AsInt32(v); err == nil && game.Seat(n).IsPlayer() {
		*s = seat(n)
		return nil
	}
	return fmt.Errorf("a seat is 0 or 1, not %s", v)
}

// name is what stands for a player's name in a sentence.
func (s seat) name() string { return [...]string{"{0}", "{1}", "Chance", "The table"}[s] }

// An audience is a set of viewers: seat 0, seat 1 and the spectator.
type audience uint8

const everyone audience = 1<<0 | 1<<1 | 1<<game.Spectator

var viewers = [...]game.Seat{0, 1, game.Spectator}

// only is the audience of one player, and is empty for any other seat.
func only(s seat) audience { return 1 << s & 3 }

func (a audience) has(viewer game.Seat) bool { return a>>viewer&1 != 0 }

// Unpack reads the argument "to": a seat, or a list of seats.
func (a *audience) Unpack(v starlark.Value) error {
	seats, ok := v.(starlark.Iterable)
	if !ok {
		seats = starlark.Tuple{v}
	}
	*a = 0
	for one := range elements(seats) {
		var s seat
		if err := s.Unpack(one); err != nil {
			return err
		}
		*a |= only(s)
	}
	return nil
}

// A sentence is an argument that people will read.
type sentence string

func (s *sentence) Unpack(v starlark.Value) error {
	text, ok := starlark.AsString(v)
	if !ok {
		return fmt.Errorf("got %s, want text in quotes", v.Type())
	}
	*s = sentence(text)
	return limitText(text)
}

func limitText(text string) error {
	if len(text) > maxText {
		return fmt.Errorf("this text is over %d bytes long, which is the limit", maxText)
	}
	return nil
}

// A number is an argument that may be whole or not.
type number float64

func (n *number) Unpack(v starlark.Value) error {
	x, ok := starlark.AsFloat(v)
	if *n = number(x); !ok {
		return fmt.Errorf("got %s, want a number", v.Type())
	}
	return nil
}

// plainText is a value as str gives it.
func plainText(v starlark.Value) string {
	if text, ok := starlark.AsString(v); ok {
		return text
	}
	return v.String()
}

// unfit matches the marks that histories and records give a meaning, and those that cannot be seen.
var unfit = regexp.MustCompile(`[?#,;{}\pC]`)

// wordOf is a name or a number as one word of a move: "Fire Moth" is fire-moth.
func wordOf(v starlark.Value) (string, error) {
	const maxWord = 60
	switch v.(type) {
	case starlark.String, starlark.Int, starlark.Bool:
	default:
		return "", fmt.Errorf("%.60s is a %s, where a name in quotes or a whole number is wanted", v, v.Type())
	}
	word := strings.Join(strings.Fields(strings.ToLower(plainText(v))), "-")
	if word == "" || len(word) > maxWord || unfit.MatchString(word) {
		return "", fmt.Errorf("%.80s cannot be a name, which has 1 to %d letters and none of the marks ? # , ; { }", v, maxWord)
	}
	return word, nil
}

// A vocabulary numbers some names or whole numbers, each with a word of its own.
type vocabulary struct {
	values []starlark.Value
	words  []string
	byWord map[string]int
	// byText finds a name as it was written, which spares making its word.
	byText map[starlark.String]int
	byInt  map[int]int
}

// add returns a value's number, which is a new one unless the value is there already.
func (vc *vocabulary) add(v starlark.Value) (int, error) {
	word, err := wordOf(v)
	if err != nil {
		return 0, err
	}
	if vc.byWord == nil {
		vc.byWord, vc.byText, vc.byInt = map[string]int{}, map[starlark.String]int{}, map[int]int{}
	}
	if i, ok := vc.byWord[word]; ok {
		if same, _ := starlark.Equal(v, vc.values[i]); !same {
			return 0, fmt.Errorf("%s and %s would both be written %s; spell it one way", vc.values[i], v, word)
		}
		return i, nil
	}
	i := len(vc.values)
	vc.values, vc.words, vc.byWord[word] = append(vc.values, v), append(vc.words, word), i
	if text, ok := v.(starlark.String); ok {
		vc.byText[text] = i
	} else if n, err := starlark.AsInt32(v); err == nil {
		vc.byInt[n] = i
	}
	return i, nil
}

func (vc *vocabulary) find(v starlark.Value) (i int, ok bool) {
	switch v := v.(type) {
	case starlark.String:
		i, ok = vc.byText[v]
	case starlark.Int:
		if n, fits := v.Int64(); fits {
			i, ok = vc.byInt[int(n)]
		}
	case starlark.Bool:
		i, ok = vc.byWord[strings.ToLower(v.String())]
	}
	return i, ok
}

// String lists the first few, for a message.
func (vc *vocabulary) String() string {
	const shown = 12
	if len(vc.values) == 0 {
		return "none so far"
	}
	listed := starlark.Tuple(vc.values[:min(shown, len(vc.values))]).String()
	if listed = strings.Trim(listed, "(,)"); len(vc.values) > shown {
		return listed + " and more"
	}
	return listed
}

// A method is one of a value's.
type method[T any] func(receiver T, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error)

// methodsOf makes builtins that only need binding to a receiver.
func methodsOf[T starlark.Value](methods map[string]method[T]) map[string]*starlark.Builtin {
	builtins := map[string]*starlark.Builtin{}
	for name, m := range methods {
		builtins[name] = starlark.NewBuiltin(name, func(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
			return m(b.Receiver().(T), args, kwargs)
		})
	}
	return builtins
}
