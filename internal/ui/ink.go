package ui

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/emberwood/emberwood/internal/atlas"
	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/table"
)

// Since shows something on the map from an era on.
func Since(era int) g.Node { return g.If(era > 0, h.Data("from", strconv.Itoa(era))) }

// Until hides something on the map from an era on.
func Until(era int) g.Node { return h.Data("until", strconv.Itoa(era)) }

// Ink draws the strokes and stamps among some entries, and lists what those entries rub out that was drawn
// before them. What was drawn and rubbed out in one era is left out: no season shows it.
func (p *Page) Ink(entries []table.Entry) (ink g.Group, rubbed []table.RubbedOut) {
	until := map[game.ID]int{}
	for _, e := range entries {
		if f, ok := e.Fact.(table.RubbedOut); ok {
			if _, again := until[f.Ink]; !again {
				f.Era = p.Table.EraOf(e, f.Era)
				until[f.Ink], rubbed = f.Era, append(rubbed, f)
			}
		}
	}
	for _, e := range entries {
		id, era, shape, attrs := p.shape(e.Fact)
		era = p.Table.EraOf(e, era)
		last, isRubbed := until[id]
		delete(until, id)
		if shape != "" && p.Table.Hiding(id) == "" && (!isRubbed || last > era) {
			ink = append(ink, g.El(shape, h.ID(string(id)), attrs, Since(era), g.If(isRubbed, Until(last)),
				h.Data("by", string(e.Seat))))
		}
	}
	return ink, game.Only(rubbed, func(f table.RubbedOut) bool { _, earlier := until[f.Ink]; return earlier })
}

func (p *Page) shape(fact game.Fact) (id game.ID, era int, name string, attrs g.Group) {
	switch f := fact.(type) {
	case table.Drawn:
		return f.ID, f.Era, "polyline", g.Group{h.Class(string(f.Pen) + " nib-" + strconv.Itoa(f.Nib)), g.Attr("points", p.Table.Behind(f.Points))}
	case table.Stamped:
		x, y, size := atlas.StampBox(f.At, f.Nib)
		return f.ID, f.Era, "use", g.Group{
			h.Href("#stamp-" + string(f.Stamp)), h.Width(strconv.Itoa(size)), h.Height(strconv.Itoa(size)),
			g.Attr("x", strconv.Itoa(x)), g.Attr("y", strconv.Itoa(y)),
		}
	default:
		return "", 0, "", nil
	}
}
