package main

import (
	"context"
	"fmt"
	"time"
)

// p99 meets each form of the peer at a load that it can carry.
func (r *race) p99(ctx context.Context) (results []result, err error) {
	for _, heat := range []struct {
		peer entrant
		rate int
	}{{peerInMemory, r.rate}, {peerOnDisk, r.rate / 4}} {
		period := racingTables * time.Second / time.Duration(heat.rate)
		tail := func(s *server, all tables) (float64, error) {
			if _, err := all.paced(ctx, randomly(period, r.warmUp())); err != nil {
				return 0, err
			}
			delays, err := all.paced(ctx, randomly(period, r.span()))
			note("%s at %d moves/s: median %s, p99 %s", s.entrant, heat.rate, ms(median(delays)), ms(quantile(delays, 0.99)))
			return float64(quantile(delays, 0.99)), err
		}
		tails, err := r.medians([]entrant{linesOnStream, heat.peer}, func(e entrant) (float64, error) { return playing(ctx, r, e, racingTables, tail) })
		if err != nil {
			return nil, err
		}
		ours, peer := time.Duration(tails[linesOnStream]), time.Duration(tails[heat.peer])
		results = append(results, result{
			fmt.Sprintf("99th percentile from move to all seats, at %d moves a second", heat.rate),
			ms(ours), fmt.Sprintf("%s, %s", ms(peer), heat.peer), "below the peer's", ours < peer,
		})
	}
	return results, nil
}
