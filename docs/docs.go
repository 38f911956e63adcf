// Package docs holds the manual, for a user who has only the program.
package docs

import "embed"

// Pages has each one by its file's name.
//
//go:embed *.md
var Pages embed.FS
