package scaffold

import (
	_ "embed"
	"path/filepath"
	"strings"

	"github.com/foxfire-games/foxfire/internal/script"
)

//go:embed starter.star
var starterScript string

// WriteScript makes the folder dir, which must not exist, with a script that is named after it.
func WriteScript(dir string) (*Game, error) {
	dir = strings.TrimSuffix(filepath.Clean(dir), script.Extension)
	name := filepath.Base(dir)
	if err := checkName(name); err != nil {
		return nil, err
	}
	file := name + script.Extension
	text := strings.NewReplacer("starter.star", file, "Starter", titleOf(name)).Replace(starterScript)
	if err := writeFolder(dir, map[string][]byte{file: []byte(text)}); err != nil {
		return nil, err
	}
	return &Game{Name: name, Dir: dir, Files: []string{file}}, nil
}
