package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/emberwood/emberwood/internal/atlas"
	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/picture"
	"github.com/emberwood/emberwood/internal/store"
)

// uploadTime lets the largest picture through a slow uplink.
const uploadTime = 10 * time.Minute

// readUpload reads a body that is a file.
func (s *Server) readUpload(w http.ResponseWriter, r *http.Request, most int64, tooLarge error) ([]byte, error) {
	if r.ContentLength > most {
		return nil, tooLarge
	}
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(uploadTime)) // else the server's own holds
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, most))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge
	} else if err != nil {
		return nil, s.unreadable(err)
	}
	return data, nil
}

// uploadPicture takes the file itself as the body.
func (s *Server) uploadPicture(w http.ResponseWriter, r *http.Request, v visit) error {
	if err := cmp.Or(s.mayMove(v, ""), s.limit(s.limits.pictures, address(r))); err != nil {
		return err
	}
	if refusal := v.Now().MayHang(); refusal != nil {
		return refusal
	}
	data, err := s.readUpload(w, r, picture.MaxBytes, game.Refuse(game.RuleSize, "no.picture-bytes", "Max", picture.MaxBytes>>20))
	if err != nil {
		return err
	}
	if data, err = s.prepare(data); err != nil {
		return err
	}
	seq, err := v.Hang(r.Context(), v.Pass, data)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(moveAnswer{seq}) // the client may be gone
	return nil
}

// prepare decodes one picture at a time, since one can take hundreds of megabytes.
func (s *Server) prepare(data []byte) ([]byte, error) {
	s.decoding.Lock()
	defer s.decoding.Unlock()
	return picture.Prepare(data)
}

// ground serves what lies under the ink: an uploaded picture, or the playset's sketch. Neither ever changes.
func (s *Server) ground(w http.ResponseWriter, r *http.Request, v visit) error {
	var data []byte
	name, kind := r.PathValue("name"), picture.Type
	if m, _ := v.Now().Map(); name == "sketch" && m.Sketch != 0 {
		var sketch atlas.Sketch
		if json.Unmarshal([]byte(v.Now().Words(m.Sketch)), &sketch) != nil {
			return s.trouble(http.StatusNotFound, "no.route") // it was veiled or erased
		}
		data, kind = sketch.SVG(), assetTypes[".svg"]
	} else {
		var err error
		if data, err = v.Picture(r.Context(), game.ID(name)); errors.Is(err, store.ErrNotFound) {
			return s.trouble(http.StatusNotFound, "no.route")
		} else if err != nil {
			return err
		}
	}
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Cache-Control", "private, max-age=31536000, immutable")
	_, _ = w.Write(data) //nolint:gosec // it is our own encoding, never the upload's bytes
	return nil
}
