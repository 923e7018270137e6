package live

import (
	"maps"
	"slices"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/practice"
	"github.com/emberwood/emberwood/internal/store"
	"github.com/emberwood/emberwood/internal/table"
)

// MaxWatchers is how many pages and streams one seat may have open, and MaxSpectators how many a table's spectators.
const (
	MaxWatchers   = 32
	MaxSpectators = 500
)

// MostOpen is that limit, for one token.
func MostOpen(seat game.Seat) int {
	if seat == Spectator {
		return MaxSpectators
	}
	return MaxWatchers
}

// Moment is a table as it stood once: all of it stored, and none of it ever changed.
//
// Nothing is queued for those who watch. Each waits for its Moment to pass, takes the latest and works
// out what it lacks, so a slow one costs no memory and holds up nobody.
type Moment struct {
	*table.Table
	Info store.Table
	Hook store.Hook
	// Here is the seats that have a page or a stream open.
	Here []game.Seat

	tokens  []store.Token
	script  practice.Script
	deleted bool
	passed  chan struct{}
}

// take brings a Moment that nobody has seen yet up to a batch that was stored.
func (m *Moment) take(next *table.Table, b store.Batch) {
	m.Table, m.deleted = next, b.Deletes
	if len(b.Revoked)+len(b.Tokens) > 0 {
		m.tokens = append(game.Only(m.tokens, func(t store.Token) bool { return !slices.Contains(b.Revoked, t.Seat) }), b.Tokens...)
	}
	if b.Renews != nil {
		m.Info = *b.Renews
	}
	if b.Hook != nil {
		m.Hook = *b.Hook
	}
}

// Connected is who a page or an answer may say is here.
func (m *Moment) Connected() []game.Seat {
	if m.Hushed() {
		return nil
	}
	if m.script != nil {
		return slices.Concat(m.Here, practice.Companions)
	}
	return m.Here
}

// Passed is closed once there is a later Moment.
func (m *Moment) Passed() <-chan struct{} { return m.passed }

// Now returns the latest Moment.
func (t *Table) Now() *Moment { return t.now.Load() }

func (t *Table) publish(change func(*Moment)) {
	t.publishing.Lock()
	defer t.publishing.Unlock()
	var next Moment
	if last := t.Now(); last != nil {
		next = *last
		defer close(last.passed)
	}
	next.passed = make(chan struct{})
	change(&next)
	t.now.Store(&next)
}

// Watch shows a seat as here until leave is called. It reports false if the seat has too much open.
func (t *Table) Watch(seat game.Seat) (leave func(), ok bool) {
	count := func(n int) (watchers int) {
		t.publish(func(m *Moment) {
			watchers = t.watchers[seat] + n
			if t.watchers[seat] = watchers; watchers == 0 {
				delete(t.watchers, seat)
			}
			m.Here = slices.DeleteFunc(slices.Sorted(maps.Keys(t.watchers)), Watches)
		})
		return watchers
	}
	leave = func() { count(-1) }
	if count(1) > MostOpen(seat) {
		leave()
		return nil, false
	}
	return leave, true
}
