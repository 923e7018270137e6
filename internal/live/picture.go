package live

import (
	"context"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/store"
)

// Hang stores a picture and puts it under the map, in one transaction. It returns the event's number.
func (t *Table) Hang(ctx context.Context, by Pass, data []byte) (seq int, err error) {
	err = t.as(ctx, by, func() error {
		next, change, err := t.Now().Hang(by.Seat, t.world())
		if err != nil {
			return err
		}
		seq = next.Seq()
		hung := next.Pictures[len(next.Pictures)-1]
		return t.commit(ctx, next, change, store.Batch{Pictures: []game.Picture{{ID: hung.Picture, JPEG: data}}})
	})
	return seq, err
}

// Picture returns an uploaded picture. None is kept in memory.
func (t *Table) Picture(ctx context.Context, id game.ID) ([]byte, error) {
	return t.hub.store.Picture(ctx, t.id, id)
}

// Pictures returns every one.
func (t *Table) Pictures(ctx context.Context) ([]game.Picture, error) {
	return t.hub.store.Pictures(ctx, t.id)
}
