//go:build unix

package main

import (
	"net/http"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/coder/websocket"

	"github.com/emberwood/emberwood/internal/web/webtest"
)

func TestASignalStopsTheServerCleanly(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		dir := t.TempDir()
		s := serve(t, dir)
		seats := s.Open("inflorenza", "Ana", "Ben")
		ana := seats[0]
		// This one never reads, like a phone that has gone to sleep.
		s.Dial(ana.Page("/socket"), seats[1].Bearer()...)
		ends := make(chan error, 20)
		for i := range cap(ends) {
			socket := s.Dial([]string{ana.API("/stream"), ana.Page("/socket")}[i%2], ana.Bearer()...)
			go func() {
				var err error
				for err == nil {
					_, err = socket.Receive()
				}
				ends <- err
			}()
		}
		seq := ana.Play("say", webtest.Args{"text": "Good night"})

		if said, err := s.stop(signal); err != nil || said != "Stopped. Every table is saved.\n" || s.stderr.Len() > 0 {
			t.Errorf("on %s the server says %q and %q, and exits with %v", signal, said, &s.stderr, err)
		}
		for range cap(ends) {
			if err := <-ends; websocket.CloseStatus(err) != websocket.StatusGoingAway {
				t.Errorf("on %s a socket ends with %v", signal, err)
			}
		}
		if serve(t, dir).reseat(seats); seats[0].View().Seq != seq {
			t.Error("the last line is lost")
		}
	}
}

func TestAFullDiskRefusesMovesAndLosesNone(t *testing.T) {
	dir := t.TempDir()
	// To this process alone, a limit on the size of its files is a full disk.
	s := start(t, process(t, "sh", "-c", `ulimit -f 1000 && exec emberwood serve --data "$0"`, dir))
	seats := s.Open("inflorenza", "Ana")
	long := func(n int) webtest.Move {
		return webtest.Say(strconv.Itoa(n)+strings.Repeat("🌲", 9000), strconv.Itoa(n))
	}
	saved := 0
	for saved < 100 && seats[0].Send(long(saved)).Status == http.StatusOK {
		saved++
	}
	seats[0].Send(long(saved)).Problem(http.StatusInsufficientStorage, "disk is full")
	if seq := seats[0].View().Seq; saved == 0 || seq != 1+saved {
		t.Fatalf("after %d lines the table has %d events", saved, seq)
	}
	s.kill()
	if logged := s.stderr.String(); !strings.Contains(logged, "disk is full") || strings.Contains(logged, seats[0].Token) {
		t.Errorf("the server logged %q", logged)
	}

	serve(t, dir).reseat(seats)
	wantSound(t, dir)
	if seq := seats[0].View().Seq; seq != 1+saved {
		t.Fatalf("%d lines were acknowledged, and the table has %d events", saved, seq)
	}
	seats[0].Send(long(saved)).Want(http.StatusOK)
	for n, e := range seats[0].Log()[1:] {
		if e.Data["text"] != long(n).Args["text"] {
			t.Errorf("line %d is %.20q", n, e.Data["text"])
		}
	}
}
