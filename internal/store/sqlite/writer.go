package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/emberwood/emberwood/internal/store"
)

// maxGroup bounds how many moves share a transaction.
const maxGroup = 256

var errClosed = errors.New("the store is closed to writing")

// writer is the one goroutine that writes. Whatever queues up during a commit shares the next, so a
// busy server syncs the disk far less than once a move, and an idle one never waits for a timer.
type writer struct {
	db                                 *sql.DB
	table, token, event, text, picture *sql.Stmt
	queue                              chan job
	stop, stopped                      chan struct{}
	once                               sync.Once
}

type job struct {
	store.Batch
	done chan error
}

func startWriter(ctx context.Context, db *sql.DB) (*writer, error) {
	w := &writer{db: db, queue: make(chan job), stop: make(chan struct{}), stopped: make(chan struct{})}
	for statement, query := range map[**sql.Stmt]string{
		&w.table:   "INSERT INTO tables (id, game, title, invite, created) VALUES (?, ?, ?, ?, ?)",
		&w.token:   "INSERT INTO tokens (table_id, seat, hash) VALUES (?, ?, ?)",
		&w.event:   "INSERT INTO events (table_id, seq, kind, version, seat, at, data, move, key) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
		&w.text:    "INSERT INTO texts (table_id, id, author, words) VALUES (?, ?, ?, ?)",
		&w.picture: "INSERT INTO pictures (table_id, id, data) VALUES (?, ?, ?)",
	} {
		var err error
		if *statement, err = db.PrepareContext(ctx, query); err != nil {
			return nil, err
		}
	}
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
	for {
		select {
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
	insert := func(statement *sql.Stmt, args ...any) {
		if err == nil {
			_, err = tx.StmtContext(ctx, statement).ExecContext(ctx, args...)
		}
	}
	for _, b := range group {
		if t := b.Opens; t != nil {
			insert(w.table, t.ID, t.Game, t.Title, t.Invite, t.Created.UnixMilli())
		}
		for _, t := range b.Tokens {
			insert(w.token, b.Table, string(t.Seat), t.Hash)
		}
		for _, e := range b.Events {
			insert(w.event, b.Table, e.Seq, e.Kind, e.Version, string(e.Seat), e.At.UnixMilli(), string(e.Data), e.Move, e.Key)
		}
		for _, t := range b.Texts {
			insert(w.text, b.Table, int(t.ID), string(t.Author), t.Words)
		}
		for _, p := range b.Pictures {
			insert(w.picture, b.Table, string(p.ID), p.Data)
		}
	}
	if err != nil {
		return err
	}
	return tx.Commit()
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
