package main

import (
	"bytes"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/expert"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

func TestACourseGivesOneModelOnAnyNumberOfCores(t *testing.T) {
	var models [][]byte
	keep := func(model *expert.Model) error {
		var data bytes.Buffer
		err := model.Write(&data)
		models = append(models, data.Bytes())
		return err
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 3} {
		runtime.GOMAXPROCS(cores)
		if err := (course{seed: 1, generations: 2, games: 7, firstEffort: 5, lastEffort: 10}).run(t.Context(), keep); err != nil {
			t.Fatal(err)
		}
	}
	if bytes.Equal(models[0], models[1]) || !bytes.Equal(models[1], models[3]) {
		t.Error("the model must change with each generation, and not with the cores")
	}
	if _, err := expert.ReadModel(bytes.NewReader(models[3])); err != nil {
		t.Error(err)
	}
}

func TestImitationLearnsAHabit(t *testing.T) {
	net, err := imitate(strings.NewReader(strings.Repeat(`{"moves":["seed inkcap","seed inkcap"]}`+"\n", 200)), 1)
	if err != nil {
		t.Fatal(err)
	}
	settings, _ := game.Configure(blindcap.New(), nil)
	intuition := expert.Intuition{Model: &expert.Model{Moves: net}}
	moves, chances := intuition.Policy(rules.New(settings).Start(), 1)
	if got := chances[slices.Index(moves, rules.SeedMove(rules.Inkcap))]; got < 0.9 {
		t.Errorf("a seed that was always played is given a chance of %.2f", got)
	}
}

func TestImitationRefusesABadTrace(t *testing.T) {
	for traces, want := range map[string]string{
		``: "trace 1: EOF",
		`{"moves":[]} {"moves":["seed inkcap","crown c2"]}`: `trace 2: "crown c2" is not legal as move 2`,
	} {
		if _, err := imitate(strings.NewReader(traces), 1); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
