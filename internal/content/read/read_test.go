package read_test

import (
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/emberwood/emberwood/internal/content/read"
	"github.com/emberwood/emberwood/internal/game"
)

const playset = `title: Café
description: |
  One.
  Two.
year: 0412
season: Winter
locations: [{name: Ford, at: [0.25, 1]}]
resources: [{name: 007}]
sides:
  - name: North
    characters: [{name: Ada}]
principles: [Steel cuts.]
map:
  stamps: [{stamp: keep, at: [0.5, 0.5]}]
`

// FORGE-03: short lists still play.
func TestAShortPlaysetIsReadHoweverItWasSaved(t *testing.T) {
	want, err := read.Playset("x", []byte(playset))
	if err != nil {
		t.Fatal(err)
	}
	if want.ID != "x" || want.Year != 412 || want.Season != "winter" || want.Description != "One.\nTwo." ||
		want.Resources[0].Name != "007" || want.Resources[0].At != nil || *want.Locations[0].At != (game.Point{X: .25, Y: 1}) {
		t.Errorf("%+v", want)
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(playset)
	for _, text := range []string{
		"\ufeff" + playset, strings.ReplaceAll(playset, "\n", "\r\n"), wide,
		"# Mine\n---\n" + playset, strings.ReplaceAll(playset, "é", "e\u0301"), strings.ReplaceAll(playset, ": ", ":\u00a0"),
	} {
		if got, err := read.Playset("x", []byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%.20q: %v, %+v", text, err, got)
		}
	}
}

// FORGE-03
func TestAPlaysetsFaultIsNamed(t *testing.T) {
	for _, c := range [][3]string{
		{playset, "", "the file is empty"},
		{"Café", strings.Repeat("x", read.MaxBytes), "larger than 128 KB"},
		{"Café", strings.Repeat("x", 61), "title has 61 characters; the most is 60"},
		{"Café", "Caf\xe9", "line 1: this is not UTF-8"},
		{"Café", "", "title is missing"},
		{"Café", "War: a tale", "line 1: "},
		{"Café", "&a x", "line 1: anchors"},
		{"Café", strings.Repeat("[", 99), "line 1: lists are nested too deeply"},
		{"0412", "12.5", "line 5: expected a whole number"},
		{"Winter", "monsoon", `season "monsoon" is not one of spring,`},
		{"season", "saeson", `line 6: unknown key "saeson"`},
		{"season", "year", "line 6: "},
		{"[0.25, 1]", "[0,25, 1]", "line 7: a spot is two numbers"},
		{"[0.25, 1]", "[25, 1]", `location 1 ("Ford"): [25, 1] is off the map`},
		{"[{name: 007}]", "[]", "needs 1 to 24 resources and has 0"},
		{"{name: Ada}", "{name: Ada}, {name: ada}", `side 1 ("North"): character 2 ("ada"): character 1 has the same name`},
		{"[Steel cuts.]", "Steel cuts.", "line 12: expected a list"},
		{"Steel cuts.", "Steel: cuts.", "line 12: expected text"},
		{"map:", "---\nmap:", "line 14: a second document"},
		{"  stamps", "\tstamps", "indent with spaces"},
		{"keep", "castle", `map: stamp 1: stamp "castle" is not one of`},
		{"[0.5, 0.5]", "[0.5]", "line 14: a spot is two numbers"},
	} {
		_, err := read.Playset("x", []byte(strings.Replace(playset, c[0], c[1], 1)))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("got %v, want %s", err, c[2])
		}
	}
}

func TestADecksFaultIsNamed(t *testing.T) {
	for cards, want := range map[string]string{
		"[]":                       "deck x: needs 1 to 200 cards and has 0",
		"[{imagery: Smoke}]":       "card 1: name is missing",
		"[{name: A, face: Tower}]": `card 1 ("A"): face "Tower" is not a lower-case slug`,
		"[Tower]":                  "line 2: expected \"key: value\" lines, with keys among name, imagery, face",
	} {
		if _, err := read.Deck("x", []byte("title: T\ncards: "+cards)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTheDocumentedExamplesAreRead(t *testing.T) {
	doc, err := os.ReadFile("../../../docs/playsets.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?s)```yaml(.*?)```").FindAllSubmatch(doc, -1)
	if _, err := read.Deck("x", examples[0][1]); err != nil {
		t.Error(err)
	}
	if _, err := read.Playset("x", examples[1][1]); err != nil {
		t.Error(err)
	}
	if _, err := read.Theatre("x", examples[2][1]); err != nil {
		t.Error(err)
	}
}

func FuzzPlayset(f *testing.F) {
	f.Add([]byte(playset))
	f.Fuzz(func(_ *testing.T, data []byte) {
		if p, err := read.Playset("x", data); err == nil && p.Map != nil {
			p.Map.SVG()
		}
	})
}
