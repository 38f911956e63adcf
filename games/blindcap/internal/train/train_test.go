package main

import (
	"bytes"
	"runtime"
	"testing"

	"github.com/foxfire-games/foxfire/games/blindcap/internal/expert"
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
