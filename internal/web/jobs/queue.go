package jobs

import (
	"context"
	"crypto/rand"
	"slices"
	"sync"

	"github.com/foxfire-games/foxfire/internal/base/progress"
)

// Work is what a job does. It stops when ctx ends. Its result must be small and
// fit for JSON; anything large belongs in a file that the result names.
type Work func(ctx context.Context, report progress.Func) (result any, err error)

// The states of a job.
const (
	Queued  = "queued"
	Running = "running"
	Done    = "done"
	Failed  = "failed"
)

// A Status is how far a job has come.
type Status struct {
	ID     string `json:"id"`
	State  string `json:"state"`
	Stage  string `json:"stage"`
	Done   int64  `json:"done"`
	Total  int64  `json:"total"`
	Result any    `json:"result,omitempty"`
	Error  string `json:"error,omitempty"`
}

// remembered is how many finished jobs can still be asked about.
const remembered = 64

// A Queue runs jobs in the background.
type Queue struct {
	gate *Gate
	ctx  context.Context
	stop context.CancelFunc
	all  sync.WaitGroup

	mu       sync.Mutex
	jobs     map[string]*job
	finished []string
}

type job struct {
	key    string
	cancel context.CancelFunc
	status Status
}

// NewQueue returns a queue with so many places to run and to wait.
func NewQueue(running, waiting int) *Queue {
	ctx, stop := context.WithCancel(context.Background())
	return &Queue{gate: NewGate(running, waiting), ctx: ctx, stop: stop, jobs: map[string]*job{}}
}

// Start queues the work, or returns [ErrBusy]. If an unfinished job has the
// same key, as after a reload or a double click, it returns that job instead.
func (q *Queue) Start(key string, work Work) (Status, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, j := range q.jobs {
		if j.key == key && (j.status.State == Queued || j.status.State == Running) {
			return j.status, nil
		}
	}
	if q.ctx.Err() != nil {
		return Status{}, ErrBusy
	}
	admitted := q.gate.admit(Visitor(q.ctx))
	if admitted == nil {
		return Status{}, ErrBusy
	}
	ctx, cancel := context.WithCancel(q.ctx)
	j := &job{key: key, cancel: cancel, status: Status{ID: rand.Text(), State: Queued}}
	q.jobs[j.status.ID] = j
	q.all.Go(func() { q.run(ctx, j, admitted, work) })
	return j.status, nil
}

func (q *Queue) run(ctx context.Context, j *job, admitted *ticket, work Work) {
	defer j.cancel()
	report := func(stage string, done, total int64) {
		q.mu.Lock()
		defer q.mu.Unlock()
		if s := &j.status; s.State == Queued || s.State == Running {
			s.State, s.Stage, s.Done, s.Total = Running, stage, done, total
		}
	}
	var result any
	err := q.gate.runAdmitted(ctx, admitted, func() (err error) {
		report("", 0, 0)
		result, err = work(ctx, report)
		return err
	})

	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case err == nil:
		j.status.State, j.status.Result = Done, result
	case ctx.Err() != nil:
		j.status.State, j.status.Error = Failed, "stopped"
	default:
		j.status.State, j.status.Error = Failed, err.Error()
	}
	q.finished = append(q.finished, j.status.ID)
	if len(q.finished) > remembered {
		delete(q.jobs, q.finished[0])
		q.finished = slices.Delete(q.finished, 0, 1)
	}
}

// Status finds a job by its ID.
func (q *Queue) Status(id string) (Status, bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if j, ok := q.jobs[id]; ok {
		return j.status, true
	}
	return Status{}, false
}

// Cancel asks a job to stop.
func (q *Queue) Cancel(id string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if j, ok := q.jobs[id]; ok {
		j.cancel()
	}
}

// Close stops every job, and waits for them to end.
func (q *Queue) Close() {
	q.mu.Lock()
	q.stop()
	q.mu.Unlock()
	q.all.Wait()
}
