package script

import (
	"fmt"
	"math"
	"runtime/metrics"
	"strings"
	"sync"
	"time"

	"github.com/dustin/go-humanize"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The limits on what a script does between two moves. A real game stays under a
// thousandth of most.
const (
	maxSteps  = 5_000_000
	maxDepth  = 500
	maxItems  = 1_000_000
	maxBits   = 1024
	maxGrowth = 256 << 20
	maxTime   = 5 * time.Second
)

// A governor stops a script that runs away. Steps and calls are counted, so those limits
// are the same everywhere. One step can take any time or memory, so a timer watches both.
type governor struct {
	thread *starlark.Thread
	// budget is the thread's count of steps at which it is stopped.
	budget uint64

	patience time.Duration
	timer    *time.Timer
	// mu guards what the timer shares.
	mu      sync.Mutex
	running bool
	looks   int
	heap    uint64
}

const (
	stepsPerCheck = 500
	lookEvery     = 10 * time.Millisecond
)

func newGovernor(thread *starlark.Thread) *governor {
	g := &governor{thread: thread, patience: maxTime}
	g.timer = time.AfterFunc(time.Hour, g.look)
	g.timer.Stop()
	thread.OnMaxSteps = g.check
	return g
}

// refill allows the steps of one more move.
func (g *governor) refill() {
	g.budget = g.thread.Steps + maxSteps
	g.thread.SetMaxExecutionSteps(g.thread.Steps + stepsPerCheck)
}

// spent counts the steps since the last refill.
func (g *governor) spent() int { return int(g.thread.Steps + maxSteps - g.budget) }

func (g *governor) check(thread *starlark.Thread) {
	switch {
	case thread.Steps >= g.budget:
		thread.Cancel(fmt.Sprintf("the script took over %s steps without a move, which is the limit; is this loop endless?", humanize.Comma(maxSteps)))
	// A function that is remembered takes two frames.
	case thread.CallStackDepth() > 2*maxDepth:
		thread.Cancel(fmt.Sprintf("functions called each other over %d deep, which is the limit; does one call itself for ever?", maxDepth))
	}
	thread.SetMaxExecutionSteps(thread.Steps + stepsPerCheck)
}

// start and stop enclose the running of a script.
func (g *governor) start() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.running, g.looks = true, 0
	g.thread.Uncancel()
	g.refill()
	g.timer.Reset(lookEvery)
}

func (g *governor) stop() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.running = false
	g.timer.Stop()
}

// pause stops the timer, but not the count of steps.
func (g *governor) pause() (resume func()) {
	g.stop()
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		// The heap is measured afresh.
		g.running, g.heap = true, math.MaxUint64
		g.timer.Reset(lookEvery)
	}
}

// look counts its own calls, and not the clock's time, which goes on while a process is paused.
func (g *governor) look() {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	heap := sample[0].Value.Uint64()

	g.mu.Lock()
	defer g.mu.Unlock()
	if g.looks++; g.looks == 1 || heap < g.heap {
		g.heap = heap
	}
	switch {
	case !g.running:
	case heap > g.heap+maxGrowth:
		g.thread.Cancel(fmt.Sprintf("the script took over %d MB of memory, which is the limit; does something here keep growing?", maxGrowth>>20))
	case time.Duration(g.looks)*lookEvery > g.patience:
		g.thread.Cancel(fmt.Sprintf("the script ran for over %v without a move, which is the limit", g.patience))
	default:
		g.timer.Reset(lookEvery)
	}
}

// The rest of this file refuses the few single steps that could take all the memory
// before the timer had a look.

func limitItems(count, times int) error {
	if count > 0 && times > maxItems/count {
		return fmt.Errorf("this would have over %s items or letters, which is the limit", humanize.Comma(maxItems))
	}
	return nil
}

func boundedRange(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	numbers, err := starlark.Universe["range"].(*starlark.Builtin).CallInternal(thread, args, kwargs)
	if err != nil {
		return nil, err
	}
	return numbers, limitItems(1, starlark.Len(numbers))
}

// A factor stands for the right side of each * in a script.
type factor struct{ starlark.Value }

func newFactor(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	return factor{args[0]}, nil
}

func (f factor) Binary(op syntax.Token, left starlark.Value, _ starlark.Side) (starlark.Value, error) {
	for _, pair := range [...][2]starlark.Value{{left, f.Value}, {f.Value, left}} {
		times, ok := pair[1].(starlark.Int)
		if !ok {
			continue
		}
		small, fits := times.Int64()
		if !fits && times.BigInt().BitLen() > maxBits {
			return nil, fmt.Errorf("this number has over %d binary digits, which is the limit", maxBits)
		}
		if err := limitItems(starlark.Len(pair[0]), int(min(small, maxItems+1))); err != nil {
			return nil, err
		}
	}
	return starlark.Binary(op, left, f.Value)
}

// A text stands for each string whose join or replace is called.
type text struct{ starlark.HasAttrs }

func newText(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	if s, ok := args[0].(starlark.String); ok {
		return text{s}, nil
	}
	return args[0], nil
}

func (t text) Attr(name string) (starlark.Value, error) {
	method, _ := t.HasAttrs.Attr(name)
	own := string(t.HasAttrs.(starlark.String))
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		pieces, longest := 0, 0
		if len(args) > 1 {
			old, _ := starlark.AsString(args[0])
			pieces, longest = strings.Count(own, old), starlark.Len(args[1])
		} else if len(args) == 1 {
			parts, _ := args[0].(starlark.Iterable)
			for part := range elements(parts) {
				pieces, longest = 1, longest+len(own)+max(0, starlark.Len(part))
			}
		}
		if err := limitItems(pieces, longest); err != nil {
			return nil, err
		}
		return method.(*starlark.Builtin).CallInternal(thread, args, kwargs)
	}), nil
}
