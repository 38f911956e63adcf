package parts

import (
	"slices"
	"testing"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
)

func TestTheGameIsSixParts(t *testing.T) {
	var pieces []string
	for _, part := range All(fit.DefaultClearance) {
		if part.Role == fit.Piece {
			pieces = append(pieces, slices.Repeat([]string{part.Name}, max(1, part.Quantity))...)
		}
	}
	if want := []string{"tray", "lid", "selector-round", "selector-diamond", "leaf-round", "leaf-diamond"}; !slices.Equal(pieces, want) {
		t.Errorf("the pieces are %v, want %v", pieces, want)
	}
}

func TestNoSceneHasAClash(t *testing.T) {
	set, err := fit.Build(All(fit.MinClearance), fit.MinClearance)
	if err != nil {
		t.Fatal(err)
	}
	for _, scene := range Scenes(fit.MinClearance) {
		var placed []fit.Body
		for _, item := range scene.Items {
			body := set.Body(item.Part).Moved(item.Pose)
			if body.Volume() == 0 || fit.Clash(body, placed...) {
				t.Errorf("%s: %s is missing or clashes", scene.Name, item.Part)
			}
			placed = append(placed, body)
		}
	}
}

func TestTheVineEndsAtTheWinningScore(t *testing.T) {
	if target := rules.Options[0]; target.Name != "target" || target.Default != TopScore {
		t.Errorf("the rules have %s=%v, and the last post is %d", target.Name, target.Default, TopScore)
	}
}
