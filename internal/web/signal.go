package web

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/emberwood/emberwood/internal/atlas"
	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/live"
	"github.com/emberwood/emberwood/internal/ui"
)

// A page sends about 20 signals a second while it draws. Any beyond these limits are dropped: the stroke
// itself comes as a move.
const (
	signalsPerSecond = 60
	maxSignalPoints  = 200
)

// signal is something that a page shows to the others at once, and that is never stored.
type signal struct {
	// Kind is "wet" for more of a stroke, "dry" for one that was given up, or "point".
	Kind   string       `json:"kind"`
	Stroke int          `json:"stroke,omitempty"`
	Pen    atlas.Pen    `json:"pen,omitempty"`
	Nib    int          `json:"nib,omitempty"`
	Points []game.Point `json:"points,omitempty"`
	// The server says who sent it.
	Seat game.Seat `json:"seat"`
	Name string    `json:"name,omitempty"`
	Ink  int       `json:"ink"`
}

func (sig signal) valid() bool {
	if len(sig.Points) > maxSignalPoints || slices.ContainsFunc(sig.Points, func(p game.Point) bool { return !p.OnMap() }) {
		return false
	}
	if sig.Kind == "wet" {
		return slices.Contains(atlas.Pens, sig.Pen) && sig.Nib >= 1 && sig.Nib <= atlas.Nibs
	}
	return sig.Pen == "" && (sig.Kind == "dry" || sig.Kind == "point" && len(sig.Points) == 1)
}

// relay passes a page's signals on, until its socket closes.
func relay(ctx context.Context, conn *websocket.Conn, v visit, to *live.Listener) {
	limiter := rate.NewLimiter(signalsPerSecond, signalsPerSecond)
	for {
		_, data, err := conn.Read(ctx)
		if err != nil {
			return
		}
		var sig signal
		if !v.Now().Seated(v.Seat) || !limiter.Allow() || json.Unmarshal(data, &sig) != nil || !sig.valid() {
			continue
		}
		sig.Seat, sig.Name, sig.Ink = v.Seat, "", ui.InkOf(v.Seat)
		if sig.Kind == "point" {
			sig.Name = v.Now().Name(v.Seat)
		}
		if message, err := encode(map[string]signal{"signal": sig}); err == nil {
			to.Send(message)
		}
	}
}
