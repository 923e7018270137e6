package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/live"
	"github.com/emberwood/emberwood/internal/store"
	"github.com/emberwood/emberwood/internal/table"
)

type verify struct {
	storageFlags
	jsonFlag
}

type verdict struct {
	Tables int      `json:"tables"`
	Events int      `json:"events"`
	Damage []damage `json:"damage"`
}

// damage is a fault of one table, or of the database itself if it names none.
type damage struct {
	Table string `json:"table,omitempty"`
	Cause string `json:"cause"`
}

func (d damage) String() string {
	if d.Table == "" {
		return "the database: " + d.Cause
	}
	return "table " + d.Table + ": " + d.Cause
}

func (c *verify) Run(ctx context.Context, p *Program) error {
	v := verdict{Damage: []damage{}}
	err := c.read(ctx, p, func(st store.Store) error {
		if err := st.Check(ctx); err != nil {
			v.Damage = append(v.Damage, damage{Cause: err.Error()})
		}
		all, err := st.Tables(ctx)
		hub := p.hub(st)
		for _, t := range all {
			v.Tables, v.Events = v.Tables+1, v.Events+t.Events
			if err := replay(ctx, hub, t.ID); err != nil {
				v.Damage = append(v.Damage, damage{Table: t.ID, Cause: err.Error()})
			}
		}
		return err
	})
	if err != nil {
		return err
	}
	var words strings.Builder
	for _, d := range v.Damage {
		fmt.Fprintln(&words, d)
	}
	fmt.Fprintf(&words, "Tables: %d. Events: %d. Faults: %d.\n", v.Tables, v.Events, len(v.Damage))
	if len(v.Damage) > 0 {
		err = fmt.Errorf("found damage, first in %s", v.Damage[0])
	}
	return errors.Join(c.print(p.Stdout, v, words.String()), err)
}

func linked(t *table.Table) []table.Sitter {
	return game.Only(t.Seats, func(s table.Sitter) bool { return !s.Removed })
}

func replay(ctx context.Context, hub *live.Hub, id string) error {
	t, record, err := hub.Read(ctx, id)
	switch {
	case err != nil:
		return err
	case t.Unread != nil:
		return fmt.Errorf("event %d is a %q of version %d, which this program does not know", t.Unread.Seq, t.Unread.Kind, t.Unread.Version)
	case len(record.Tokens) != len(linked(t)):
		return fmt.Errorf("%d seats have %d tokens", len(linked(t)), len(record.Tokens))
	default:
		return t.Game.Audit()
	}
}
