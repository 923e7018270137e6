package ui

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/i18n"
	"github.com/emberwood/emberwood/internal/table"
)

// Awaited words whom the table waits for and why, leaving one seat out.
func Awaited(w i18n.Wording, t *table.Table, but game.Seat) string {
	var waits []string
	for _, wait := range t.Waits() {
		if seats := game.Without(wait.Seats, but); len(seats) > 0 {
			waits = append(waits, w.T(string(wait.Why), "Names", seats))
		}
	}
	return strings.Join(waits, w.T("wait.separator"))
}

// waitingLine says whom the table waits for, and why. A Reason has a second key, with ".you", for the seat itself.
func (p *Page) waitingLine() g.Node {
	if refusal := p.Table.ReadOnly(); refusal != nil {
		return h.P(h.Class("waiting"), g.Text(p.Say(refusal.Why)))
	}
	if p.Table.Pause != "" {
		return h.P(h.Class("waiting paused"), p.Text("wait.paused"))
	}
	awaited := Awaited(p.Wording, p.Table, p.Me)
	switch mine := p.Table.Awaits(p.Me); {
	case mine != "":
		return h.P(h.Class("waiting mine"), h.Strong(p.Text("wait.you")), g.Text(" "+p.T(string(mine)+".you")),
			g.Iff(awaited != "", func() g.Node { return h.Span(h.Class("also"), g.Text(" "+p.T("wait.also", "For", awaited))) }))
	case awaited != "":
		return h.P(h.Class("waiting"), p.Text("wait.others", "For", awaited))
	default:
		return h.P(h.Class("waiting"), p.Text("wait."+string(p.Table.Game.Status())))
	}
}

// presence is a word for where a player is.
func (p *Page) presence(s table.Sitter) string {
	switch {
	case s.Removed:
		return "removed"
	case s.Left:
		return "left"
	case s.Skipped:
		return "skipped"
	case s.Away:
		return "away"
	case s.Seat == p.Viewer || slices.Contains(p.Here, s.Seat):
		return "here"
	default:
		return "offline"
	}
}

// people shows who has a seat, who of them is here, and who is awaited.
func (p *Page) people() g.Node {
	waiting, seated := p.Table.WaitingFor(), game.Only(p.Table.Seats, func(s table.Sitter) bool { return !s.Left })
	return h.Ul(h.Class("people"), h.Aria("label", p.T("people.list")), h.TabIndex("0"), g.If(p.Viewer != "", h.Data("panel", "people")), g.Map(seated, func(s table.Sitter) g.Node {
		presence, name := p.presence(s), p.Table.Name(s.Seat)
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
