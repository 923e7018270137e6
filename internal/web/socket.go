package web

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/live"
)

const (
	// sendTime is how long a client may take to accept a message. A slower one is dropped, and catches up.
	sendTime = 15 * time.Second
	// heartbeat is how often a quiet socket is checked, and shows its page that it lives.
	heartbeat = 20 * time.Second
	// goodbyeTime is how long a stopping server waits for its sockets to close.
	goodbyeTime = 500 * time.Millisecond
)

// feed returns the messages that bring one client towards a moment. It is called again at once if it
// reports more, and otherwise when the moment has passed. Quiet means that nothing was sent for a while.
type feed func(m *live.Moment, quiet bool) (messages [][]byte, more bool, err error)

// socket is one open page or stream. A client sends nothing on it but signals, where it has those.
type socket struct {
	visit
	next        feed
	withSignals bool
	// also is the device's other seats, which are here as long as this one is.
	also []game.Seat
}

// watch opens a socket, and leaves it to a goroutine of its own. The request's would keep a deep stack and two
// large buffers for hours, which is most of what a thousand seats would cost.
func (s *Server) watch(w http.ResponseWriter, r *http.Request, k socket) error {
	if r.Header.Get("Upgrade") == "" {
		return trouble(http.StatusUpgradeRequired, "no.upgrade")
	}
	leave, ok := k.Watch(k.Seat)
	if !ok {
		return trouble(http.StatusTooManyRequests, "no.too-many-sockets", "Max", live.MostOpen(k.Seat))
	}
	s.sockets.RLock()
	// ServeHTTP has checked the origin, against the base URL too.
	conn, err := websocket.Accept(frugal{w}, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		s.sockets.RUnlock()
		leave()
		return nil //nolint:nilerr // Accept has answered
	}
	k.Hold()
	s.metrics.sockets.Inc()
	go func() { //nolint:contextcheck // it outlives the request
		defer s.sockets.RUnlock()
		defer s.metrics.sockets.Dec()
		defer k.Close()
		defer leave()
		defer conn.CloseNow() //nolint:errcheck // it may be closed already
		defer func() {
			if p := recover(); p != nil {
				s.logPanic("socket", k.Now().Info.ID, p)
			}
		}()
		s.run(conn, k)
	}()
	return nil
}

// frugal hands a connection over with small buffers. A longer message goes past them.
type frugal struct{ http.ResponseWriter }

func (f frugal) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(f.ResponseWriter).Hijack()
	if err != nil || buffers.Reader.Buffered() > 0 {
		return conn, buffers, err
	}
	return conn, bufio.NewReadWriter(bufio.NewReaderSize(conn, 256), bufio.NewWriterSize(conn, 2048)), buffers.Flush()
}

// run serves a socket until either end leaves.
func (s *Server) run(conn *websocket.Conn, k socket) {
	ctx, closed := context.WithCancel(context.Background())
	defer closed()
	for _, seat := range k.also {
		if leave, ok := k.Watch(seat); ok {
			defer leave()
		}
	}
	var signals <-chan []byte
	if k.withSignals {
		listener := k.Listen()
		defer listener.Close()
		signals = listener.Signals
		go func(ctx context.Context) {
			defer closed()
			relay(ctx, conn, k.visit, listener)
		}(ctx)
	} else {
		ctx = conn.CloseRead(ctx)
	}
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()

	for quiet := false; ; {
		m := k.Now()
		if _, opens := m.SeatOf(k.Token); !opens {
			_ = conn.Close(websocket.StatusPolicyViolation, "")
			return
		}
		messages, more, err := k.next(m, quiet)
		if err != nil {
			s.Log.Error("a push failed", "table", m.Info.ID, "error", err)
		}
		if err != nil || send(ctx, conn, messages, quiet) != nil {
			return // the socket is past answering with a problem
		}
		if quiet = false; more {
			continue
		}
		select {
		case <-m.Passed():
		case message := <-signals:
			if send(ctx, conn, [][]byte{message}, false) != nil {
				return
			}
		case <-beat.C:
			quiet = true
		case <-ctx.Done():
			return
		case <-s.closing.Done():
			_ = conn.Close(websocket.StatusGoingAway, "")
			return
		}
	}
}

func send(ctx context.Context, conn *websocket.Conn, messages [][]byte, ping bool) error {
	for _, message := range messages {
		if err := within(ctx, func(ctx context.Context) error { return conn.Write(ctx, websocket.MessageText, message) }); err != nil {
			return err
		}
	}
	if ping {
		return within(ctx, conn.Ping)
	}
	return nil
}

func within(ctx context.Context, f func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, sendTime)
	defer cancel()
	return f(ctx)
}

// encode leaves < and > alone: escaped, markup would be half as long again.
func encode(v any) ([]byte, error) {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(v)
	return bytes.TrimSuffix(b.Bytes(), []byte("\n")), err
}
