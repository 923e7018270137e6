package ui

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/emberwood/emberwood/internal/game"
)

// formOpener opens the plain form of a move that is on offer.
func (p *Page) formOpener(move string) g.Node {
	return g.If(p.Can(move), PanelOpener("move-"+move, Plain, g.Text(p.Label(move))))
}

// formOrWhyNot is formOpener for a move that a player would go looking for.
func (p *Page) formOrWhyNot(offer game.Offer) g.Node {
	if offer.Open() {
		return p.formOpener(offer.Move)
	}
	return p.Refused(offer.Blocked, Plain, g.Text(p.Label(offer.Move)), h.Small(g.Text(p.Say(offer.Blocked.Why))))
}

// withCorrections adds those to the page's offers. They are long, so only a panel asks for them.
func (p *Page) withCorrections() []game.Offer {
	corrections := p.Table.Corrections(p.Viewer)
	p.offers = append(p.gameOffers(), corrections...)
	return corrections
}

// form is made from the offer alone. It serves the moves that are too rare for a form of their own.
func (p *Page) form(move string) g.Node {
	p.withCorrections()
	offer := p.Offer(move)
	about, ok := p.Messages["about."+move]
	if !ok {
		about, ok = p.Messages[p.Table.Rules.Name()+".about."+move]
	}
	switch {
	case !ok || offer.Move == "":
		return nil
	case !offer.Open():
		return p.panel(p.Label(move), p.Because(offer.Blocked))
	}
	c := Composer{Move: move, Above: func(game.Offer) g.Node {
		return g.Group{h.P(h.Class("hint"), g.Text(about)), g.Map(offer.Fields, func(f game.Field) g.Node {
			if f.Type == game.FlagType {
				return Flag(offer, f.Name, false, g.Text(p.Say(f.Called())))
			}
			return p.Choices(offer, f.Name, f.Called().Key)
		})}
	}}
	for _, f := range offer.Fields {
		if f.Type == game.TextType || f.Type == game.NumberType {
			c.Boxes = append(c.Boxes, Box{Field: f.Name, Label: f.Called().Key, Number: f.Type == game.NumberType})
		}
	}
	if move == "rename" {
		c.Boxes[0].Words = p.Table.Name(p.Viewer)
	}
	return g.Group{h.H2(g.Text(p.Label(move))), p.Composer(c)}
}
