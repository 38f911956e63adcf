package jobs

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"pgregory.net/rapid"
)

// A crowd sends work to a gate. A piece of work is named by its visitor's letter
// and a number, and runs until it is finished.
type crowd struct {
	gate *Gate

	mu               sync.Mutex
	running, refused []string
	ends             map[string]context.CancelFunc
}

func newCrowd(running, waiting int) *crowd {
	return &crowd{gate: NewGate(running, waiting), ends: map[string]context.CancelFunc{}}
}

func (c *crowd) send(names ...string) {
	for _, name := range names {
		ctx, end := context.WithCancel(WithVisitor(context.Background(), netip.AddrFrom4([4]byte{10, 0, 0, name[0]})))
		c.ends[name] = end
		go func() {
			err := c.gate.Do(ctx, func() error {
				c.locked(func() { c.running = append(c.running, name) })
				<-ctx.Done()
				c.locked(func() { c.running = slices.DeleteFunc(c.running, func(n string) bool { return n == name }) })
				return nil
			})
			if errors.Is(err, ErrBusy) {
				c.locked(func() { c.refused = append(c.refused, name) })
			}
		}()
		synctest.Wait()
	}
}

func (c *crowd) locked(f func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	f()
}

// end finishes work that runs, and gives up on work that waits.
func (c *crowd) end(name string) {
	c.ends[name]()
	synctest.Wait()
}

func (c *crowd) leave() {
	for name := range c.ends {
		c.end(name)
	}
}

func (c *crowd) expect(t *testing.T, running, refused string) {
	t.Helper()
	if got := strings.Join(c.running, " "); got != running {
		t.Errorf("running: %s; want %s", got, running)
	}
	if got := strings.Join(c.refused, " "); got != refused {
		t.Errorf("refused: %s; want %s", got, refused)
	}
}

func TestAVisitorWhoFillsAGateKeepsNobodyOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCrowd(1, 3)
		defer c.leave()
		c.send("a1", "a2", "a3", "a4", "a5")
		c.expect(t, "a1", "a5")
		c.send("b1")
		c.expect(t, "a1 b1", "a5")
		c.send("c1", "a6")
		c.expect(t, "a1 b1", "a5 a4 a6")

		c.end("a1")
		c.expect(t, "b1 c1", "a5 a4 a6")
		c.end("b1")
		c.end("c1")
		c.expect(t, "a2", "a5 a4 a6")
	})
}

func TestVisitorsTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCrowd(1, 9)
		defer c.leave()
		c.send("a1", "a2", "a3", "b1", "b2", "b3", "c1", "c2", "c3")
		var order []string
		for len(c.running) > 0 {
			order = append(order, c.running[0])
			c.end(c.running[0])
		}
		if got, want := strings.Join(order, " "), "a1 b1 c1 a2 b2 c2 a3 b3 c3"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	})
}

func TestAGateKeepsItsBoundsAndLosesNoPlace(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		running, waiting := rapid.IntRange(1, 3).Draw(rt, "running"), rapid.IntRange(0, 4).Draw(rt, "waiting")
		acts := rapid.SliceOfN(rapid.StringMatching("[a-d][1-5]"), 1, 40).Draw(rt, "acts")
		rapid.SyncTest(rt, func(rt *rapid.T) {
			c := newCrowd(running, waiting)
			defer c.leave()
			for _, name := range acts {
				if c.ends[name] == nil {
					c.send(name)
				} else {
					c.end(name)
				}
				if g := c.gate; len(c.running) > running+1 || g.waiting > waiting || g.waiting > 0 && len(c.running) < running {
					rt.Fatalf("after %s, %v run and %d wait", name, c.running, g.waiting)
				}
			}
			if c.leave(); c.gate.running+c.gate.waiting+len(c.gate.shares) != 0 {
				rt.Fatalf("with everyone gone, %d run, %d wait and %d are remembered", c.gate.running, c.gate.waiting, len(c.gate.shares))
			}
		})
	})
}
