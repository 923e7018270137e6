package sqlite

import (
	"context"
	"database/sql"

	"github.com/emberwood/emberwood/internal/store"
)

// Writing is the one connection that writes. Most pragmas hold for their own connection only.
func (s *Store) Writing() *sql.DB { return s.writer.db }

// AppendTogether writes batches as if they had all queued up during one commit.
func (s *Store) AppendTogether(ctx context.Context, batches ...store.Batch) []error {
	group := make([]job, len(batches))
	for i, b := range batches {
		group[i] = job{Batch: b, done: make(chan error, 1)}
	}
	s.writer.write(ctx, group)
	errs := make([]error, len(group))
	for i, j := range group {
		errs[i] = <-j.done
	}
	return errs
}

// HoldSnapshot begins a long read.
func (s *Store) HoldSnapshot(ctx context.Context) (release func() error, err error) {
	tx, err := s.readers.BeginTx(ctx, nil)
	if err != nil {
		return nil, err
	}
	return tx.Rollback, tx.QueryRowContext(ctx, "SELECT count(*) FROM words").Scan(new(int))
}
