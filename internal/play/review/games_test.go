package review_test

import (
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/play/review"
)

func TestGamesWithAlternatingOptionsShareTheirRules(t *testing.T) {
	file := strings.Repeat("game: lantern\nset: target=3\nfly arch\ngame: lantern\nset: target=4\nfly arch\n", 2)
	var games review.Games
	if err := games.Read(strings.NewReader(file), match.Catalog{lantern.New()}, nil); err != nil {
		t.Fatal(err)
	}
	if games[0].Variant != games[2].Variant || games[1].Variant != games[3].Variant || games[0].Variant == games[1].Variant {
		t.Error("four games under two sets of options do not have two variants")
	}
}
