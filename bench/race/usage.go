package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// cpuTime adds up a process's threads. The ticks of /proc/PID/stat are too coarse for a few moves.
func cpuTime(pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, thread := range threads {
		var ran time.Duration
		text, _ := os.ReadFile(thread) //nolint:gosec // it is under /proc, and a thread may have ended
		_, _ = fmt.Sscan(string(text), &ran)
		total += ran
	}
	return total
}

func (s *server) cpu() time.Duration { return cpuTime(s.cmd.Process.Pid) }

// resident is the server's RSS in MiB.
func (s *server) resident() (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
	if err != nil {
		return 0, err
	}
	var kib float64
	_, rest, _ := strings.Cut(string(status), "VmRSS:")
	_, err = fmt.Sscan(rest, &kib)
	return kib / 1024, err
}
