// Package docs holds the pages of the manual that the program itself can show.
package docs

import _ "embed"

// Scripts describes the language of game scripts, for a designer who has only the program.
//
//go:embed scripts.md
var Scripts string
