package jobs

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"

	"github.com/foxfire-games/foxfire/internal/base/progress"
)

func TestGateBoundsRunningAndWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate, release, started := NewGate(2, 1), make(chan struct{}), make(chan struct{}, 3)
		for range 3 {
			go func() { _ = gate.Do(t.Context(), func() error { started <- struct{}{}; <-release; return nil }) }()
		}
		synctest.Wait()
		if err := gate.Do(t.Context(), nil); len(started) != 2 || !errors.Is(err, ErrBusy) {
			t.Errorf("%d are running, and one more gave %v", len(started), err)
		}
		close(release)
		synctest.Wait()
		if len(started) != 3 {
			t.Error("the one that waited never ran")
		}
	})
}

func TestQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueue(1, 1)
		expect := func(job Status, want string) {
			t.Helper()
			synctest.Wait()
			s, _ := q.Status(job.ID)
			if got := fmt.Sprintf("%s %s %d/%d %v %s", s.State, s.Stage, s.Done, s.Total, s.Result, s.Error); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
		endless := func(ctx context.Context, report progress.Func) (any, error) {
			report("slicing", 1, 3)
			<-ctx.Done()
			return nil, ctx.Err()
		}

		first, _ := q.Start(Job{Key: "a", Topic: "topic a"}, endless)
		expect(first, "running slicing 1/3 <nil> ")
		second, _ := q.Start(Job{Key: "b", Topic: "topic b"}, func(context.Context, progress.Func) (any, error) { return 7, nil })
		expect(second, "queued  0/0 <nil> ")
		if again, _ := q.Start(Job{Key: "a", Topic: "topic a"}, endless); again.ID != first.ID {
			t.Error("the same work was started twice")
		}
		if _, err := q.Start(Job{Key: "c", Topic: "topic c"}, endless); !errors.Is(err, ErrBusy) {
			t.Errorf("a full queue gave %v", err)
		}

		if found := q.List("topic b"); len(found) != 1 || found[0].ID != second.ID || found[0].Behind == nil || found[0].Behind.Key != "a" {
			t.Errorf("by its topic the second job is %+v, want it waiting for the first", found)
		}

		q.Cancel(first.ID)
		expect(first, "failed slicing 1/3 <nil> stopped")
		expect(second, "done  0/0 7 ")
		last, _ := q.Start(Job{Key: "a", Topic: "topic a"}, endless)
		synctest.Wait()
		q.Close()
		expect(last, "failed slicing 1/3 <nil> stopped")
	})
}
