package ui

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/emberwood/emberwood/internal/game"
)

// keeping is the ways to take the story away.
func (p TablePage) keeping() g.Node {
	link := func(weight g.Node, key, href string, more ...g.Node) g.Node {
		return h.A(weight, h.Href(href), g.Group(more), p.Text("keep."+key), h.Small(p.Text("keep."+key+".about")))
	}
	save := func(format string) g.Node {
		return link(Plain, format, p.Site.Root+"/api/v1/tables/"+p.ID+"/export?format="+format+"&seat="+string(p.Pass), h.Download(""))
	}
	return p.panel(p.T("keep"),
		link(Primary, "read", p.path("/book"), h.Target("_blank")), link(Plain, "replay", p.path("/replay")),
		h.H3(p.Text("keep.save")), h.Label(h.ID("saving"), h.Class("sending"), h.Hidden(""), p.Text("keep.saving"), h.Progress()),
		g.Map([]string{"html", "epub", "md", "json"}, save),
		h.H3(p.Text("keep.on-paper")), link(Plain, "paper", p.Site.paperPath(p.Table.Rules.Name()), h.Target("_blank")))
}

// afterwards offers the story once play has ended.
func (p TablePage) afterwards() g.Node {
	if p.Table.Game.Status() != game.Ended || p.Screen {
		return nil
	}
	return call("keep", p.Text("keep.ended"), PanelOpener("keep", Primary, p.Text("keep")))
}

// Replay is where a page stands among the steps of a table's past, from 1.
type Replay struct{ Step, Steps int }

func (p TablePage) replayBar() g.Node {
	step := func(by, key, sign string) g.Node {
		return h.Button(h.Type("button"), Plain, h.Data("step-by", by), h.Aria("label", p.T("replay."+key)), g.Text(sign))
	}
	return h.Nav(h.ID("replay"), h.Aria("label", p.T("keep.replay")),
		step("-1", "back", "‹"),
		h.Label(Region("replay-step", h.Small(p.Text("replay.step", "Step", p.Replay.Step, "Steps", p.Replay.Steps))),
			h.Input(h.Type("range"), h.Min("1"), h.Max(strconv.Itoa(p.Replay.Steps)), h.Value(strconv.Itoa(p.Replay.Step)), h.AutoComplete("off"))),
		step("1", "on", "›"),
		h.A(Quiet, h.Href(p.path("")), p.Text("back-to-table")))
}

// importing is the front page's way to load a table from a file.
func (s Site) importing() g.Node {
	return h.Section(h.ID("importing"), h.Class("elsewhere"), h.Data("address", s.Root+"/import"), h.Data("failed", s.T("notice.failed")),
		h.Label(Plain, g.Text(s.T("import")), h.Input(h.Class("unseen"), h.Type("file"), h.Accept(".json,application/json"))),
		h.P(h.Class("hint"), g.Text(s.T("import.about"))),
		h.Progress(h.Hidden(""), h.Aria("label", s.T("import.progress"))), h.P(h.Class("problem"), h.Role("alert")))
}

// SeatLink is a seat's private link, as others reach it and as this device does.
type SeatLink struct {
	Name, Link, Here string
	Host             bool
}

// Imported is what the front page shows once a table has been loaded.
func (s Site) Imported(title string, seats []SeatLink) g.Node {
	return h.Section(h.Class("paper"), h.H1(h.TabIndex("-1"), g.Text(s.T("imported", "Title", title))), h.P(g.Text(s.T("imported.about"))),
		g.Map(seats, func(seat SeatLink) g.Node {
			name := either(seat.Host, s.T("imported.host", "Name", seat.Name), seat.Name)
			return h.Div(h.Class("share"), h.Div(h.H2(h.Dir("auto"), g.Text(name)), copyable(s.Wording, "reissued", seat.Link, Plain),
				h.A(Plain, h.Href(seat.Here), h.Target("_blank"), g.Text(s.T("imported.sit", "Name", seat.Name)))))
		}))
}
