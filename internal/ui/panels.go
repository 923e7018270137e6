package ui

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/emberwood/emberwood/internal/content"
	"github.com/emberwood/emberwood/internal/game"
)

// Panel is one of the table's own or of the game's, or nil if this page has none of that name. What is seldom
// needed is a panel, so that it weighs on no page and no push. After a dash, a name says what it is about.
func (p TablePage) Panel(name string) g.Node {
	kind, about, _ := strings.Cut(name, "-")
	if kind == "rewind" && about != "" {
		return p.preview(game.ID(about))
	}
	if panel := p.anyonesPanel(kind, about); panel != nil {
		return panel
	}
	var panel g.Node
	if p.Viewer != "" {
		panel = p.holdersPanel(kind, about)
	}
	if panel == nil && p.Table.Seated(p.Viewer) {
		panel = p.sittersPanel(kind, about)
	}
	if panel == nil {
		panel = p.Pages.Panel(p.Page, name)
	}
	return panel
}

func (p TablePage) anyonesPanel(kind, about string) g.Node {
	switch gameName := p.Table.Rules.Name(); kind {
	case "keep":
		return g.Iff(!p.Screen, p.keeping)
	case "material":
		return p.material(content.Kind(about))
	case "preferences":
		return p.panel(p.T("preferences"), p.Site.preferences(p.Site.Preferences()...))
	case "rules":
		return g.Group{p.Pages.Panel(p.Page, "rules"), guide(p.Wording, gameName, h.H3, h.H4)}
	case "why":
		return reasons(p.Wording, gameName, strings.Split(about, ","))
	default:
		return nil
	}
}

// holdersPanel is for those who have left too. None shows a way into the table but her own.
func (p TablePage) holdersPanel(kind, about string) g.Node {
	switch seq, _ := strconv.Atoi(about); kind {
	case "private":
		return share(p.Wording, "private", p.Links().Private)
	case "texts":
		return p.texts(about)
	case "text":
		return g.Iff(p.Table.MayVeil(game.ID(about)) == nil, func() g.Node { return p.panel(p.T("texts"), p.textCard(game.ID(about))) })
	case "line":
		return p.line(seq)
	case "erase":
		return p.erasing(game.ID(about))
	default:
		return nil
	}
}

func (p TablePage) sittersPanel(kind, about string) g.Node {
	switch kind {
	case "invite":
		return p.invitation()
	case "watch":
		return share(p.Wording, "watch", p.Links().Watch)
	case "screen":
		link := p.Links().Screen
		_, secret, _ := strings.Cut(link, "#")
		return share(p.Wording, "screen", link, h.A(Plain, h.Href(p.Site.Root+"/t/"+p.ID+"/seat#"+secret), h.Target("_blank"), p.Text("screen.here")))
	case "mend":
		return p.mend()
	case "rewind":
		return p.moves()
	case "reword":
		return p.rewording(game.ID(about))
	case "move":
		return p.form(about)
	case "people":
		return p.roster()
	case "meeting":
		return p.meeting()
	default:
		return p.hostsPanel(kind, game.Seat(about))
	}
}

func (p *Page) panel(title string, children ...g.Node) g.Node {
	return h.Section(h.Class("stack"), h.H2(g.Text(title)), g.Group(children))
}

// stays keeps a panel open after one of its buttons, and fetches it again.
var stays = h.Data("stays", "")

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
