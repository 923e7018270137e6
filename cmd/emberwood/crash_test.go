package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/emberwood/emberwood/internal/web/webtest"
)

// sent is a move and the answer to it, which is 0 until one comes.
type sent struct {
	webtest.Move
	by  *webtest.Seat
	seq int
}

// mover makes one keyed move after another.
type mover struct {
	// next reports false if it has no move this time.
	next func(key string) (sent, bool)
	sent []sent
}

func talker(seat *webtest.Seat) *mover {
	return &mover{next: func(key string) (sent, bool) { return sent{Move: webtest.Say(key, key), by: seat}, true }}
}

// gamer plays the game for every seat of a table, so its next move stays legal however long it is delayed.
func gamer(seats []webtest.Seat, seed uint64) *mover {
	player := webtest.NewPlayer(seed)
	return &mover{next: func(key string) (sent, bool) {
		var v webtest.View
		seat := &seats[player.IntN(len(seats))]
		if json.Unmarshal([]byte(seat.Read(seat.API("")).Body), &v) != nil {
			return sent{}, false
		}
		move, ok := player.Choose(v)
		move.Key = key
		return sent{Move: move, by: seat}, ok
	}}
}

// run moves until the server stops answering.
func (m *mover) run(t *testing.T, name int, acknowledged chan<- struct{}, killed <-chan struct{}) {
	for {
		select {
		case <-killed:
			return
		default:
		}
		move, ok := m.next(fmt.Sprint(name, "/", len(m.sent)))
		if !ok {
			continue
		}
		answer := move.by.Send(move.Move)
		move.seq = answer.Seq()
		if m.sent = append(m.sent, move); move.seq == 0 {
			if answer.Status != 0 {
				t.Errorf("%+v gives %s", move.Move, answer.Body)
			}
			return
		}
		select {
		case acknowledged <- struct{}{}:
		default:
		}
	}
}

// killUnderLoad sets the movers going, and kills the server once it has acknowledged that many moves.
func killUnderLoad(t *testing.T, s *server, movers []*mover, moves int) {
	t.Helper()
	var wg sync.WaitGroup
	acknowledged, killed := make(chan struct{}, moves), make(chan struct{})
	for i, m := range movers {
		wg.Go(func() { m.run(t, i, acknowledged, killed) })
	}
	defer func() {
		s.kill()
		close(killed)
		wg.Wait()
	}()
	for range moves {
		select {
		case <-acknowledged:
		case <-time.After(webtest.Patience):
			t.Fatal("the load has stalled")
		}
	}
}

func TestAKilledServerHasEveryAcknowledgedMoveExactlyOnce(t *testing.T) {
	rounds := 5
	if testing.Short() {
		rounds = 2
	}
	dir := t.TempDir()
	s := serve(t, dir)
	var (
		tables [][]webtest.Seat
		movers []*mover
	)
	for n := range uint64(4) {
		seats := s.Open("inflorenza", "Ana", "Ben", "Cy")
		tables, movers = append(tables, seats), append(movers, gamer(seats, n), talker(&seats[0]), talker(&seats[1]))
	}

	resent := 0
	for round := range rounds {
		killUnderLoad(t, s, movers, 150+37*round)
		wantSound(t, dir)
		s = serve(t, dir)
		for _, seats := range tables {
			s.reseat(seats)
		}
		for _, m := range movers {
			if last := len(m.sent) - 1; last >= 0 && m.sent[last].seq == 0 {
				move := &m.sent[last]
				move.seq = move.by.Send(move.Move).Want(http.StatusOK).Seq()
				resent++
			}
		}
	}
	if resent == 0 {
		t.Error("no kill caught a move under way")
	}

	for i, seats := range tables {
		wantExactlyOnce(t, seats, movers[3*i:3*i+3])
	}
	wantSound(t, dir)
}

// wantExactlyOnce holds that the answers cut a table's log into the moves that were sent, and nothing else.
func wantExactlyOnce(t *testing.T, seats []webtest.Seat, movers []*mover) {
	t.Helper()
	log, answered := seats[0].Log(), map[int]sent{}
	for _, m := range movers {
		for _, move := range m.sent {
			if _, twice := answered[move.seq]; twice || move.seq > len(log) {
				t.Fatalf("the move with the answer %d is lost", move.seq)
			}
			answered[move.seq] = move
			if again := move.by.Send(move.Move).Seq(); again != move.seq {
				t.Fatalf("key %s had the answer %d, and now has %d", move.Key, move.seq, again)
			}
		}
	}
	from := len(seats)
	for _, e := range log[from:] {
		move, ends := answered[e.Seq]
		if (e.Kind == "said") != (move.Move.Move == "say") || e.Kind == "said" && (e.Data["text"] != move.Key || e.Seq != from+1) {
			t.Fatalf("event %+v does not fit the move %+v", e, move.Move)
		}
		if ends {
			if log[from].Seat != move.by.Seat {
				t.Fatalf("%+v by %s begins with the event %+v", move.Move, move.by.Seat, log[from])
			}
			from = e.Seq
		}
	}
	if seq := seats[0].View().Seq; seq != from {
		t.Errorf("the last answer was %d, and the table has %d events", from, seq)
	}
}
