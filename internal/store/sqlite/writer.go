package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/emberwood/emberwood/internal/store"
)

// maxGroup bounds how many moves share a transaction.
const maxGroup = 256

// sweepAgain is how often a sweep that failed is tried again.
const sweepAgain = time.Second

var errClosed = errors.New("the store is closed to writing")

// writer is the one goroutine that writes. Whatever queues up during a commit shares the next, so a
// busy server syncs the disk far less than once a move, and an idle one never waits for a timer.
type writer struct {
	db         *sql.DB
	statements statements
	// unswept means that the write-ahead log may still hold words that were erased.
	unswept       atomic.Bool
	queue         chan job
	stop, stopped chan struct{}
	once          sync.Once
}

type job struct {
	store.Batch
	done chan error
}

func startWriter(ctx context.Context, db *sql.DB) (*writer, error) {
	w := &writer{db: db, queue: make(chan job), stop: make(chan struct{}), stopped: make(chan struct{})}
	var err error
	if w.statements, err = prepare(ctx, db); err != nil {
		return nil, err
	}
	w.sweep(ctx) // the last server may have died before it could
	go w.run(context.WithoutCancel(ctx))
	return w, nil
}

// Append implements store.Store. Once a batch is queued it waits for the outcome, whatever the context says.
func (s *Store) Append(ctx context.Context, batch store.Batch) error {
	if s.writer == nil {
		return errClosed
	}
	j := job{Batch: batch, done: make(chan error, 1)}
	select {
	case s.writer.queue <- j:
		return <-j.done
	case <-s.writer.stop:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (w *writer) run(ctx context.Context) {
	defer close(w.stopped)
	for again := time.Tick(sweepAgain); ; {
		select {
		case <-again:
			if w.unswept.Load() {
				w.sweep(ctx)
			}
		case first := <-w.queue:
			w.write(ctx, w.gather(first))
		case <-w.stop:
			return
		}
	}
}

func (w *writer) gather(first job) []job {
	group := []job{first}
	for len(group) < maxGroup {
		select {
		case j := <-w.queue:
			group = append(group, j)
		default:
			return group
		}
	}
	return group
}

func (w *writer) write(ctx context.Context, group []job) {
	err := w.commit(ctx, group)
	if err == nil && slices.ContainsFunc(group, func(j job) bool { return len(j.Erased) > 0 || j.Deletes }) {
		w.sweep(ctx)
	}
	for i, j := range group {
		if err != nil && len(group) > 1 {
			// One bad batch must not fail those that it happened to travel with.
			w.write(ctx, group[i:i+1])
		} else {
			j.done <- explain(err)
		}
	}
}

func (w *writer) commit(ctx context.Context, group []job) error {
	tx, err := w.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // does nothing after a commit
	for _, j := range group {
		if err := w.statements.write(ctx, tx, j.Batch); err != nil {
			return err
		}
	}
	return tx.Commit()
}

// sweep empties the write-ahead log into the database, whose freed bytes secure_delete has zeroed. A long
// reader can stand in its way, and every table's moves would wait with it, so it gives up soon and tries again.
func (w *writer) sweep(ctx context.Context) {
	var busy, pages, moved int
	_, hurrying := w.db.ExecContext(ctx, "PRAGMA busy_timeout = 50")
	err := w.db.QueryRowContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, &pages, &moved)
	_, restoring := w.db.ExecContext(ctx, "PRAGMA busy_timeout = "+busyTimeout)
	w.unswept.Store(errors.Join(hurrying, err, restoring) != nil || busy != 0)
}

// explain marks a write that found no room. SQLite calls a quota or a size limit a failed write.
func explain(err error) error {
	if e, ok := errors.AsType[*sqlite.Error](err); ok && (e.Code() == codes.SQLITE_FULL || e.Code() == codes.SQLITE_IOERR_WRITE) {
		return fmt.Errorf("%w: %w", store.ErrFull, err)
	}
	return err
}

func (w *writer) close() error {
	w.once.Do(func() { close(w.stop) })
	<-w.stopped
	return w.db.Close()
}
