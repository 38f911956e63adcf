package game

// A Glossary holds the words that players see in place of the names of a game's
// options and reasons. Any may be left out, and is then made from the name.
// Unlike names, the words are stored nowhere, so they can change.
type Glossary struct {
	// Options is keyed by [Option.Name].
	Options map[string]Wording
	// Reasons is keyed by the names in [Rules.Reasons]. Each entry ends the
	// sentence "The game was decided by ...".
	Reasons map[string]string
}

// Wording puts one option into players' words.
type Wording struct {
	// Label heads the option's control on a form, as in "Hand size".
	Label string
	// Help replaces [Option.Help] on a form, where that names the choices.
	Help string
	// Values states the rule under each value, as in "no card is wild". A key is
	// the value as it is typed: "false", "1", "shared". A phrase must make sense
	// alone, and starts in lower case unless with a name.
	Values map[string]string
	// Number states the rule under a number that Values lacks, with %d where
	// the number goes, as in "%d cards each".
	Number string
}
