package read

import (
	"bytes"
	"cmp"
	"path"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/emberwood/emberwood/internal/content"
	"github.com/emberwood/emberwood/internal/game"
)

// Picks is the user's answers, by Question.Name. "kind" is one.
type Picks map[string]string

// Question is something that a file leaves open.
type Question struct {
	Name    string
	Ask     game.Phrase
	Options []Option
}

// Option is one answer to a Question.
type Option struct {
	Value string
	Label game.Phrase
}

// Unclear is the error for a file that cannot be read until its Question is answered.
type Unclear struct{ Question Question }

func (u *Unclear) Error() string { return "unclear: " + u.Question.Name }

// Reading is what was understood of a file.
type Reading struct {
	content.Material
	Warnings []game.Phrase
	// Choices is what was guessed and could be picked otherwise, each with the guess first.
	Choices []Question
}

// File reads material. The name may be empty. The error is a *game.Refusal or an *Unclear.
func File(name string, data []byte, picks Picks) (Reading, error) {
	id := strings.TrimSuffix(path.Base(name), path.Ext(name))
	has := func(key string) bool { return bytes.Contains(data, []byte(key+":")) }
	m := content.Material{Kind: content.Kind(picks["kind"])}
	var into any
	switch {
	case m.Kind == content.PlaysetKind || m.Kind == "" && has("sides"):
		m.Kind, m.Playset = content.PlaysetKind, &content.Playset{ID: id}
		into = m.Playset
	case m.Kind == content.TheatreKind || m.Kind == "" && has("situation"):
		m.Kind, m.Theatre = content.TheatreKind, &content.Theatre{ID: id}
		into = m.Theatre
	case m.Kind == content.ThemesKind || m.Kind == "" && has("themes"):
		m.Kind, m.Themes = content.ThemesKind, &content.ThemesTable{ID: id}
		into = m.Themes
	default:
		m.Kind, m.Deck = content.DeckKind, &content.Deck{ID: id}
		into = m.Deck
	}
	if err := decode(data, into); err != nil {
		return Reading{}, game.Refuse(game.RuleInput, "quote", "It", err.Error())
	}
	if refusal := Check(m); refusal != nil {
		return Reading{}, refusal
	}
	return Reading{Material: m}, nil
}

// Check holds material to what File does, and tidies its white space.
func Check(m content.Material) *game.Refusal {
	var err error
	switch m.Kind {
	case content.DeckKind:
		err = checkDeck(m.Deck)
	case content.PlaysetKind:
		err = checkPlayset(m.Playset)
	case content.TheatreKind:
		err = checkTheatre(m.Theatre)
	case content.ThemesKind:
		err = cmp.Or(required("title", &m.Themes.Title, MaxName), list("theme", m.Themes.Themes, 1, MaxThemes, checkTheme))
	}
	if err != nil {
		return game.Refuse(game.RuleInput, "quote", "It", err.Error())
	}
	return nil
}

// Write gives clean YAML that File reads back to the same.
func Write(m content.Material) []byte {
	of := map[content.Kind]any{content.DeckKind: m.Deck, content.PlaysetKind: m.Playset, content.TheatreKind: m.Theatre, content.ThemesKind: m.Themes}
	data, _ := yaml.MarshalWithOptions(of[m.Kind], yaml.CustomMarshaler(func(p *game.Point) ([]byte, error) {
		return yaml.MarshalWithOptions([]float64{p.X, p.Y}, yaml.Flow(true))
	}))
	return data
}
