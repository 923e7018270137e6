package table

import (
	"errors"
	"fmt"

	"github.com/emberwood/emberwood/internal/game"
)

// Fold rebuilds a table from all that was stored of it. It never asks the rules to judge.
func Fold(rules *Rules, stored Change) (*Table, error) {
	t := New(rules)
	t.folding, t.Log = true, make([]Entry, 0, len(stored.Events))
	for i, text := range stored.Texts {
		if int(text.ID) != i+1 {
			return nil, fmt.Errorf("text %d is missing", i+1)
		}
		t.texts.keep(text)
	}
	// Knowing every rewind beforehand, the game is folded only once.
	var ahead Table
	entries := make([]Entry, len(stored.Events))
	for i, e := range stored.Events {
		if e.Seq != i+1 {
			return nil, fmt.Errorf("event %d is missing", i+1)
		} else if e.Move != e.Seq && (i == 0 || e.Move != stored.Events[i-1].Move) {
			return nil, fmt.Errorf("event %d belongs to no move", e.Seq)
		}
		f, err := t.read(e)
		if err != nil {
			return nil, fmt.Errorf("event %d (%s): %w", e.Seq, e.Kind, err)
		}
		entries[i] = Entry{Event: e, Fact: f}
		if rewound, ok := f.(Rewound); ok {
			ahead.rewinds = withRewind(ahead.rewinds, rewind{from: rewound.From, to: e.Seq})
		}
	}
	for _, e := range entries {
		if err := t.replay(e, ahead.Undone(e)); err != nil {
			return nil, fmt.Errorf("event %d (%s): %w", e.Seq, e.Kind, err)
		}
	}
	if len(t.Seats) == 0 {
		return nil, errors.New("the log seats nobody")
	}
	t.folding = false
	return t, nil
}

// read decodes a stored event. From the first of an unknown kind on there are no facts.
func (t *Table) read(e game.Event) (game.Fact, error) {
	for _, id := range game.TextsIn(e.Data) {
		if id < 0 || int(id) > len(t.texts.all) {
			return nil, fmt.Errorf("text %d is missing", id)
		}
	}
	f, err := t.Rules.decode(e)
	if t.Unread == nil && errors.Is(err, errUnknownKind) {
		t.Unread = &e
	}
	if t.Unread != nil {
		return nil, nil //nolint:nilnil // no fact, and no damage either
	}
	return f, err
}

func (t *Table) replay(e Entry, undone bool) (err error) {
	// Evolve trusts its facts, so a damaged one can trip it.
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("does not follow from the events before it: %v", p)
		}
	}()
	t.evolve(e, undone)
	return nil
}
