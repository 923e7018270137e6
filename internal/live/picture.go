package live

import (
	"context"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/store"
	"github.com/emberwood/emberwood/internal/table"
)

// Hang stores a picture and puts it under the map, in one transaction. It returns the event's number.
func (t *Table) Hang(ctx context.Context, by Pass, jpeg []byte) (int, error) {
	return t.enact(ctx, by, store.Batch{}, func(m *Moment) (*table.Table, table.Change, error) { return m.Hang(by.Seat, jpeg, t.world()) })
}

// Picture returns an uploaded picture. None is kept in memory.
func (t *Table) Picture(ctx context.Context, id game.ID) ([]byte, error) {
	return t.hub.store.Picture(ctx, t.id, id)
}

// Pictures returns every one.
func (t *Table) Pictures(ctx context.Context) ([]game.Picture, error) {
	return t.hub.store.Pictures(ctx, t.id)
}
