package read

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/emberwood/emberwood/internal/content"
)

// The limits of decks, playsets and theatres. Text is counted in characters.
const (
	MaxName        = 60
	MaxLine        = 300
	MaxDescription = 2000
	MaxCards       = 200
	// MaxEntries is the most in any one list of a playset, and the most extras of a theatre.
	MaxEntries = 24
	MaxYear    = 99999
	// MaxThemes is the most themes in a table, and examples in a theme: the faces of a d12.
	MaxThemes = 12
)

var (
	seasons = []string{"", "spring", "summer", "autumn", "winter"}
	slug    = regexp.MustCompile(`^([a-z0-9]+(-[a-z0-9]+)*)?$`)
)

// The checks tidy the white space of what they check.

func checkDeck(d *content.Deck) error {
	return cmp.Or(
		required("title", &d.Title, MaxName), optional("credit", &d.Credit, MaxLine),
		list("card", d.Cards, 1, MaxCards, checkCard),
	)
}

func checkCard(c *content.Card) (string, error) {
	err := cmp.Or(required("name", &c.Name, MaxName), optional("imagery", &c.Imagery, MaxLine), optional("face", &c.Face, MaxName))
	if err == nil && !slug.MatchString(c.Face) {
		err = fmt.Errorf("face %q is not a lower-case slug such as tarot-tower", c.Face)
	}
	return c.Name, err
}

// checkPlayset lets short lists through, since the book's own sample has them (FORGE-03).
func checkPlayset(p *content.Playset) error {
	err := cmp.Or(
		required("title", &p.Title, MaxName), optional("pitch", &p.Pitch, MaxLine), optional("credit", &p.Credit, MaxLine),
		paragraphs("description", &p.Description),
		list("location", p.Locations, 1, MaxEntries, checkFeature), list("resource", p.Resources, 1, MaxEntries, checkFeature),
		list("side", p.Sides, 1, MaxEntries, checkSide), list("unaligned character", p.Unaligned, 0, MaxEntries, checkPerson),
		list("principle", p.Principles, 1, MaxEntries, func(s *string) (string, error) { return "", required("text", s, MaxLine) }),
	)
	switch {
	case err != nil:
		return err
	case !slices.Contains(seasons, p.Season):
		return fmt.Errorf("season %.40q is not one of %s", p.Season, strings.Join(seasons[1:], ", "))
	case p.Year < 0 || p.Year > MaxYear:
		return fmt.Errorf("year %d is not between 0 and %d", p.Year, MaxYear)
	case p.Map != nil:
		if err := p.Map.Validate(); err != nil {
			return fmt.Errorf("map: %w", err)
		}
	}
	return nil
}

func checkFeature(f *content.Feature) (string, error) {
	err := cmp.Or(required("name", &f.Name, MaxName), optional("about", &f.About, MaxLine))
	if err == nil && f.At != nil && !f.At.OnMap() {
		err = fmt.Errorf("[%v, %v] is off the map; x and y run from 0 to 1", f.At.X, f.At.Y)
	}
	return f.Name, err
}

func checkSide(s *content.Side) (string, error) {
	err := cmp.Or(
		required("name", &s.Name, MaxName), optional("about", &s.About, MaxLine),
		list("character", s.Characters, 0, MaxEntries, checkPerson),
	)
	return s.Name, err
}

func checkPerson(p *content.Person) (string, error) {
	err := cmp.Or(required("name", &p.Name, MaxName), optional("title", &p.Title, MaxName))
	return p.Name, err
}

// checkTheatre takes a missing or empty themes table to mean the book's (INF-04).
func checkTheatre(t *content.Theatre) error {
	err := cmp.Or(
		required("title", &t.Title, MaxName), optional("pitch", &t.Pitch, MaxLine), optional("credit", &t.Credit, MaxLine),
		paragraphs("place", &t.Place), paragraphs("situation", &t.Situation),
		list("extra", t.Extras, 0, MaxEntries, checkExtra),
	)
	if len(t.Themes) == 0 {
		t.Themes = nil
		return err
	}
	return cmp.Or(err, list("theme", t.Themes, 1, MaxThemes, checkTheme))
}

// checkExtra allows a longer title than checkPerson does, since it says what the extra wants.
func checkExtra(p *content.Person) (string, error) {
	err := cmp.Or(required("name", &p.Name, MaxName), optional("title", &p.Title, MaxLine))
	return p.Name, err
}

func checkTheme(t *content.Theme) (string, error) {
	err := cmp.Or(required("name", &t.Name, MaxName), list("example", t.Examples, 0, MaxThemes, checkExample))
	return t.Name, err
}

func checkExample(s *string) (string, error) {
	err := required("text", s, MaxName)
	return *s, err
}

// list checks each entry, and that no two have the same name.
func list[T any](kind string, entries []T, least, most int, check func(*T) (name string, err error)) error {
	if len(entries) < least || len(entries) > most {
		return fmt.Errorf("needs %d to %d %ss and has %d", least, most, kind, len(entries))
	}
	seen := map[string]int{}
	for i := range entries {
		name, err := check(&entries[i])
		entry := fmt.Sprintf("%s %d", kind, i+1)
		if name != "" {
			entry += fmt.Sprintf(" (%.60q)", name)
			key := strings.ToLower(name)
			if first, ok := seen[key]; ok {
				err = fmt.Errorf("%s %d has the same name", kind, first)
			}
			seen[key] = i + 1
		}
		if err != nil {
			return fmt.Errorf("%s: %w", entry, err)
		}
	}
	return nil
}

func optional(key string, s *string, most int) error {
	*s = strings.Join(strings.Fields(*s), " ")
	return checkText(key, *s, most)
}

func required(key string, s *string, most int) error {
	err := optional(key, s, most)
	return cmp.Or(err, present(key, *s))
}

func paragraphs(key string, s *string) error {
	*s = strings.TrimSpace(*s)
	return cmp.Or(present(key, *s), checkText(key, *s, MaxDescription))
}

func present(key, s string) error {
	if s == "" {
		return fmt.Errorf("%s is missing", key)
	}
	return nil
}

func checkText(key, s string, most int) error {
	if n := utf8.RuneCountInString(s); n > most {
		return fmt.Errorf("%s has %d characters; the most is %d", key, n, most)
	}
	if strings.ContainsFunc(s, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }) {
		return fmt.Errorf("%s has a control character in it", key)
	}
	return nil
}
