package live

import (
	"context"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/store"
	"github.com/emberwood/emberwood/internal/table"
)

// Whoever runs the server needs no seat for these.

// ReissueHost gives a table's host a new token and ends her old one.
func (h *Hub) ReissueHost(ctx context.Context, id string) (pass Pass, name string, err error) {
	t, err := h.Open(ctx, id)
	if err != nil {
		return Pass{}, "", err
	}
	defer t.Close()
	err = t.locked(ctx, func() error {
		host := t.Now().Host()
		next, change, err := t.Now().Reissue(host, host, "", t.world())
		if err != nil {
			return err
		}
		var token store.Token
		pass, token = newPass(host)
		name = next.Name(host)
		return t.commit(ctx, next, change, store.Batch{Revoked: []game.Seat{host}, Tokens: []store.Token{token}})
	})
	return pass, name, err
}

// Delete removes a table for good, even a damaged one.
func (h *Hub) Delete(ctx context.Context, id string) error {
	_, err := h.deleteIf(ctx, id, func(store.Summary) bool { return true })
	return err
}

// deleteIf judges a table under its lock, by what is stored. It folds nothing, so damage cannot stop it.
func (h *Hub) deleteIf(ctx context.Context, id string, doomed func(store.Summary) bool) (deleted bool, err error) {
	t := h.hold(id)
	defer t.Close()
	t.moving.Lock()
	defer t.moving.Unlock()
	if summary, err := h.store.Summary(ctx, id); err != nil || !doomed(summary) {
		return false, err
	}
	batch := store.Batch{Table: id, Deletes: true}
	if m := t.Now(); m != nil {
		err = t.commit(ctx, m.Table, table.Change{}, batch)
	} else {
		err = unsaved(h.store.Append(ctx, batch))
	}
	return err == nil, err
}
