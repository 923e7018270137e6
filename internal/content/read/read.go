// Package read turns YAML files into decks, playsets and theatres, or says what is wrong with them.
package read

import (
	"fmt"
	"strings"

	"github.com/emberwood/emberwood/internal/content"
)

// Deck reads and checks an oracle deck. The id is its file's name without the ending.
func Deck(id string, data []byte) (content.Deck, error) {
	var d content.Deck
	err := decode(data, &d)
	if err == nil {
		err = checkDeck(&d)
	}
	if err != nil {
		return content.Deck{}, fmt.Errorf("deck %s: %w", id, err)
	}
	d.ID = id
	return d, nil
}

// Playset reads and checks a playset. The id is its file's name without the ending.
func Playset(id string, data []byte) (content.Playset, error) {
	var p content.Playset
	err := decode(data, &p)
	if err == nil {
		p.Season = strings.ToLower(strings.TrimSpace(p.Season))
		err = checkPlayset(&p)
	}
	if err != nil {
		return content.Playset{}, fmt.Errorf("playset %s: %w", id, err)
	}
	p.ID = id
	return p, nil
}

// Theatre reads and checks a theatre. The id is its file's name without the ending.
func Theatre(id string, data []byte) (content.Theatre, error) {
	var t content.Theatre
	err := decode(data, &t)
	if err == nil {
		err = checkTheatre(&t)
	}
	if err != nil {
		return content.Theatre{}, fmt.Errorf("theatre %s: %w", id, err)
	}
	t.ID = id
	return t, nil
}
