package table

import (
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
	for i, s := range t.Seats {
		if s.Seat != seat {
			continue
		}
		name, namesakes := t.Words(s.Name), 1
		for _, earlier := range t.Seats[:i] {
			if strings.EqualFold(t.Words(earlier.Name), name) {
				namesakes++
			}
		}
		if namesakes > 1 {
			name += " " + strconv.Itoa(namesakes)
		}
		return name
	}
	return ""
}
