package main

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"
)

const seatsAtTable = 4

// audience is a table's sockets, and how far each has got.
type audience struct {
	sockets []*websocket.Conn
	changed chan struct{}

	mu  sync.Mutex
	has [seatsAtTable]int
	// all is the last event that every seat has, and since is when the last of them got it.
	all   int
	since time.Time
	bytes int64
	drops []error
}

func newAudience() *audience { return &audience{changed: make(chan struct{}, 1)} }

func (a *audience) dial(ctx context.Context, url string, header http.Header) (*websocket.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	conn, _, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPHeader: header}) //nolint:bodyclose // the connection owns it
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	a.sockets = append(a.sockets, conn)
	return conn, nil
}

// listen reads a seat's socket until it ends. seqOf says which event a message brings, or 0.
// Give it a context that never ends: any other costs CPU at every read.
func (a *audience) listen(ctx context.Context, seat int, conn *websocket.Conn, seqOf func([]byte) int) {
	var message bytes.Buffer
	for {
		_, reader, err := conn.Reader(ctx)
		if message.Reset(); err == nil {
			_, err = message.ReadFrom(reader)
		}
		if err != nil {
			a.drop(err)
			return
		}
		a.hear(seat, seqOf(message.Bytes()), message.Len())
	}
}

func (a *audience) hear(seat, seq, size int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.bytes += int64(size)
	a.has[seat] = max(a.has[seat], seq)
	if all := slices.Min(a.has[:]); all > a.all {
		a.all, a.since = all, time.Now()
		a.wake()
	}
}

func (a *audience) drop(err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.drops = append(a.drops, err)
	a.wake()
}

func (a *audience) wake() {
	select {
	case a.changed <- struct{}{}:
	default:
	}
}

// await waits until every seat has an event, and says when that came to be.
func (a *audience) await(seq int) (time.Time, error) {
	for {
		a.mu.Lock()
		all, since, drops := a.all, a.since, a.drops
		a.mu.Unlock()
		if all >= seq {
			return since, nil
		}
		if len(drops) > 0 {
			return since, fmt.Errorf("a seat was dropped: %w", drops[0])
		}
		select {
		case <-a.changed:
		case <-time.After(patience):
			return since, fmt.Errorf("event %d did not reach every seat in %s", seq, patience)
		}
	}
}

// received counts the bytes of the messages that the seats were sent.
func (a *audience) received() int64 {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.bytes
}

func (a *audience) dropped() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.drops)
}

func (a *audience) leave() {
	for _, conn := range a.sockets {
		_ = conn.CloseNow()
	}
}
