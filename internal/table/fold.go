package table

import (
	"errors"
	"fmt"

	"github.com/emberwood/emberwood/internal/game"
)

// Fold rebuilds a table from all that was stored of it. It never asks the rules to judge.
func Fold(rules *Rules, stored Change) (*Table, error) {
	t := New(rules)
	t.Log = make([]Entry, 0, len(stored.Events))
	for i, text := range stored.Texts {
		if int(text.ID) != i+1 {
			return nil, fmt.Errorf("text %d is missing", i+1)
		}
		t.keep(text.Words)
	}
	for i, e := range stored.Events {
		if e.Seq != i+1 {
			return nil, fmt.Errorf("event %d is missing", i+1)
		}
		if err := t.replay(e); err != nil {
			return nil, fmt.Errorf("event %d (%s): %w", e.Seq, e.Kind, err)
		}
	}
	if len(t.Seats) == 0 {
		return nil, errors.New("the log seats nobody")
	}
	return t, nil
}

func (t *Table) replay(e game.Event) (err error) {
	// Evolve trusts its facts, so a damaged one can trip it.
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("does not follow from the events before it: %v", p)
		}
	}()
	game.ReplaceTexts(e.Data, func(id game.Text) []byte {
		if int(id) > len(t.texts) {
			err = fmt.Errorf("text %d is missing", id)
		}
		return nil
	})
	if err != nil {
		return err
	}
	fact, err := t.Rules.decode(e)
	switch {
	case t.Unread != nil:
		fact = nil
	case errors.Is(err, errUnknownKind):
		t.Unread = &e
	case err != nil:
		return err
	}
	t.evolve(Entry{Event: e, Fact: fact})
	return nil
}
