// Package table is a game with people round it: their seats, their talk, and the log of all that happened.
// It is pure: the time and the dice are handed in.
package table

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/emberwood/emberwood/internal/game"
)

// Table is one moment of a table. It never changes, so it can be read without a lock: a move returns
// the next Table. The two share their log's memory, so only the latest of a line may be moved on from.
type Table struct {
	Rules *Rules
	Game  game.State
	Seats []Sitter
	Log   []Entry
	// Pictures is each change of the picture under the map's ink.
	Pictures []PictureHung
	Notebook Notebook
	// Revision is the Seq of the last event that was more than talk or ink.
	Revision int
	// Unread is the first event that this program does not understand. It makes the table read-only.
	Unread *game.Event

	// names is what each of Seats is called.
	names []string
	texts []string
	bytes int
}

// Entry is an event and the fact that it holds. Fact is nil from Table.Unread on.
type Entry struct {
	game.Event
	Fact game.Fact
}

// Change is what a move adds to a table, to be stored in one transaction.
type Change struct {
	Events []game.Event
	Texts  []game.Writing
}

// World is what a move may use from outside.
type World struct {
	Now  time.Time
	Dice game.Dice
}

// New returns a table at which nobody sits yet.
func New(rules *Rules) *Table { return &Table{Rules: rules, Game: rules.New()} }

// Seq is the number of the last event.
func (t *Table) Seq() int { return len(t.Log) }

// After returns up to limit entries that follow seq.
func (t *Table) After(seq, limit int) []Entry {
	rest := t.Log[min(max(seq, 0), len(t.Log)):]
	return rest[:min(limit, len(rest))]
}

// Words returns what was written, or "" for no text.
func (t *Table) Words(id game.Text) string {
	if id < 1 || int(id) > len(t.texts) {
		return ""
	}
	return t.texts[id-1]
}

// Inline returns the JSON of a fact or a state with the players' words in place of their ids.
func (t *Table) Inline(data []byte) json.RawMessage {
	return game.ReplaceTexts(data, func(id game.Text) []byte {
		quoted, _ := json.Marshal(t.Words(id)) // a string always marshals
		return quoted
	})
}

// Wait is the seats that are awaited for one reason.
type Wait struct {
	Why   game.Reason
	Seats []game.Seat
}

// Waits says whom the table waits for, and why.
func (t *Table) Waits() []Wait {
	var waits []Wait
	for _, seat := range t.WaitingFor() {
		why := t.Game.Awaits(seat)
		i := slices.IndexFunc(waits, func(w Wait) bool { return w.Why == why })
		if i < 0 {
			i, waits = len(waits), append(waits, Wait{Why: why})
		}
		waits[i].Seats = append(waits[i].Seats, seat)
	}
	return waits
}

// WaitingFor lists the awaited seats.
func (t *Table) WaitingFor() []game.Seat {
	seats := []game.Seat{}
	for _, s := range t.Seats {
		if t.Unread == nil && t.Game.Awaits(s.Seat) != "" {
			seats = append(seats, s.Seat)
		}
	}
	return seats
}

// Offers lists a seat's moves of the game, the blocked ones too.
func (t *Table) Offers(to game.Seat) []game.Offer { return t.unlessReadOnly(t.Game.Offers(to, "")) }

// TableOffers lists a seat's moves that belong to no game.
func (t *Table) TableOffers(to game.Seat) []game.Offer {
	return t.unlessReadOnly(tableRules.Offers(t, to, "", ""))
}

// unlessReadOnly blocks a read-only table's offers. It keeps them, since a page asks an offer why not.
func (t *Table) unlessReadOnly(offers []game.Offer) []game.Offer {
	if refusal := t.ReadOnly(); refusal != nil {
		for i := range offers {
			offers[i].Awaited, offers[i].Blocked = false, refusal
		}
	}
	return offers
}

// evolve adds an entry to a table that nobody else can see yet.
func (t *Table) evolve(e Entry) {
	t.Log = append(t.Log, e)
	if leavesGameAlone(e.Fact) {
		return
	}
	t.Revision = e.Seq
	switch f := e.Fact.(type) {
	case nil:
	case Noted:
		t.Notebook.Notes = game.With(t.Notebook.Notes, f)
	case NoteRemoved:
		t.Notebook.Notes = game.Without(t.Notebook.Notes, Noted(f))
	case CallSet:
		t.Notebook.Call = f.Link
	case PictureHung:
		t.Pictures = game.With(t.Pictures, f)
	case game.SeatTaken:
		t.Seats = game.With(t.Seats, Sitter(f))
		t.names = game.With(t.names, t.unusedName(t.Words(f.Name)))
		t.Game.Evolve(f)
	default:
		t.Game.Evolve(f)
	}
}

// leavesGameAlone holds for talk and ink, which only ever add to what a page shows.
func leavesGameAlone(f game.Fact) bool {
	switch f.(type) {
	case Said, Drawn, Stamped, RubbedOut:
		return true
	default:
		return false
	}
}

func (t *Table) keep(words string) {
	t.texts = append(t.texts, words)
	t.bytes += len(words)
}
