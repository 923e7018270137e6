package ui

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/table"
)

// waitingLine says whom the table waits for, and why. A Reason has a second key, with ".you", for the seat itself.
func (p *Page) waitingLine() g.Node {
	if refusal := p.Table.ReadOnly(); refusal != nil {
		return h.P(h.Class("waiting"), g.Text(p.Say(refusal.Why)))
	}
	var others []string
	for _, wait := range p.Table.Waits() {
		if seats := game.Without(wait.Seats, p.Me); len(seats) > 0 {
			others = append(others, p.T(string(wait.Why), "Names", seats))
		}
	}
	awaited := strings.Join(others, p.T("wait.separator"))
	switch mine := p.Table.Game.Awaits(p.Me); {
	case mine != "":
		return h.P(h.Class("waiting mine"), h.Strong(p.Text("wait.you")), g.Text(" "+p.T(string(mine)+".you")),
			g.Iff(len(others) > 0, func() g.Node { return h.Span(h.Class("also"), g.Text(" "+p.T("wait.also", "For", awaited))) }))
	case len(others) > 0:
		return h.P(h.Class("waiting"), p.Text("wait.others", "For", awaited))
	default:
		return h.P(h.Class("waiting"), p.Text("wait."+string(p.Table.Game.Status())))
	}
}

// people shows who has a seat, who of them is here, and who is awaited.
func (p *Page) people() g.Node {
	waiting := p.Table.WaitingFor()
	return h.Ul(h.Class("people"), h.Aria("label", p.T("people")), h.TabIndex("0"), g.Map(p.Table.Seats, func(s table.Sitter) g.Node {
		presence, name := "away", p.Table.Name(s.Seat)
		if s.Seat == p.Me || slices.Contains(p.Here, s.Seat) {
			presence = "here"
		}
		label := p.T("people."+presence, "Name", s.Seat)
		return h.Li(h.Class(presence), Ink(s.Seat), h.Title(label), g.If(slices.Contains(waiting, s.Seat), h.Data("awaited", "")),
			h.I(h.Aria("hidden", "true"), g.Text(p.initial(s.Seat))),
			g.El("bdi", h.Aria("hidden", "true"), g.Text(name)),
			h.Span(h.Class("unseen"), g.Text(label)))
	}))
}

// initial stands for a seat where its name has no room. A letter that an earlier seat has gets a second.
func (p *Page) initial(seat game.Seat) string {
	letters := func(s game.Seat) (first, last string) {
		name := []rune(p.Table.Name(s))
		return strings.ToUpper(string(name[0])), string(name[len(name)-1])
	}
	first, last := letters(seat)
	for _, earlier := range p.Table.Seats {
		if earlier.Seat == seat {
			break
		}
		if theirs, _ := letters(earlier.Seat); theirs == first {
			return first + last
		}
	}
	return first
}
