package contract

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/verdict"
)

const (
	// sampledViews bounds the check, since listing worlds is slow.
	sampledViews = 40
	maxSamples   = 20_000
	// sureSamples is how many times a world must be due before its absence is a
	// fault: by luck that happens once in e^25.
	sureSamples = 25
	// falseAlarm is the chance that a fair sampler fails one view on frequency.
	falseAlarm = 1e-9
)

// A worldID tells worlds apart by what the two players have seen, now and
// perhaps at the end of one fixed way to play on.
type worldID struct {
	now, later [2]uint64
	result     game.Result
}

func seenIn(s game.State) [2]uint64 {
	return [2]uint64{anygame.Fingerprint(s, 0), anygame.Fingerprint(s, 1)}
}

func presentID(s game.State) worldID { return worldID{now: seenIn(s)} }

// futureID also finds a secret that neither player knows, such as a shuffle.
func (t *trial) futureID(s game.State) worldID {
	end, rng := t.rules.Start(), game.NewRand(0)
	end.CopyFrom(s)
	var legal []game.Move
	for moves := 0; moves < t.rules.MaxLength && end.Turn() != game.Over; moves++ {
		// Chance may list its moves in an order of its own.
		legal = end.Legal(end.Turn().Next(), legal[:0])
		slices.Sort(legal)
		mustPlay(end, legal[rng.IntN(len(legal))])
	}
	return worldID{now: seenIn(s), later: seenIn(end), result: end.Result()}
}

type listedWorld struct {
	anygame.World
	share float64
	drawn int
}

func (t *trial) samples() error {
	if t.cases >= sampledViews || t.tooVast >= 3 {
		return nil
	}
	// Views that were too vast to list move the search nearer to the start.
	t.at = t.rng.IntN(len(t.moves)>>(t.tooVast+t.sampled/4) + 1)
	truth, seat := t.replay(t.moves[:t.at]), game.Seat(t.rng.IntN(2))
	view := truth.View(seat)
	_, own := view.(game.Sampler)
	worlds, exact, err := t.worldsOf(view, own)
	switch {
	case own && errors.Is(err, anygame.ErrTooManyWorlds):
		t.tooVast++
		return nil
	case err != nil:
		return fmt.Errorf("bots cannot imagine the worlds of %v: %w", seat, err)
	case !exact:
		return t.judgeSample(worlds, truth, seat)
	}
	sampler, err := anygame.Sampling(t.rules, view)
	if err != nil {
		return err
	}
	// A view with one world is checked too, but shows nothing of frequencies.
	if len(worlds) > 1 {
		t.cases++
	}
	idOf := presentID
	list, byID := listWorlds(worlds, idOf)
	if own && len(list) < len(worlds) {
		idOf = t.futureID
		list, byID = listWorlds(worlds, idOf)
	}
	rarest := 1.0
	for _, w := range list {
		rarest = min(rarest, w.share)
	}
	draws := int(min(maxSamples, math.Ceil(4*sureSamples/rarest)))
	world := t.replay(t.moves)
	for range draws {
		sampler.Sample(world, t.rng)
		w := byID[idOf(world)]
		if w == nil || w.drawn == 0 && world.Turn() != w.State.Turn() {
			return fmt.Errorf("%v imagined a world that no game with its history leads to", seat)
		}
		w.drawn++
	}
	return t.judgeFrequencies(list, draws, seat)
}

// worldsOf lists the worlds that a view's own Sampler must match, or else finds them
// as a bot would.
func (t *trial) worldsOf(view game.View, own bool) (worlds []anygame.World, exact bool, err error) {
	if !own {
		return anygame.NewImaginer(t.rules, nil).Worlds(context.Background(), view)
	}
	worlds, err = anygame.Worlds(t.rules, view.Seat(), view.History())
	return worlds, true, err
}

// judgeSample holds worlds that are too many to list against the real one.
func (t *trial) judgeSample(worlds []anygame.World, truth game.State, seat game.Seat) error {
	const compared = 8
	t.cases++
	t.sampled++
	for range compared {
		if place := t.tellsApart(seat, truth, worlds[t.rng.IntN(len(worlds))].State); place != "" {
			return fmt.Errorf("%v can tell an imagined world with its history from the real one, by %s", seat, place)
		}
	}
	return nil
}

// listWorlds merges the worlds that have one ID.
func listWorlds(worlds []anygame.World, idOf func(game.State) worldID) (list []*listedWorld, byID map[worldID]*listedWorld) {
	total := 0.0
	for _, w := range worlds {
		total += w.Weight
	}
	byID = map[worldID]*listedWorld{}
	for _, w := range worlds {
		id := idOf(w.State)
		if byID[id] == nil {
			byID[id] = &listedWorld{World: w}
			list = append(list, byID[id])
		}
		byID[id].share += w.Weight / total
	}
	return list, byID
}

// judgeFrequencies is a chi-squared test over the worlds that are due often
// enough for it to hold.
func (t *trial) judgeFrequencies(list []*listedWorld, draws int, seat game.Seat) error {
	statistic, cells := 0.0, 0.0
	for _, w := range list {
		due := w.share * float64(draws)
		if due < sureSamples {
			continue
		}
		if w.drawn == 0 {
			names := make([]string, len(w.Moves))
			for i, m := range w.Moves {
				names[i] = t.rules.Moves[m]
			}
			return fmt.Errorf("in %d samples %v never imagined the world %q", draws, seat, names)
		}
		statistic += (float64(w.drawn) - due) * (float64(w.drawn) - due) / due
		cells++
	}
	if cells > 0 && (distuv.ChiSquared{K: cells}).Survival(statistic) < falseAlarm {
		return fmt.Errorf("%v imagines its %d worlds at the wrong frequencies: chi-squared is %.0f in %d samples", seat, len(list), statistic, draws)
	}
	return nil
}

func (t *trial) concludeSamples() (verdict.Verdict, string) {
	if t.cases == 0 && t.tooVast > 0 {
		return verdict.Undecided, "the views hide too many worlds to list, so their Sampler has nothing to be held against"
	}
	return verdict.Pass, ""
}
