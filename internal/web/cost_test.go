package web_test

import (
	"net/http"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/emberwood/emberwood/internal/web/webtest"
)

// audience is a table of four in mid-conflict, each with a page open.
type audience struct {
	seats []seat
	pages []webtest.Socket
}

// newAudience gathers round a story with that many lines said. It restarts the server.
func newAudience(s *site, told int) audience {
	a := audience{seats: s.seat(4)}
	openConflict(a.seats)
	s.tell(a.seats[0], told-1)
	seq := a.seats[0].View().Seq
	for _, seat := range a.seats {
		a.pages = append(a.pages, watch(seat, seq))
	}
	// After the last line every page has heard of the others' arrival.
	a.say(told)
	return a
}

// play makes a move, waits until every page has it, and counts the bytes pushed.
func (a audience) play(move string, with args) (pushed int) {
	seq := a.seats[1].Play(move, with)
	for _, page := range a.pages {
		_, size := until(page, seq)
		pushed += size
	}
	return pushed
}

func (a audience) say(n int) int { return a.play("say", args{"text": line(n)}) }

// die has an ally take a die or put it back, in turn. Both change every page and add to the story.
func (a audience) die(n int) int { return a.play([]string{"take-free-die", "return-die"}[n%2], nil) }

func (a audience) leave() {
	for _, page := range a.pages {
		_ = page.CloseNow()
	}
}

func TestPushesDoNotGrowWithTheStory(t *testing.T) {
	short, long := newAudience(newSite(t), 10), newAudience(newSite(t), 5000)
	early, late := short.say(11), long.say(5001)
	if len(line(11)) != 100 || early < 4*100 || late > 3000 || 10*late > 13*early {
		t.Errorf("a line of 100 bytes pushes %d bytes to four pages at line 10, and %d at line 5,000", early, late)
	}
	if early, late = short.die(0), long.die(0); 10*late > 13*early {
		t.Errorf("taking a die pushes %d bytes at line 10, and %d at line 5,000", early, late)
	}
}

func BenchmarkSay(b *testing.B) { benchmark(b, "line", []int{10, 5000}, newAudience, audience.say) }

func BenchmarkGameMove(b *testing.B) {
	benchmark(b, "line", []int{10, 5000}, newAudience, audience.die)
}

// benchmark measures a move from its POST, through the disk, until four pages have its push.
// The clients run in this process, so their share is in the figures too.
func benchmark(b *testing.B, unit string, sizes []int, gather func(*site, int) audience, move func(audience, int) int) {
	// A table is left after this many moves, so that its story stays near the length in question.
	const movesPerTable = 20
	for _, told := range sizes {
		b.Run(unit+"="+strconv.Itoa(told), func(b *testing.B) {
			b.ReportAllocs()
			var (
				s             = newSite(b)
				a             audience
				moves, pushed int
			)
			for b.Loop() {
				if moves%movesPerTable == 0 {
					b.StopTimer()
					a.leave()
					a = gather(s, told)
					runtime.GC()
					b.StartTimer()
				}
				pushed += move(a, moves)
				moves++
			}
			b.ReportMetric(float64(pushed)/float64(moves), "pushed-B/op")
		})
	}
}

// BenchmarkBesideFiles says lines at a long table while it is exported, or copies of it are imported, without a break.
func BenchmarkBesideFiles(b *testing.B) {
	for _, what := range []string{"html", "json", "import"} {
		b.Run(what, func(b *testing.B) {
			s := newSite(b)
			a := newAudience(s, 10_000)
			ana, file := a.seats[0], whole(a.seats[0])
			var files sync.WaitGroup
			var stop atomic.Bool
			files.Go(func() {
				for !stop.Load() {
					if what == "import" {
						s.load(file)
					} else {
						ana.Read(ana.API("/export?format=" + what)).Want(http.StatusOK)
					}
				}
			})
			var worst time.Duration
			for n := 0; b.Loop(); n++ {
				start := time.Now()
				a.say(n)
				worst = max(worst, time.Since(start))
			}
			stop.Store(true)
			files.Wait()
			b.ReportMetric(float64(worst.Milliseconds()), "worst-ms")
		})
	}
}
