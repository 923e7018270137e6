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
	errs := make([]error, len(batches))
	commit := store.Commit(func(group []store.Batch) (bool, error) { return false, explain(s.writer.commit(ctx, group)) })
	commit.Each(batches, func(i int, err error) { errs[i] = err })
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
