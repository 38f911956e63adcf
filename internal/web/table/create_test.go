package table

import (
	"encoding/json"
	"testing"
	"unicode/utf8"

	"github.com/foxfire-games/foxfire/internal/play/kuhn"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

func FuzzRequest(f *testing.F) {
	f.Add(`{"game":"kuhn","mode":"bot","rival":"owl","guided":true,"name":" Zoë\t"}`)
	f.Add(`{"game":"Kuhn Poker","mode":"device","seat":1,"guest_name":"\u202eneB","set":{}}`)
	f.Add(`{"game":"kuhn","mode":"link","seat":-1}`)
	f.Fuzz(func(t *testing.T, body string) {
		var r Request
		if json.Unmarshal([]byte(body), &r) != nil {
			return
		}
		variant, err := match.Catalog{kuhn.New()}.Variant(r.Game, r.Set)
		if err != nil {
			return
		}
		setup, err := r.setup(variant)
		if err != nil {
			return
		}
		s, err := replay(setup, variant, nil)
		if length := utf8.RuneCountInString(setup.HostName); err != nil || length == 0 || length > maxNameLength || s.waiting() != (r.Mode == ByLink) {
			t.Errorf("%s was accepted as %+v (%v)", body, setup, err)
		}
	})
}
