package efg

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/prove/tree"
)

// reasonPayoff is the only way that a tree decides a game.
const reasonPayoff = "payoff"

// A Game is a tree that can be played like any other game.
type Game struct {
	*layout
	info game.Info
}

// IsFile reports whether a GAME argument that is no game's name should be read as a file.
func IsFile(name string) bool {
	if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() {
		return true
	}
	return name == "-" || HasExtension(name) || strings.ContainsAny(name, `/\`)
}

// HasExtension reports whether a name ends as a Gambit file's does.
func HasExtension(name string) bool {
	return slices.Contains([]string{".efg", ".nfg"}, strings.ToLower(filepath.Ext(name)))
}

// Load reads a game from a file of this name, which its errors mention.
func Load(r io.Reader, name string) (*Game, error) {
	t, err := Read(r)
	if err == nil {
		err = t.CheckRecall()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	times, timed := schedule(t)
	summary := fmt.Sprintf("A game tree of %d nodes, from a Gambit file.", len(t.Nodes))
	if !timed {
		summary = strings.TrimSuffix(summary, ".") + "; at a table, counting the moves can tell a player more than the file intends."
	}
	return &Game{
		layout: newLayout(t, times),
		info: game.Info{
			Name:       gameName(t),
			Title:      cmp.Or(t.Title, filepath.Base(name)),
			Summary:    summary,
			FewChoices: true,
		},
	}, nil
}

var (
	plainWord = regexp.MustCompile(`[a-z0-9]+`)
	nameEnd   = regexp.MustCompile(`\befg-[0-9a-f]{8}$`)
)

// IsGameName reports whether a name has the form that a file's game is given.
func IsGameName(name string) bool { return nameEnd.MatchString(name) }

// gameName is the start of the title and a digest, as in "kuhn-poker-efg-1f0c9a52".
// It follows from the content alone, so a record or a strategy still finds its
// file under another name, and is never taken for that of an edited one.
func gameName(t *tree.Tree) string {
	words := plainWord.FindAllString(strings.ToLower(fmt.Sprintf("%.30s", t.Title)), 3)
	return strings.Join(append(words, "efg", t.Digest()[:8]), "-")
}

// Info describes the game.
func (g *Game) Info() game.Info { return g.info }

// Tree returns the tree as the file gave it.
func (g *Game) Tree() *tree.Tree { return g.tree }

// Rules returns the rules, which have no options.
func (g *Game) Rules(game.Settings) (game.Rules, error) {
	return game.Rules{
		Moves:     g.names,
		Reasons:   []string{reasonPayoff},
		MaxLength: int(g.longest),
		Start:     func() game.State { return &state{layout: g.layout} },
		Recall:    g.recall,
		Parse: func(_ game.State, text string) (game.Move, error) {
			if move, ok := g.moves[oneWord(text)]; ok {
				return move, nil
			}
			return 0, fmt.Errorf("%s has no such move", g.info.Title)
		},
	}, nil
}
