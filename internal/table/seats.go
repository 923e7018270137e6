package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/emberwood/emberwood/internal/game"
)

// Sitter is a seat and who sits in it.
type Sitter struct {
	Seat game.Seat
	Name game.Text
	Host bool
}

// Sit returns the table with one more seat, the last of Seats. The first to sit hosts.
func (t *Table) Sit(name string, w World) (*Table, Change, error) {
	name = strings.TrimSpace(name)
	d, refusal := t.draft(w, "")
	for _, refusal := range []*game.Refusal{refusal, CheckLabel("name", name, game.MaxName), t.Game.Room()} {
		if refusal != nil {
			return nil, Change{}, refusal
		}
	}
	seat := game.Seat("p" + strconv.Itoa(len(t.Seats)+1))
	return d.finish(seat, game.Facts(game.SeatTaken{Seat: seat, Name: d.write(seat, name), Host: len(t.Seats) == 0}))
}

// Host is the seat that opened the table.
func (t *Table) Host() game.Seat { return t.Seats[0].Seat }

// Newest is the seat that was taken last.
func (t *Table) Newest() game.Seat { return t.Seats[len(t.Seats)-1].Seat }

// Name is what a seat is called. The second Ana is "Ana 2".
func (t *Table) Name(seat game.Seat) string {
	if i := slices.IndexFunc(t.Seats, func(s Sitter) bool { return s.Seat == seat }); i >= 0 {
		return t.names[i]
	}
	return ""
}

// unusedName numbers a name until no seat is called so.
func (t *Table) unusedName(given string) string {
	name := given
	for n := 2; slices.ContainsFunc(t.names, func(used string) bool { return strings.EqualFold(used, name) }); n++ {
		name = given + " " + strconv.Itoa(n)
	}
	return name
}
