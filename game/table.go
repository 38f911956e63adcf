package game

import "io/fs"

// A TableSource is a [Game] that draws its own table in the browser. Any other
// game is drawn from its [TabletopView], or else from its view's fields.
type TableSource interface {
	// Table returns the files that the browser loads:
	//
	//	table.js   an ES module that exports mount; see table.js in this package
	//	table.css  its styles, if it has any
	//	cover.svg  a picture for the home page, 3 wide by 2 high, if it has one
	//
	// These may load other files here by relative address. All are public.
	Table() fs.FS
}
