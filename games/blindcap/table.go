package blindcap

import (
	"io/fs"

	"github.com/foxfire-games/foxfire/games/blindcap/internal/table"
)

// Table returns the illustrated table for the browser.
func (blindcap) Table() fs.FS { return table.Files }
