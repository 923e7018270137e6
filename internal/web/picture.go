package web

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/emberwood/emberwood/internal/atlas"
	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/picture"
	"github.com/emberwood/emberwood/internal/store"
)

// uploadPicture takes the file itself as the body.
func (s *Server) uploadPicture(w http.ResponseWriter, r *http.Request, v visit) error {
	if err := cmp.Or(s.mayMove(v, ""), s.limit(s.limits.pictures, s.address(r))); err != nil {
		return err
	}
	if refusal := v.Now().MayHang(); refusal != nil {
		return refusal
	}
	data, err := s.receive(w, r, picture.MaxBytes)
	if err != nil {
		return err
	}
	if data, err = oneAtATime(s, func() ([]byte, error) { return picture.Prepare(data) }); err != nil {
		return err
	}
	seq, err := v.Hang(r.Context(), v.Pass, data)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, moveAnswer{seq})
}

// ground serves an uploaded picture, for the map or a card, or the playset's sketch. Neither ever changes.
func (s *Server) ground(w http.ResponseWriter, r *http.Request, v visit) error {
	var data []byte
	name, kind := r.PathValue("name"), picture.Type
	if m, _ := v.Now().Map(); name == "sketch" && m.Sketch != 0 {
		sketch := atlas.ReadSketch(v.Now().Shown(m.Sketch))
		if sketch == nil {
			return trouble(http.StatusNotFound, "no.route")
		}
		data, kind = sketch.SVG(), assetTypes[".svg"]
	} else {
		var err error
		if data, err = v.Picture(r.Context(), game.ID(name)); errors.Is(err, store.ErrNotFound) {
			return trouble(http.StatusNotFound, "no.route")
		} else if err != nil {
			return err
		}
	}
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Cache-Control", "private, max-age=31536000, immutable")
	_, _ = w.Write(data) //nolint:gosec // it is our own encoding, never the upload's bytes
	return nil
}
