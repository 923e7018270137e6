package ui

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/emberwood/emberwood/internal/i18n"
)

// Site is what every page needs to know of the server.
type Site struct {
	i18n.Wording
	// Root is the path that every link starts with, with no slash at its end.
	Root string
	// Assets is the path of the scripts and styles.
	Assets string
}

// document wraps a body in the page, with its style sheets and its one script.
func (s Site) document(title, script string, styles []string, body ...g.Node) g.Node {
	return h.Doctype(h.HTML(h.Lang(s.Tag.String()),
		h.Head(
			h.Meta(h.Charset("utf-8")),
			h.Meta(h.Name("viewport"), h.Content("width=device-width, initial-scale=1, interactive-widget=resizes-content")),
			h.TitleEl(g.Text(title)),
			h.Link(h.Rel("icon"), h.Href(s.Assets+"/ember.svg")),
			g.Map(append([]string{"base"}, styles...), func(name string) g.Node {
				return h.Link(h.Rel("stylesheet"), h.Href(s.Assets+"/"+name+".css"))
			}),
			h.Script(h.Type("module"), h.Src(s.Assets+"/"+script+".js")),
		),
		h.Body(body...),
	))
}

// door is a page outside any table: a few words in a clearing of the forest.
func (s Site) door(title string, children ...g.Node) g.Node {
	return s.document(title, "door", []string{"door", "share"},
		h.Main(h.Class("door"),
			h.A(h.Class("brand"), h.Href(s.Root+"/"), h.Img(h.Src(s.Assets+"/ember.svg"), h.Alt("")), g.Text(s.T("emberwood"))),
			g.Group(children)))
}

// TableTitle is what a table is called: its own title, or else its game's.
func TableTitle(w i18n.Wording, title, gameName string) string {
	if title == "" {
		return w.T(gameName + ".title")
	}
	return title
}

// Trouble is a page that says what went wrong.
func (s Site) Trouble(detail string) g.Node {
	return s.door(s.T("trouble"),
		h.Section(h.Class("paper"), h.H1(g.Text(s.T("trouble"))), h.P(g.Text(detail)),
			h.A(Plain, h.Href(s.Root+"/"), g.Text(s.T("front.link")))))
}
