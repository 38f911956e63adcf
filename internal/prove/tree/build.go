package tree

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// DefaultMemory is how many bytes a tree and its solution may take unless the
// user allows more.
const DefaultMemory = 2 << 30

// bytesPerNode covers a node's share of the tree, the solver's tables and the
// answer, in a game where most decisions have an information set of their own.
const bytesPerNode = 800

// A TooLargeError refuses a game whose tree would not fit in memory.
type TooLargeError struct {
	// Nodes is an estimate, or the count at which building stopped.
	Nodes float64
	// Counted means that Nodes is the count, and the tree is larger still.
	Counted bool
	// Memory is the limit, in bytes.
	Memory int64
}

// anyMemory is a petabyte. Past it, a size in megabytes tells nobody anything.
const anyMemory = 1 << 50

func (e *TooLargeError) Error() string {
	if e.Nodes > anyMemory/bytesPerNode {
		return "the game is too large to hold as one tree: it can be played in more ways than any computer could store"
	}
	about := "about"
	if e.Counted {
		about = "over"
	}
	return fmt.Sprintf("the game is too large to hold as one tree: %s %s nodes, which need %s %s MB of memory against a limit of %d MB",
		about, Roughly(e.Nodes), about, Roughly(max(1, e.Nodes/(1<<20)*bytesPerNode)), e.Memory>>20)
}

// Fits says at once whether [Build] is likely to hold a game in so much memory. Rules
// that panic do not.
func Fits(v *match.Variant, memory int64) bool {
	defer func() { _ = recover() }()
	most := float64(memory) / bytesPerNode
	if source, ok := v.Game.(Source); ok {
		return float64(len(source.Tree().Nodes)) <= most
	}
	return estimate(v.Rules, most) <= most
}

// Build returns the whole tree of a game, or a [TooLargeError] if working on it
// would take more than memory bytes.
func Build(ctx context.Context, v *match.Variant, memory int64, report progress.Func) (_ *Tree, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = match.Blame(cause, broken(v, "its rules panicked: %v", cause))
		}
	}()
	most := min(float64(memory)/bytesPerNode, math.MaxInt32)
	if source, ok := v.Game.(Source); ok {
		t := source.Tree()
		if nodes := float64(len(t.Nodes)); nodes > most {
			return nil, &TooLargeError{Nodes: nodes, Memory: memory}
		}
		return t, nil
	}
	nodesExpected := Estimate(v.Rules)
	if nodesExpected > most {
		return nil, &TooLargeError{Nodes: nodesExpected, Memory: memory}
	}
	b := builder{
		variant: v,
		tree:    &Tree{Title: v.Title(), Comment: v.Info.Summary},
		sets:    map[string]int32{},
		payoffs: map[[2]float64]int32{},
		states:  []game.State{v.Rules.Start()},
		grown: func(nodes int) error {
			if float64(nodes) > most {
				return &TooLargeError{Nodes: most, Counted: true, Memory: memory}
			}
			report("building the tree", int64(nodes), max(int64(nodes)+1, int64(nodesExpected)))
			return ctx.Err()
		},
	}
	if err := b.add(0); err != nil {
		return nil, err
	}
	return b.tree, nil
}

type builder struct {
	variant *match.Variant
	tree    *Tree
	sets    map[string]int32
	payoffs map[[2]float64]int32
	// states holds the position at each depth of the current path.
	states []game.State
	// grown is told the number of nodes now and then, and may stop the work.
	grown func(nodes int) error
}

// add appends the subtree of the state at this depth.
func (b *builder) add(depth int) error {
	index := len(b.tree.Nodes)
	if index%1024 == 0 {
		if err := b.grown(index); err != nil {
			return err
		}
	}
	state := b.states[depth]
	if state.Turn() == game.Over {
		return b.addLeaf(state.Result().Payoffs)
	}
	if depth >= MaxDepth {
		return fmt.Errorf("the game is too long to hold as one tree: it can last over %d moves", MaxDepth)
	}
	seat := state.Turn().Next()
	legal := state.Legal(seat, nil)
	set, err := b.setOf(state, seat, legal)
	if err != nil {
		return err
	}
	b.tree.Nodes = append(b.tree.Nodes, Node{Set: set})
	if depth+1 == len(b.states) {
		b.states = append(b.states, b.variant.Rules.Start())
	}
	for _, move := range legal {
		b.states[depth+1].CopyFrom(state)
		if err := b.states[depth+1].Play(move); err != nil {
			return broken(b.variant, "it lists %q as legal and then refuses it: %v", b.variant.Rules.Moves[move], err)
		}
		if err := b.add(depth + 1); err != nil {
			return err
		}
	}
	b.tree.Nodes[index].End = int32(len(b.tree.Nodes))
	return nil
}

func (b *builder) addLeaf(payoffs [2]float64) error {
	id, known := b.payoffs[payoffs]
	if !known {
		if sum := payoffs[0] + payoffs[1]; math.IsNaN(sum) || math.IsInf(sum, 0) {
			return broken(b.variant, "a game ends with the payoffs %v", payoffs)
		}
		id = int32(len(b.tree.Payoffs))
		b.payoffs[payoffs] = id
		b.tree.Payoffs = append(b.tree.Payoffs, [2]*big.Rat{fraction(payoffs[0]), fraction(payoffs[1])})
	}
	b.tree.Nodes = append(b.tree.Nodes, Node{Set: Leaf, Payoff: id, End: int32(len(b.tree.Nodes)) + 1})
	return nil
}

// setOf finds or makes the set of a position. Chance's positions share one
// when their moves and odds agree.
func (b *builder) setOf(state game.State, seat game.Seat, legal []game.Move) (int32, error) {
	if len(legal) == 0 {
		return 0, broken(b.variant, "%v is to move and has no legal move", seat)
	}
	set := Set{Seat: seat, Actions: b.variant.Names(legal)}
	if seat.IsPlayer() {
		set.Key = Key(state.View(seat))
		if set.Label = strings.TrimPrefix(set.Key, seat.String()+": "); set.Label == "" {
			set.Label = "the start"
		}
	} else {
		if slices.ContainsFunc(legal, func(m game.Move) bool { return anygame.Weight(state, m) <= 0 }) {
			return 0, broken(b.variant, "one of chance's moves %q has a weight that is not positive", set.Actions)
		}
		set.Odds = anygame.Odds(state, legal)
		set.Key = fmt.Sprint(legal, set.Odds)
	}
	id, known := b.sets[set.Key]
	if !known {
		id = int32(len(b.tree.Sets))
		b.sets[set.Key] = id
		b.tree.Sets = append(b.tree.Sets, set)
	} else if !slices.Equal(b.tree.Sets[id].Actions, set.Actions) {
		return 0, broken(b.variant, "the view %q goes with different lists of legal moves", set.Key)
	}
	return id, nil
}

func broken(v *match.Variant, format string, args ...any) error {
	return fmt.Errorf("%v breaks the game contract: %s; the check command tells more", v, fmt.Sprintf(format, args...))
}
