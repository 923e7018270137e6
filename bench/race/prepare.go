package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// prepare builds our server unless one was named, and installs the peer if a row needs it.
func (r *race) prepare(ctx context.Context, withPeer bool) (err error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Minute)
	defer cancel()
	module, err := tool(ctx, "", "go", "env", "GOMOD")
	if err != nil {
		return err
	}
	r.root = filepath.Dir(module)
	if r.binary == "" {
		r.binary = filepath.Join(r.scratch, "emberwood")
		if _, err := tool(ctx, r.root, "go", "build", "-o", r.binary, "./cmd/emberwood"); err != nil {
			return err
		}
	}
	if r.binary, err = filepath.Abs(r.binary); err != nil {
		return err
	}
	if withPeer && !r.installed() {
		note("installing the peer")
		_, err = tool(ctx, r.peerDir(), "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
	}
	return err
}

func (r *race) peerDir() string { return filepath.Join(r.root, "bench", "race", "peer") }

// installed goes by the record that npm writes last.
func (r *race) installed() bool {
	wanted, err := os.Stat(filepath.Join(r.peerDir(), "package-lock.json"))
	if err != nil {
		return false
	}
	have, err := os.Stat(filepath.Join(r.peerDir(), "node_modules", ".package-lock.json"))
	return err == nil && !have.ModTime().Before(wanted.ModTime())
}

func tool(ctx context.Context, dir, name string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, name, args...) //nolint:gosec // go or npm, with our own arguments
	cmd.Dir, cmd.Stderr = dir, os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", name, args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
