// Package table is Blindcap's table in the browser. It starts at table.js.
package table

import "embed"

// Files are the table's modules, styles and pictures.
//
//go:embed *.js *.css *.svg
var Files embed.FS
