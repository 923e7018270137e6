package table

import (
	"errors"
	"strconv"

	"github.com/emberwood/emberwood/internal/game"
)

// Limits on one table, each far beyond a year's campaign.
const (
	MaxEvents    = 1_000_000
	MaxTextBytes = 64 << 20
)

// maxSettling stops rules that would settle for ever.
const maxSettling = 1000

// draft is the next table while one move is being made. It is the rules' Hand.
type draft struct {
	World
	table  Table
	change Change
	key    string
	// ownsGame is whether the game's state has been copied yet. Talk and ink never need to.
	ownsGame bool
	minted   int
}

func (t *Table) draft(w World, key string) (*draft, *game.Refusal) {
	if refusal := t.ReadOnly(); refusal != nil {
		return nil, refusal
	}
	if len(t.Log) >= MaxEvents || t.bytes >= MaxTextBytes {
		return nil, game.Refuse(game.RuleSize, "no.table-too-long", "Events", MaxEvents, "MiB", MaxTextBytes>>20)
	}
	return &draft{World: w, table: *t, key: key}, nil
}

// ReadOnly says why the table takes no moves, or is nil.
func (t *Table) ReadOnly() *game.Refusal {
	if t.Unread == nil {
		return nil
	}
	return game.Refuse(game.RuleReadOnly, "no.read-only", "Kind", t.Unread.Kind, "Version", t.Unread.Version)
}

func (d *draft) Roll(sides int) int { return d.Dice.Roll(sides) }

func (d *draft) Throw(_ game.Seat, sides int) int { return d.Roll(sides) }

// NewID builds on the log's length, which only grows, and not on the game's state.
func (d *draft) NewID(prefix string) game.ID {
	id := prefix + strconv.Itoa(d.table.Seq()+1)
	if d.minted++; d.minted > 1 {
		id += "-" + strconv.Itoa(d.minted)
	}
	return game.ID(id)
}

func (d *draft) Read(id game.Text) string { return d.table.Words(id) }

// Write keeps words that are no one seat's. No words are no text.
func (d *draft) Write(words string) game.Text {
	if words == "" {
		return 0
	}
	return d.write("", words)
}

func (d *draft) write(by game.Seat, words string) game.Text {
	d.table.keep(words)
	id := game.Text(len(d.table.texts))
	d.change.Texts = append(d.change.Texts, game.Writing{ID: id, Author: by, Words: words})
	return id
}

// finish records a seat's facts and all that follows from them.
func (d *draft) finish(by game.Seat, facts []game.Fact) (*Table, Change, error) {
	for range maxSettling {
		if err := d.record(by, facts); err != nil {
			return nil, Change{}, err
		}
		by, facts = "", nil
		if d.ownsGame {
			facts = d.table.Game.Settle(d)
		}
		if len(facts) == 0 {
			next := d.table
			return &next, d.change, nil
		}
	}
	return nil, Change{}, errors.New("the rules never settle")
}

func (d *draft) record(by game.Seat, facts []game.Fact) error {
	for _, fact := range facts {
		e, err := d.table.Rules.encode(fact)
		if err != nil {
			return err
		}
		e.Seq, e.Seat, e.At = d.table.Seq()+1, by, d.Now
		if e.Move = e.Seq - len(d.change.Events); e.Move == e.Seq {
			e.Key = d.key
		}
		if !d.ownsGame && !leavesGameAlone(fact) {
			d.table.Game, d.ownsGame = d.table.Game.Clone(), true
		}
		d.table.evolve(Entry{Event: e, Fact: fact})
		d.change.Events = append(d.change.Events, e)
	}
	d.minted = 0
	return nil
}
