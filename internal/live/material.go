package live

import (
	"context"

	"github.com/emberwood/emberwood/internal/content"
	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/store"
	"github.com/emberwood/emberwood/internal/table"
)

// Bring copies material into the table. It answers, and treats its key, as Play does.
func (t *Table) Bring(ctx context.Context, by Pass, material content.Material, key string) (int, error) {
	return t.enact(ctx, by, store.Batch{},
		func(m *Moment) (*table.Table, table.Change, error) { return m.Bring(by.Seat, material, key, t.world()) }, moveKey{by.Seat, key})
}

// AddImage stores a card's image, unless the table has it already.
func (t *Table) AddImage(ctx context.Context, by Pass, image game.Picture) error {
	_, err := t.enact(ctx, by, store.Batch{}, func(m *Moment) (*table.Table, table.Change, error) { return m.AddImage(by.Seat, image, t.world()) })
	return err
}
