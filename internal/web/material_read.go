package web

import (
	"errors"
	"net/http"
	"strings"

	"github.com/emberwood/emberwood/internal/content/read"
	"github.com/emberwood/emberwood/internal/i18n"
)

type reading struct {
	Material *material  `json:"material,omitempty" doc:"What was understood. It is missing while the file is unclear."`
	Warnings []string   `json:"warnings" nullable:"false"`
	Choices  []question `json:"choices" nullable:"false" doc:"What could be picked otherwise, each with the answer in force first."`
	Unclear  *question  `json:"unclear,omitempty" doc:"What must be picked before the file can be read."`
}

type question struct {
	Name    string        `json:"name"`
	Ask     string        `json:"ask"`
	Options []fieldOption `json:"options"`
}

// readMaterial takes the file itself as the body, and changes nothing.
func (s *Server) readMaterial(w http.ResponseWriter, r *http.Request, v visit) error {
	if err := s.limitSeated(v, s.limits.material, r); err != nil {
		return err
	}
	data, err := s.receive(w, r, read.MaxBytes)
	if err != nil {
		return err
	}
	picks := read.Picks{}
	for _, pick := range r.URL.Query()["pick"] {
		name, value, _ := strings.Cut(pick, "=")
		picks[name] = value
	}
	found, err := oneAtATime(s, func() (read.Reading, error) { return read.File(r.URL.Query().Get("name"), data, picks) })
	words := s.site(r).Wording
	out := reading{Warnings: []string{}, Choices: []question{}}
	if unclear, ok := errors.AsType[*read.Unclear](err); ok {
		out.Unclear = new(ask(words, unclear.Question))
		return reply(w, http.StatusOK, out)
	} else if err != nil {
		return err
	}
	out.Material = new(material(found.WithoutImages()))
	for _, warning := range found.Warnings {
		out.Warnings = append(out.Warnings, i18n.Capital(words.Say(warning)))
	}
	for _, choice := range found.Choices {
		out.Choices = append(out.Choices, ask(words, choice))
	}
	return reply(w, http.StatusOK, out)
}

func ask(w i18n.Wording, q read.Question) question {
	asked := question{Name: q.Name, Ask: w.Say(q.Ask)}
	for _, option := range q.Options {
		asked.Options = append(asked.Options, fieldOption{option.Value, w.Say(option.Label)})
	}
	return asked
}
