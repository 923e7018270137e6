package main

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// stint is how many moves a short table makes before another takes its place, so that it stays short.
const stint = 20

// spent is what some moves cost the server.
type spent struct {
	cpu          time.Duration
	bytes, moves int64
}

// cost gives each length a server of its own, so that the long table's heap and file weigh only on itself.
func (r *race) cost(ctx context.Context) (results []result, err error) {
	short, err := r.start(ctx, linesOnStream)
	if err != nil {
		return nil, err
	}
	defer short.discard()
	long, err := r.start(ctx, linesOnStream)
	if err != nil {
		return nil, err
	}
	defer long.discard()
	old, err := long.openGrown(10_000)
	if err != nil {
		return nil, err
	}
	defer old.close()

	for _, e := range []entrant{linesOnStream, diceOnPages} {
		var cpu, bytes [2][]float64
		for range r.runs() {
			costs, err := compare(ctx, e, short, long, old)
			if err != nil {
				return nil, err
			}
			for i, c := range costs {
				cpu[i] = append(cpu[i], ratio(c.cpu.Microseconds(), c.moves))
				bytes[i] = append(bytes[i], ratio(c.bytes, c.moves))
			}
		}
		results = append(results,
			noDearer(fmt.Sprintf("Server CPU for a move at 10,000 events, %s", e), "µs", cpu),
			noDearer(fmt.Sprintf("Bytes to four seats for a move at 10,000 events, %s", e), "B", bytes))
	}
	return results, nil
}

// compare plays stints at new tables and at the old one in turn, so that noise falls on both alike.
func compare(ctx context.Context, e entrant, short, long *server, old *ourTable) (costs [2]spent, err error) {
	for range 15 {
		// Opening the conflict takes a few more events than ten, but both tables must be in the same state.
		young, err := short.openGrown(10)
		if err != nil {
			return costs, err
		}
		err = errors.Join(costs[0].add(ctx, e, short, young), costs[1].add(ctx, e, long, old))
		young.close()
		if err != nil {
			return costs, err
		}
	}
	if costs[0].cpu <= 0 {
		return costs, errors.New("this system has no /proc/PID/task/*/schedstat to read CPU time from")
	}
	return costs, nil
}

// add plays one stint.
func (c *spent) add(ctx context.Context, e entrant, s *server, t *ourTable) error {
	if err := t.connect(ctx, e); err != nil {
		return err
	}
	// The first move carries the news of everyone's arrival.
	if _, err := move(t); err != nil {
		return err
	}
	before, began := t.received(), s.cpu()
	for range stint {
		if _, err := move(t); err != nil {
			return err
		}
	}
	c.cpu, c.bytes, c.moves = c.cpu+s.cpu()-began, c.bytes+t.received()-before, c.moves+stint
	return nil
}

func noDearer(measure, unit string, figures [2][]float64) result {
	short, long := median(figures[0]), median(figures[1])
	return result{
		measure, fmt.Sprintf("%.0f %s (%.2f times)", long, unit, long/short), fmt.Sprintf("%.0f %s at a new table", short, unit),
		"at most 1.3 times", long <= 1.3*short,
	}
}
