package lantern

import (
	"io/fs"

	"github.com/foxfire-games/foxfire/games/lantern/internal/table"
)

// Table returns the illustrated table for the browser.
func (lantern) Table() fs.FS { return table.Files }
