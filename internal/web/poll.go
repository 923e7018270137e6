package web

import (
	"net/http"
	"time"

	"github.com/emberwood/emberwood/internal/live"
)

// betweenPolls is how long a seat still counts as here after an answer, while its page asks again.
const betweenPolls = 3 * time.Second

// poll stands in for a page's socket where none gets through. It answers with one push: at once the first
// time, and after that when the table has changed or a heartbeat is due.
func (s *Server) poll(w http.ResponseWriter, r *http.Request, v visit) error {
	has, err := s.shownTo(r, v)
	if err != nil {
		return err
	}
	leave, ok := v.Watch(v.Seat)
	if !ok {
		return trouble(http.StatusTooManyRequests, "no.too-many-sockets", "Max", live.MostOpen(v.Seat))
	}
	defer func() { time.AfterFunc(betweenPolls, leave) }()
	if r.URL.Query().Has("again") {
		s.awaitNews(r, v, has.seq)
	}
	m := v.Now()
	if _, opens := m.SeatOf(v.Token); !opens {
		return live.ErrNoSeat
	}
	p, err := has.update(s.page(r, v, m))
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, p)
}

func (s *Server) awaitNews(r *http.Request, v visit, after int) {
	due := time.After(heartbeat)
	for m := v.Now(); m.Seq() == after; m = v.Now() {
		select {
		case <-m.Passed():
			continue
		case <-due:
		case <-r.Context().Done():
		case <-s.closing.Done():
		}
		return
	}
}
