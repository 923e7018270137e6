package live

import (
	"context"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/store"
	"github.com/emberwood/emberwood/internal/table"
)

// Reissue gives a seat a new token and ends its old one. With a name, that person takes the seat over.
func (t *Table) Reissue(ctx context.Context, by Pass, seat game.Seat, name string) (pass Pass, err error) {
	err = t.as(ctx, by, func() error {
		pass, err = t.reissue(ctx, by.Seat, seat, name)
		return err
	})
	return pass, err
}

func (t *Table) reissue(ctx context.Context, by, seat game.Seat, name string) (Pass, error) {
	next, change, err := t.Now().Reissue(by, seat, name, t.world())
	if err != nil {
		return Pass{}, err
	}
	pass, token := newPass(seat)
	return pass, t.commit(ctx, next, change, store.Batch{Revoked: []game.Seat{seat}, Tokens: []store.Token{token}})
}

// Remove takes someone out of the game, and ends every way in that she knows.
func (t *Table) Remove(ctx context.Context, by Pass, seat game.Seat) error {
	_, err := t.enact(ctx, by, store.Batch{Revoked: []game.Seat{seat}, Renews: new(withSecrets(t.Now().Info))},
		func(m *Moment) (*table.Table, table.Change, error) { return m.Remove(by.Seat, seat, t.world()) })
	return err
}

// Renew replaces the invitation, and the tokens for watching.
func (t *Table) Renew(ctx context.Context, by Pass) error {
	_, err := t.enact(ctx, by, store.Batch{Renews: new(withSecrets(t.Now().Info))},
		func(m *Moment) (*table.Table, table.Change, error) { return m.Renew(by.Seat, t.world()) })
	return err
}

// SetHook replaces the table's webhook. A new one is owed a message at once, so that the host sees it work.
func (t *Table) SetHook(ctx context.Context, by Pass, hook store.Hook) error {
	_, err := t.enact(ctx, by, store.Batch{Hook: &hook}, func(m *Moment) (*table.Table, table.Change, error) {
		if hook.Service != "" {
			// Setting it again and again is no way round a service's limits.
			hook.Owed, hook.NotBefore = m.Seq()+1, t.hub.Clock()
			if hook.URL == m.Hook.URL && m.Hook.NotBefore.After(hook.NotBefore) {
				hook.NotBefore = m.Hook.NotBefore
			}
		}
		return m.Table.Hook(by.Seat, hook.Service, t.world())
	})
	return err
}

// Delete removes the table for good. From then on no token opens it.
func (t *Table) Delete(ctx context.Context, by Pass) error {
	return t.as(ctx, by, func() error {
		if refusal := t.Now().MayHost(by.Seat); refusal != nil {
			return refusal
		}
		return t.commit(ctx, t.Now().Table, table.Change{}, store.Batch{Deletes: true})
	})
}
