package live

import (
	"context"

	"github.com/emberwood/emberwood/internal/content"
	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/store"
)

// Bring copies material into the table. It answers, and treats its key, as Play does.
func (t *Table) Bring(ctx context.Context, by Pass, m content.Material, key string) (seq int, err error) {
	err = t.as(ctx, by, func() error {
		if seq = t.answers[moveKey{by.Seat, key}]; seq != 0 {
			return nil
		}
		next, change, err := t.Now().Bring(by.Seat, m, key, t.world())
		if err != nil {
			return err
		}
		seq = next.Seq()
		return t.commit(ctx, next, change, store.Batch{})
	})
	return seq, err
}

// AddImage stores a card's image, unless the table has it already.
func (t *Table) AddImage(ctx context.Context, by Pass, image game.Picture) error {
	return t.as(ctx, by, func() error {
		next, change, err := t.Now().AddImage(by.Seat, image, t.world())
		if err != nil || len(change.Events) == 0 {
			return err
		}
		return t.commit(ctx, next, change, store.Batch{})
	})
}
