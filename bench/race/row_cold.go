package main

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// cold times a seat's page at a table that the server has not loaded. The system's file cache stays warm.
func (r *race) cold(ctx context.Context) ([]result, error) {
	s, err := r.start(ctx, linesOnStream)
	if err != nil {
		return nil, err
	}
	defer s.discard()
	// The first only takes on itself what a server does once, for its first page.
	sizes := [...]int{10, 1000, 10_000}
	var stored [len(sizes)]*ourTable
	for i, events := range sizes {
		if stored[i], err = s.openGrown(events); err != nil {
			return nil, err
		}
		stored[i].close()
	}
	var took, held [len(sizes)][]time.Duration
	for range 3 * r.runs() {
		s.stop()
		if err := r.launch(ctx, s); err != nil {
			return nil, err
		}
		for i, t := range stored {
			opening, slowest, err := openBeside(ctx, s, t)
			if err != nil {
				return nil, err
			}
			took[i], held[i] = append(took[i], opening), append(held[i], slowest)
		}
	}
	short, long, slowest := median(took[1]), median(took[2]), median(held[2])
	return []result{{
		"Opening a cold table of 10,000 events", fmt.Sprintf("%s (%.1f times)", ms(long), ratio(long, short)),
		ms(short) + " at 1,000 events", "at most 12 times", long <= 12*short,
	}, {
		// A table that was held up would wait for most of the opening.
		"Another table's slowest move meanwhile", ms(slowest), ms(long) + " for the opening",
		"not held up: under half the opening", slowest < long/2,
	}}, nil
}

// openBeside fetches a table's page while another table moves without a break, and finds that one's slowest move.
func openBeside(ctx context.Context, s *server, t *ourTable) (opening, slowest time.Duration, err error) {
	other, err := s.seat(ctx, 1)
	if err != nil {
		return 0, 0, err
	}
	defer other.close()
	browser, err := s.client()
	if err != nil {
		return 0, 0, err
	}
	defer browser.Close()
	var opened atomic.Bool
	var group errgroup.Group
	group.Go(func() error {
		defer opened.Store(true)
		began := time.Now()
		_, err := browser.do("/t/"+t.id, t.tokens[0], nil)
		opening = time.Since(began)
		return err
	})
	group.Go(func() error {
		for !opened.Load() {
			began := time.Now()
			at, err := move(other[0])
			if err != nil {
				return err
			}
			slowest = max(slowest, at.Sub(began))
		}
		return nil
	})
	err = group.Wait()
	return opening, slowest, err
}
