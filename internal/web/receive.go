package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"
	"unicode/utf8"

	g "maragu.dev/gomponents"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/ui"
)

// Reading a request's body, and writing an answer, for the routes that Huma does not serve.

// uploadTime lets the largest picture through a slow uplink.
const uploadTime = 10 * time.Minute

// receive reads a body that may be long in coming.
func (s *Server) receive(w http.ResponseWriter, r *http.Request, most int64) ([]byte, error) {
	tooLarge := game.Refuse(game.RuleSize, "no.file-bytes", "Max", most>>20)
	if r.ContentLength > most {
		return nil, tooLarge
	}
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(uploadTime)) // else the server's own holds
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, most))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge
	} else if err != nil {
		return nil, unreadable(err)
	}
	return data, nil
}

// oneAtATime decodes an upload alone, since one can take hundreds of megabytes.
func oneAtATime[T any](s *Server, decode func() (T, error)) (T, error) {
	s.decoding.Lock()
	defer s.decoding.Unlock()
	return decode()
}

// limitSeated keeps spectators out, and counts the request against its address.
func (s *Server) limitSeated(v visit, l *limiter, r *http.Request) error {
	if !v.lets("") {
		return trouble(http.StatusForbidden, "no.watching")
	}
	return s.limit(l, s.address(r))
}

// receiveJSON is as strict as the operations that Huma decodes, and takes a larger body.
func (s *Server) receiveJSON(w http.ResponseWriter, r *http.Request, v visit, into any) error {
	if err := s.limitSeated(v, s.limits.material, r); err != nil {
		return err
	}
	body, err := s.receive(w, r, MaxMaterial)
	if err != nil {
		return err
	}
	if !utf8.Valid(body) || hasLoneSurrogate(body) {
		return trouble(http.StatusBadRequest, "no.body-encoding")
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if _, err := oneAtATime(s, func() (any, error) { return nil, decoder.Decode(into) }); err != nil {
		return trouble(http.StatusBadRequest, "no.body", "Cause", fmt.Sprintf("%.200s", err))
	}
	return nil
}

func reply(w http.ResponseWriter, status int, body any) error {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the client may be gone
	return nil
}

func render(w http.ResponseWriter, status int, node g.Node) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_ = node.Render(w) // the client may be gone
}

func (s *Server) readForm(w http.ResponseWriter, r *http.Request) (ui.Entry, error) {
	r.Body = http.MaxBytesReader(w, r.Body, MaxBody)
	if err := r.ParseForm(); err != nil {
		return ui.Entry{}, unreadable(err)
	}
	return ui.Entry{Game: r.PostForm.Get("game"), Title: r.PostForm.Get("title"), Name: r.PostForm.Get("name")}, nil
}

func unreadable(err error) error {
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return trouble(http.StatusRequestEntityTooLarge, "no.body-too-large", "Max", MaxBody)
	}
	return trouble(http.StatusBadRequest, "no.body", "Cause", err.Error())
}
