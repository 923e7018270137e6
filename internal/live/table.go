package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/store"
	"github.com/emberwood/emberwood/internal/table"
)

// ErrUnsaved is a move that the store did not acknowledge. Sending it again with its key is safe.
var ErrUnsaved = errors.New("not saved")

// Table is one table in play.
type Table struct {
	hub *Hub
	id  string

	// The hub's lock guards these.
	users    int
	lastUsed time.Time

	// moving is held from judging a move to publishing it.
	moving sync.Mutex
	// stale means that the store may know more than memory does.
	stale   bool
	answers map[moveKey]int

	// publishing is never held across a write, so presence does not wait for the disk.
	publishing sync.Mutex
	watchers   []*Watcher
	now        atomic.Pointer[Moment]
}

type moveKey struct {
	seat game.Seat
	key  string
}

// Play makes a move and returns the number of its last event, once that is on disk.
// A key that the seat has used before gets the same answer and has no effect.
func (t *Table) Play(ctx context.Context, by Pass, r table.Request) (seq int, err error) {
	err = t.as(ctx, by, func() error {
		if seq = cmp.Or(t.answers[moveKey{by.Seat, r.Key}], t.answers[moveKey{"", r.BlindKey}]); seq != 0 {
			return nil
		}
		world := t.world()
		if stage := t.Now().Stage(); stage != nil {
			world.Dice = stage.Dice(r.Move, world.Dice)
		}
		next, change, err := t.Now().Play(by.Seat, r, world)
		if err != nil {
			return err
		}
		seq = next.Seq()
		return t.commit(ctx, next, change, store.Batch{})
	})
	return seq, err
}

func (t *Table) world() table.World {
	w := t.hub.world()
	w.Here = t.Now().Here
	return w
}

// enact makes a move that has no key, and stores it with a batch.
func (t *Table) enact(ctx context.Context, by Pass, batch store.Batch, move func(*Moment) (*table.Table, table.Change, error)) error {
	return t.as(ctx, by, func() error {
		next, change, err := move(t.Now())
		if err != nil {
			return err
		}
		return t.commit(ctx, next, change, batch)
	})
}

// as is locked for a seat. Its token is checked again, since it may have ended while the request was on its way.
func (t *Table) as(ctx context.Context, by Pass, f func() error) error {
	return t.locked(ctx, func() error {
		if seat, ok := t.Now().SeatOf(by.Token); !ok || seat != by.Seat {
			return ErrNoSeat
		}
		return f()
	})
}

// locked runs f as the only mover, on a table that agrees with the store.
func (t *Table) locked(ctx context.Context, f func() error) error {
	t.moving.Lock()
	defer t.moving.Unlock()
	if t.stale {
		if err := t.load(ctx); err != nil && t.Now() != nil {
			// This may be the very move that is in doubt, sent again.
			return unsaved(err)
		} else if err != nil {
			return err
		}
	}
	if t.Now().deleted {
		return store.ErrNotFound
	}
	return f()
}

func (t *Table) load(ctx context.Context) error {
	folded, record, err := t.hub.Read(ctx, t.id)
	if errors.Is(err, store.ErrNotFound) && t.Now() != nil {
		// Its deletion was in doubt.
		t.stale = false
		t.publish(func(m *Moment) { m.deleted = true })
		return nil
	} else if err != nil {
		return err
	}
	t.stale, t.answers = false, map[moveKey]int{}
	t.remember(record.Events)
	t.publish(func(m *Moment) {
		m.Table, m.Info, m.Hook, m.tokens = folded, record.Table, record.Hook, record.Tokens
		if record.Practice {
			m.script = t.hub.scripts[record.Game]
		}
	})
	return nil
}

// commit stores a change with whatever else is in the batch, and only then lets anyone see it.
func (t *Table) commit(ctx context.Context, next *table.Table, change table.Change, batch store.Batch) error {
	batch.Table, batch.Events, batch.Texts, batch.Erased = t.id, change.Events, change.Texts, change.Erased
	batch.Pictures = append(batch.Pictures, change.Pictures...)
	batch = t.Now().withErrands(batch, next)
	if err := t.hub.store.Append(ctx, batch); err != nil {
		// It may have been stored all the same. If that cannot be learnt now, the next move tries again.
		t.stale = true
		_ = t.load(context.WithoutCancel(ctx))
		return unsaved(err)
	}
	t.remember(change.Events)
	t.publish(func(m *Moment) { m.take(next, batch) })
	return nil
}

func unsaved(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", ErrUnsaved, err)
}

// remember notes the last event of each keyed move among whole moves.
func (t *Table) remember(events []game.Event) {
	var move moveKey
	for _, e := range events {
		if e.Seq == e.Move {
			move = moveKey{e.Seat, e.Key}
		}
		if move.key != "" {
			t.answers[move] = e.Seq
		}
	}
}
