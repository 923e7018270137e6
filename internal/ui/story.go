package ui

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/i18n"
	"github.com/emberwood/emberwood/internal/table"
)

// StoryPage is how many lines a page opens on, and how many more each request for earlier ones brings.
const StoryPage = 80

// Lines tells the entries that are worth telling.
func Lines(p *Page, pages Presenter, entries []table.Entry) g.Group {
	var lines g.Group
	for _, e := range entries {
		if line := tell(p, pages, e); line != nil {
			lines = append(lines, line)
		}
	}
	return lines
}

// StoryUpTo is the last lines up to an event, after a button for the earlier ones if there are any.
func StoryUpTo(p *Page, pages Presenter, seq int) g.Node {
	var lines g.Group
	entries := p.Table.After(0, max(seq, 0))
	for len(entries) > 0 && len(lines) < StoryPage {
		last := len(entries) - 1
		lines, entries = append(lines, Lines(p, pages, entries[last:])...), entries[:last]
	}
	if len(entries) > 0 {
		lines = append(lines, h.Li(h.Class("earlier"),
			h.Button(h.Type("button"), Quiet, h.Data("earlier", strconv.Itoa(len(entries))), p.Text("story.earlier"))))
	}
	slices.Reverse(lines)
	return lines
}

func tell(p *Page, pages Presenter, e table.Entry) g.Node {
	w := p.Wording
	switch f := e.Fact.(type) {
	case nil, table.Drawn, table.Stamped, table.RubbedOut:
		return nil
	case table.PictureHung:
		return g.If(f.Picture != "", Note(w.T("story.picture", "Name", e.Seat)))
	case table.Noted:
		return Note(w.T("story.noted", "Name", e.Seat, "It", f.Name), g.If(f.About != 0, h.Q(Words(w, f.About))))
	case table.NoteRemoved:
		return Note(w.T("story.note-removed", "Name", e.Seat, "It", f.Name))
	case table.CallSet:
		return Note(w.T("story.call", "Name", e.Seat))
	case game.SeatTaken:
		return Note(w.T("story.seated", "Name", f.Seat))
	case table.Said:
		switch {
		case f.Aside:
			return h.Li(h.Class("aside"), Who(w, e.Seat), Words(w, f.Text))
		case f.As != "":
			return h.Li(h.Class("speech"), Who(w, e.Seat),
				h.B(h.Dir("auto"), g.Text(w.Say(game.CharacterName(e.Seat, f.Name)))), Words(w, f.Text))
		default:
			return Narration(w, e.Seat, f.Text)
		}
	default:
		return pages.Line(p, e)
	}
}

// Narration is a line that a player tells.
func Narration(w i18n.Wording, by game.Seat, text game.Text) g.Node {
	return h.Li(h.Class("narration"), Who(w, by), Words(w, text))
}

// Note is a line of table business, perhaps with words that it quotes.
func Note(text string, quoted ...g.Node) g.Node {
	return h.Li(h.Class("note"), g.Text(text), g.Group(quoted))
}

// Heading opens a part of the story.
func Heading(class, text string) g.Node { return h.Li(h.Class("heading "+class), h.H3(g.Text(text))) }

var saying = Composer{Move: "say", Boxes: []Box{{Field: "text", Label: "say.text", Bare: true}}}

func (p *Page) sayComposer() g.Node {
	c := saying
	c.Below = func(offer game.Offer) g.Node {
		voice := func(id string, args Args, label g.Node) g.Node {
			return h.Label(h.ID("voice-"+id), h.Class("voice"),
				h.Input(h.Type("radio"), h.Name("voice"), h.Value(""), args.Attr("args"), g.If(args == nil, h.Checked())),
				h.Span(h.Dir("auto"), label))
		}
		return h.Div(h.Class("say-as"),
			h.FieldSet(h.Legend(h.Class("unseen"), p.Text("say.voice")),
				voice("narration", nil, p.Text("say.narration")),
				voice("aside", Args{"aside": true}, p.Text("say.aside")),
				g.Map(offer.Field("as").Options, func(o game.Option) g.Node {
					return voice(o.Value, Args{"as": o.Value}, g.Text(p.Say(o.Label)))
				}),
			),
			h.Button(h.Type("submit"), h.Class("button icon-only"), h.Aria("label", p.Label("say")), Icon("send")),
		)
	}
	return p.Composer(c)
}
