package read_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/emberwood/emberwood/internal/content"
	"github.com/emberwood/emberwood/internal/content/read"
)

const (
	themes  = "[{name: Water, examples: [rain, 1999]}, {name: Debt}]"
	theatre = `title: The Mill
place: A wheel turns.
situation: |
  It stops.
  Why?
extras: [{name: Odo, title: Wants  sleep.}]
themes: ` + themes
)

func TestINF04ATheatreIsRead(t *testing.T) {
	want := content.Theatre{
		ID: "x", Title: "The Mill", Place: "A wheel turns.", Situation: "It stops.\nWhy?",
		Extras: []content.Person{{Name: "Odo", Title: "Wants sleep."}},
		Themes: []content.Theme{{Name: "Water", Examples: []string{"rain", "1999"}}, {Name: "Debt"}},
	}
	for _, text := range []string{theatre, "\ufeff" + strings.ReplaceAll(theatre, "\n", "\r\n")} {
		if got, err := read.Theatre("x", []byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestINF04ExtrasAndThemesAreOptional(t *testing.T) {
	for _, rest := range []string{"", "themes:", "themes: []"} {
		if got, err := read.Theatre("x", []byte("title: T\nplace: P\nsituation: S\n"+rest)); err != nil || got.Themes != nil {
			t.Errorf("%q: got %+v, %v", rest, got, err)
		}
	}
}

func TestINF04ATheatresFaultIsNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"The Mill", "", "theatre x: title is missing"},
		{theatre, "```yaml\n" + theatre + "\n```", "remove any ``` lines"},
		{"A wheel turns.", "", "place is missing"},
		{"  It stops.\n  Why?\n", "", "situation is missing"},
		{"A wheel turns.", strings.Repeat("é", 2001), "place has 2001 characters; the most is 2000"},
		{"place", "description", `line 2: unknown key "description"; the keys here are title, pitch, credit, place,`},
		{"Wants  sleep.", strings.Repeat("x", 301), `extra 1 ("Odo"): title has 301 characters; the most is 300`},
		{"name: Odo, ", "", "extra 1: name is missing"},
		{themes, "[" + strings.Repeat("{name: A}, ", 12) + "{name: B}]", "needs 1 to 12 themes and has 13"},
		{"rain, ", strings.Repeat("rain, ", 12), `theme 1 ("Water"): needs 0 to 12 examples and has 13`},
		{"1999", "Rain", `example 2 ("Rain"): example 1 has the same name`},
		{"1999", `" "`, "example 2: text is missing"},
		{"Debt", "water", `theme 2 ("water"): theme 1 has the same name`},
		{"[rain, 1999]", "rain", "line 7: expected a list"},
	} {
		_, err := read.Theatre("x", []byte(strings.Replace(theatre, c[0], c[1], 1)))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("got %v, want %s", err, c[2])
		}
	}
}
