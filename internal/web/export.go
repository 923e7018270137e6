package web

import (
	"bytes"
	"cmp"
	"mime"
	"net/http"
	"strconv"

	"github.com/klauspost/compress/gzhttp"

	"github.com/emberwood/emberwood/internal/archive"
	"github.com/emberwood/emberwood/internal/chronicle"
	"github.com/emberwood/emberwood/internal/game"
)

// export sends the table as a file to save.
func (s *Server) export(w http.ResponseWriter, r *http.Request, v visit) error {
	return s.sendFile(w, r, v, cmp.Or(r.URL.Query().Get("format"), "md"), "attachment")
}

// book shows the chronicle in the browser, which can print it.
func (s *Server) book(w http.ResponseWriter, r *http.Request, v visit) error {
	return s.sendFile(w, r, v, "html", "inline")
}

// sendFile writes the whole file first, so that a browser can show how much of it has come.
func (s *Server) sendFile(w http.ResponseWriter, r *http.Request, v visit, name, disposition string) error {
	format, refusal := archive.FormatOf(name)
	if refusal != nil {
		return refusal
	}
	m := v.Now()
	if err := s.limit(s.limits.exports, m.Info.ID); err != nil {
		return err
	}
	pictures, err := v.Pictures(r.Context())
	if err != nil {
		return err
	}
	source := archive.Source{
		Table: m.Table, Title: m.Info.Title, Pictures: pictures, Pages: s.pages[m.Info.Game], Language: s.site(r).Language,
		Sees: func(ref game.ID) bool { return m.MayErase(v.Seat, ref) == nil },
	}
	var file bytes.Buffer
	if err := format.Write(source, &file); err != nil {
		return err
	}
	w.Header().Set("Content-Type", format.MediaType)
	w.Header().Set(gzhttp.HeaderNoCompression, "1")
	w.Header().Set("Content-Length", strconv.Itoa(file.Len()))
	w.Header().Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": source.FileName(format)}))
	w.Header().Set("Content-Security-Policy", chronicle.Policy()+"; frame-ancestors 'none'")
	_, _ = file.WriteTo(w) // the client may be gone
	return nil
}
