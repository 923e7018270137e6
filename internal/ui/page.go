// Package ui is the pages that every game shares, and the parts that games build theirs from.
package ui

import (
	"io/fs"
	"slices"

	g "maragu.dev/gomponents"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/i18n"
	"github.com/emberwood/emberwood/internal/table"
)

// Presenter is one game's share of the page. What changes during play must stand in a Region.
type Presenter interface {
	// Assets is the game's files, each named after it. Its style sheet, NAME.css, follows the shared ones
	// and may set their colours.
	Assets() map[string][]byte
	// Sprites is the SVG symbols that the game's other parts use.
	Sprites() g.Node
	// Play is the middle of the table: what is going on, the seat's own things, and what it can do.
	Play(*Page) g.Node
	// Company is the other seats' things.
	Company(*Page) g.Node
	// Menu is the game's rarer moves.
	Menu(*Page) g.Node
	// Panel is something long that is fetched when asked for, or nil if there is none of that name.
	Panel(p *Page, name string) g.Node
	// Line tells one event in the story, from the event alone. It is nil for one not worth telling.
	Line(*Page, table.Entry) g.Node
}

// Joined is a folder of style sheets as one.
func Joined(styles fs.FS) (css []byte) {
	names, _ := fs.Glob(styles, "*/*.css") // they are embedded, so they can be read
	for _, name := range names {
		sheet, _ := fs.ReadFile(styles, name)
		css = append(css, sheet...)
	}
	return css
}

// Page is one moment of a table as one seat sees it.
type Page struct {
	i18n.Wording
	Table *table.Table
	Me    game.Seat
	// Here is the seats that are connected.
	Here []game.Seat
	// Assets is the path of the games' files.
	Assets string

	offers []game.Offer
}

// NewPage readies a table for rendering.
func NewPage(language *i18n.Language, t *table.Table, me game.Seat, here []game.Seat) *Page {
	return &Page{Wording: language.At(t), Table: t, Me: me, Here: here}
}

// Offers returns the seat's offers of one move, the blocked ones too.
func (p *Page) Offers(move string) []game.Offer {
	if p.offers == nil {
		p.offers = append(p.Table.Offers(p.Me), p.Table.TableOffers(p.Me)...)
	}
	// A move's offers stand together.
	from := slices.IndexFunc(p.offers, func(o game.Offer) bool { return o.Move == move })
	if from < 0 {
		return nil
	}
	to := from
	for to < len(p.offers) && p.offers[to].Move == move {
		to++
	}
	return p.offers[from:to]
}

// Offer returns the seat's first offer of a move, or the zero Offer.
func (p *Page) Offer(move string) game.Offer {
	if offers := p.Offers(move); len(offers) > 0 {
		return offers[0]
	}
	return game.Offer{}
}

// OfferFor returns the seat's offer of a move for one thing, or the zero Offer.
func (p *Page) OfferFor(move string, id game.ID) game.Offer {
	for _, offer := range p.Offers(move) {
		if offer.For == id {
			return offer
		}
	}
	return game.Offer{}
}

// Can reports whether the seat may make a move now.
func (p *Page) Can(move string) bool { return slices.ContainsFunc(p.Offers(move), game.Offer.Open) }

// Text is a key of the catalogue, worded.
func (p *Page) Text(key string, args ...any) g.Node { return g.Text(p.T(key, args...)) }

// Label is what a move is called.
func (p *Page) Label(move string) string { return MoveLabel(p.Wording, p.Table, move) }

// MoveLabel is what a move is called, whether it is the game's or the table's.
func MoveLabel(w i18n.Wording, t *table.Table, move string) string {
	if label, ok := w.Messages["move."+move]; ok {
		return label
	}
	return w.T(t.Rules.Name() + ".move." + move)
}
