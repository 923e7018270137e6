package ui

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/emberwood/emberwood/internal/atlas"
	"github.com/emberwood/emberwood/internal/game"
)

// TablePage is the one screen that a game is played on.
type TablePage struct {
	*Page
	Site      Site
	Pages     Presenter
	ID, Title string
	// Invitation is shown to the host in the lobby.
	Invitation func() g.Node
}

// Document is the whole page, as a first visit gets it.
func (p TablePage) Document() g.Node {
	styles, symbols := []string{"table", "parts", "forms", "story", "web"}, sprites
	if _, ok := p.Pages.(Mapper); ok {
		styles, symbols = append(styles, "board"), symbols+boardSprites+atlas.Sprites
	}
	return p.Site.document(p.T("table.title", "Title", p.Title), "table", append(styles, p.Table.Rules.Name()),
		h.Class("table"), h.Data("tab", "play"),
		h.Data("root", p.Site.Root), h.Data("table", p.ID), h.Data("seat", string(p.Me)), h.Data("seq", strconv.Itoa(p.Table.Seq())),
		h.Data("assets", p.Site.Assets),
		h.SVG(h.Class("sprites"), h.Aria("hidden", "true"), g.Raw(symbols), p.Pages.Sprites()),
		p.Body(),
	)
}

// Body is every region of the page, in place.
func (p TablePage) Body() g.Node {
	var board g.Node
	if mapper, ok := p.Pages.(Mapper); ok {
		board = p.board(mapper)
	}
	return g.Group{
		h.Header(h.Class("top"),
			h.A(h.Class("brand"), h.Href(p.Site.Root+"/"), h.Img(h.Src(p.Site.Assets+"/ember.svg"), h.Alt(p.T("front.link")))),
			h.H1(h.Dir("auto"), g.Text(p.Title)),
			Region("people", p.people()),
			Region("call", g.If(p.callURL() != "", p.callLink(h.Class("button icon-only"), h.Aria("label", p.T("notebook.join")), h.Title(p.T("notebook.join")), Icon("call")))),
			Opener("menu", h.Class("button icon-only"), h.Aria("label", p.T("menu")), Icon("menu")),
		),
		h.Div(h.Class("status"), h.Role("status"), Region("waiting", p.waitingLine())),
		Static(p.notices),
		h.Main(
			h.Section(h.ID("story-pane"), h.Aria("label", p.T("tab.story")),
				Static(func() g.Node {
					return h.Div(h.ID("story-scroll"), h.Role("log"), h.TabIndex("0"), h.Aria("label", p.T("story")),
						h.Ol(h.ID("story"), h.Class("story"), StoryUpTo(p.Page, p.Pages, p.Table.Seq())))
				}),
				p.sayComposer(),
			),
			h.Section(h.ID("play-pane"), h.Aria("label", p.T("tab.play")),
				Region("invitation", g.Iff(p.Table.Game.Status() == game.Lobby && p.Me == p.Table.Host(), p.Invitation)),
				p.Pages.Play(p.Page),
			),
			board,
			h.Section(h.ID("company-pane"), h.Aria("label", p.T("tab.company")), h.TabIndex("0"), p.Pages.Company(p.Page)),
		),
		Static(p.tabs),
		Dialog(p.Wording, "menu", p.T("menu"), h.Div(h.Class("stack"),
			Region("menu-moves", p.Pages.Menu(p.Page)),
			Static(p.tableMenu),
		)),
		p.notebook(),
		Static(func() g.Node { return Dialog(p.Wording, "panel", "") }),
	}
}

// notices are hidden until the script has cause to show them.
func (p TablePage) notices() g.Node {
	return h.Div(h.Class("notices"), h.Role("status"),
		h.P(h.ID("unsaved"), h.Hidden(""), p.Text("notice.unsaved")),
		h.P(h.ID("offline"), h.Hidden(""), p.Text("notice.offline")),
		h.P(h.ID("toast"), h.Hidden(""), h.Data("failed", p.T("notice.failed"))),
		h.NoScript(h.P(p.Text("notice.no-script"))),
	)
}

// tabs choose the pane that a phone shows. The story's latest line stands above them.
func (p TablePage) tabs() g.Node {
	tabs := []string{"story", "play", "board", "company"}
	if _, ok := p.Pages.(Mapper); !ok {
		tabs = game.Without(tabs, "board")
	}
	return h.Nav(h.Class("tabs"), h.Aria("label", p.T("tabs")),
		h.Button(h.ID("latest"), h.Type("button"), h.Data("show", "story"), h.Hidden("")),
		g.Map(tabs, func(tab string) g.Node {
			return h.Button(h.Class("tab"), h.Type("button"), h.Data("show", tab), h.Aria("pressed", strconv.FormatBool(tab == "play")),
				Icon(tab), p.Text("tab."+tab))
		}))
}

func (p TablePage) tableMenu() g.Node {
	return g.Group{
		h.H3(p.Text("menu.table")),
		Opener("notebook", Plain, p.Text("notebook")),
		PanelOpener("web", Plain, p.Text("web")),
		PanelOpener("invite", Plain, p.Text("invite")),
		PanelOpener("private", Plain, p.Text("private")),
		h.A(Plain, h.Href(p.Site.Root+"/"), p.Text("front.link")),
	}
}
