package tabletop_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/tabletop"
	"github.com/foxfire-games/foxfire/internal/play/tabletop/warren"
)

const art = `<svg xmlns="http://www.w3.org/2000/svg"/>`

// midGame has a piece of each seat's on the board, both hidden.
func midGame(t *testing.T) *match.Match {
	t.Helper()
	v, err := match.NewVariant(warren.Game{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	m := v.Start()
	for _, move := range []string{"place fox a1", "place hare d4", "take"} {
		if err := m.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

func TestCheckNamesEachFault(t *testing.T) {
	m := midGame(t)
	if err := tabletop.Check(tabletop.Of(m.View(0)).Tabletop, 3); err != nil {
		t.Fatalf("a sound tabletop is refused: %v", err)
	}
	for want, spoil := range map[string]func(*game.Tabletop){
		`the face "fox" is listed twice`:                      func(t *game.Tabletop) { t.Faces[1].Name = "fox" },
		`the face "fox" has the colour "red"`:                 func(t *game.Tabletop) { t.Faces[0].Colour = "red" },
		`the face "fox" has art that cannot be shown`:         func(t *game.Tabletop) { t.Faces[0].Art = "<svg>" },
		`the face "fox" has 9 characters in its mark`:         func(t *game.Tabletop) { t.Faces[0].Mark = "123456789" },
		`the face "fox" has the shape 3`:                      func(t *game.Tabletop) { t.Faces[0].Shape = 3 },
		`the zone "" has no name`:                             func(t *game.Tabletop) { t.Zones[1].Name = "" },
		`the zone "field" is stacked`:                         func(t *game.Tabletop) { t.Zones[0].Stacked = true },
		`the zone "field" has a piece in "b3"`:                func(t *game.Tabletop) { t.Zones[0].Pieces[0].Cell = "b3" },
		`the zone "field" has cells, and a piece that`:        func(t *game.Tabletop) { t.Zones[0].Pieces[0].Cell = "" },
		`the zone "field" has two cells named "a1"`:           func(t *game.Tabletop) { t.Zones[0].Cells = [][]string{{"a1", "a1"}} },
		`the zone "field" has 27 columns`:                     func(t *game.Tabletop) { t.Zones[0].Cells = [][]string{make([]string, 27)} },
		`the zone "bush" has a piece that has the owner 3`:    func(t *game.Tabletop) { t.Zones[1].Pieces[0].Owner = 3 },
		`the table has 1027 pieces, and the limit is 1024`:    func(t *game.Tabletop) { t.Zones[1].Pieces = make([]game.Piece, 1024) },
		`the track "turn" is at 9, off its scale`:             func(t *game.Tabletop) { t.Tracks[0].Value = 9 },
		`the action "take it" must have one word`:             func(t *game.Tabletop) { t.Actions[3].Verb = "take it" },
		`the action "take" is chosen in "tree"`:               func(t *game.Tabletop) { t.Actions[3].Zone = "tree" },
		`the action "step" has slot 2 chosen in "pond"`:       func(t *game.Tabletop) { t.Actions[1].Slots[1].Zone = "pond" },
		`the prompt has 501 characters`:                       func(t *game.Tabletop) { t.Prompt = strings.Repeat("é", 501) },
		`line 2 of the log ("") has no text`:                  func(t *game.Tabletop) { t.Log[1].Text = "" },
		`line 3 of the log ("{0} takes a berry.") tells of m`: func(t *game.Tabletop) { t.Log[2].Move = 4 },
	} {
		laid := tabletop.Of(m.View(0)).Tabletop
		spoil(&laid)
		if err := tabletop.Check(laid, 3); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestCheckArt(t *testing.T) {
	for svg, want := range map[string]string{
		art: "",
		"\uFEFF<?xml version=\"1.0\" encoding=\"iso-8859-1\"?>\r\n<!-- drawn -->\r\n<!DOCTYPE svg>" + art: "",
		"<svg/>":                            "must begin <svg xmlns=",
		"owl.svg":                           "must begin <svg xmlns=",
		strings.TrimSuffix(art, "/>") + ">": "broken",
		art + strings.Repeat(" ", 64<<10):   "the limit is 65536",
	} {
		if err := tabletop.CheckArt(svg); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", svg, err, want)
		}
	}
}

// A field that Differ overlooked could leak a secret unnoticed.
func TestDifferSeesEveryField(t *testing.T) {
	var changed game.Tabletop
	var leaves []reflect.Value
	var names []string
	var fill func(v reflect.Value, name string)
	fill = func(v reflect.Value, name string) {
		switch v.Kind() {
		case reflect.Struct:
			for field, value := range v.Fields() {
				fill(value, name+"."+field.Name)
			}
		case reflect.Slice:
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
			fill(v.Index(0), name)
		default:
			leaves, names = append(leaves, v), append(names, name)
		}
	}
	var plain game.Tabletop
	fill(reflect.ValueOf(&plain).Elem(), "")
	leaves, names = nil, nil
	fill(reflect.ValueOf(&changed).Elem(), "")
	for i, leaf := range leaves {
		if part := tabletop.Differ(plain, changed); part != "" {
			t.Fatalf("equal tabletops differ in %s", part)
		}
		switch leaf.Kind() {
		case reflect.String:
			leaf.SetString("x")
		case reflect.Bool:
			leaf.SetBool(true)
		default:
			leaf.Set(reflect.ValueOf(1).Convert(leaf.Type()))
		}
		if tabletop.Differ(plain, changed) == "" {
			t.Errorf("a change to Tabletop%s goes unnoticed", names[i])
		}
		leaf.SetZero()
	}
}

func TestTheTruthShowsBothSecrets(t *testing.T) {
	m := midGame(t)
	faces := func(laid *tabletop.Sent) (all []string) {
		for _, p := range laid.Zones[0].Pieces {
			all = append(all, p.Cell+" "+p.Face)
		}
		return slices.Sorted(slices.Values(all))
	}
	if got, want := faces(tabletop.Of(m.View(game.Spectator))), []string{"a1 ", "d4 "}; !slices.Equal(got, want) {
		t.Errorf("a spectator sees %q, want %q", got, want)
	}
	truth := tabletop.Truth(m.View(game.Spectator), [2]game.View{m.View(0), m.View(1)})
	if got, want := faces(truth), []string{"a1 fox", "d4 hare"}; !slices.Equal(got, want) {
		t.Errorf("the truth is %q, want %q", got, want)
	}
	if err := tabletop.Check(truth.Tabletop, 3); err != nil || len(truth.Log) != 3 {
		t.Errorf("the truth has the fault %v, and the log %v", err, truth.Log)
	}
}

func TestFacesAreSentOnlyWhenTheyChange(t *testing.T) {
	var stream tabletop.Stream
	var sent []bool
	for _, name := range []string{"owl", "owl", "fox", "fox", "owl"} {
		laid := &tabletop.Sent{Tabletop: game.Tabletop{Faces: []game.Face{{Name: name, Art: art}}}}
		stream.Abridge(laid)
		if laid.SameFaces != (laid.Faces == nil) {
			t.Errorf("SameFaces is %v with the faces %v", laid.SameFaces, laid.Faces)
		}
		sent = append(sent, laid.Faces != nil)
	}
	if want := []bool{true, false, true, false, true}; !slices.Equal(sent, want) {
		t.Errorf("got %v, want %v", sent, want)
	}
}
