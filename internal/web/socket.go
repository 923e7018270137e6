package web

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/coder/websocket"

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

// watch runs a socket until either end leaves. A client sends nothing on it but signals, where it has those.
func (s *Server) watch(w http.ResponseWriter, r *http.Request, v visit, withSignals bool, next feed) error {
	if r.Header.Get("Upgrade") == "" {
		return trouble(http.StatusUpgradeRequired, "no.upgrade")
	}
	leave, ok := v.Watch(v.Seat)
	if !ok {
		return trouble(http.StatusTooManyRequests, "no.too-many-sockets", "Max", live.MostOpen(v.Seat))
	}
	defer leave()
	s.sockets.RLock()
	defer s.sockets.RUnlock()
	// ServeHTTP has checked the origin, against the base URL too.
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return nil // Accept has answered
	}
	defer conn.CloseNow() //nolint:errcheck // it may be closed already
	s.metrics.sockets.Inc()
	defer s.metrics.sockets.Dec()
	ctx, closed := context.WithCancel(context.WithoutCancel(r.Context()))
	defer closed()
	var signals <-chan []byte
	if withSignals {
		listener := v.Listen()
		defer listener.Close()
		signals = listener.Signals
		go func(ctx context.Context) {
			defer closed()
			relay(ctx, conn, v, listener)
		}(ctx)
	} else {
		ctx = conn.CloseRead(ctx)
	}
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()

	for quiet := false; ; {
		m := v.Now()
		if _, opens := m.SeatOf(v.Token); !opens {
			_ = conn.Close(websocket.StatusPolicyViolation, "")
			return nil
		}
		messages, more, err := next(m, quiet)
		if err != nil {
			s.Log.Error("a push failed", "table", m.Info.ID, "error", err)
		}
		if err != nil || send(ctx, conn, messages, quiet) != nil {
			return nil // the socket is past answering with a problem
		}
		if quiet = false; more {
			continue
		}
		select {
		case <-m.Passed():
		case message := <-signals:
			if send(ctx, conn, [][]byte{message}, false) != nil {
				return nil
			}
		case <-beat.C:
			quiet = true
		case <-ctx.Done():
			return nil
		case <-s.closing.Done():
			_ = conn.Close(websocket.StatusGoingAway, "")
			return nil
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
