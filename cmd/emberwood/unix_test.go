//go:build unix

package main

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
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

func longLine(n int) webtest.Move {
	return webtest.Say(strconv.Itoa(n)+strings.Repeat("🌲", 9000), strconv.Itoa(n))
}

// fillDisk starts a server with little room, and counts the lines that it saves before it refuses one.
func fillDisk(t *testing.T, dir string) (s *server, seats []webtest.Seat, saved int) {
	// To this process alone, a limit on the size of its files is a full disk.
	s = start(t, process(t, "sh", "-c", `ulimit -S -f 1000 && exec emberwood serve --data "$0"`, dir))
	seats = s.Open("inflorenza", "Ana")
	for saved < 100 && seats[0].Send(longLine(saved)).Status == http.StatusOK {
		saved++
	}
	seats[0].Send(longLine(saved)).Problem(http.StatusInsufficientStorage, "disk is full")
	if seq := seats[0].View().Seq; saved == 0 || seq != 1+saved {
		t.Fatalf("after %d lines the table has %d events", saved, seq)
	}
	return s, seats, saved
}

// wantRoomAgain holds that the refused line is now taken, after all that were saved.
func wantRoomAgain(t *testing.T, dir string, seat webtest.Seat, saved int) {
	if seq := seat.View().Seq; seq != 1+saved {
		t.Fatalf("%d lines were acknowledged, and the table has %d events", saved, seq)
	}
	seat.Send(longLine(saved)).Want(http.StatusOK)
	for n, e := range seat.Log()[1:] {
		if e.Data["text"] != longLine(n).Args["text"] {
			t.Errorf("line %d is %.20q", n, e.Data["text"])
		}
	}
	wantSound(t, dir)
}

func TestAFullDiskRefusesMovesAndLosesNone(t *testing.T) {
	dir := t.TempDir()
	s, seats, saved := fillDisk(t, dir)
	s.kill()
	if logged := s.stderr.String(); !strings.Contains(logged, "disk is full") || strings.Contains(logged, seats[0].Token) {
		t.Errorf("the server logged %q", logged)
	}
	serve(t, dir).reseat(seats)
	wantRoomAgain(t, dir, seats[0], saved)
}

func TestPlayGoesOnWithoutARestartOnceThereIsRoom(t *testing.T) {
	if _, err := exec.LookPath("prlimit"); err != nil {
		t.Skip("it takes prlimit to give a running process more room")
	}
	dir := t.TempDir()
	s, seats, saved := fillDisk(t, dir)
	if out, err := process(t, "prlimit", "--pid", strconv.Itoa(s.cmd.Process.Pid), "--fsize=100000000:").CombinedOutput(); err != nil {
		t.Fatalf("prlimit gives %v: %s", err, out)
	}
	wantRoomAgain(t, dir, seats[0], saved)
}

func TestACopyThatFindsNoRoomLeavesNothingAndStopsAMigration(t *testing.T) {
	dir := t.TempDir()
	statements, err := os.ReadFile(formatsDir + "/2.sql")
	must(t, err)
	must(t, execute(dir, string(statements)))
	wantNoRoom := func(command, cause string) {
		t.Helper()
		out, err := process(t, "sh", "-c", `ulimit -f 80 && exec emberwood `+command+` --data "$0"`, dir).CombinedOutput()
		if err == nil || !isCause(string(out), cause) || !isCause(string(out), "disk is full") {
			t.Errorf("%s gives %v: %s", command, err, out)
		}
		for _, pattern := range []string{"*.partial*", "copy.db*"} {
			if left, _ := filepath.Glob(filepath.Join(dir, pattern)); left != nil {
				t.Errorf("%s leaves %v", command, left)
			}
		}
	}
	wantNoRoom("serve", "not migrated")
	if format := query(t, dir, "SELECT max(version_id) FROM goose_db_version")[0]; format != "2" {
		t.Errorf("the database has format %s", format)
	}
	_, err = serve(t, dir).stop(os.Interrupt)
	must(t, err)
	wantNoRoom(`backup "$0/copy.db"`, "cannot back up")
}
