package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/emberwood/emberwood/internal/store/postgres/postgrestest"
)

// patience is how long any one thing may take before it counts as failed.
const patience = 30 * time.Second

// entrant is a server, and the way its tables are played.
type entrant string

const (
	linesOnStream   entrant = "lines on the stream"
	linesOnPages    entrant = "lines on pages"
	diceOnPages     entrant = "game moves on pages"
	linesOnOneNode  entrant = "lines on the stream, PostgreSQL and one node"
	linesOnTwoNodes entrant = "lines on the stream, PostgreSQL and two nodes"
	diceOnTwoNodes  entrant = "game moves on pages, PostgreSQL and two nodes"
	peerInMemory    entrant = "the peer in memory"
	peerOnDisk      entrant = "the peer on disk"
)

func (e entrant) isPeer() bool { return e == peerInMemory || e == peerOnDisk }

func (e entrant) onStream() bool {
	return e == linesOnStream || e == linesOnOneNode || e == linesOnTwoNodes
}

func (e entrant) withDice() bool { return e == diceOnPages || e == diceOnTwoNodes }

func (e entrant) onTwoNodes() bool { return e == linesOnTwoNodes || e == diceOnTwoNodes }

// server is a running process, perhaps with its database and a second node.
type server struct {
	entrant
	cmd          *exec.Cmd
	dir, address string
	cluster      *postgrestest.Cluster
	second       *server
}

var announced = regexp.MustCompile(`http://[^\s/]+:(\d+)`)

// start runs a server with nothing stored.
func (r *race) start(ctx context.Context, e entrant) (*server, error) {
	dir, err := os.MkdirTemp(r.scratch, "data-")
	if err != nil {
		return nil, err
	}
	s := &server{entrant: e, dir: dir}
	if e == linesOnOneNode || e.onTwoNodes() {
		if s.cluster, err = postgrestest.Launch(ctx); err != nil {
			return nil, err
		}
	}
	if err = r.launch(ctx, s); err == nil && e.onTwoNodes() {
		s.second = &server{entrant: e, dir: dir, cluster: s.cluster}
		err = r.launch(ctx, s.second)
	}
	if err != nil {
		s.discard()
	}
	return s, err
}

// launch runs a stopped server on what it has stored, and waits until it names its port.
func (r *race) launch(ctx context.Context, s *server) error {
	// The caller's own settings could point a server at real tables.
	env := slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "EMBERWOOD_") || strings.HasPrefix(v, "FLATFILE_DIR=")
	})
	if s.isPeer() {
		s.cmd = exec.CommandContext(ctx, "node", "server.js")
		s.cmd.Dir, env = r.peerDir(), append(env, "NODE_ENV=production")
	} else {
		//nolint:gosec // the caller names the binary to race
		s.cmd = exec.CommandContext(ctx, r.binary, "serve", "--listen", "127.0.0.1:0", "--data", s.dir, "--no-rate-limit")
	}
	if s.entrant == peerOnDisk {
		env = append(env, "FLATFILE_DIR="+s.dir)
	} else if s.cluster != nil {
		env = append(env, "EMBERWOOD_DATABASE="+s.cluster.URL("postgres"))
	}
	s.cmd.Env, s.cmd.Stderr, s.cmd.SysProcAttr = env, os.Stderr, dieWithParent()
	out, err := s.cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := s.cmd.Start(); err != nil {
		return err
	}
	process := s.cmd.Process
	defer time.AfterFunc(patience, func() { _ = process.Kill() }).Stop()
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if port := announced.FindStringSubmatch(lines.Text()); port != nil {
			s.address = "127.0.0.1:" + port[1]
			go func() { _, _ = io.Copy(io.Discard, out) }()
			return nil
		}
	}
	s.kill()
	return fmt.Errorf("the server for %s did not start", s.entrant)
}

// kill gives the server no warning, and waits until it is gone.
func (s *server) kill() { s.end(os.Kill) }

// stop lets the server put its store in order.
func (s *server) stop() { s.end(os.Interrupt) }

func (s *server) end(signal os.Signal) {
	if s.second != nil {
		s.second.end(signal)
	}
	if process := s.cmd.Process; process != nil {
		defer time.AfterFunc(patience, func() { _ = process.Kill() }).Stop()
		_ = process.Signal(signal)
		_ = s.cmd.Wait()
	}
}

// discard kills the server and frees its disk.
func (s *server) discard() {
	s.kill()
	if s.cluster != nil {
		s.cluster.Remove()
	}
	_ = os.RemoveAll(s.dir)
}
