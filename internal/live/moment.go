package live

import (
	"maps"
	"slices"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/store"
	"github.com/emberwood/emberwood/internal/table"
)

// MaxWatchers is how many pages and streams one seat may have open.
const MaxWatchers = 32

// Moment is a table as it stood once: all of it stored, and none of it ever changed.
//
// Nothing is queued for those who watch. Each waits for its Moment to pass, takes the latest and works
// out what it lacks, so a slow one costs no memory and holds up nobody.
type Moment struct {
	*table.Table
	Info store.Table
	// Here is the seats that have a page or a stream open.
	Here []game.Seat

	tokens []store.Token
	passed chan struct{}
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
			m.Here = slices.Sorted(maps.Keys(t.watchers))
		})
		return watchers
	}
	leave = func() { count(-1) }
	if count(1) > MaxWatchers {
		leave()
		return nil, false
	}
	return leave, true
}
