package store

import (
	"database/sql"
	"errors"
)

// largestBatch bounds how long one commit keeps its first writer waiting.
const largestBatch = 256

var errClosed = errors.New("the database is closed")

// A writer commits changes in batches. Flushing the disk is the slow part, so
// the changes that arrive during one flush share the next.
type writer struct {
	db       *sql.DB
	changes  chan change
	stopping chan struct{}
	stopped  chan struct{}
}

type change struct {
	apply func(*sql.Tx) error
	done  chan error
}

func startWriter(db *sql.DB) *writer {
	w := &writer{db: db, changes: make(chan change), stopping: make(chan struct{}), stopped: make(chan struct{})}
	go w.run()
	return w
}

// write returns nil once the change is on disk. It takes no context, since a
// caller that gave up could not know whether the change was made.
func (w *writer) write(apply func(*sql.Tx) error) error {
	c := change{apply, make(chan error, 1)}
	select {
	case w.changes <- c:
		return <-c.done
	case <-w.stopping:
		return errClosed
	}
}

func (w *writer) run() {
	defer close(w.stopped)
	for {
		select {
		case first := <-w.changes:
			w.settle(w.gather(first))
		case <-w.stopping:
			return
		}
	}
}

func (w *writer) gather(first change) []change {
	batch := []change{first}
	for len(batch) < largestBatch {
		select {
		case next := <-w.changes:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}

func (w *writer) settle(batch []change) {
	err := w.commit(batch...)
	for _, c := range batch {
		if err != nil && len(batch) > 1 {
			c.done <- w.commit(c) // One bad change must not fail the others.
		} else {
			c.done <- err
		}
	}
}

func (w *writer) commit(batch ...change) error {
	tx, err := w.db.Begin()
	if err != nil {
		return err
	}
	for _, c := range batch {
		if err := c.apply(tx); err != nil {
			_ = tx.Rollback()
			return err
		}
	}
	return tx.Commit()
}

func (w *writer) close() error {
	close(w.stopping)
	<-w.stopped
	return w.db.Close()
}
