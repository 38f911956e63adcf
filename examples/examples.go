// Package examples holds the sample scripts, for a designer who has only the program.
package examples

import "embed"

// Scripts has each one by its file's name.
//
//go:embed *.star
var Scripts embed.FS
