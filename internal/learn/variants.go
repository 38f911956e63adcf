package learn

import (
	"maps"

	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// Around lists rules for one model to learn together: v and the game's presets, and v
// with each single change of an option. Some are listed several times, so that a draw
// from the list gives a single change about one time in five. Rules whose moves differ
// from v's are left out.
func Around(v *match.Variant) []*match.Variant {
	header := model.HeaderOf(v)
	add := func(to []*match.Variant, set match.Set) []*match.Variant {
		if other, err := match.NewVariant(v.Game, set); err == nil && other.String() != v.String() && header.Understands(other) == nil {
			return append(to, other)
		}
		return to
	}
	main := []*match.Variant{v}
	for _, preset := range v.Info.Presets {
		main = add(main, preset.Set)
	}
	var changes []*match.Variant
	own := match.SetOf(v.Settings.All())
	for _, option := range v.Info.Options {
		for _, value := range v.ValuesOf(option) {
			set := maps.Clone(own)
			set[option.Name] = value
			changes = add(changes, set)
		}
	}
	var all []*match.Variant
	for len(all) < max(1, 4*len(changes)) {
		all = append(all, main...)
	}
	return append(all, changes...)
}
