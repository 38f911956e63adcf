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

// A Job says what a piece of work is, so that it can be found again.
type Job struct {
	// Key names the work with its inputs. Asking again for work that is under
	// way, as with a double click, joins it.
	Key string `json:"-"`
	// Topic is shared by the jobs that one control of a page starts, as in
	// "playtest/lantern". The page asks for them by it.
	Topic string `json:"topic"`
	// Title fits "Waiting for ...", and Page is where the job can be stopped.
	Title string `json:"title"`
	Page  string `json:"page"`
	// Input is what was asked for, so that the page can fill in its form again.
	Input any `json:"input,omitempty"`
}

// A Status is how far a job has come.
type Status struct {
	Job
	ID     string `json:"id"`
	State  string `json:"state"`
	Stage  string `json:"stage"`
	Done   int64  `json:"done"`
	Total  int64  `json:"total"`
	Result any    `json:"result,omitempty"`
	Error  string `json:"error,omitempty"`
	// Stopped means that the job was asked to stop. It may still give a result.
	Stopped bool `json:"stopped,omitempty"`
	// Behind is a running job that a queued one waits for.
	Behind *Job `json:"behind,omitempty"`
}

func (s *Status) unfinished() bool { return s.State == Queued || s.State == Running }

// remembered is how many finished jobs can still be asked about.
const remembered = 64

// A Queue runs jobs in the background.
type Queue struct {
	gate *Gate
	ctx  context.Context
	stop context.CancelFunc
	all  sync.WaitGroup

	mu sync.Mutex
	// jobs are in the order that they were asked for.
	jobs     []*job
	finished []*job
}

type job struct {
	cancel context.CancelFunc
	status Status
}

// NewQueue returns a queue with so many places to run and to wait.
func NewQueue(running, waiting int) *Queue {
	ctx, stop := context.WithCancel(context.Background())
	return &Queue{gate: NewGate(running, waiting), ctx: ctx, stop: stop}
}

// Start queues the work, or returns [ErrBusy]. If an unfinished job has the
// same key, it returns that job instead.
func (q *Queue) Start(about Job, work Work) (Status, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, j := range q.jobs {
		if j.status.Key == about.Key && j.status.unfinished() && !j.status.Stopped {
			return q.statusOf(j), nil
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
	j := &job{cancel: cancel, status: Status{Job: about, ID: rand.Text(), State: Queued}}
	q.jobs = append(q.jobs, j)
	q.all.Go(func() { q.run(ctx, j, admitted, work) })
	return q.statusOf(j), nil
}

func (q *Queue) run(ctx context.Context, j *job, admitted *ticket, work Work) {
	defer j.cancel()
	report := func(stage string, done, total int64) {
		q.mu.Lock()
		defer q.mu.Unlock()
		if s := &j.status; s.unfinished() {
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
	q.finished = append(q.finished, j)
	if len(q.finished) > remembered {
		q.jobs = slices.DeleteFunc(q.jobs, func(j *job) bool { return j == q.finished[0] })
		q.finished = slices.Delete(q.finished, 0, 1)
	}
}

func (q *Queue) find(wanted func(*Status) bool) *job {
	for _, j := range q.jobs {
		if wanted(&j.status) {
			return j
		}
	}
	return nil
}

func (q *Queue) statusOf(j *job) Status {
	status := j.status
	if running := q.find(func(s *Status) bool { return s.State == Running }); running != nil && status.State == Queued {
		status.Behind = new(running.status.Job)
	}
	return status
}

// Status finds a job by its ID.
func (q *Queue) Status(id string) (Status, bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if j := q.find(func(s *Status) bool { return s.ID == id }); j != nil {
		return q.statusOf(j), true
	}
	return Status{}, false
}

// List returns the jobs of a topic, or all for "", oldest first.
func (q *Queue) List(topic string) []Status {
	q.mu.Lock()
	defer q.mu.Unlock()
	list := []Status{}
	for _, j := range q.jobs {
		if topic == "" || topic == j.status.Topic {
			list = append(list, q.statusOf(j))
		}
	}
	return list
}

// Cancel asks a job to stop.
func (q *Queue) Cancel(id string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if j := q.find(func(s *Status) bool { return s.ID == id && s.unfinished() }); j != nil {
		j.status.Stopped = true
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
