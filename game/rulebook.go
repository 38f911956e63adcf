package game

import "io/fs"

// A RulebookSource is a [Game] with illustrated rules. One source makes both
// its Rules page and the PDF rulebook in its kit.
type RulebookSource interface {
	// Rulebook returns the rules as they are under these settings.
	Rulebook(Settings) (Rulebook, error)
}

// A Rulebook is Markdown with SVG figures. docs/rulebooks.md lists what each
// may contain.
type Rulebook struct {
	// Files holds rules.md and the figures that it shows. Each is a
	// [text/template].
	Files fs.FS
	// Data is what the templates are given. Fill it from the game's rules, so
	// that the book cannot disagree with them.
	Data any
}
