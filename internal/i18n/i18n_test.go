package i18n_test

import (
	"fmt"
	"testing"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/i18n"
)

type table struct{}

func (table) Name(seat game.Seat) string { return "Name of " + string(seat) }
func (table) Words(id game.Text) string  { return fmt.Sprintf("<b>{{.It}} %d", id) }

func TestWording(t *testing.T) {
	w := i18n.English().At(table{})
	for _, c := range [][2]string{
		{w.T("close"), "Close"},
		{w.T("no such key", "It", 1), i18n.Missing + "no such key⟧"},
		{w.T("quote", "It", ""), ""},
		{w.T("quote", "It", 10000), "10,000"},
		{w.Say(game.Quote(game.Text(7))), "<b>{{.It}} 7"},
		{w.T("quote", "It", game.CharacterName("p1", 0)), "Name of p1’s character"},
		{w.T("quote", "It", []game.Seat{"p1", "p2"}), "Name of p1 and Name of p2"},
		{w.T("join.present", "Names", "Ana", "Count", 1), "Ana is at the table."},
		{w.T("join.present", "Names", "Two", "Count", 2), "Two are at the table."},
		{w.T("quote", "It", "no plural forms", "Count", 1), "no plural forms"},
		{w.List(nil), ""},
		{w.List([]string{"a", "b", "c", "d"}), "a, b, c and d"},
		{i18n.Capital("élan"), "Élan"},
		{i18n.Capital(""), ""},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
